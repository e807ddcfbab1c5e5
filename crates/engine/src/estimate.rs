//! Estimates of who is ahead, for games too big to prove. No proof depends on them.

use serde::{Deserialize, Serialize};

use crate::games::estimator;
use crate::rules::{Cell, Game, Mark, Position};
use crate::{Budget, Value, sensible_moves};

/// With the same effort everywhere, a review, a hint and a verdict agree on the best move.
pub const NODES_TO_ESTIMATE: u64 = 40_000;

/// A player's estimated advantage, in 256ths of the log-odds of winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lead(i16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate {
    pub best: Cell,
    /// Of the player to move.
    pub lead: Lead,
}

impl Lead {
    const MOST: i16 = 5 * 256;
    /// Under about one chance in nine, a player has little left to save.
    const HOPELESS: i16 = -530;
    /// Up to three chances in five.
    const ABOUT_EVEN: i16 = 104;
    /// A search's own moves differ by this much from one depth to the next.
    const NOISE: i16 = 128;

    pub fn flipped(self) -> Self {
        Self(-self.0)
    }

    /// From 0 to 1. A tie counts a half.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-f32::from(self.0) / 256.0).exp())
    }

    /// Who looks ahead, if this is the lead of `player`. None if it is about even.
    pub fn leader(self, player: Mark) -> Option<Mark> {
        (self.0.abs() > Self::ABOUT_EVEN).then(|| if self.0 > 0 { player } else { player.other() })
    }

    pub fn is_hopeless(self) -> bool {
        self.0 < Self::HOPELESS
    }

    pub fn is_about_as_good_as(self, other: Self) -> bool {
        self.0 >= other.0 - Self::NOISE
    }
}

impl From<Value> for Lead {
    fn from(value: Value) -> Self {
        Self(match value {
            Value::Loss => -Self::MOST,
            Value::Tie => 0,
            Value::Win => Self::MOST,
        })
    }
}

pub fn can_estimate(game: Game) -> bool {
    estimator(game).is_some()
}

/// The same each time, if the budget has the nodes. None if the round is over, or the game has no estimates.
pub fn estimate(position: &Position, nodes: u64, budget: &mut Budget) -> Option<Estimate> {
    estimate_among(position, &sensible_moves(position), nodes, budget)
}

/// As if these were the only legal moves.
pub fn estimate_among(position: &Position, moves: &[Cell], nodes: u64, budget: &mut Budget) -> Option<Estimate> {
    let search = estimator(position.game()).filter(|_| !moves.is_empty() && !budget.is_spent())?;
    let (best, score) = budget.capped(nodes, |budget| search(position, moves, budget));
    let lead = match score {
        Some(score) => Lead(score.clamp((-Lead::MOST).into(), Lead::MOST.into()) as i16),
        None => estimate_after(&position.after(best)?, nodes, budget)?,
    };
    Some(Estimate { best, lead })
}

/// The lead of the player who has just moved.
pub fn estimate_after(position: &Position, nodes: u64, budget: &mut Budget) -> Option<Lead> {
    match position.outcome() {
        Some(outcome) => Some(Value::of(outcome, position.turn().other()).into()),
        None => Some(estimate(position, nodes, budget)?.lead.flipped()),
    }
}
