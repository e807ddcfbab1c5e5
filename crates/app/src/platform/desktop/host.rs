//! What the desktop gives the screens.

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
use tictactoe_ui::host::{Host, Place};

/// Also gives the game that was saved.
pub fn open(ctx: &egui::Context, clipboard: SystemClipboard, save: ReadSave, given: Given) -> (Host, Saved) {
    let woken = ctx.clone();
    let wake = move || woken.request_repaint();
    let (store, saved) = save.open(wake.clone());
    let host = Host {
        place: Place::Window,
        language: given.language,
        thinker: Box::new(ThreadThinker::new(wake.clone())),
        store: Box::new(store),
        files: Box::new(Downloads::new(ctx, given.file)),
        clipboard: Box::new(clipboard.holding(given.text)),
        speaker: Box::new(SoundThread::default()),
        clock: Box::new(SystemClock),
        system: Box::new(Desktop::new(wake)),
        network: Box::new(DesktopNetwork::new(ctx)),
    };
    (host, saved)
}
