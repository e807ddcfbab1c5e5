use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Mark, Outcome};

/// What best play gives one player. A greater value is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Loss,
    Tie,
    Win,
}

impl Value {
    pub fn of(outcome: Outcome, player: Mark) -> Self {
        match outcome {
            Outcome::Won(winner) if winner == player => Self::Win,
            Outcome::Won(_) => Self::Loss,
            Outcome::Tie => Self::Tie,
        }
    }

    /// The same result, seen by the other player.
    pub fn flipped(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Tie => Self::Tie,
            Self::Win => Self::Loss,
        }
    }
}

/// The answer to "can this player force a win?". Yes and No are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// With a winning move, if it is that player's turn.
    Yes(Option<Cell>),
    No,
    Unknown,
}
