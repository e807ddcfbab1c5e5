//! The exercise that is showing, and how the player has done in it.

use tictactoe_core::coach;

use tictactoe_core::learn::{Exercise, Lesson, Source, Verdict};
use tictactoe_core::rules::{Cell, Game, Line};
use tictactoe_core::session::{Action, SideRound};

use crate::prelude::*;

pub struct Solving<'a> {
    pub side: &'a SideRound,
    pub source: Source,
    pub puzzle: Exercise,
}

impl<'a> Solving<'a> {
    pub fn of(model: &'a Model) -> Option<Self> {
        let side = model.session().side()?;
        Some(Self { side, source: side.source()?, puzzle: side.exercise()? })
    }

    pub fn is_solved(&self) -> bool {
        self.side.verdict.is_some_and(Verdict::solves)
    }

    /// The moves that a lesson meant to teach, if the player began with another.
    pub fn untaken_lesson(&self) -> Option<Vec<Cell>> {
        let taught = Lesson::taught_moves(&self.puzzle, &self.puzzle.start);
        let first = self.side.first_answer().last_move()?;
        (matches!(self.source, Source::Lesson(..)) && !taught.is_empty() && !taught.contains(&first)).then_some(taught)
    }

    /// The moves that a lesson meant to teach, in place of a wrong one.
    pub fn missed_lesson(&self, wrong: Cell) -> Vec<Cell> {
        let now = self.side.round.position();
        let index =
            now.moves().iter().rposition(|&cell| cell == wrong).filter(|_| matches!(self.source, Source::Lesson(..)));
        index.map(|index| Lesson::taught_moves(&self.puzzle, &now.truncated(index))).unwrap_or_default()
    }

    /// Starts again with a move that the lesson meant to teach.
    pub fn correction(&self, cell: Cell) -> Option<Effect> {
        let is_first = Lesson::taught_moves(&self.puzzle, &self.puzzle.start).contains(&cell);
        let actions = [Action::SolveAgain].into_iter().chain(is_first.then_some(Action::Play(cell)));
        self.missed_lesson(self.side.refutation()?.cell).contains(&cell).then(|| actions.map(Effect::Do).collect())
    }

    /// The lines that show why a move is right in the classic game, where that takes no thought.
    pub fn reasons_drawn(&self) -> Option<Vec<Line>> {
        let (start, now) = (&self.puzzle.start, self.side.round.position());
        let cell = now.last_move().filter(|_| now.game() == Game::CLASSIC && !now.is_over())?;
        coach::lines_behind(start, cell)
    }
}
