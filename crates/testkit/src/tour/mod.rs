//! Takes a window along the itinerary, in any size, theme and language.

mod itinerary;
mod shortcuts;

use std::collections::VecDeque;
use std::sync::OnceLock;

use crate::{FakeHost, FakeWindow, SystemFonts};
use accesskit::{Action, ActionData, NodeId};
use anyhow::{Context, Result, ensure};

use tictactoe::platform::painter::Size;
use tictactoe_core::save::{LanguageTag, Preferences, Saved, TextSize, Theme};
use tictactoe_text::Language;
use tictactoe_ui::host::Place;
use tictactoe_ui::{DEFAULT_SIZE, InputEvent, Key, MIN_SIZE, Modifiers};

use self::itinerary::ITINERARY;
use self::itinerary::Step::{self, Against, Arrange, Fill, Friend, Paste, Picture, Press, Repeat, Toast, Type};
pub use self::shortcuts::PUPILS;

/// No animation or pause lasts this many frames.
const MOST_FRAMES: usize = 120;
/// The seconds that are skipped between the frames of an animation.
pub const FRAME_SKIP: f64 = 0.1;

pub fn default_size() -> Size {
    DEFAULT_SIZE.map(|side| side as u16)
}

/// The smallest window, a phone upright and sideways, the usual window, and a wide one.
pub fn sizes() -> [Size; 5] {
    [MIN_SIZE.map(|side| side as u16), [360, 640], [640, 360], default_size(), [1280, 720]]
}

#[derive(Clone, Copy)]
pub struct Tour {
    pub language: Language,
    pub theme: Theme,
    pub text_size: TextSize,
    pub size: Size,
    pub pixels_per_point: f32,
    pub system_fonts: SystemFonts,
}

/// What is done with each frame, and with each stop, which has a name.
pub trait Observer {
    fn frame(&mut self, _: &mut FakeWindow) {}
    fn stop(&mut self, name: &'static str, window: &mut FakeWindow);
}

/// Each stop's name and pixels.
#[derive(Default)]
pub struct Screenshots(pub Vec<(&'static str, Vec<u32>)>);

impl Observer for Screenshots {
    fn stop(&mut self, name: &'static str, window: &mut FakeWindow) {
        self.0.push((name, window.painted_whole()));
    }
}

impl Observer for () {
    fn stop(&mut self, _: &'static str, _: &mut FakeWindow) {}
}

/// The control that each name on the itinerary matched in English. A control has the same id in every language.
type ControlIds = VecDeque<Option<NodeId>>;

impl Tour {
    pub fn usual(size: Size) -> Self {
        Self {
            language: Language::ENGLISH,
            theme: Theme::Night,
            text_size: TextSize::USUAL,
            size,
            pixels_per_point: 1.0,
            system_fonts: SystemFonts::Square,
        }
    }

    pub fn take<W: Observer>(self, observer: W) -> Result<W> {
        static ENGLISH: OnceLock<ControlIds> = OnceLock::new();
        let in_english = || Self::usual(default_size()).walk((), None).map(|it| it.pressed).unwrap_or_default();
        let english_ids = (self.language != Language::ENGLISH).then(|| ENGLISH.get_or_init(in_english).clone());
        Ok(self.walk(observer, english_ids)?.observer)
    }

    fn walk<W: Observer>(self, observer: W, english_ids: Option<ControlIds>) -> Result<Walk<W>> {
        let language = LanguageTag::parse(self.language.tag());
        let theme = self.theme;
        let text_size = self.text_size;
        let preferences = Preferences { language, theme, text_size, ..Preferences::default() };
        let host = FakeHost { system_fonts: self.system_fonts, ..FakeHost::default() };
        let mut window = FakeWindow::on_host(host, Place::Window, Saved { preferences, ..Saved::default() }, self.size);
        window.pixels_per_point = self.pixels_per_point;
        let mut walk = Walk { window, observer, english_ids, pressed: ControlIds::new() };
        walk.settle();
        ITINERARY.iter().try_for_each(|step| walk.take(step))?;
        Ok(walk)
    }
}

struct Walk<W> {
    window: FakeWindow,
    observer: W,
    /// In another language, controls are found by these ids.
    english_ids: Option<ControlIds>,
    pressed: ControlIds,
}

impl<W: Observer> Walk<W> {
    fn settle(&mut self) {
        for _ in 0..MOST_FRAMES {
            let goes_on = self.window.lay_out();
            self.observer.frame(&mut self.window);
            if !goes_on {
                break;
            }
            self.window.skip_seconds(FRAME_SKIP);
        }
    }

    fn request(&mut self, name: &str, action: Action, data: Option<ActionData>) -> Result<()> {
        let found = self.english_ids.as_mut().map_or_else(|| self.window.find(name, action), |it| it.pop_front()?);
        self.pressed.push_back(found);
        found.and_then(|id| self.window.request(id, action, data)).with_context(|| format!("the tour found no {name}"))
    }

    fn press(&mut self, name: &str) -> Result<()> {
        self.request(name, Action::Click, None)?;
        self.settle();
        Ok(())
    }

    fn take(&mut self, step: &Step) -> Result<()> {
        match *step {
            Press(names) => return names.split('|').try_for_each(|name| self.press(name).context(names)),
            Against(moves) => {
                let cells: Vec<&str> = moves.split(' ').collect();
                self.window.host.borrow_mut().moves =
                    cells.iter().skip(1).step_by(2).filter_map(|it| it.parse().ok()).collect();
                return cells.iter().step_by(2).try_for_each(|cell| self.press(cell));
            }
            Repeat(name) => while self.press(name).is_ok() {},
            Type(key) => self.window.type_key(key, Modifiers::NONE),
            Paste(record) => self.window.events.push(InputEvent::Paste(record.into())),
            Fill(name, text) => self.request(name, Action::SetValue, Some(ActionData::Value(text.into())))?,
            Arrange(change) => change(&self.window),
            Friend(act) => {
                let is_done = self.window.host.borrow_mut().friends.first_mut().is_some_and(|friend| friend.does(act));
                ensure!(is_done, "the tour's friend cannot do {act:?}");
            }
            Picture(name) => {
                // Wait for any toast to go.
                self.window.skip_seconds(5.0);
                self.settle();
                self.observer.stop(name, &mut self.window);
            }
            Toast(name) => {
                self.take(&Type(Key::Char('M')))?;
                self.observer.stop(name, &mut self.window);
            }
        }
        self.settle();
        Ok(())
    }
}
