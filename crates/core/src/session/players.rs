//! Who plays each mark, and who is acting.

use super::Name;
use crate::engine::Level;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// With the session's revision when it was asked.
    Computer {
        revision: u64,
    },
}

impl Seat {
    pub fn is_taken_by(self, author: Author) -> bool {
        match author {
            Author::Here => self == Self::Here,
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

    /// The player's mark, unless both players are at this screen.
    pub fn lone_player(self) -> Option<Mark> {
        (self.opponent != Seat::Here).then_some(self.player)
    }

    pub fn computer(self) -> Option<Level> {
        self.opponent.level()
    }
}

/// Who plays a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub seats: Seats,
    /// X's, then O's. They are blank for the computer, and for a person who gave none.
    pub names: [Name; 2],
}

/// Whom the scores and totals are against.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    /// Two at one screen. The names are sorted, so that the pair stays the same when they swap marks.
    Friends([Name; 2]),
    Elsewhere,
    Computer(Level),
}

impl Rival {
    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = *self { Some(level) } else { None }
    }
}

/// Two friends with no names.
impl Default for Players {
    fn default() -> Self {
        Self::unnamed(Seats::FRIENDS)
    }
}

impl Players {
    pub fn unnamed(seats: Seats) -> Self {
        Self { seats, names: Default::default() }
    }

    pub fn name(&self, mark: Mark) -> &Name {
        &self.names[mark.index()]
    }

    /// The mark that a `Tally` counts for: the player's, or between friends that of the name that sorts first.
    pub fn scorer(&self) -> Mark {
        match self.seats.opponent {
            Seat::Here if self.name(Mark::X) <= self.name(Mark::O) => Mark::X,
            Seat::Here => Mark::O,
            Seat::Elsewhere | Seat::Computer(_) => self.seats.player,
        }
    }

    pub fn rival(&self) -> Rival {
        match self.seats.opponent {
            Seat::Here => Rival::Friends([self.scorer(), self.scorer().other()].map(|mark| self.name(mark).clone())),
            Seat::Elsewhere => Rival::Elsewhere,
            Seat::Computer(level) => Rival::Computer(level),
        }
    }

    /// Whether they are the same players. Against the computer, the player's mark makes no difference.
    pub(super) fn are(&self, other: &Self) -> bool {
        self.seats.opponent == other.seats.opponent && self.names == other.names
    }

    /// Whether they may be the same players as these. Someone who had no name may have typed one since.
    pub(super) fn can_be(&self, chosen: &Self) -> bool {
        let is_same = |mark| self.name(mark).to_show().is_none() || self.name(mark) == chosen.name(mark);
        self.seats.opponent == chosen.seats.opponent && Mark::BOTH.into_iter().all(is_same)
    }
}
