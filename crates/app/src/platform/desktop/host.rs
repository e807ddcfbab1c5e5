//! What the desktop gives the screens.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::task::Waker;

use tictactoe_core::save::Saved;

use super::Given;
use super::clipboard::SystemClipboard;
use super::clock::SystemClock;
use super::files::Downloads;
use super::network::DesktopNetwork;
use super::sound::SoundThread;
use super::store::ReadSave;
use super::system::Desktop;
use super::thinker::ThreadThinker;
use super::voice::VoiceThread;
use tictactoe_ui::Fonts;
use tictactoe_ui::host::{Host, Place};

/// What the services share with the window.
pub struct FromWindow {
    /// Asks for a frame, from any thread.
    pub waker: Waker,
    pub clipboard: SystemClipboard,
    pub fonts: Rc<dyn Fonts>,
    pub dropped: Receiver<PathBuf>,
}

/// Also gives the game that was saved.
pub fn open(
    FromWindow { waker, clipboard, fonts, dropped }: FromWindow,
    save: ReadSave,
    given: Given,
) -> (Host, Saved) {
    let woken = waker.clone();
    let wake = move || woken.wake_by_ref();
    let (store, saved) = save.open(wake.clone());
    let host = Host {
        place: Place::Window,
        language: given.language,
        thinker: Box::new(ThreadThinker::new(wake.clone())),
        store: Box::new(store),
        files: Box::new(Downloads::new(waker.clone(), given.file, dropped)),
        clipboard: Box::new(clipboard.holding(given.text)),
        speaker: Box::new(SoundThread::default()),
        voice: Box::new(VoiceThread::new(waker.clone())),
        clock: Box::new(SystemClock),
        system: Box::new(Desktop::new(wake)),
        network: Box::new(DesktopNetwork::new(waker)),
        fonts,
    };
    (host, saved)
}
