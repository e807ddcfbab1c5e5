//! A quick loss that another move would have put off. In Four in a row a round is often lost to perfect play from its
//! first moves, and this is then the thing to learn.

use serde::{Deserialize, Serialize};

use crate::engine::{Answer, Budget, Solver};
use crate::rules::{Cell, Position};

/// A loss is quick if it comes within so many moves, counting both sides.
pub(super) const NEAR_END: u16 = 9;
/// A defence must gain so many moves of both sides. A threat that only makes the winner block gains two.
const LEAST_GAIN: u16 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedDefence {
    pub moves: Vec<Cell>,
    /// After any of them, the opponent is proven to have no win within so many moves of both sides.
    pub plies: u16,
}

impl MissedDefence {
    /// The defence that could have been played in place of the last move of `after`, if there was one.
    pub(crate) fn of(after: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Self> {
        if !after.game().marks_fall() {
            return None;
        }
        let mut wins = |position: &Position, plies| solver.wins(position, after.turn(), Some(plies), budget);
        let loss = (1..=NEAR_END).step_by(2).find(|&plies| matches!(wins(after, plies), Answer::Yes(_)))?;
        // A block is worth learning however little it gains.
        let plies = if loss == 1 { 1 } else { loss + LEAST_GAIN };
        let holding = after
            .before_last_move()
            .children()
            .filter(|(_, next)| wins(next, plies) == Answer::No)
            .map(|it| it.0)
            .collect();
        Some(Self { moves: holding, plies }).filter(|it| !it.moves.is_empty())
    }
}
