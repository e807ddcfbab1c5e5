//! What the browser gives the screens.

use std::rc::Rc;

use tictactoe_core::learn::PuzzleFile;
use tictactoe_core::room::{Code, SocketCommand};
use tictactoe_core::save::{MAX_SIZE, Saved};
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::Language;
use tictactoe_text::dates::LocalTime;

use super::page::{self, ChosenFile, Page, PageSpeaker, PageThinker};
use super::painter::BrowserFonts;
use super::store::TabStore;
use crate::platform::{licences, synth};
use tictactoe_ui::host::{
    Clipboard, Clock, CopyFailure, Exported, FileFailure, Files, Host, Hosting, Network, Place, SocketEvent, Sound,
    Speaker, Speech, System, ThinkFailure, Thinker, Voice,
};

/// The browser resamples to its device's rate.
const SAMPLE_RATE: u32 = 24_000;
/// Enough to tell that a file is too large.
const MOST_BYTES_READ: u32 = MAX_SIZE as u32 + 1;

/// Also gives the game that was saved.
pub fn open(page: &Page, fonts: BrowserFonts) -> (Host, Saved) {
    let (store, saved) = TabStore::open(page.clone());
    page.watch_drops(MOST_BYTES_READ);
    let host = Host {
        place: Place::Page(page.address()),
        language: None,
        thinker: Box::new(WorkerThinker { worker: page.thinker(), job: 0 }),
        store: Box::new(store),
        files: Box::new(page.clone()),
        clipboard: Box::new(page.clone()),
        speaker: Box::new(page.speaker()),
        voice: Box::new(page.clone()),
        clock: Box::new(page.clone()),
        system: Box::new(page.clone()),
        network: Box::new(page.clone()),
        fonts: Rc::new(fonts),
    };
    (host, saved)
}

struct WorkerThinker {
    worker: PageThinker,
    /// The page hands over replies to the latest task only.
    job: u64,
}

impl Thinker for WorkerThinker {
    fn start(&mut self, job: u64, task: Task) {
        self.job = job;
        self.worker.think(&serde_json::to_string(&task).expect("a task is plain data"));
    }

    fn stop(&mut self) {
        self.worker.stop();
    }

    fn next_reply(&mut self) -> Option<(u64, Result<Reply, ThinkFailure>)> {
        let reply = match self.worker.next_reply() {
            Some(reply) => serde_json::from_str(&reply).map_err(|_| ThinkFailure::Crashed),
            None if self.worker.take_failure()? == "crashed" => Err(ThinkFailure::Crashed),
            None => Err(ThinkFailure::NotStarted),
        };
        Some((self.job, reply))
    }

    fn seed(&mut self) -> u64 {
        (js_sys::Math::random() * (1_u64 << f64::MANTISSA_DIGITS) as f64) as u64
    }
}

impl Files for Page {
    fn export(&mut self, name: &str, text: &str) -> Result<Exported, FileFailure> {
        self.download(name, text);
        Ok(Exported::AsDownload)
    }

    fn choose(&mut self) {
        self.choose_file(MOST_BYTES_READ);
    }

    fn take_chosen(&mut self) -> Option<Result<Vec<u8>, FileFailure>> {
        self.take_file().map(contents)
    }

    fn take_dropped(&mut self) -> Option<Result<Vec<u8>, FileFailure>> {
        self.take_dropped_file().map(contents)
    }
}

fn contents(file: ChosenFile) -> Result<Vec<u8>, FileFailure> {
    file.bytes().ok_or_else(|| FileFailure::Failed { place: file.name(), cause: file.failure() })
}

impl Clipboard for Page {
    /// Where the browser refuses, the page offers the text in a box.
    fn copy(&mut self, text: String) -> Result<(), CopyFailure> {
        self.write_clipboard(&text);
        Ok(())
    }

    fn share(&mut self, link: &str) -> bool {
        self.share_link(link)
    }

    fn request_paste(&mut self) {
        self.read_clipboard();
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.take_text()
    }
}

/// A page cannot host, and is never offered to.
impl Network for Page {
    fn server(&self) -> Option<String> {
        self.room_server()
    }

    fn command(&mut self, code: Code, command: SocketCommand) {
        let room = code.to_string();
        match command {
            SocketCommand::Connect(url) => self.sockets().connect(&room, &url),
            SocketCommand::Send(text) => self.sockets().send(&room, &text),
            SocketCommand::Close => self.sockets().disconnect(&room),
        }
    }

    fn next_event(&mut self) -> Option<(Code, SocketEvent)> {
        let news = self.sockets().take_news()?;
        Some((Code::parse(&news.room())?, news.text().map_or(SocketEvent::Closed(None), SocketEvent::Text)))
    }

    fn host(&mut self, _: Option<u16>, _: bool) {}

    fn stop_hosting(&mut self) {}

    fn hosting(&self) -> Hosting {
        Hosting::Off
    }

    fn random(&mut self) -> Option<[u8; 16]> {
        let mut bytes = [0; 16];
        page::fill_at_random(&mut bytes);
        Some(bytes)
    }

    fn seconds(&self) -> f64 {
        page::monotonic_seconds()
    }
}

impl Speaker for PageSpeaker {
    fn play(&mut self, sound: Sound) {
        self.play_samples(synth::samples(sound, SAMPLE_RATE), SAMPLE_RATE);
    }
}

impl Voice for Page {
    fn speaks(&self, language: Language) -> bool {
        self.has_voice(language.tag())
    }

    fn say(&mut self, words: &str, language: Language, _: bool) {
        self.speak(words, language.tag());
    }

    fn stop(&mut self) {
        self.stop_speaking();
    }

    fn is_speaking(&self) -> bool {
        self.is_voice_busy()
    }
}

impl Clock for Page {
    fn now(&self) -> i64 {
        (js_sys::Date::now() / 1000.0) as i64
    }

    fn utc_offset(&self) -> i32 {
        (-60.0 * js_sys::Date::new_0().get_timezone_offset()) as i32
    }

    fn local_time(&self, moment: i64) -> Option<LocalTime> {
        let time = Some(js_sys::Date::new(&(moment as f64 * 1000.0).into())).filter(|it| it.get_time().is_finite())?;
        let [month, day, hour, minute] =
            [time.get_month() + 1, time.get_date(), time.get_hours(), time.get_minutes()].map(|number| number as u8);
        Some(LocalTime { year: time.get_full_year().try_into().ok()?, month, day, hour, minute })
    }
}

impl System for Page {
    fn prefers_reduced_motion(&self) -> bool {
        self.wants_reduced_motion()
    }

    fn language(&self) -> Language {
        Language::first_of([self.browser_language()])
    }

    fn has_puzzles(&self, are_awaited: bool) -> bool {
        PuzzleFile::supply(|| self.puzzles(are_awaited))
    }

    fn has_messages(&self, language: Language) -> bool {
        if let Some(source) = self.want_messages((!language.has_source()).then(|| language.tag())) {
            language.supply(source);
        }
        language.has_source()
    }

    fn is_mac(&self) -> bool {
        self.is_on_mac()
    }

    fn may_erase_save(&self) -> bool {
        self.is_in_ios_browser()
    }

    fn visit(&self, link: &str) {
        page::go_to(link);
    }

    fn speech(&self) -> Speech {
        Speech::LiveRegion
    }

    fn licences(&self) -> &'static str {
        licences::text()
    }
}
