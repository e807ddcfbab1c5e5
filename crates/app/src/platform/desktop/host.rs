//! What the desktop gives the screens.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tictactoe_core::save::Saved;
use tictactoe_core::task::{Reply, Task};

use super::paste::Paste;
use super::sound::Speaker;
use super::store::Store;
use super::thinker::Thinker;
use crate::ui::{Host, Sound};

pub struct Desktop {
    ctx: egui::Context,
    store: Store,
    paste: Rc<RefCell<Paste>>,
    speaker: Speaker,
    thinker: Option<Thinker>,
    notice: Option<String>,
}

impl Desktop {
    /// Also gives the game that was saved.
    pub fn open(ctx: &egui::Context, paste: Rc<RefCell<Paste>>) -> (Self, Saved) {
        let (store, loaded) = Store::open(super::store::data_folder(), repaint(ctx));
        let speaker = Speaker::default();
        (Self { ctx: ctx.clone(), store, paste, speaker, thinker: None, notice: loaded.notice }, loaded.saved)
    }
}

fn repaint(ctx: &egui::Context) -> impl Fn() + Send + 'static {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}

fn date_in(zone: TimeZone, moment: i64) -> String {
    match Timestamp::from_second(moment) {
        Ok(moment) => moment.to_zoned(zone).strftime("%-d %b %Y, %H:%M").to_string(),
        Err(_) => "Unknown date".into(),
    }
}

impl Host for Desktop {
    fn think(&mut self, job: u64, task: Task) {
        self.stop_thinking();
        match Thinker::start(job, task, repaint(&self.ctx)) {
            Ok(thinker) => self.thinker = Some(thinker),
            Err(error) => {
                self.notice = Some(format!("The computer could not start thinking: {error}."));
                self.ctx.request_repaint();
            }
        }
    }

    fn stop_thinking(&mut self) {
        self.thinker = None;
    }

    fn next_reply(&mut self) -> Option<(u64, Reply)> {
        self.thinker.as_ref()?.next_reply()
    }

    fn save(&mut self, saved: Saved) {
        self.store.save(saved);
    }

    fn unsaved_because(&self) -> Option<String> {
        self.store.unsaved_because()
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn request_paste(&mut self) {
        self.paste.borrow_mut().request(&self.ctx);
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.paste.borrow_mut().take()
    }

    fn page_address(&self) -> Option<String> {
        None
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn now(&self) -> i64 {
        Timestamp::try_from(std::time::SystemTime::now()).map_or(0, Timestamp::as_second)
    }

    fn date(&self, moment: i64) -> String {
        date_in(TimeZone::system(), moment)
    }

    fn seed(&mut self) -> u64 {
        // The standard library keys each of these from the system's randomness.
        RandomState::new().hash_one(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_in_the_players_own_zone() {
        assert_eq!(date_in(TimeZone::UTC, 1_798_207_500), "25 Dec 2026, 14:05");
        assert_eq!(date_in(TimeZone::fixed(jiff::tz::offset(-5)), 86_400), "1 Jan 1970, 19:00");
    }

    #[test]
    fn an_impossible_date_is_no_crash() {
        assert_eq!(date_in(TimeZone::UTC, i64::MAX), "Unknown date");
    }
}
