//! What the screens need from the world around them. The desktop, the browser and the tests each supply it.

use tictactoe_core::save::Saved;
use tictactoe_core::task::{Reply, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Win,
    Loss,
    Tie,
}

/// No method may block. A host asks for a repaint whenever it has something new to hand over.
pub trait Host {
    /// Starts a task, and stops any earlier one at once. Its replies come back under `job`.
    fn think(&mut self, job: u64, task: Task);
    fn stop_thinking(&mut self);
    fn next_reply(&mut self) -> Option<(u64, Reply)>;

    /// Called after every change.
    fn save(&mut self, saved: Saved);
    /// Why nothing is being saved, for as long as that is so. A few words, such as "the disk is full".
    fn unsaved_because(&self) -> Option<String>;
    /// Something that the player must be told once, in whole sentences, such as where a damaged file went.
    fn take_notice(&mut self) -> Option<String>;

    /// Asks for the clipboard's text, which then arrives from [`Self::take_pasted`].
    fn request_paste(&mut self);
    /// The clipboard's text (empty if it has none), or the record in a link that was opened.
    fn take_pasted(&mut self) -> Option<String>;
    /// The address of this page, without a fragment. `None` on the desktop, which has Quit and no links.
    fn page_address(&self) -> Option<String>;

    fn play(&mut self, sound: Sound);
    /// Seconds since 1970, UTC.
    fn now(&self) -> i64;
    /// A moment as the player's own date and time, such as "25 Dec 2026, 14:05".
    fn date(&self, moment: i64) -> String;
    /// A fresh seed for the computer's choices.
    fn seed(&mut self) -> u64;
}
