//! What a move does on the board. None of it says who wins.

mod four;
mod grid;
mod misere;
mod ultimate;
mod vanishing;

use serde::{Deserialize, Serialize};

pub use self::vanishing::FalseThreat;
use crate::engine::Value;
use crate::rules::{Cell, Game, Line, LineRule, Position, Region};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveEffect {
    /// With how many threats it makes.
    BlocksAndForks(usize),
    Forks(usize),
    Blocks(Line),
    /// Forces a block, after which there is a fork.
    LeadsToFork,
    BlocksOpenThree,
    StopsFork,
    /// Forces a block on a cell that gives the opponent no fork.
    Diverts,
    Forces,
    MakesOpenThree,
    PreparesFork,
    /// Takes a line in which the opponent has marks.
    Spoils,
    /// With how many marks the mover then has in one line.
    Builds(usize),
    /// With how many lines that the mover can still fill.
    OnMostLines(usize),

    /// In Four in a row, it makes two winning cells, one above the other.
    Stacks,
    /// Another move would have been right under this winning cell of the opponent's.
    KeepsFromUnder(Cell),
    TakesCentre,

    /// In misère, with how many cells the opponent can take without making a line.
    LeavesSafeCells(usize),
    KeepsApart,

    /// Another move would have let the opponent win the round at once.
    KeepsFromWinning,
    WinsBoard(Region),
    BlocksBoard(Region),
    ThreatensBoard(Region),
    FreesMove,
    Sends(Region, Sending),

    /// In Vanishing, it makes a threat at the cell of the opponent's mark that goes next, where no block can be played.
    AwaitsCell(Cell),
    /// The mover's own mark has to leave this cell, where the opponent then wins.
    GivesUpCell(Cell),
    /// It ignores a line that is about to vanish.
    PassesOver(FalseThreat),
}

/// What is good about the small board that a move sends the opponent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sending {
    Plainly,
    AvoidsFreeMove,
    /// The opponent cannot win it next move.
    OutOfReach,
}

/// Among equally good moves, the coach shows the one whose effect is most important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Importance {
    Nothing,
    /// Mentioned in a hint, but not in a review.
    Shape,
    Threatens,
    Prevents,
    Forces,
    Urgent,
}

/// An effect, and the lines to draw for it.
pub(super) type WithLines = (MoveEffect, Vec<Line>);

impl MoveEffect {
    pub(super) fn of(position: &Position, after: &Position, cell: Cell, value: Option<Value>) -> Option<WithLines> {
        match position.game() {
            Game::Grid(shape) => match shape.rule() {
                LineRule::Wins | LineRule::Exact => grid::of(position, after, shape, cell, value),
                LineRule::Loses => Some((misere::of(position, after, cell)?, Vec::new())),
            },
            Game::Four => four::of(position, after, cell),
            Game::Ultimate => Some(ultimate::of(position, after, cell, value)),
            Game::Vanishing => vanishing::of(position, after, cell),
        }
    }

    pub(super) fn importance(&self) -> Importance {
        match self {
            Self::BlocksAndForks(_)
            | Self::Forks(_)
            | Self::Stacks
            | Self::Blocks(_)
            | Self::KeepsFromWinning
            | Self::AwaitsCell(_)
            | Self::GivesUpCell(_)
            | Self::WinsBoard(_) => Importance::Urgent,
            Self::LeadsToFork => Importance::Forces,
            Self::BlocksOpenThree | Self::StopsFork | Self::Diverts | Self::BlocksBoard(_) => Importance::Prevents,
            Self::Forces
            | Self::MakesOpenThree
            | Self::PreparesFork
            | Self::TakesCentre
            | Self::ThreatensBoard(_)
            | Self::PassesOver(_) => Importance::Threatens,
            Self::Spoils
            | Self::Builds(_)
            | Self::KeepsFromUnder(_)
            | Self::OnMostLines(_)
            | Self::LeavesSafeCells(_)
            | Self::Sends(_, Sending::AvoidsFreeMove | Sending::OutOfReach) => Importance::Shape,
            Self::KeepsApart | Self::FreesMove | Self::Sends(_, Sending::Plainly) => Importance::Nothing,
        }
    }
}
