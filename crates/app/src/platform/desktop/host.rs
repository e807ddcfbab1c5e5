//! What the desktop gives the screens.

use std::cell::RefCell;
use std::rc::Rc;

use tictactoe_core::save::Saved;

use super::clock::SystemClock;
use super::files::Downloads;
use super::paste::Paste;
use super::sound::SoundThread;
use super::store::{self, FolderStore};
use super::thinker::ThreadThinker;
use crate::ui::host::{Clipboard, Host, Place};

/// Also gives the game that was saved.
pub fn open(ctx: &egui::Context, paste: Rc<RefCell<Paste>>) -> (Host, Saved) {
    let woken = ctx.clone();
    let wake = move || woken.request_repaint();
    let (store, saved) = FolderStore::open(store::data_folder(), wake.clone());
    let host = Host {
        place: Place::Window,
        thinker: Box::new(ThreadThinker::new(wake)),
        store: Box::new(store),
        files: Box::new(Downloads::new(ctx)),
        clipboard: Box::new((ctx.clone(), paste)),
        speaker: Box::new(SoundThread::default()),
        clock: Box::new(SystemClock),
    };
    (host, saved)
}

impl Clipboard for (egui::Context, Rc<RefCell<Paste>>) {
    fn request_paste(&mut self) {
        self.1.borrow_mut().request(&self.0);
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.1.borrow_mut().take()
    }
}
