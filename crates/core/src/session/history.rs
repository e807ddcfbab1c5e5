//! Finished rounds: totals kept for good, and the latest rounds themselves.

use serde::{Deserialize, Serialize};

use super::Computer;
use crate::engine::Level;
use crate::rules::{Game, Mark, Outcome, Position};

pub const ROUNDS_KEPT: usize = 500;

/// Who a round was played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Friend,
    Computer(Computer),
    /// The opponent changed on the way.
    Mixed,
}

/// The heading that totals are kept under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Friend,
    Computer(Level),
    Mixed,
}

impl Against {
    pub fn rival(self) -> Rival {
        match self {
            Self::Friend => Rival::Friend,
            Self::Computer(computer) => Rival::Computer(computer.level),
            Self::Mixed => Rival::Mixed,
        }
    }

    pub fn computer(self) -> Option<Computer> {
        match self {
            Self::Computer(computer) => Some(computer),
            Self::Friend | Self::Mixed => None,
        }
    }
}

impl Rival {
    pub fn name(self) -> &'static str {
        match self {
            Self::Friend => "Friend",
            Self::Computer(level) => level.name(),
            Self::Mixed => "Mixed",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRound {
    pub record: Position,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeited_by: Option<Mark>,
    pub against: Against,
    /// Seconds since 1970, UTC.
    pub ended: i64,
}

impl PastRound {
    pub fn winner(&self) -> Option<Mark> {
        self.forfeited_by.map(Mark::other).or(self.record.outcome().and_then(Outcome::winner))
    }

    /// The marks that people played.
    pub fn people(&self) -> Vec<Mark> {
        let computer = self.against.computer().map(|computer| computer.mark);
        Mark::BOTH.into_iter().filter(|&mark| Some(mark) != computer).collect()
    }
}

/// Results as the player sees them against the computer, and as X sees them otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub game: Game,
    pub against: Rival,
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub totals: Vec<Total>,
    /// Newest first.
    pub rounds: Vec<PastRound>,
}

impl History {
    pub(super) fn file(&mut self, round: PastRound) {
        let (game, against) = (round.record.game(), round.against.rival());
        let place = self.totals.iter().position(|total| (total.game, total.against) == (game, against));
        let mut total = match place {
            Some(index) => self.totals.remove(index),
            None => Total { game, against, wins: 0, ties: 0, losses: 0 },
        };
        let count = match round.winner() {
            Some(winner) if round.people().first() == Some(&winner) => &mut total.wins,
            Some(_) => &mut total.losses,
            None => &mut total.ties,
        };
        *count = count.saturating_add(1);
        self.totals.push(total);
        self.totals.sort_by_key(|total| (total.game, total.against));
        self.rounds.insert(0, round);
        self.rounds.truncate(ROUNDS_KEPT);
    }
}
