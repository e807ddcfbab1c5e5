use crate::rules::{Mark, Position};
use crate::{Answer, Budget};

/// The one question that values, distances, reviews and puzzles are all built from.
///
/// A prover serves one game, and keeps what it learns from one call to the next.
pub trait Prover {
    /// Whether `winner`, who may or may not be to move, can force a win in an unfinished position:
    /// in at most `within` more moves, counting both sides, or at all.
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer;

    /// Asks about a win of any length, but may give up early rather than start on a hopeless search.
    fn forces_win_within_reach(&mut self, position: &Position, winner: Mark, budget: &mut Budget) -> Answer {
        self.forces_win(position, winner, None, budget)
    }
}
