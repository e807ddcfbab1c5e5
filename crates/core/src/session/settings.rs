use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Friend,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstMove {
    X,
    O,
    /// X opens the first round, then the loser; after a tie the starter alternates.
    Loser,
}

/// Who plays, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub opponent: Opponent,
    pub level: Level,
    pub first_move: FirstMove,
    /// The player's mark against the computer.
    pub player: Mark,
}

impl Default for Settings {
    fn default() -> Self {
        Self { opponent: Opponent::Computer, level: Level::Medium, first_move: FirstMove::Loser, player: Mark::X }
    }
}

/// The computer's seat in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub mark: Mark,
}

impl Settings {
    pub fn computer(self) -> Option<Computer> {
        (self.opponent == Opponent::Computer).then_some(Computer { level: self.level, mark: self.player.other() })
    }
}
