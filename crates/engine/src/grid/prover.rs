//! Which prover answers for a grid: the solver, or on a large board the threat search first.

use super::threats::ExhaustiveProver;
use crate::prover::boxed;
use crate::rules::{Cell, Game, Line, Mark, Position, Shape};
use crate::{Answer, Budget, GridProver, Prover, ThreatProver};

/// Up to so many cells, the thorough search is quick enough on its own.
const MOST_CELLS_FOR_THOROUGH_ALONE: usize = 36;
/// With more open lines of five or six than this, the thorough search would take hours.
const MOST_OPEN_LINES: usize = 80;

pub fn quickest(game: Game) -> Option<Box<dyn Prover>> {
    boxed::<LargeGridProver>(game).or_else(|| thorough(game))
}

/// A prover that answers every question about a grid, given the time.
fn thorough(game: Game) -> Option<Box<dyn Prover>> {
    boxed::<GridProver>(game).or_else(|| boxed::<ExhaustiveProver>(game))
}

/// Looks for a win by threats, which is quick but seldom proves that there is none, and then searches thoroughly.
struct LargeGridProver {
    shape: Shape,
    segments: Vec<Line>,
    threats: ThreatProver,
    thorough: Box<dyn Prover>,
}

impl LargeGridProver {
    fn is_wide_open(&self, position: &Position, winner: Mark) -> bool {
        let blocks = |&cell: &Cell| position.mark_at(cell) == Some(winner.other());
        let is_open = |line: &&Line| !line.cells().iter().any(blocks);
        self.shape.k() >= 5 && self.segments.iter().filter(is_open).nth(MOST_OPEN_LINES).is_some()
    }
}

impl Prover for LargeGridProver {
    fn for_game(game: Game) -> Option<Self> {
        let shape = game.plain_grid().filter(|_| game.cell_count() > MOST_CELLS_FOR_THOROUGH_ALONE)?;
        let segments = shape.segments().collect();
        Some(Self { shape, segments, threats: ThreatProver::for_game(game)?, thorough: thorough(game)? })
    }

    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        // Where the thorough search has a chance, the threats must not use up its time.
        let nodes = if self.is_wide_open(position, winner) { u64::MAX } else { 2_000 };
        match budget.capped(nodes, |budget| self.threats.forces_win(position, winner, within, budget)) {
            Answer::Unknown if !budget.is_spent() => self.thorough.forces_win(position, winner, within, budget),
            answer => answer,
        }
    }

    fn forces_win_within_reach(&mut self, position: &Position, winner: Mark, budget: &mut Budget) -> Answer {
        if self.is_wide_open(position, winner) {
            self.threats.forces_win(position, winner, None, budget)
        } else {
            self.forces_win(position, winner, None, budget)
        }
    }
}
