//! The panel below a finished board.

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_core::session::{Action, Purpose};
use tictactoe_text::t;

use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Button, Look, button, label};
use crate::ui::{App, marks, words};

pub const HEIGHT: f32 = 220.0;

impl App {
    pub(super) fn result(&self, c: &mut Canvas, rect: Rect, outcome: Outcome) -> Option<Command> {
        c.panel(rect);
        let mut inside = rect.shrink2(vec2(c.space(16.0), c.space(8.0)));
        let detail = [Some(words::ending(self.session(), outcome)), words::counted_elsewhere(self.session())];
        verdict(c, inside.cut_top(c.space(86.0)), outcome, &detail.into_iter().flatten().collect::<Vec<_>>());
        let is_side = self.session().side().is_some();
        let next = if is_side {
            button(label!(close), Command::Do(Action::CloseSide))
        } else {
            button(label!(new_round), Command::Do(Action::NewRound))
        };
        let again = match self.session().side().map(|side| side.purpose) {
            Some(Purpose::Retry(goal)) => Some(Action::Retry(self.session().round().start().clone(), goal)),
            _ => None,
        };
        let again = again.map(|retry| button(label!(try_again), Command::Do(retry)));
        let pressed = c.row(inside.cut_top(c.space(46.0)), Look::Plain, again.into_iter().chain([next.primary()]));
        inside.cut_top(c.space(6.0));
        let undo = button(label!(undo), Command::Do(Action::Undo)).when(self.session().can_undo());
        let links = [self.review_button(), undo, button(label!(home), Command::Home)].into_iter();
        let links = links.chain((!is_side).then(|| self.reset_game_button())).chain(self.quit_button());
        let pressed = c.row(inside.cut_top(c.space(34.0)), Look::Quiet, links).or(pressed);
        let tools = self.copy_buttons().chain([button(label!(paste), Command::Paste)]);
        c.row(inside.at_most(vec2(250.0 * c.scale.text, f32::INFINITY)), Look::Quiet, tools).or(pressed)
    }

    pub(super) fn review_button(&self) -> Button<Command> {
        let (position, forfeited_by) = (self.session().position(), self.session().round().forfeited_by());
        button(label!(review), Command::Review(position.clone(), forfeited_by)).when(!position.moves().is_empty())
    }
}

/// The winner's mark, or both for a tie, beside the words.
fn verdict(c: &Canvas, rect: Rect, outcome: Outcome, details: &[String]) {
    let (title, marks) = match outcome {
        Outcome::Won(winner) => (t!(winner), vec![winner]),
        Outcome::Tie => (t!(tie), Mark::BOTH.to_vec()),
    };
    let (large, small) = (Text::new(28.0, c.palette.text).bold().left(), Text::new(14.5, c.palette.muted).left());
    let side = rect.height() * if marks.len() == 1 { 1.0 } else { 0.66 };
    let widest = details.iter().map(|detail| c.width_of(detail, small)).fold(c.width_of(&title, large), f32::max);
    let width = side * marks.len() as f32 + c.space(10.0) + widest;
    let mut rest = rect.at_most(vec2(width + 2.0, f32::INFINITY));
    for mark in marks {
        marks::draw(c.ui.painter(), rest.cut_left(side), mark, c.palette.mark(mark), 1.0);
    }
    rest.cut_left(c.space(10.0));
    let mut words = rest.at_most(vec2(f32::INFINITY, (34.0 + 22.0 * details.len() as f32) * c.scale.text));
    let heading = words.cut_top(34.0 * c.scale.text);
    c.paint_text(heading, &title, large);
    c.describe(heading, Role::Heading, &outcome.winner().map_or(title, |mark| t!(winner_is, mark)));
    let height = words.height() / details.len() as f32;
    for detail in details {
        c.label(words.cut_top(height), detail, small);
    }
}
