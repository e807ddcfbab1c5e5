use super::{Seat, Seats};
use crate::engine::Level;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    X,
    O,
    /// X opens the first round, then the loser; after a tie the starter alternates.
    Loser,
}

/// Who plays, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Settings {
    pub fn seats(self) -> Seats {
        match self.opponent {
            Opponent::Friend => Seats::FRIENDS,
            Opponent::Computer => Seats { player: self.player, opponent: Seat::Computer(self.level) },
        }
    }

    pub fn against(self, opponent: Seat) -> Self {
        match opponent.level() {
            Some(level) => Self { opponent: Opponent::Computer, level, ..self },
            None => Self { opponent: Opponent::Friend, ..self },
        }
    }
}
