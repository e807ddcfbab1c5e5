use std::fmt;

use serde::{Deserialize, Serialize};

use crate::coach::{MissedDefence, Note};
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
    /// Do not lose in the opponent's next two moves.
    BlockThree,
    /// Do not lose in so many moves, counting both sides.
    Survive(u16),
    /// Do not lose, where the danger is a fork.
    StopFork,
    /// Do not lose.
    Hold,
    /// Find as good a move as there looks to be, where none is proven to hold.
    BestTry,
    /// Win a small board of Ultimate.
    WinBoard,
    /// Play in the centre column.
    Centre,
    /// Make any move.
    Move,
}

impl Goal {
    const PLAIN: [Self; 10] = [
        Self::Fork,
        Self::Win,
        Self::Block,
        Self::BlockThree,
        Self::StopFork,
        Self::Hold,
        Self::BestTry,
        Self::WinBoard,
        Self::Centre,
        Self::Move,
    ];

    /// The best goal that is proven reachable before a move.
    pub fn before(note: &Note) -> Self {
        match note.before().at_least {
            Value::Win => Self::Win,
            Value::Tie => Self::Hold,
            Value::Loss => note.lasting_defence().map_or(Self::BestTry, Self::defending),
        }
    }

    pub(super) fn defending(missed: &MissedDefence) -> Self {
        if missed.plies == 1 { Self::Block } else { Self::Survive(missed.plies) }
    }

    pub fn is_to_win(self) -> bool {
        match self {
            Self::WinWithin(_) | Self::Fork | Self::Win => true,
            Self::Block | Self::BlockThree | Self::Survive(_) | Self::StopFork | Self::Hold => false,
            Self::BestTry | Self::WinBoard | Self::Centre | Self::Move => false,
        }
    }

    /// The moves of both sides in which the win must be played out, if it must.
    pub fn plies(self) -> Option<u16> {
        match self {
            Self::WinWithin(plies) => Some(plies),
            Self::Fork => Some(3),
            Self::Win | Self::Block | Self::BlockThree | Self::Survive(_) | Self::StopFork | Self::Hold => None,
            Self::BestTry | Self::WinBoard | Self::Centre | Self::Move => None,
        }
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn parse(name: &str) -> Option<Self> {
        let plies = |prefix| name.strip_prefix(prefix)?.parse().ok().filter(|&plies| plies > 0);
        let counted = plies("win-within-").map(Self::WinWithin).or_else(|| plies("survive-").map(Self::Survive));
        counted.or_else(|| Self::PLAIN.into_iter().find(|goal| goal.to_string() == name))
    }
}

/// Its name in the puzzle files and in saves.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinWithin(plies) => write!(f, "win-within-{plies}"),
            Self::Survive(plies) => write!(f, "survive-{plies}"),
            Self::Fork => f.write_str("fork"),
            Self::Win => f.write_str("win"),
            Self::Block => f.write_str("block"),
            Self::StopFork => f.write_str("stop-fork"),
            Self::Hold => f.write_str("hold"),
            Self::BlockThree => f.write_str("block-three"),
            Self::BestTry => f.write_str("best-try"),
            Self::WinBoard => f.write_str("win-board"),
            Self::Centre => f.write_str("centre"),
            Self::Move => f.write_str("move"),
        }
    }
}
