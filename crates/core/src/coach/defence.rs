//! A quick loss that another move would have put off. In a big game no move can be proven safe, or the round was lost
//! to perfect play long before, and this is then the thing to learn.

use serde::{Deserialize, Serialize};

use crate::engine::{Answer, Budget, Solver, can_estimate};
use crate::rules::{Cell, Game, Position};

/// A loss is quick if it comes within so many moves, counting both sides.
pub(super) const NEAR_END: u16 = 9;
/// A defence must put the loss off by more than this many moves of both sides. A threat that only makes the winner
/// block therefore does not count as one.
const MARGIN: u16 = 2;
/// Used for a block, which gains little if the next threat wins, and in Four in a row, which has many idle threats.
const WIDE_MARGIN: u16 = 4;
/// On a big grid, a longer win than this cannot be ruled out in time.
const GRID_HORIZON: u16 = 7;
const NODES_TO_REFUTE: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedDefence {
    pub moves: Vec<Cell>,
    /// After any of them, the opponent is proven to have no win within so many moves of both sides.
    pub plies: u16,
    /// False for a block after which the opponent soon wins another way. That is worth a remark, but makes no puzzle.
    pub lasts: bool,
}

impl MissedDefence {
    /// The defence that could have been played in place of the last move of `after`, if there was one.
    pub(crate) fn of(after: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Self> {
        if !can_estimate(after.game()) {
            return None;
        }
        let horizon = if after.game().grid().is_some() { GRID_HORIZON } else { u16::MAX };
        let mut wins = |position: &Position, plies, nodes| {
            budget.capped(nodes, |budget| solver.wins(position, after.turn(), Some(plies), budget))
        };
        let mut lengths = (1..=NEAR_END.min(horizon)).step_by(2);
        let loss = lengths.find(|&plies| matches!(wins(after, plies, u64::MAX), Answer::Yes(_)))?;
        let margin = if loss == 1 || after.game() == Game::Four { WIDE_MARGIN } else { MARGIN };
        let plies = if loss == 1 { 1 } else { horizon.min(loss + margin) };
        let start = after.before_last_move();
        let (lasting, brief): (Vec<_>, Vec<_>) = start
            .children()
            .partition(|(_, next)| !matches!(wins(next, loss + margin, NODES_TO_REFUTE), Answer::Yes(_)));
        let mut holding = |moves: Vec<(Cell, Position)>, lasts| {
            let holding = moves.into_iter().filter(|(_, next)| wins(next, plies, u64::MAX) == Answer::No);
            Some(Self { moves: holding.map(|(cell, _)| cell).collect(), plies, lasts })
                .filter(|it| !it.moves.is_empty())
        };
        holding(lasting, true).or_else(|| (loss == 1).then(|| holding(brief, false))?)
    }
}
