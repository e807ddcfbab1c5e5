//! The saved file, its lock, and the copies beside it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use tictactoe_core::save::MAX_SIZE;

use super::disk::{Disk, remove_temporary_files};
use crate::platform::save_sync::{Backup, SaveStorage};
use tictactoe_ui::host::Unsaved;

pub const SAVE: &str = "save.json";
const LOCK: &str = "save.lock";

/// The start of a file: one byte more than any save has.
pub fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SIZE + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct SaveFile {
    disk: Box<dyn Disk>,
    path: PathBuf,
    /// The system lets go of it when the process ends, however that happens.
    lock: Option<File>,
}

impl SaveFile {
    pub fn new(folder: &Path, disk: Box<dyn Disk>) -> Self {
        Self { disk, path: folder.join(SAVE), lock: None }
    }

    /// Writes a copy under the first free name, unless an earlier name already holds the same.
    fn keep(&self, why: Backup, start: &[u8], mut contents: impl Read) -> Result<String, Unsaved> {
        let is_same = |copy: &Path| start.len() as u64 <= MAX_SIZE && read_start(copy).is_ok_and(|it| it == start);
        for name in why.names() {
            let copy = self.path.with_file_name(format!("save.{name}.json"));
            if copy.symlink_metadata().is_err() {
                self.disk.write(&copy, &mut contents)?;
            } else if !is_same(&copy) {
                continue;
            }
            return Ok(copy.display().to_string());
        }
        Err(Unsaved::DiskFull)
    }
}

impl SaveStorage for SaveFile {
    const IS_SHARED: bool = false;

    fn claim(&mut self) -> Result<(), Unsaved> {
        let path = self.path.with_file_name(LOCK);
        match path.symlink_metadata() {
            // Something else has the lock's name. Two windows then keep copies of each other's saves.
            Ok(found) if !found.is_file() => return Ok(()),
            Ok(_) if self.lock.is_some() => return Ok(()),
            // The lock file is gone, as when the folder is deleted under a running game, so take it again.
            _ => self.lock = None,
        }
        let lock = self.disk.open_lock(&path)?;
        // Any other error means a file system without locks, where it is better to save than not.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Unsaved::OtherWindow);
        }
        self.lock = Some(lock);
        remove_temporary_files(&self.path);
        Ok(())
    }

    fn read(&mut self) -> Result<Option<Vec<u8>>, Unsaved> {
        // Do not recreate a broken link's target: that would hide the real one when its disk comes back.
        if self.path.ancestors().any(|path| path.is_symlink() && !path.exists()) {
            return Err(Unsaved::LinkBroken);
        }
        match read_start(&self.path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(_) => Err(Unsaved::Unreadable),
        }
    }

    fn replace(&mut self, text: &str) -> Result<(), Unsaved> {
        Ok(self.disk.write(&self.path, &mut text.as_bytes())?)
    }

    fn back_up(&mut self, why: Backup) -> Result<String, Unsaved> {
        self.keep(why, &read_start(&self.path)?, File::open(&self.path)?)
    }

    fn write_backup(&mut self, why: Backup, text: &str) -> Result<String, Unsaved> {
        self.keep(why, text.as_bytes(), text.as_bytes())
    }
}
