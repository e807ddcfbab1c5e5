//! The panel below a finished board.

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_core::session::{Action, Side};

use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Button, Look, button};
use crate::ui::{App, marks, words};

pub const HEIGHT: f32 = 220.0;

impl App {
    pub(super) fn result(&self, c: &mut Canvas, rect: Rect, outcome: Outcome) -> Option<Command> {
        c.panel(rect);
        let mut inside = rect.shrink2(vec2(c.space(16.0), c.space(8.0)));
        verdict(c, inside.cut_top(c.space(86.0)), outcome, &words::ending(self.session(), outcome));
        let is_side = self.session().side().is_some();
        let next = if is_side {
            button("Close", Command::Do(Action::CloseSide))
        } else {
            button("New round", Command::Do(Action::NewRound))
        };
        let again = button("Try again", Command::Do(Action::Retry(self.session().round().start().clone())));
        let again = (self.session().side() == Some(Side::Retry)).then_some(again);
        let pressed = c.row(inside.cut_top(c.space(46.0)), Look::Plain, again.into_iter().chain([next.primary()]));
        inside.cut_top(c.space(6.0));
        let undo = button("Undo", Command::Do(Action::Undo)).when(self.session().can_undo());
        let links = [self.review_button(), undo, button("Home", Command::Home)].into_iter();
        let links = links.chain((!is_side).then(|| self.reset_game_button())).chain(self.quit_button());
        let pressed = c.row(inside.cut_top(c.space(34.0)), Look::Quiet, links).or(pressed);
        let tools = self.copy_buttons().chain([button("Paste", Command::Paste)]);
        c.row(inside.at_most(vec2(250.0 * c.scale.text, f32::INFINITY)), Look::Quiet, tools).or(pressed)
    }

    pub(super) fn review_button(&self) -> Button<'static, Command> {
        let (position, forfeited_by) = (self.session().position(), self.session().round().forfeited_by());
        button("Review", Command::Review(position.clone(), forfeited_by)).when(!position.moves().is_empty())
    }
}

/// The winner's mark, or both for a tie, beside the words.
fn verdict(c: &Canvas, rect: Rect, outcome: Outcome, detail: &str) {
    let (title, marks) = match outcome {
        Outcome::Won(winner) => ("Winner", vec![winner]),
        Outcome::Tie => ("Tie", Mark::BOTH.to_vec()),
    };
    let (large, small) = (Text::new(28.0, c.palette.text).bold().left(), Text::new(14.5, c.palette.muted).left());
    let side = rect.height() * if marks.len() == 1 { 1.0 } else { 0.66 };
    let width = side * marks.len() as f32 + c.space(10.0) + c.width_of(title, large).max(c.width_of(detail, small));
    let mut rest = rect.at_most(vec2(width + 2.0, f32::INFINITY));
    for mark in marks {
        marks::draw(c.ui.painter(), rest.cut_left(side), mark, c.palette.mark(mark), 1.0);
    }
    rest.cut_left(c.space(10.0));
    let mut words = rest.at_most(vec2(f32::INFINITY, 56.0 * c.scale.text));
    let heading = words.cut_top(34.0 * c.scale.text);
    c.paint_text(heading, title, large);
    c.describe(heading, Role::Heading, &outcome.winner().map_or(title.into(), |winner| format!("{title}, {winner}")));
    c.label(words, detail, small);
}
