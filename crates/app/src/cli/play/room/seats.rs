//! The terminal's seats, one file each, so that `--join` comes back to one. A file is locked while its seat is in use, so
//! two terminals of one user can still play each other.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tictactoe_core::room::{Address, Code, Secret};
use tictactoe_core::session::Name;

use crate::platform::store::data_folder;

const KEPT_UNUSED: Duration = Duration::from_secs(365 * 24 * 60 * 60);

#[derive(Serialize, Deserialize)]
pub struct Credentials {
    pub secret: Secret,
    pub server: Address,
    pub name: Name,
}

pub struct SeatFile {
    path: PathBuf,
    is_new: bool,
    _lock: File,
}

impl SeatFile {
    /// Loads a saved seat for this room that no other terminal is using, or else saves `credentials` as a new one.
    /// A seat saved under another name is someone else's.
    pub fn take(code: Code, credentials: &mut Credentials) -> io::Result<Self> {
        let folder = data_folder().ok_or(io::ErrorKind::NotFound)?.join("seats");
        fs::create_dir_all(&folder)?;
        forget_old(&folder)?;
        for path in (1..=u8::MAX).map(|number| folder.join(format!("{code}-{number}.json"))) {
            let file = open(&path)?;
            if file.try_lock().is_err() {
                continue;
            }
            let is_new = file.metadata()?.len() == 0;
            if is_new {
                serde_json::to_writer(&file, credentials)?;
                file.sync_all()?;
            } else {
                let fits = |kept: &Credentials| {
                    let is_same_server =
                        kept.server == credentials.server || kept.server.may_have_moved_to(&credentials.server);
                    is_same_server && (credentials.name == kept.name || credentials.name.to_show().is_none())
                };
                let Some(kept) = serde_json::from_reader(&file).ok().filter(fits) else { continue };
                *credentials = Credentials { server: credentials.server.clone(), ..kept };
                file.set_modified(std::time::SystemTime::now())?;
            }
            return Ok(Self { path, is_new, _lock: file });
        }
        Err(io::ErrorKind::QuotaExceeded.into())
    }

    /// For a seat that was refused.
    pub fn discard_if_new(self) {
        if self.is_new {
            self.discard();
        }
    }

    pub fn discard(self) {
        // At worst it is tried, and refused, again.
        let _ = fs::remove_file(&self.path);
    }
}

fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

fn forget_old(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let modified = entry.metadata().and_then(|it| it.modified());
        let age = modified.ok().and_then(|time| time.elapsed().ok());
        if age > Some(KEPT_UNUSED) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
