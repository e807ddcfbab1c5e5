//! A game that was read, and what the player should know about the reading.

use super::ImportError;
use crate::rules::{Cell, Game, Illegal, Mark, Outcome, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Position,
    pub forfeited_by: Option<Mark>,
    /// The illegal move before which `record` stops. Only another program's file is opened in spite of one.
    pub breach: Option<Breach>,
    pub remarks: Vec<Remark>,
    /// Whether it came from one of our own links, such as `ADDRESS#classic,b2` or just `#classic,b2`.
    pub is_link: bool,
}

/// An illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub number: usize,
    /// None if it lies off the board where cells have no names.
    pub cell: Option<Cell>,
    pub cause: Illegal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// With how many games the text holds.
    FirstOfSeveral(usize),
    OrderMadeUp,
    /// Read as five in a row, though every move is legal in Ultimate too.
    MayBeUltimate,
    /// An SGF file that does not say it is five in a row, on a board that other games use.
    MayBeGo,
    /// No rule is named, and play goes on past a six.
    TakenAsExact,
    /// No rule is named, and the winning line is longer than five.
    LongLineWon,
    /// A result is given, but the board is not finished.
    EndedEarly,
    ResultDiffers,
}

impl Remark {
    /// Whether a player who misses it still has the game that they expected.
    pub fn is_slight(self) -> bool {
        matches!(self, Self::OrderMadeUp | Self::EndedEarly)
    }
}

impl Imported {
    pub fn of(record: Position) -> Self {
        Self { record, forfeited_by: None, breach: None, remarks: Vec::new(), is_link: false }
    }

    /// Plays as far as the rules allow. A missing cell is a move off the board.
    pub(super) fn replay(game: Game, first: Mark, moves: &[Option<Cell>]) -> Self {
        let mut imported = Self::of(Position::new(game, first));
        for (number, &cell) in (1..).zip(moves) {
            if let Err(cause) = imported.record.play(cell.unwrap_or(Cell::new(u8::MAX, u8::MAX))) {
                imported.breach = Some(Breach { number, cell, cause });
                break;
            }
        }
        imported
    }

    /// Refuses a game that was cut short at an illegal move.
    pub fn whole(self) -> Result<Self, ImportError> {
        match self.breach {
            Some(breach) => Err(ImportError::Illegal(breach)),
            None => Ok(self),
        }
    }

    /// A file of which not one move can be played is not worth opening.
    pub(super) fn refuse_if_no_moves(self) -> Result<Self, ImportError> {
        if self.record.moves().is_empty() { self.whole().and(Err(ImportError::NoMoves)) } else { Ok(self) }
    }

    pub(super) fn remark_if(mut self, is_so: bool, remark: Remark) -> Self {
        self.remarks.extend(is_so.then_some(remark));
        self
    }

    pub(super) fn first_of(self, games: usize) -> Self {
        self.remark_if(games > 1, Remark::FirstOfSeveral(games))
    }

    /// The board decides. A stated result that it does not bear out is only remarked on.
    pub(super) fn checked_against(self, stated: Option<Outcome>) -> Self {
        let outcome = self.record.outcome();
        let differs = stated.is_some() && stated != outcome && self.breach.is_none();
        self.remark_if(differs, if outcome.is_some() { Remark::ResultDiffers } else { Remark::EndedEarly })
    }
}
