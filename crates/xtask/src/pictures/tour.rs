//! A way to every screen, as a player would take it.

use anyhow::{Context, Result};
use egui::{Event, Key, Modifiers};
use tictactoe::platform::painter::Size;
use tictactoe::platform::pretend::PretendWindow;
use tictactoe::ui::host::{SaveNotice, ThinkFailure, Unsaved};
use tictactoe_core::save::{LeftOut, Preferences, Saved, Theme};

use Step::{Arrange, Paste, Picture, Press, Type};

pub const THEMES: [(&str, Theme); 3] =
    [("night", Theme::Night), ("paper", Theme::Paper), ("high-contrast", Theme::HighContrast)];

pub enum Step {
    /// Controls' names, split by bars.
    Press(&'static str),
    Type(Key),
    Paste(&'static str),
    /// Changes the world around the window.
    Arrange(fn(&PretendWindow)),
    Picture(&'static str),
}

const TOUR: &[Step] = &[
    Picture("home"),
    Press("Game"),
    Picture("games"),
    Press("Custom"),
    Picture("custom"),
    Press("Back|Close|Friend|Play|a1|b2|c3|a3|Hint"),
    Picture("hint"),
    Press("Move values"),
    Picture("values"),
    Press("Move values|Forfeit"),
    Picture("question"),
    Press("Cancel|c1|c2|b1"),
    Picture("result"),
    Press("Review"),
    Picture("review"),
    Press("Try again"),
    Picture("retry"),
    Press("b1"),
    Paste("ultimate d4 b2 f6 h8 e5 g7 c3 i9 b7 e3 d8 a5 c6"),
    Type(Key::ArrowUp),
    Picture("ultimate"),
    Paste("gomoku h8 h9 i8 i9 j8 g9 g7"),
    Press("Hint"),
    Picture("five in a row"),
    Press("Home"),
    Picture("home, with rounds waiting"),
    Press("History"),
    Picture("history"),
    Press("Close|Puzzles"),
    Picture("puzzles"),
    Press("Your mistakes|a3"),
    Picture("puzzle"),
    Press("Close|Close|History|Clear|Confirm|Close|Puzzles|Your mistakes"),
    Picture("no mistakes"),
    Press("Close|Close|Settings"),
    Picture("settings"),
    Press("Licences"),
    Picture("licences"),
    Press("Close|Rules and keys"),
    Type(Key::PageDown),
    Picture("rules"),
    Arrange(|window| {
        let mut world = window.world.borrow_mut();
        world.unsaved = Some(Unsaved::LinkBroken);
        world.notice = Some(SaveNotice::PartlyRead(vec![LeftOut::Theme], Some("save.damaged-1.json".into())));
        world.think_failure = Some(ThinkFailure::NotStarted);
    }),
    Picture("trouble with the save"),
    Press("OK|Close|Close|Master|Play"),
    Picture("trouble thinking"),
];

/// No animation or pause lasts this many frames.
const MOST_FRAMES: usize = 120;

pub struct Tour {
    pub theme: Theme,
    pub size: Size,
    pub pixels_per_point: f32,
}

impl Tour {
    /// Shows `watch` every frame, and gives each picture by name.
    pub fn take(&self, mut watch: impl FnMut(&mut PretendWindow)) -> Result<Vec<(&'static str, Vec<u32>)>> {
        let saved = Saved { preferences: Preferences { theme: self.theme, ..Default::default() }, ..Saved::default() };
        let mut window = PretendWindow::open(saved, self.size, self.pixels_per_point);
        let mut settle = |window: &mut PretendWindow| {
            for _ in 0..MOST_FRAMES {
                let goes_on = window.frame();
                watch(window);
                if !goes_on {
                    break;
                }
            }
        };
        let mut pictures = Vec::new();
        for step in TOUR {
            match *step {
                Press(names) => {
                    for name in names.split('|') {
                        settle(&mut window);
                        window.press(name).with_context(|| format!("the tour found no {name} in {names}"))?;
                    }
                }
                Type(key) => window.events.extend([true, false].map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                })),
                Paste(record) => window.events.push(Event::Paste(record.into())),
                Arrange(change) => change(&window),
                Picture(name) => {
                    // A passing remark has gone by then.
                    window.skip_seconds(5.0);
                    settle(&mut window);
                    pictures.push((name, window.pixels.clone()));
                }
            }
            settle(&mut window);
        }
        Ok(pictures)
    }
}
