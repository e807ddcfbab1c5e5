//! Looking for puzzles in the player's own rounds.

use egui::{Rect, vec2};
use tictactoe_core::learn::{Exercise, OwnRound, PuzzleSet};
use tictactoe_core::task::Task;
use tictactoe_text::{learn, t};

use super::review::remark_panel;
use crate::ui::App;
use crate::ui::canvas::Canvas;
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button, label};

pub enum Mistakes {
    SoughtIn(Vec<OwnRound>),
    Found(Vec<Exercise>),
}

impl Mistakes {
    pub fn wanted_task(&self) -> Option<Task> {
        match self {
            Self::SoughtIn(rounds) => Some(Task::FindMistakes(rounds.clone())),
            Self::Found(_) => None,
        }
    }

    pub fn found(&self) -> &[Exercise] {
        match self {
            Self::SoughtIn(_) => &[],
            Self::Found(puzzles) => puzzles,
        }
    }
}

impl App {
    /// The puzzles take the place of this screen, if there are any.
    pub(in crate::ui) fn open_mistakes(&mut self) {
        if !self.mistakes.found().is_empty() {
            self.screens.pop();
            self.open_set(PuzzleSet::Mistakes);
        }
    }

    /// The heading and the text of the panel.
    pub(super) fn mistakes_remarks(&self) -> (String, String) {
        match self.mistakes {
            Mistakes::SoughtIn(_) if self.thinking.is_stuck => (t!(cannot_think_title), String::new()),
            Mistakes::SoughtIn(_) => (t!(one_moment), t!(looking_for_puzzles)),
            Mistakes::Found(_) => (t!(nothing_to_practise), t!(nothing_to_practise_text)),
        }
    }

    pub(super) fn mistakes_page(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, &learn::set_name(PuzzleSet::Mistakes));
        let (heading, text) = self.mistakes_remarks();
        remark_panel(c, body.at_most(vec2(f32::INFINITY, c.space(88.0))), &heading, c.palette.muted, &text);
        c.button(buttons, Look::Primary, button(label!(close), Command::Back))
    }
}
