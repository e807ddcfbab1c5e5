use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::reason::{Occasion, Reason, explain};
use crate::engine::{self, Analysis, Budget, Random, Solver};
use crate::rules::{Cell, Game, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub analysis: Analysis,
    /// None once the round is over, or with no time to think.
    pub hint: Option<Reason>,
}

pub fn advise(position: &Position, budget: &mut Budget) -> Advice {
    if budget.is_spent() {
        return Advice { analysis: Analysis::unsearched(position), hint: None };
    }
    let analysis = budget.share(0.55, |budget| Solver::new(position.game()).analyse(position, budget));
    let hint = best_hint(position, &analysis, budget);
    Advice { analysis, hint }
}

/// A move that the analysis rates best. Where it leaves a choice, Master decides.
fn best_hint(position: &Position, analysis: &Analysis, budget: &mut Budget) -> Option<Reason> {
    let mut candidates = analysis.best_moves();
    if position.game() == Game::CLASSIC {
        // Every candidate is exactly as good, so the one with the most to teach comes first.
        let weight = |&cell: &Cell| explain(position, analysis, cell, Occasion::Hint).0;
        let heaviest = candidates.iter().map(weight).max();
        candidates.retain(|cell| Some(weight(cell)) == heaviest);
    }
    let nodes = if analysis.overall().value().is_some() { engine::TIE_BREAK_NODES } else { u64::MAX };
    let cell = favourite(position, &candidates, nodes, budget)?;
    Some(explain(position, analysis, cell, Occasion::Hint).1)
}

/// Master's pick among some moves, which is the same each time.
pub(crate) fn favourite(position: &Position, moves: &[Cell], nodes: u64, budget: &mut Budget) -> Option<Cell> {
    let sensible = engine::sensible_moves(position);
    let shortlist: Vec<Cell> = moves.iter().copied().filter(|cell| sensible.contains(cell)).collect();
    let moves = if shortlist.is_empty() { moves } else { &shortlist };
    budget.capped(nodes, |budget| engine::strongest(position, moves, &mut Random::seed_from_u64(0), budget))
}
