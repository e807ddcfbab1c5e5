//! Who plays each mark, and who is acting.

use crate::engine::Level;
use crate::rules::Mark;

/// Opponents sort from the easiest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// A person at this screen.
    Here,
    /// A person whose moves arrive from another device, in a link or a room.
    Elsewhere,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Here,
    Elsewhere,
    /// With the session's revision when it was asked.
    Computer {
        revision: u64,
    },
}

impl Seat {
    pub fn is_taken_by(self, author: Author) -> bool {
        match author {
            Author::Here => self == Self::Here,
            Author::Elsewhere => self == Self::Elsewhere,
            Author::Computer { .. } => self.level().is_some(),
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Here | Self::Elsewhere => None,
        }
    }
}

/// The two seats of a round. The player's is always here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub player: Mark,
    pub opponent: Seat,
}

impl Seats {
    pub const FRIENDS: Self = Self { player: Mark::X, opponent: Seat::Here };

    pub fn of(self, mark: Mark) -> Seat {
        if mark == self.player { Seat::Here } else { self.opponent }
    }

    pub fn computer(self) -> Option<Level> {
        self.opponent.level()
    }

    /// The mark whose wins are a tally's wins. Friends at one screen are known only by their marks.
    pub fn scorer(self) -> Mark {
        if self.opponent == Seat::Here { Mark::X } else { self.player }
    }
}
