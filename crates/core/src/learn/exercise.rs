//! One exercise, and where it comes from.

use serde::{Deserialize, Serialize};

use super::{Day, Goal, Lesson, PuzzleSet};
use crate::coach::{Harm, Refutation, double_threat_lines};
use crate::rules::{Outcome, Position};

/// The player is whoever is to move at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub start: Position,
    pub goal: Goal,
}

/// What an exercise counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Set(PuzzleSet),
    /// With the step, from 0.
    Lesson(Lesson, usize),
    Exam,
    Daily(Day),
    /// With the puzzle's rating, unless it is one that has come back.
    Trainer(Option<u16>),
}

impl Source {
    /// False for a step of a lesson or a question of the exam.
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Set(_) | Self::Daily(_) | Self::Trainer(_))
    }
}

impl Exercise {
    /// Reads a line of a puzzle file: a goal and a record.
    pub fn parse(line: &str) -> Option<Self> {
        let (goal, record) = line.split_once(' ')?;
        Some(Self { start: record.parse().ok()?, goal: Goal::parse(goal)? })
    }

    /// The moves still allowed for the win, once `now` has been reached.
    pub(super) fn plies_left(&self, now: &Position) -> Option<u16> {
        let used = u16::try_from(now.moves().len().saturating_sub(self.start.moves().len())).unwrap_or(u16::MAX);
        self.goal.plies().map(|plies| plies.saturating_sub(used))
    }

    /// What is wrong with a move that was judged wrong. `now` ends with that move, or with the judgement's reply.
    pub fn refutation(&self, now: &Position) -> Option<Refutation> {
        let me = self.start.turn();
        let reply = now.last_move().filter(|_| now.turn() == me);
        let after = now.truncated(now.moves().len() - usize::from(reply.is_some()));
        let is_forked = reply.is_some() && !double_threat_lines(now).is_empty() && now.completing_cells(me).is_empty();
        let is_lost = is_forked || now.outcome() == Some(Outcome::Won(me.other())) && !now.game().is_misere();
        let harm = match (reply, self.plies_left(&after)) {
            _ if self.goal == Goal::WinBoard => Harm::WinsNoBoard,
            _ if self.goal == Goal::Centre => Harm::MissesCentre,
            _ if !self.goal.is_to_win() || is_lost => return Refutation::of_losing_move(&after, reply, None),
            (Some(reply), Some(0)) => Harm::MissesWin(reply),
            (Some(reply), Some(_)) => Harm::Answered(reply),
            _ if after.outcome() == Some(Outcome::Tie) => Harm::EndsInTie,
            _ if after.is_over() => Harm::MakesLine,
            _ => Harm::TooSlow,
        };
        Refutation::new(&after, harm, Vec::new())
    }
}
