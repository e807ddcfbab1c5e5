//! What a move does on the board. None of it says who wins.

use serde::{Deserialize, Serialize};

use super::{Cells, grid_deed, misere_deed, ultimate_deed};
use crate::engine::Value;
use crate::rules::{Cell, Game, Line, LineRule, Position, Region};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// With the cells that it threatens.
    BlocksAndForks(Cells),
    Forks(Cells),
    Blocks(Line),
    /// Forces a block, after which there is a fork.
    LeadsToFork {
        reply: Cell,
        fork: Cell,
    },
    BlocksOpenThree,
    /// With the cell at which the opponent could have forked.
    StopsFork(Cell),
    /// Forces a block that is none of the opponent's forks.
    Diverts {
        reply: Cell,
        forks: Cells,
    },
    Forces(Cell),
    MakesOpenThree,
    PreparesFork(Cell),
    /// Takes a line in which the opponent has so many marks.
    Spoils {
        marks: usize,
    },
    Builds {
        marks: usize,
        room: usize,
    },
    /// With how many lines that the mover can still fill.
    OnMostLines(usize),
    OnLines(usize),
    /// With how many of the opponent's.
    ClosesLines(usize),
    ChangesNoLine,

    /// In misère, with how many cells the opponent can take without making a line.
    LeavesSafeCells(usize),
    KeepsApart,
    MakesNoLine,

    WinsBoard(Region),
    BlocksBoard(Region),
    ThreatensBoard(Region),
    FreesMove,
    Sends(Region, Sending),
}

/// What is good about the small board that a move sends the opponent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sending {
    Plainly,
    AvoidsFreeMove,
    /// The opponent cannot win it next move.
    OutOfReach,
    /// The opponent has no mark in it.
    Unmarked,
}

/// How much a deed teaches. Among equally good moves the coach shows the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Nothing,
    Shape,
    Prevents,
    Forces,
    Urgent,
}

/// A deed, and the lines that show it.
pub(super) type Shown = (Deed, Vec<Line>);

impl Deed {
    pub(super) fn of(position: &Position, after: &Position, cell: Cell, value: Option<Value>) -> Shown {
        match position.game() {
            Game::Grid(shape) => match shape.rule() {
                LineRule::Wins => grid_deed::of(position, after, shape, cell, value),
                LineRule::Loses => (misere_deed::of(position, after, cell), Vec::new()),
            },
            Game::Ultimate => ultimate_deed::of(position, after, cell),
        }
    }

    pub(super) fn weight(&self) -> Weight {
        match self {
            Self::BlocksAndForks(_) | Self::Forks(_) | Self::Blocks(_) | Self::WinsBoard(_) => Weight::Urgent,
            Self::LeadsToFork { .. } => Weight::Forces,
            Self::BlocksOpenThree | Self::StopsFork(_) | Self::Diverts { .. } | Self::BlocksBoard(_) => {
                Weight::Prevents
            }
            Self::Forces(_)
            | Self::MakesOpenThree
            | Self::PreparesFork(_)
            | Self::Spoils { .. }
            | Self::Builds { .. }
            | Self::OnMostLines(_)
            | Self::LeavesSafeCells(_)
            | Self::ThreatensBoard(_)
            | Self::Sends(_, Sending::AvoidsFreeMove | Sending::OutOfReach) => Weight::Shape,
            Self::OnLines(_)
            | Self::ClosesLines(_)
            | Self::ChangesNoLine
            | Self::KeepsApart
            | Self::MakesNoLine
            | Self::FreesMove
            | Self::Sends(_, Sending::Plainly | Sending::Unmarked) => Weight::Nothing,
        }
    }

    /// The cells that it names, besides the move.
    pub(super) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::BlocksAndForks(threats) | Self::Forks(threats) => threats.named.clone(),
            Self::LeadsToFork { reply, fork } => vec![*reply, *fork],
            Self::Diverts { reply, forks } => [&[*reply], &forks.named[..]].concat(),
            Self::StopsFork(cell) | Self::Forces(cell) | Self::PreparesFork(cell) => vec![*cell],
            _ => Vec::new(),
        }
    }
}
