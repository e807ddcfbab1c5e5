use super::{Answer, Budget};
use crate::rules::{Mark, Position};

/// The one question that values, distances, reviews and puzzles are all built from.
///
/// A prover serves one game, and keeps what it learns from one call to the next.
pub trait Prover {
    /// Whether `winner`, who may or may not be to move, can force a win in an unfinished position:
    /// in at most `within` more moves, counting both sides, or at all.
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer;
}

pub(super) fn for_game(_: crate::rules::Game) -> Box<dyn Prover> {
    Box::new(super::classic::ClassicProver)
}
