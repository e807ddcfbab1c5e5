//! What is wrong with a move.

use serde::{Deserialize, Serialize};

use super::{FalseThreat, double_threat_lines};
use crate::rules::{Cell, Line, Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    pub cell: Cell,
    pub mover: Mark,
    pub harm: Harm,
    /// In Vanishing, the false threat that the move answered or tried to complete.
    pub false_threat: Option<FalseThreat>,
    /// The lines that show it.
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// In misère.
    MakesLine,
    EndsInTie,
    AllowsTie,
    /// It is proven to lose, but not how.
    Loses,
    AllowsWin(Cell),
    AllowsFork {
        reply: Cell,
        is_block: bool,
    },
    /// `moves` counts the winner's own, if that is proven.
    AllowsForcedWin {
        reply: Cell,
        moves: Option<u16>,
    },
    /// After the reply there is no win in the moves that an exercise has left.
    Answered(Cell),
    /// The exercise had no moves left, and the opponent gets this one.
    MissesWin(Cell),
    TooSlow,
    WinsNoBoard,
    MissesCentre,
    /// A win was proven before it, and nothing is proven after it.
    MayLoseWin,
    /// By an estimate alone.
    LooksWorse,
}

impl Refutation {
    /// For the last move of `after`. None if it has no moves.
    pub(crate) fn new(after: &Position, harm: Harm, lines: Vec<Line>) -> Option<Self> {
        let cell = after.last_move()?;
        let false_threat = FalseThreat::all(&after.before_last_move()).find(|false_threat| false_threat.gap == cell);
        Some(Self { cell, mover: after.turn().other(), harm, false_threat, lines })
    }

    /// For a last move that is proven to lose, given the winning reply and the win's length as far as they are known.
    pub(crate) fn of_losing_move(after: &Position, reply: Option<Cell>, moves: Option<u16>) -> Option<Self> {
        if after.is_over() {
            return Self::new(after, Harm::MakesLine, after.lines());
        }
        let Some((reply, replied)) = reply.and_then(|reply| Some((reply, after.after(reply)?))) else {
            return Self::new(after, Harm::Loses, Vec::new());
        };
        if replied.is_over() {
            return Self::new(after, Harm::AllowsWin(reply), replied.lines());
        }
        let lines = double_threat_lines(&replied);
        if !lines.is_empty() {
            let is_block = !after.lines_through(reply, replied.turn()).is_empty();
            return Self::new(after, Harm::AllowsFork { reply, is_block }, lines);
        }
        Self::new(after, Harm::AllowsForcedWin { reply, moves }, Vec::new())
    }

    /// The opponent's move that shows the harm.
    pub fn reply(&self) -> Option<Cell> {
        match self.harm {
            Harm::AllowsWin(reply)
            | Harm::AllowsFork { reply, .. }
            | Harm::AllowsForcedWin { reply, .. }
            | Harm::Answered(reply)
            | Harm::MissesWin(reply) => Some(reply),
            _ => None,
        }
    }
}
