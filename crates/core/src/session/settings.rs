use super::{Seat, Seats};
use crate::engine::Level;
use crate::rules::{Mark, Outcome};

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

/// Who opens a round under Loser starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Starter {
    Mark(Mark),
    /// These two hold whichever mark the player goes on to choose.
    Player,
    Computer,
}

impl Default for Settings {
    fn default() -> Self {
        Self { opponent: Opponent::Computer, level: Level::Medium, first_move: FirstMove::Loser, player: Mark::X }
    }
}

impl Settings {
    pub fn seats(self) -> Seats {
        let opponent = match self.opponent {
            Opponent::Friend => Seat::Here,
            Opponent::Computer => Seat::Computer(self.level),
        };
        Seats { player: self.player, opponent }
    }

    pub(super) fn against(self, opponent: Seat) -> Self {
        match opponent.level() {
            Some(level) => Self { opponent: Opponent::Computer, level, ..self },
            None => Self { opponent: Opponent::Friend, ..self },
        }
    }

    pub(super) fn first_mark(self, starter: Starter) -> Mark {
        match (self.first_move, starter) {
            (FirstMove::X, _) => Mark::X,
            (FirstMove::O, _) => Mark::O,
            (FirstMove::Loser, Starter::Mark(mark)) => mark,
            (FirstMove::Loser, Starter::Player) => self.player,
            (FirstMove::Loser, Starter::Computer) => self.player.other(),
        }
    }
}

impl Starter {
    pub(super) fn after(outcome: Outcome, first: Mark, seats: Seats) -> Self {
        let mark = outcome.winner().unwrap_or(first).other();
        match seats.computer() {
            Some(_) if mark == seats.player => Self::Player,
            Some(_) => Self::Computer,
            None => Self::Mark(mark),
        }
    }
}
