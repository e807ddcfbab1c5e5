//! Who plays each mark, and who is acting.

use super::Name;
use crate::engine::Level;
use crate::rules::Mark;

/// It is random, and stays with a player through a new name and on to another device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u32);

/// A guest is known only by name, so another name starts another score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Person {
    /// Someone who has no profile on this device, and is known only by their name.
    Guest(Name),
    Player(PlayerId),
}

/// A guest with no name.
impl Default for Person {
    fn default() -> Self {
        Self::Guest(Name::default())
    }
}

impl Person {
    pub fn id(&self) -> Option<PlayerId> {
        if let Self::Player(id) = *self { Some(id) } else { None }
    }

    pub(crate) fn trimmed(&self) -> Self {
        match self {
            Self::Guest(name) => Self::Guest(name.trimmed()),
            Self::Player(_) => self.clone(),
        }
    }
}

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
    /// X, then O. Only two at one screen and a friend in a room are known. Any other is a guest with no name.
    pub people: [Person; 2],
}

/// Whom the scores and totals are against.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    /// Two at one screen. They are sorted, so that the pair stays the same when they swap marks.
    Friends([Person; 2]),
    Elsewhere,
    Computer(Level),
}

impl Rival {
    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = *self { Some(level) } else { None }
    }

    /// Of two at one screen, the first who is a player of this device. None if both are guests.
    pub(super) fn first_player(&self) -> Option<PlayerId> {
        if let Self::Friends(pair) = self { pair.iter().find_map(Person::id) } else { None }
    }
}

/// Two guests with no names.
impl Default for Players {
    fn default() -> Self {
        Self::unnamed(Seats::FRIENDS)
    }
}

impl Players {
    pub fn unnamed(seats: Seats) -> Self {
        Self { seats, people: Default::default() }
    }

    pub fn person(&self, mark: Mark) -> &Person {
        &self.people[mark.index()]
    }

    /// The mark that a player has, if they are one of two at this screen.
    pub fn mark_of(&self, id: PlayerId) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.person(mark).id() == Some(id))
    }

    /// The marks whose moves belong in a player's History. Two guests play in the History of whoever is chosen.
    pub(super) fn marks_for(&self, owner: PlayerId) -> Vec<Mark> {
        match self.seats.lone_player().or(self.mark_of(owner)) {
            Some(mark) => vec![mark],
            None if self.rival().first_player().is_some() => Vec::new(),
            None => Mark::BOTH.into(),
        }
    }

    /// The mark that a `Tally` counts for: the player's, or between friends that of the person who sorts first.
    pub fn scorer(&self) -> Mark {
        match self.seats.opponent {
            Seat::Here if self.person(Mark::X) <= self.person(Mark::O) => Mark::X,
            Seat::Here => Mark::O,
            Seat::Elsewhere | Seat::Computer(_) => self.seats.player,
        }
    }

    pub fn rival(&self) -> Rival {
        match self.seats.opponent {
            Seat::Here => Rival::Friends([self.scorer(), self.scorer().other()].map(|mark| self.person(mark).clone())),
            Seat::Elsewhere => Rival::Elsewhere,
            Seat::Computer(level) => Rival::Computer(level),
        }
    }

    /// Whether they are the same players. Against the computer, the player's mark makes no difference.
    pub(super) fn are(&self, other: &Self) -> bool {
        self.seats.opponent == other.seats.opponent && self.people == other.people
    }

    /// Whether they may be the same players as these. A guest who had no name may have said who they are since.
    pub(super) fn can_be(&self, chosen: &Self) -> bool {
        let is_same = |mark| *self.person(mark) == Person::default() || self.person(mark) == chosen.person(mark);
        self.seats.opponent == chosen.seats.opponent && Mark::BOTH.into_iter().all(is_same)
    }
}
