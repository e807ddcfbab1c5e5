//! A question or a notice, over whatever screen is showing.

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_core::session::Action;

use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button};
use crate::ui::words;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    ResetGame {
        closes_side: bool,
    },
    /// With the player's mark, if the opponent is the computer.
    Forfeit(Option<Mark>),
    ChangeGame(Game),
    ClearHistory,
    /// Opening this record would drop a side round.
    Replace(Position),
    Notice(&'static str, String),
}

impl Question {
    fn words(&self) -> (String, &str) {
        match self {
            Self::ResetGame { closes_side: true } => (
                "Reset the game?".into(),
                "The scores go to zero, the board is cleared and the side round is closed. History is kept.",
            ),
            Self::ResetGame { closes_side: false } => {
                ("Reset the game?".into(), "The scores go to zero and the board is cleared. History is kept.")
            }
            Self::Forfeit(Some(_)) => ("Give up this round?".into(), "It counts as a win for the computer."),
            Self::Forfeit(None) => ("Who gives up?".into(), "It counts as a win for the other side."),
            Self::ChangeGame(game) => (
                format!("Change to {}?", words::game_name(*game)),
                "The round under way will be dropped. The scores carry on.",
            ),
            Self::ClearHistory => {
                ("Clear History?".into(), "Every past round and all the totals will be gone for good.")
            }
            Self::Replace(_) => {
                ("Open this game?".into(), "It takes the place of the side round that you are playing.")
            }
            Self::Notice(title, text) => (title.to_string(), text),
        }
    }

    fn answers(&self) -> Vec<(&'static str, Action)> {
        match *self {
            Self::ResetGame { .. } => vec![("Confirm", Action::ResetGame)],
            Self::Forfeit(Some(player)) => vec![("Confirm", Action::Forfeit(player))],
            Self::Forfeit(None) => {
                vec![("X forfeits", Action::Forfeit(Mark::X)), ("O forfeits", Action::Forfeit(Mark::O))]
            }
            Self::ChangeGame(game) => vec![("Confirm", Action::PickGame(game))],
            Self::ClearHistory => vec![("Confirm", Action::ClearHistory)],
            Self::Replace(ref record) => vec![("Confirm", Action::Paste(record.clone()))],
            Self::Notice(..) => Vec::new(),
        }
    }

    pub fn spoken(&self) -> String {
        let (title, text) = self.words();
        format!("{title}{} {text}", if title.ends_with('?') { "" } else { "." })
    }

    pub fn show(&self, c: &mut Canvas, window: Rect) -> Option<Command> {
        c.ui.painter().rect_filled(window, 0, c.palette.background.gamma_multiply(0.8));
        let ((title, text), unit) = (self.words(), c.scale.text);
        let (width, style) = ((380.0 * unit).min(window.width() - 24.0), Text::new(15.0, c.palette.muted));
        let text_height = c.lay_out(text, style, width - 40.0 * unit).size().y;
        let rect = window.at_most(vec2(width, text_height + 146.0 * unit));
        c.fill(rect, c.palette.background);
        c.outline(rect, 1.5, c.palette.grid);
        c.describe(rect, Role::AlertDialog, &title);
        let mut inside = rect.shrink(20.0 * unit);
        c.paint_text(inside.cut_top(30.0 * unit), &title, Text::new(20.0, c.palette.text).bold());
        let row = inside.cut_bottom(44.0 * unit);
        inside.cut_bottom(10.0 * unit);
        c.label(inside, text, style);
        let answers = self.answers();
        // The harmless answer leads, so that a stray Enter costs nothing.
        let leave = button(if answers.is_empty() { "OK" } else { "Cancel" }, Command::Back).primary();
        c.row(
            row,
            Look::Plain,
            answers.into_iter().map(|(text, action)| button(text, Command::Do(action))).chain([leave]),
        )
    }
}
