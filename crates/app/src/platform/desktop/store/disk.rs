//! Every change that the store makes to the disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Tests put a full or read-only disk in its place.
pub trait Disk: Send + 'static {
    /// Opens a file to hold a lock on, making it and its folder if need be.
    fn open_lock(&self, path: &Path) -> io::Result<File>;
    /// Leaves either the old contents or the new, whenever the process or the machine stops.
    fn write(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()>;
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn open_lock(&self, path: &Path) -> io::Result<File> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().write(true).create(true).truncate(false).open(path)
    }

    fn write(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        let mut file = open_private(&through_links(path)?)?;
        io::copy(contents, &mut file)?;
        file.commit()
    }
}

/// Removes what an interrupted [`Disk::write`] left behind.
pub fn remove_temporary_files(path: &Path) {
    let Ok(path) = through_links(path) else { return };
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    // atomic-write-file ends its names in six random letters and digits.
    let prefix = format!(".{}.", name.display());
    let is_random = |end: &str| end.len() == 6 && end.bytes().all(|byte| byte.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_random) {
            // One that will not go does no harm, and is tried again on the next start.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A save holds the secrets of the player's seats, so only they may read it.
fn open_private(path: &Path) -> io::Result<AtomicWriteFile> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(options.mode(0o600), false);
    }
    options.open(path)
}

/// A player who links the file into a synchronised folder expects the link to stay.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.to_owned()) }
}
