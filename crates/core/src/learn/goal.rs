use std::fmt;

use serde::{Deserialize, Serialize};

use crate::coach::Note;
use crate::engine::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Win in at most so many moves, counting both sides.
    WinWithin(u16),
    /// Make two threats at once, then finish.
    Fork,
    /// Find a move that wins, however long that takes.
    Win,
    /// Do not lose on the next move.
    Block,
    /// Do not lose, where the danger is a fork.
    StopFork,
    /// Do not lose.
    Hold,
}

impl Goal {
    /// What a move should have done, if it is a proven mistake.
    pub fn missed_by(note: &Note) -> Option<Self> {
        note.is_mistake().then(|| if note.before().at_least == Value::Win { Self::Win } else { Self::Hold })
    }

    pub fn is_to_win(self) -> bool {
        match self {
            Self::WinWithin(_) | Self::Fork | Self::Win => true,
            Self::Block | Self::StopFork | Self::Hold => false,
        }
    }

    /// The moves of both sides in which the win must be played out, if it must.
    pub fn plies(self) -> Option<u16> {
        match self {
            Self::WinWithin(plies) => Some(plies),
            Self::Fork => Some(3),
            Self::Win | Self::Block | Self::StopFork | Self::Hold => None,
        }
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn parse(name: &str) -> Option<Self> {
        match name.strip_prefix("win-within-") {
            Some(plies) => plies.parse().ok().filter(|&plies| plies > 0).map(Self::WinWithin),
            None => [Self::Fork, Self::Win, Self::Block, Self::StopFork, Self::Hold]
                .into_iter()
                .find(|goal| goal.to_string() == name),
        }
    }
}

/// Its name in the puzzle files and in saves.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinWithin(plies) => write!(f, "win-within-{plies}"),
            Self::Fork => f.write_str("fork"),
            Self::Win => f.write_str("win"),
            Self::Block => f.write_str("block"),
            Self::StopFork => f.write_str("stop-fork"),
            Self::Hold => f.write_str("hold"),
        }
    }
}
