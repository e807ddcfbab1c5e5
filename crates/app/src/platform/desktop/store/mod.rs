//! Keeps the saved game in the data folder, writing it on a thread of its own.

mod disk;
mod file;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use etcetera::BaseStrategy;
use tictactoe_core::save::Saved;

use disk::{Disk, RealDisk};
use file::SaveFile;
pub(super) use file::read_start;

use crate::platform::save_sync::{SaveSync, SyncResult};
use tictactoe_ui::host::{SaveNotice, Store, Unsaved};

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

#[derive(Default)]
struct State {
    /// Only the latest game is worth writing.
    to_write: Option<Saved>,
    is_closing: bool,
    unsaved: Option<Unsaved>,
    notices: VecDeque<SaveNotice>,
    /// A game from the disk that the window has not taken yet. If the window saves first, it is discarded.
    incoming: Option<Saved>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

/// Dropping it writes whatever is still waiting.
pub struct FolderStore {
    shared: Arc<Shared>,
    writer: Option<JoinHandle<()>>,
}

/// A save that has been read, and not yet touched. The window needs its size before it can tell the player anything.
pub struct ReadSave(Option<(SaveSync<SaveFile>, SyncResult)>);

impl ReadSave {
    pub fn from_folder(folder: Option<PathBuf>) -> Self {
        folder.map_or(Self(None), |folder| Self::on_disk(RealDisk, &folder))
    }

    fn on_disk(disk: impl Disk, folder: &Path) -> Self {
        let mut save_sync = SaveSync::new(SaveFile::new(folder, Box::new(disk)));
        let result = save_sync.read();
        Self(Some((save_sync, result)))
    }

    pub fn window_size(&self) -> Option<[u16; 2]> {
        let (_, result) = self.0.as_ref()?;
        result.incoming.as_ref()?.preferences.window
    }

    /// Makes any backup that is due, and gives the game to start with. The store calls `wake` whenever it has news.
    pub fn open(self, wake: impl Fn() + Send + 'static) -> (FolderStore, Saved) {
        let shared = Arc::new(Shared::default());
        let Some((mut save_sync, mut result)) = self.0 else {
            shared.state().unsaved = Some(Unsaved::NoDataFolder);
            return (FolderStore { shared, writer: None }, Saved::default());
        };
        let saved = result.incoming.take().unwrap_or_default();
        shared.post(save_sync.write(result));
        let for_writer = Arc::clone(&shared);
        let writer = thread::Builder::new().name("store".into()).spawn(move || for_writer.write(save_sync, wake));
        let writer = writer.map_err(|error| shared.state().unsaved = Some(error.into())).ok();
        (FolderStore { shared, writer }, saved)
    }
}

impl Store for FolderStore {
    fn save(&mut self, saved: Saved) {
        self.shared.state().to_write = Some(saved);
        self.shared.changed.notify_one();
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.shared.state().unsaved.clone()
    }

    fn take_incoming(&mut self) -> Option<Saved> {
        let mut state = self.shared.state();
        if state.to_write.is_none() { state.incoming.take() } else { None }
    }

    fn next_notice(&mut self) -> Option<SaveNotice> {
        self.shared.state().notices.pop_front()
    }
}

impl Drop for FolderStore {
    fn drop(&mut self) {
        self.shared.state().is_closing = true;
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

    /// Says whether anything in it is new to the window.
    fn post(&self, SyncResult { incoming, notices, unsaved }: SyncResult) -> bool {
        let mut state = self.state();
        let is_new = incoming.is_some() || !notices.is_empty() || unsaved != state.unsaved;
        state.incoming = incoming.or(state.incoming.take());
        state.notices.extend(notices);
        state.unsaved = unsaved;
        is_new
    }

    /// The writer's thread. It never holds the state while it waits for the disk.
    fn write(&self, mut save_sync: SaveSync<SaveFile>, wake: impl Fn()) {
        loop {
            let mut state = self.wait_for_work();
            let (to_write, is_last) = (state.to_write.take(), state.is_closing);
            if to_write.is_none() && state.unsaved.is_none() {
                return;
            }
            if state.incoming.take_if(|_| to_write.is_some()).is_some() {
                save_sync.reject_incoming();
            }
            drop(state);
            if let Some(saved) = to_write {
                save_sync.change(saved);
            }
            if self.post(save_sync.sync()) {
                wake();
            }
            if is_last {
                return save_sync.close();
            }
        }
    }

    /// Waits for a change or for the end. While the game is unsaved, it also wakes now and then to retry.
    fn wait_for_work(&self) -> MutexGuard<'_, State> {
        let state = self.state();
        let pause = if state.unsaved.is_some() { PAUSE_AFTER_FAILURE } else { PAUSE_AFTER_WRITE };
        let paused = self.changed.wait_timeout_while(state, pause, |state| !state.is_closing);
        let (state, _) = paused.unwrap_or_else(PoisonError::into_inner);
        let is_idle = |state: &mut State| state.to_write.is_none() && state.unsaved.is_none() && !state.is_closing;
        self.changed.wait_while(state, is_idle).unwrap_or_else(PoisonError::into_inner)
    }
}
