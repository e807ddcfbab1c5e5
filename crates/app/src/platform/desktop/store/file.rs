//! The saved file: reading it, and deciding whether this window may replace it.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use tictactoe_core::save::{LoadError, MAX_SIZE, Saved};

use super::Loaded;
use super::disk::Disk;

pub const SAVE: &str = "save.json";
const LOCK: &str = "save.lock";
const OTHER_WINDOW: &str = "another window took charge of the saved game";

/// Why the game is not being saved, in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// It is worth trying again.
    ForNow(String),
    /// Saving from this window would destroy something.
    ForGood(String),
}

impl From<io::Error> for Unsaved {
    fn from(error: io::Error) -> Self {
        Self::ForNow(match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "the data folder is read-only".into(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "a file is in the way of the data folder".into(),
            _ => format!("the data folder cannot be written: {error}"),
        })
    }
}

pub enum Found {
    Nothing,
    Game(Box<Saved>),
    Refused(LoadError),
    Unreadable(io::Error),
}

pub fn read(path: &Path) -> Found {
    let attempt = || {
        let metadata = fs::metadata(path)?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        if metadata.len() > MAX_SIZE {
            return Ok(Err(LoadError::TooLarge));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_SIZE + 1).read_to_end(&mut bytes)?;
        Ok(Saved::from_bytes(&bytes))
    };
    match attempt() {
        Ok(Ok(saved)) => Found::Game(Box::new(saved)),
        Ok(Err(error)) => Found::Refused(error),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Found::Nothing,
        Err(error) => Found::Unreadable(error),
    }
}

pub struct SaveFile {
    disk: Box<dyn Disk>,
    path: PathBuf,
    /// The system lets go of it when the process ends, however that happens.
    lock: Option<File>,
    /// The game that this window last saw in the file.
    on_disk: Option<Saved>,
}

impl SaveFile {
    pub fn new(folder: &Path, disk: Box<dyn Disk>) -> Self {
        Self { disk, path: folder.join(SAVE), lock: None, on_disk: None }
    }

    /// Gives the game to start with, and says whether it can be saved.
    pub fn load(&mut self) -> (Loaded, Result<(), Unsaved>) {
        let locked = self.take_lock();
        let afresh = |notice| Loaded { saved: Saved::default(), notice: Some(notice) };
        let path = self.path.display();
        let left_alone = |cause: &dyn Display, reason: &str| {
            let notice = format!("The saved game could not be opened: {cause}. It was left as it is, at {path}.");
            (afresh(notice), Err(Unsaved::ForGood(reason.into())))
        };
        match read(&self.path) {
            Found::Nothing => (Loaded::default(), locked),
            Found::Game(saved) => {
                self.on_disk = Some(Saved::clone(&saved));
                (Loaded { saved: *saved, notice: None }, locked)
            }
            Found::Unreadable(error) => left_alone(&error, "the saved game cannot be read"),
            Found::Refused(error @ LoadError::Newer(_)) => left_alone(&error, "the saved game is from a newer version"),
            Found::Refused(error) => match locked.and_then(|()| Ok(self.move_aside()?)) {
                Ok(aside) => {
                    let aside = aside.display();
                    (afresh(format!("The saved game is damaged: {error}. It was moved to {aside}.")), Ok(()))
                }
                Err(_) => left_alone(&error, "the saved game is damaged and cannot be moved aside"),
            },
        }
    }

    pub fn write(&mut self, saved: &Saved) -> Result<(), Unsaved> {
        // The lock goes with the folder, if that is deleted under a running game.
        if self.lock.is_none() || !self.path.with_file_name(LOCK).exists() {
            self.take_lock_late()?;
        }
        self.disk.replace(&self.path, saved.to_text().map_err(io::Error::other)?.as_bytes())?;
        self.on_disk = Some(saved.clone());
        Ok(())
    }

    fn take_lock(&mut self) -> Result<(), Unsaved> {
        self.lock = None;
        let lock = self.disk.open_lock(&self.path.with_file_name(LOCK))?;
        // Any other error means a file system without locks, where it is better to save than not.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Unsaved::ForGood(OTHER_WINDOW.into()));
        }
        self.lock = Some(lock);
        self.disk.sweep(&self.path);
        Ok(())
    }

    /// While this window held no lock, another may have come, saved and gone.
    fn take_lock_late(&mut self) -> Result<(), Unsaved> {
        self.take_lock()?;
        match read(&self.path) {
            Found::Nothing => Ok(()),
            Found::Game(saved) if self.on_disk.as_ref() == Some(&saved) => Ok(()),
            _ => Err(Unsaved::ForGood(OTHER_WINDOW.into())),
        }
    }

    fn move_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|number| self.path.with_file_name(format!("save.damaged-{number}.json")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        self.disk.rename(&self.path, &aside)?;
        Ok(aside)
    }
}
