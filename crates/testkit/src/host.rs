//! A host that keeps all in memory. Thinking counts nodes, so it repeats.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Deref;
use std::rc::Rc;

use tictactoe_core::engine::Budget;
use tictactoe_core::room::Address;
use tictactoe_core::rules::Cell;
use tictactoe_core::save::Saved;
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::Language;
use tictactoe_text::dates::LocalTime;

use super::fonts::{FakeFonts, SystemFonts};
use super::{FakeNetwork, Friend};
use tictactoe_ui::Fonts;
use tictactoe_ui::host::{
    Clipboard, Clock, CopyFailure, Exported, FileFailure, Files, Host, Place, SaveNotice, Sound, Speaker, Speech,
    Store, System, ThinkFailure, Thinker, Unsaved, Voice,
};

/// The state behind the fake services. Tests set it up, and read back what the screens did.
#[derive(Default)]
pub struct FakeHost {
    pub saved: Saved,
    pub incoming: Option<Saved>,
    pub notice: Option<SaveNotice>,
    pub unsaved: Option<Unsaved>,
    pub replies: VecDeque<(u64, Result<Reply, ThinkFailure>)>,
    /// Keeps replies back, as a slow search would, and lets even cancelled ones through afterwards.
    pub is_slow: bool,
    pub is_thinking: bool,
    pub think_failure: Option<ThinkFailure>,
    pub tasks_started: usize,
    pub seed: u64,
    /// The computer's next moves, in place of its own.
    pub moves: VecDeque<Cell>,
    /// The file last exported, which is also the one that the player picks.
    pub file: Option<Vec<u8>>,
    pub is_choosing: bool,
    pub dropped: Option<Vec<u8>>,
    pub clipboard: String,
    pub pasted: Option<String>,
    pub visited: Vec<String>,
    pub sounds: Vec<Sound>,
    /// The languages that the device has a voice for.
    pub voices: Vec<Language>,
    /// All that it has been told to say, and whether it is still saying the last.
    pub said: Vec<String>,
    pub is_speaking: bool,
    pub prefers_reduced_motion: bool,
    pub language: Language,
    pub system_fonts: SystemFonts,
    pub speech: Speech,
    pub published_site: Option<Address>,
    pub seconds_passed: i64,
    /// Acts like a page that is still fetching the puzzles.
    pub lacks_puzzles: bool,
    pub utc_offset: i32,
    pub network: FakeNetwork,
    /// The people on other devices, in a room or a class.
    pub friends: Vec<Friend>,
}

pub(super) struct Shared(Rc<RefCell<FakeHost>>);

impl Deref for Shared {
    type Target = RefCell<FakeHost>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub fn services(host: &Rc<RefCell<FakeHost>>, place: Place, fonts: Rc<dyn Fonts>) -> Host {
    let service = || Box::new(Shared(Rc::clone(host)));
    Host {
        place,
        language: None,
        fonts: Rc::new(FakeFonts(fonts, host.borrow().system_fonts)),
        thinker: service(),
        store: service(),
        files: service(),
        clipboard: service(),
        speaker: service(),
        voice: service(),
        clock: service(),
        system: service(),
        network: service(),
    }
}

/// Cached, since the layout tests run the same tasks in every language and size.
fn replies_to(task: Task) -> Vec<Reply> {
    thread_local!(static DONE: RefCell<Vec<(Task, Vec<Reply>)>> = RefCell::default());
    let known = DONE.with_borrow(|done| done.iter().find(|(done, _)| *done == task).map(|(_, it)| it.clone()));
    known.unwrap_or_else(|| {
        let must_prove = matches!(task, Task::FindMistakes(_) | Task::Judge { .. } | Task::PlayOut { .. });
        let (nodes, mut replies) = (if must_prove { 2_000_000 } else { 20_000 }, Vec::new());
        task.run(|| Some(Budget::of_nodes(nodes)), |reply| replies.push(reply));
        DONE.with_borrow_mut(|done| done.push((task, replies.clone())));
        replies
    })
}

impl Thinker for Shared {
    fn start(&mut self, job: u64, task: Task) {
        let mut host = self.borrow_mut();
        host.is_thinking = true;
        host.tasks_started += 1;
        if let Some(failure) = host.think_failure {
            host.replies.push_back((job, Err(failure)));
        } else if let Some(cell) = matches!(task, Task::Move { .. }).then(|| host.moves.pop_front()).flatten() {
            host.replies.push_back((job, Ok(Reply::Move(cell))));
        } else {
            host.replies.extend(replies_to(task).into_iter().map(|reply| (job, Ok(reply))));
        }
    }

    fn stop(&mut self) {
        self.borrow_mut().is_thinking = false;
    }

    fn next_reply(&mut self) -> Option<(u64, Result<Reply, ThinkFailure>)> {
        let mut host = self.borrow_mut();
        if host.is_slow { None } else { host.replies.pop_front() }
    }

    fn seed(&mut self) -> u64 {
        self.borrow_mut().seed += 1;
        self.borrow().seed
    }
}

impl Store for Shared {
    fn save(&mut self, saved: Saved) {
        self.borrow_mut().saved = saved;
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.borrow().unsaved.clone()
    }

    fn take_incoming(&mut self) -> Option<Saved> {
        self.borrow_mut().incoming.take()
    }

    fn next_notice(&mut self) -> Option<SaveNotice> {
        self.borrow_mut().notice.take()
    }
}

impl Files for Shared {
    fn export(&mut self, name: &str, text: &str) -> Result<Exported, FileFailure> {
        self.borrow_mut().file = Some(text.into());
        Ok(Exported::To(name.into()))
    }

    fn choose(&mut self) {
        self.borrow_mut().is_choosing = true;
    }

    fn take_chosen(&mut self) -> Option<Result<Vec<u8>, FileFailure>> {
        let mut host = self.borrow_mut();
        std::mem::take(&mut host.is_choosing).then(|| host.file.clone().ok_or(FileFailure::NothingChosen))
    }

    fn take_dropped(&mut self) -> Option<Result<Vec<u8>, FileFailure>> {
        self.borrow_mut().dropped.take().map(Ok)
    }
}

impl Clipboard for Shared {
    fn copy(&mut self, text: String) -> Result<(), CopyFailure> {
        self.borrow_mut().clipboard = text;
        Ok(())
    }

    fn request_paste(&mut self) {
        let mut host = self.borrow_mut();
        host.pasted = Some(host.clipboard.clone());
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.borrow_mut().pasted.take()
    }
}

impl Speaker for Shared {
    fn play(&mut self, sound: Sound) {
        self.borrow_mut().sounds.push(sound);
    }
}

impl Voice for Shared {
    fn speaks(&self, language: Language) -> bool {
        self.borrow().voices.contains(&language)
    }

    fn say(&mut self, words: &str, _: Language, _: bool) {
        self.borrow_mut().said.push(words.into());
        self.borrow_mut().is_speaking = true;
    }

    fn stop(&mut self) {
        self.borrow_mut().is_speaking = false;
    }

    fn is_speaking(&self) -> bool {
        self.borrow().is_speaking
    }
}

impl Clock for Shared {
    fn now(&self) -> i64 {
        1_000 + self.borrow().seconds_passed
    }

    fn utc_offset(&self) -> i32 {
        self.borrow().utc_offset
    }

    fn local_time(&self, moment: i64) -> Option<LocalTime> {
        let zone = jiff::tz::Offset::from_seconds(self.utc_offset()).ok()?;
        let time = zone.to_datetime(jiff::Timestamp::from_second(moment).ok()?);
        let [month, day, hour, minute] = [time.month(), time.day(), time.hour(), time.minute()].map(|it| it as u8);
        Some(LocalTime { year: time.year().try_into().ok()?, month, day, hour, minute })
    }
}

impl System for Shared {
    fn prefers_reduced_motion(&self) -> bool {
        self.borrow().prefers_reduced_motion
    }

    fn language(&self) -> Language {
        self.borrow().language
    }

    fn has_puzzles(&self, _: bool) -> bool {
        !self.borrow().lacks_puzzles
    }

    fn speech(&self) -> Speech {
        self.borrow().speech
    }

    fn is_mac(&self) -> bool {
        false
    }

    fn visit(&self, link: &str) {
        self.borrow_mut().visited.push(link.into());
    }

    fn has_site(&self) -> bool {
        !self.borrow().network.server.borrow().lacks_site
    }

    fn published_site(&self) -> Option<Address> {
        self.borrow().published_site.clone()
    }

    fn licences(&self) -> &'static str {
        tictactoe::platform::licences::text()
    }
}
