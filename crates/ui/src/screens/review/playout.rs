//! Show me: a proven win, played out on the review's board.

use std::borrow::Cow;

use tictactoe_core::coach::{Comment, Note};
use tictactoe_core::engine::Value;
use tictactoe_core::rules::{Cell, Mark, Position};
use tictactoe_core::task::Task;
use tictactoe_text::coach::Audience;

use crate::parts::playback::played_back;
use crate::parts::words;
use crate::prelude::*;

pub struct Playout {
    start: Position,
    first: Cell,
    winner: Mark,
    /// The moves after the first, and when they began, once they have been found.
    rest: Option<(Vec<Cell>, f64)>,
}

impl Playout {
    /// The win that the move missed, or else the one that it began or allowed.
    pub fn of(note: &Note, round: &Position) -> Option<Self> {
        let wins = |cell: &Cell| note.analysis.of(*cell).at_least == Value::Win;
        let missed = note.comment.as_ref().and_then(Comment::right_move).filter(wins);
        let (first, winner) = match (missed, note.after().value()) {
            (Some(cell), _) => (cell, note.mark),
            _ if note.after().plies == Some(1) => return None,
            (None, Some(Value::Win)) => (note.cell, note.mark),
            (None, Some(Value::Loss)) => (note.cell, note.mark.other()),
            (None, Some(Value::Tie) | None) => return None,
        };
        Some(Self { start: round.truncated(note.index), first, winner, rest: None })
    }

    pub fn task(&self) -> Option<Task> {
        let position = self.start.after(self.first).filter(|_| self.rest.is_none())?;
        Some(Task::PlayOut { position, winner: self.winner })
    }

    pub fn begin(&mut self, rest: Vec<Cell>, now: f64) {
        self.rest = Some((rest, now));
    }

    fn moves(&self) -> Vec<Cell> {
        [self.first].into_iter().chain(self.rest.iter().flat_map(|(rest, _)| rest.clone())).collect()
    }

    pub fn heading(&self) -> (String, Tone) {
        if self.winner == self.start.turn() {
            (t!(playout_of_win), Tone::Good)
        } else {
            (t!(playout_of_loss), Tone::Bad)
        }
    }

    pub fn board_view<'a>(&self, model: &Model) -> BoardView<'a> {
        let begun = self.start.after(self.first).unwrap_or_else(|| self.start.clone());
        let shown = self.rest.as_ref().map(|(rest, start)| played_back(model, &begun, rest, Some(*start)));
        let (_, tone) = self.heading();
        BoardView {
            ring: Some((self.first, tone)),
            strike: Tone::Triumph,
            ..BoardView::of(Cow::Owned(shown.unwrap_or(begun)))
        }
    }

    pub fn comment(&self, audience: Audience) -> String {
        let end = self.start.after_all(self.moves());
        let is_cut_short = self.rest.is_some() && !end.is_some_and(|end| end.is_over());
        if is_cut_short { t!(playout_cut_short) } else { audience.playout(self.winner) }
    }

    /// A screen reader hears all the moves at once, when they have been found.
    pub fn spoken(&self, audience: Audience) -> String {
        let movers = [self.start.turn(), self.start.turn().other()].into_iter().cycle();
        let moves = movers.zip(self.moves()).map(|(mover, cell)| Some(t!(spoken_move, mover, cell)));
        let all = [Some(self.heading().0)].into_iter().chain(moves).chain([Some(self.comment(audience))]);
        words::spoken(all.filter(|_| self.rest.is_some()))
    }
}
