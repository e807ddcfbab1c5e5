//! What the coach has to say about one move of a round.

use serde::{Deserialize, Serialize};

use super::{Claim, MissedDefence, Reason, Refutation};
use crate::engine::{Analysis, Estimate, Finding, Lead, Value};
use crate::rules::{Cell, Line, Mark};

/// A move that looks to have cost so much of the chance to win is a turning point.
const TURNING_POINT: f32 = 0.18;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The move's place in the round, from 0.
    pub index: usize,
    pub cell: Cell,
    pub mark: Mark,
    /// Every move that could have been made instead, and this one.
    pub analysis: Analysis,
    /// Only big games have these two: the estimate before the move, and the mover's lead after it.
    pub estimate: Option<Estimate>,
    pub lead_after: Option<Lead>,
    /// Only where no move is proven to be safe.
    pub missed_defence: Option<MissedDefence>,
    /// None if nothing is worth saying.
    pub comment: Option<Comment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comment {
    Remark(Reason),
    /// On a move that is flagged.
    Slip {
        refutation: Refutation,
        better: Option<Better>,
    },
}

/// What should have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Better {
    WinAtOnce(Cell),
    Win {
        cell: Cell,
        moves: Option<u16>,
    },
    /// The cell that the opponent now wins with.
    Block(Cell),
    Tie(Cell),
    /// It puts the loss off, at least.
    HoldOut(Cell),
    /// Master's choice. Nothing is proven of it.
    Try(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    WinToLoss,
    WinSlipped,
    TieGivenUp,
    /// The move is proven to lose, and some other move may not.
    Lost,
    /// The move loses quickly, and another is proven to last longer.
    LosesSooner,
    /// Another move is proven to win, and this one's value is unknown.
    WinNotKept,
    /// By an estimate alone.
    TurningPoint,
}

impl Better {
    pub fn cell(self) -> Cell {
        let (Self::WinAtOnce(cell)
        | Self::Win { cell, .. }
        | Self::Block(cell)
        | Self::Tie(cell)
        | Self::HoldOut(cell)
        | Self::Try(cell)) = self;
        cell
    }
}

impl Comment {
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Remark(reason) => &reason.lines,
            Self::Slip { refutation, .. } => &refutation.lines,
        }
    }

    /// The move that it recommends in place of the one that was made.
    pub fn right_move(&self) -> Option<Cell> {
        match self {
            Self::Remark(Reason { claim: Some(Claim::WinsSlowly(cell)), .. }) => Some(*cell),
            Self::Remark(_) => None,
            Self::Slip { better, .. } => better.map(Better::cell),
        }
    }

    pub fn reply(&self) -> Option<Cell> {
        match self {
            Self::Remark(_) => None,
            Self::Slip { refutation, .. } => refutation.reply(),
        }
    }
}

impl Flag {
    /// Whether the move is proven to lose.
    pub fn loses(self) -> bool {
        matches!(self, Self::WinToLoss | Self::TieGivenUp | Self::Lost)
    }

    /// Whether the outcome after the move is proven, even if the outcome before it is not.
    pub fn is_proven(self) -> bool {
        self.loses() || matches!(self, Self::WinSlipped | Self::LosesSooner)
    }
}

impl Note {
    pub fn before(&self) -> Finding {
        self.analysis.overall()
    }

    pub fn after(&self) -> Finding {
        self.analysis.of(self.cell)
    }

    /// The mover's lead after the move: what is proven, or else the estimate.
    pub fn lead(&self) -> Option<Lead> {
        self.after().value().map(Lead::from).or(self.lead_after)
    }

    /// Whether the move is proven to have lowered the value.
    pub fn is_mistake(&self) -> bool {
        self.after().at_most < self.before().at_least
    }

    /// The moves that would have kept the value, if this one lowered it.
    pub fn better(&self) -> Vec<Cell> {
        let held = self.before().at_least;
        self.analysis.moves_where(|finding| self.is_mistake() && finding.at_least == held)
    }

    /// Whether the move that is recommended in its place is proven to do better. Otherwise it is only an estimate.
    pub fn is_advice_proven(&self) -> bool {
        let advised = self.comment.as_ref().and_then(Comment::right_move);
        advised.is_some_and(|cell| self.analysis.of(cell).at_least > Value::Loss || self.missed_defence.is_some())
    }

    /// Whether the round is proven not to be lost before the move, or at least does not look it.
    pub fn was_savable(&self) -> bool {
        let before = self.before();
        let looks_lost = self.estimate.is_some_and(|it| it.lead.is_hopeless());
        before.at_least > Value::Loss || before.at_most > Value::Loss && !looks_lost
    }

    /// The missed defence, if it would have gained enough to be worth finding.
    pub fn lasting_defence(&self) -> Option<&MissedDefence> {
        self.missed_defence.as_ref().filter(|defence| defence.lasts)
    }

    pub fn flag(&self) -> Option<Flag> {
        let (before, after) = (self.before(), self.after());
        match (before.at_least, after.at_most) {
            (Value::Win, Value::Loss) => Some(Flag::WinToLoss),
            (Value::Win, Value::Tie) => Some(Flag::WinSlipped),
            (Value::Win, Value::Win) => (after.at_least < Value::Win).then_some(Flag::WinNotKept),
            (Value::Tie, Value::Loss) => Some(Flag::TieGivenUp),
            (Value::Loss, _) if self.missed_defence.is_some() => Some(Flag::LosesSooner),
            (Value::Loss, Value::Loss) => (before.at_most > Value::Loss).then_some(Flag::Lost),
            _ => (after.value().is_none() && self.looks_costly()).then_some(Flag::TurningPoint),
        }
    }

    fn looks_costly(&self) -> bool {
        self.estimate.zip(self.lead_after).is_some_and(|(before, after)| {
            before.best != self.cell && before.lead.chance() - after.chance() >= TURNING_POINT
        })
    }
}
