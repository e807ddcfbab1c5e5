//! The puzzle that is the session's side round.

use egui::Rect;
use tictactoe_core::coach::{Reason, Refutation};
use tictactoe_core::learn::{Exercise, PuzzleSet, Verdict};
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::{Action, SideRound};
use tictactoe_text::coach::{self, sentences};
use tictactoe_text::{errors, learn, t};

use super::review::remark_panel;
use crate::ui::board::View;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::{Cut, Stage};
use crate::ui::widgets::{Look, button, label};
use crate::ui::{App, words};

/// The puzzle that is showing, and its place in its set.
pub struct Solving<'a> {
    side: &'a SideRound,
    set: PuzzleSet,
    puzzles: Vec<Exercise>,
    index: usize,
}

impl Solving<'_> {
    fn puzzle(&self) -> &Exercise {
        &self.puzzles[self.index]
    }

    fn go_to(&self, index: usize) -> Command {
        let puzzle = self.puzzles.get(index).cloned();
        puzzle.map_or(Command::Back, |puzzle| Command::Do(Action::Solve(self.set, puzzle)))
    }
}

/// A small position in words. A large one is better explored cell by cell.
fn layout(position: &Position) -> Option<String> {
    let holdings = |mark| {
        let cells: Vec<String> = position.cells_of(mark).map(|cell| cell.to_string()).collect();
        (!cells.is_empty()).then(|| t!(puzzle_holdings, mark, cells = cells.join(" ")))
    };
    (position.marks().count() <= 12).then(|| sentences(Mark::BOTH.map(holdings)))
}

impl App {
    pub(in crate::ui) fn is_solving(&self) -> bool {
        self.session().side().is_some_and(|side| side.puzzle_set().is_some())
    }

    fn solving(&self) -> Option<Solving<'_>> {
        let side = self.session().side()?;
        let (set, puzzle) = side.puzzle_set().zip(side.exercise())?;
        let puzzles = self.puzzles_of(set);
        Some(match puzzles.iter().position(|other| *other == puzzle) {
            Some(index) => Solving { side, set, puzzles, index },
            // After a restart, the player's other mistakes have not been looked for.
            None => Solving { side, set, puzzles: vec![puzzle], index: 0 },
        })
    }

    /// The heading and the text of the panel.
    fn puzzle_remarks(&self, solving: &Solving) -> (String, String) {
        let (task, now) = (learn::task(solving.puzzle()), solving.side.round.position());
        if let Some(cause) = self.visible_refusal() {
            return (t!(puzzle_not_there), cause);
        }
        if let Some(hint) = self.shown_hint() {
            return (t!(hint), coach::reason(hint, now.game()));
        }
        match solving.side.verdict {
            Some(Verdict::Right) => (t!(puzzle_solved), learn::achievement(solving.puzzle())),
            Some(Verdict::Wrong) => {
                (t!(puzzle_wrong), solving.side.refutation().as_ref().map_or(task, coach::refutation))
            }
            Some(Verdict::NotProven) => (t!(puzzle_not_proven), t!(puzzle_not_proven_text)),
            None if self.thinking.is_stuck => (t!(cannot_think_title), task),
            None if !self.session().awaits_person() => (t!(puzzle_checking), task),
            None if solving.side.round.is_fresh() => {
                let place = words::reminder(now).filter(|_| now.has_regions());
                (t!(puzzle_your_move), sentences([Some(task), place.map(|words| t!(spoken_sentence, words))]))
            }
            None => (t!(puzzle_right_so_far), sentences([words::last_move(now), Some(t!(puzzle_keep_going))])),
        }
    }

    pub(super) fn spoken_puzzle(&self) -> Option<String> {
        let solving = self.solving()?;
        let (heading, text) = self.puzzle_remarks(&solving);
        Some(match self.refusal {
            Some(cause) => errors::refusal(cause.into()),
            None if self.shown_hint().is_some() => t!(hint_is, reason = text),
            None if solving.side.round.is_fresh() => sentences([
                Some(t!(puzzle_spoken, number = solving.index + 1)),
                Some(text),
                layout(&solving.puzzle().start),
            ]),
            None => sentences([Some(t!(spoken_sentence, words = heading)), Some(text)]),
        })
    }

    pub(super) fn puzzle(&mut self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let solving = self.solving()?;
        let Stage { mut above, board, mut below } = Stage::new(area, c.scale, 58.0, 180.0);
        let (number, total) = (solving.index + 1, solving.puzzles.len());
        let place = if self.session().progress().has_solved(solving.set, solving.puzzle()) {
            t!(puzzle_place_solved, number, total)
        } else {
            t!(puzzle_place, number, total)
        };
        c.heading(above.cut_top(c.space(28.0)), &learn::set_name(solving.set), Text::new(19.0, c.palette.text));
        c.label(above, &place, Text::new(13.5, c.palette.muted));

        let ((heading, text), verdict) = (self.puzzle_remarks(&solving), solving.side.verdict);
        let retry = button(label!(try_again), solving.go_to(solving.index)).when(!solving.side.round.is_fresh());
        let next = button(if number == total { label!(finish) } else { label!(next) }, solving.go_to(number));
        let previous = button(label!(previous), solving.go_to(solving.index.saturating_sub(1))).when(number > 1);
        let (colour, retry, next) = match verdict {
            Some(Verdict::Right) => (c.palette.good, retry, next.primary()),
            Some(Verdict::Wrong) => (c.palette.bad, retry.primary(), next),
            Some(Verdict::NotProven) => (c.palette.muted, retry.primary(), next),
            None => (c.palette.muted, retry, next),
        };
        let (hint, refutation) = (self.shown_hint().cloned(), solving.side.refutation());
        let now = self.saved.session.position();
        let refuting = refutation.as_ref().filter(|_| !now.is_over()).map(|it| &it.lines[..]);
        let view = View {
            is_open: self.session().awaits_person(),
            leads: verdict.is_none(),
            ring: hint.as_ref().map(|hint| (hint.cell, c.palette.good)),
            lines: hint.as_ref().map(|hint| &hint.lines[..]).or(refuting).unwrap_or_default(),
            named: hint.as_ref().map(Reason::cells).or(refutation.as_ref().map(Refutation::cells)).unwrap_or_default(),
            ..View::of(now)
        };
        let chosen = self.board.show(c, board, &view).map(|cell| Command::Do(Action::Play(cell)));
        remark_panel(c, below.cut_top(c.space(88.0)), &heading, colour, &text);
        let foot = below.cut_bottom(c.space(34.0));
        let stepped = c.row(below.shrink2(egui::vec2(0.0, c.space(7.0))), Look::Plain, [previous, retry, next]);
        let hint = button(label!(hint), Command::Hint).when(self.session().awaits_person());
        c.row(foot, Look::Quiet, [hint, button(label!(close), Command::Back)]).or(stepped).or(chosen)
    }
}
