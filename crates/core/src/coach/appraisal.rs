//! What a position is worth, and its best few moves, worked out again and again with more time.

use serde::{Deserialize, Serialize};

use super::reason::{Occasion, explain};
use super::{Reason, hint};
use crate::engine::{self, Analysis, Budget, Lead, Solver, Value};
use crate::rules::{Cell, Position};

/// Each pass has twice the time of the one before, and the last has a whole budget.
const PASSES: i32 = 6;
const MOVES_OFFERED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    pub analysis: Analysis,
    /// The best is first. One whose value is not proven has the mover's estimated lead, if the game has estimates.
    pub best_moves: Vec<(Cell, Option<Lead>)>,
    /// Why the first of `best_moves` is good.
    pub reason: Option<Reason>,
    /// No further appraisal of this position will follow.
    pub is_final: bool,
}

/// Each pass gets a fresh budget; `None` stops them.
pub fn appraise<'a>(
    position: &Position,
    mut budget: impl FnMut() -> Option<Budget<'a>>,
    mut report: impl FnMut(Appraisal),
) {
    let (mut solver, mut analysis) = (Solver::new(position.game()), Analysis::unsearched(position));
    for passes_left in (0..PASSES).rev() {
        let Some(mut budget) = budget() else { return };
        let best_moves = budget.share(0.5_f64.powi(passes_left), |budget| {
            let fresh = budget.share(0.5, |budget| solver.analyse(position, budget));
            analysis.0.iter_mut().for_each(|(cell, finding)| *finding = finding.and(fresh.of(*cell)));
            best_moves(position, &analysis, budget)
        });
        let overall = analysis.overall();
        let is_settled = overall.plies.is_some() || overall.value() == Some(Value::Tie);
        let is_final = passes_left == 0 || is_settled && best_moves.iter().all(|(_, lead)| lead.is_none());
        let reason = best_moves.first().map(|&(cell, _)| explain(position, &analysis, cell, Occasion::Hint));
        report(Appraisal { analysis: analysis.clone(), best_moves, reason, is_final });
        if is_final {
            return;
        }
    }
}

/// A move that is known to lose is offered only if they all do.
fn best_moves(position: &Position, analysis: &Analysis, budget: &mut Budget) -> Vec<(Cell, Option<Lead>)> {
    let (mut left, mut found, at_most) = (analysis.clone(), Vec::new(), analysis.overall().at_most);
    let sensible = engine::sensible_moves(position);
    left.0.retain(|(cell, finding)| match finding.value() {
        Some(value) => value > Value::Loss || at_most == Value::Loss,
        None => sensible.contains(cell),
    });
    for still_wanted in (1..=MOVES_OFFERED).rev() {
        let candidates = left.best_moves();
        let is_open = candidates.iter().any(|&cell| analysis.of(cell).value().is_none());
        let Some((cell, lead)) = budget.share(1.0 / still_wanted as f64, |budget| {
            let estimate = is_open.then(|| engine::estimate_among(position, &candidates, u64::MAX, budget)).flatten();
            let chosen = || Some((hint::best_of(position, analysis, candidates, budget)?, None));
            estimate.map(|it| (it.best, Some(it.lead))).or_else(chosen)
        }) else {
            break;
        };
        left.0.retain(|&(other, _)| other != cell);
        found.push((cell, lead.filter(|_| analysis.of(cell).value().is_none())));
    }
    // A later search may think better of its move than an earlier one did.
    let is_alike = |one: &(Cell, _), other: &(Cell, _)| analysis.of(one.0) == analysis.of(other.0);
    found.chunk_by_mut(is_alike).for_each(|moves| moves.sort_by_key(|&(_, lead)| std::cmp::Reverse(lead)));
    found
}
