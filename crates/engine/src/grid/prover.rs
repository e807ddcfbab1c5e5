//! Which prover answers for a grid: the solver, or on a large board the threat search first.

use super::threats::ExhaustiveProver;
use crate::rules::{Cell, Game, Line, LineRule, Mark, Position, Shape};
use crate::{Answer, Budget, GridProver, Prover, ThreatProver};

/// Up to so many cells, the thorough search is quick enough on its own.
const MOST_CELLS_FOR_THOROUGH_ALONE: usize = 36;
/// With more open lines of five or six than this, the thorough search would take hours.
const MOST_OPEN_LINES: usize = 80;

pub fn quickest(shape: Shape) -> Box<dyn Prover> {
    // These two answer every question, given the time.
    let thorough: Box<dyn Prover> = match shape.rule() {
        LineRule::Wins | LineRule::Loses => Box::new(GridProver::new(shape)),
        LineRule::Exact => Box::new(ExhaustiveProver::new(shape)),
    };
    if shape.rule() == LineRule::Loses || Game::Grid(shape).cell_count() <= MOST_CELLS_FOR_THOROUGH_ALONE {
        return thorough;
    }
    let segments = shape.segments().collect();
    Box::new(LargeGridProver { shape, segments, threats: ThreatProver::new(shape), thorough })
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
