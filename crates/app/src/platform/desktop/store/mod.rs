//! Keeps the saved game in the data folder, writing it on a thread of its own. docs/saving.md has the promises.

mod disk;
mod file;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use etcetera::BaseStrategy;
use tictactoe_core::save::Saved;

use disk::{Disk, RealDisk};
use file::{Found, SaveFile, Unsaved};

/// Dragging the window's edge changes the game on every frame. This spares the disk most of them.
const PAUSE_AFTER_WRITE: Duration = Duration::from_millis(20);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// `None` for a user who has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    match std::env::var_os("TICTACTOE_DATA_DIR") {
        Some(folder) if !folder.is_empty() => std::path::absolute(folder).ok(),
        _ => Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("tictactoe")),
    }
}

/// The game saved in a folder, if it is whole. Changes nothing there.
pub fn peek(folder: &Path) -> Option<Saved> {
    match file::read(&folder.join(file::SAVE)) {
        Found::Game(saved) => Some(*saved),
        _ => None,
    }
}

#[derive(Default)]
pub struct Loaded {
    pub saved: Saved,
    /// What became of a file that could not be opened.
    pub notice: Option<String>,
}

#[derive(Default)]
struct State {
    /// Only the latest game is worth writing.
    waiting: Option<Saved>,
    closing: bool,
    unsaved: Option<Unsaved>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

/// Dropping it writes whatever is still waiting.
pub struct Store {
    shared: Arc<Shared>,
    writer: Option<JoinHandle<()>>,
}

impl Store {
    /// Calls `wake` whenever [`Self::unsaved_because`] changes.
    pub fn open(folder: Option<PathBuf>, wake: impl Fn() + Send + 'static) -> (Self, Loaded) {
        match folder {
            Some(folder) => Self::open_on(RealDisk, &folder, wake),
            None => (Self::refusing("there is no home folder".into()), Loaded::default()),
        }
    }

    fn open_on(disk: impl Disk, folder: &Path, wake: impl Fn() + Send + 'static) -> (Self, Loaded) {
        let mut file = SaveFile::new(folder, Box::new(disk));
        let (loaded, writable) = file.load();
        if let Err(Unsaved::ForGood(reason)) = writable {
            return (Self::refusing(reason), loaded);
        }
        let shared = Arc::new(Shared::default());
        shared.state().unsaved = writable.err();
        let for_writer = Arc::clone(&shared);
        let store = match thread::Builder::new().name("store".into()).spawn(move || for_writer.write(file, wake)) {
            Ok(writer) => Self { shared, writer: Some(writer) },
            Err(_) => Self::refusing("the system is out of threads".into()),
        };
        (store, loaded)
    }

    fn refusing(reason: String) -> Self {
        let shared = Arc::new(Shared::default());
        shared.state().unsaved = Some(Unsaved::ForGood(reason));
        Self { shared, writer: None }
    }

    /// Returns at once.
    pub fn save(&self, saved: Saved) {
        self.shared.state().waiting = Some(saved);
        self.shared.changed.notify_one();
    }

    pub fn unsaved_because(&self) -> Option<String> {
        self.shared.state().unsaved.clone().map(|(Unsaved::ForNow(reason) | Unsaved::ForGood(reason))| reason)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.shared.state().closing = true;
        self.shared.changed.notify_one();
        if let Some(writer) = self.writer.take() {
            // A panic there has been printed already.
            let _ = writer.join();
        }
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The writer's thread. It never holds the state while it waits for the disk.
    fn write(&self, mut file: SaveFile, wake: impl Fn()) {
        while let Some((saved, is_last)) = self.next_to_write() {
            let unsaved = file.write(&saved).err();
            if std::mem::replace(&mut self.state().unsaved, unsaved.clone()) != unsaved {
                wake();
            }
            let pause = match unsaved {
                None => PAUSE_AFTER_WRITE,
                Some(Unsaved::ForNow(_)) if !is_last => {
                    self.state().waiting.get_or_insert(saved);
                    PAUSE_AFTER_FAILURE
                }
                Some(_) => return,
            };
            drop(self.changed.wait_timeout_while(self.state(), pause, |state| !state.closing));
        }
    }

    fn next_to_write(&self) -> Option<(Saved, bool)> {
        let woken = self.changed.wait_while(self.state(), |state| state.waiting.is_none() && !state.closing);
        let mut state = woken.unwrap_or_else(PoisonError::into_inner);
        Some((state.waiting.take()?, state.closing))
    }
}
