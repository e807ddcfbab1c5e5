//! Rounds beside the scored one. They change no setting and no score.

use super::{Kind, PastRound, Round, Seat, Seats};
use crate::coach::{Refutation, double_threat_lines};
use crate::engine::Level;
use crate::learn::{Exercise, Goal, Guidance, Lesson, Source, Verdict};
use crate::rules::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Pasted,
    /// The first move is judged if there is a goal, and Master plays on whatever the verdict.
    Retry(Option<Goal>),
    /// Every move is judged, and the verdict ends it.
    Puzzle(Source, Goal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideRound {
    pub purpose: Purpose,
    pub round: Round,
    pub verdict: Option<Verdict>,
    /// The moves after the reply to a wrong answer, which play it out.
    pub sequel: Vec<Cell>,
    pub is_hinted: bool,
    /// The player has gone back to the scored round, and may return.
    pub is_waiting: bool,
    pub reveals_values: bool,
}

impl SideRound {
    pub(crate) fn new(purpose: Purpose, round: Round) -> Self {
        let reveals_values = purpose == Purpose::Pasted;
        Self { purpose, round, verdict: None, sequel: Vec::new(), is_hinted: false, is_waiting: false, reveals_values }
    }

    pub(super) fn start_again(&mut self) {
        *self = Self { is_hinted: self.is_hinted, ..Self::new(self.purpose, Round::new(self.round.start().clone())) };
    }

    pub fn seats(&self) -> Seats {
        match self.purpose {
            Purpose::Pasted => Seats::FRIENDS,
            Purpose::Retry(_) | Purpose::Puzzle(..) => {
                Seats { player: self.round.start().turn(), opponent: Seat::Computer(Level::Master) }
            }
        }
    }

    pub fn source(&self) -> Option<Source> {
        match self.purpose {
            Purpose::Puzzle(source, _) => Some(source),
            Purpose::Pasted | Purpose::Retry(_) => None,
        }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        let goal = match self.purpose {
            Purpose::Pasted => None,
            Purpose::Retry(goal) => goal,
            Purpose::Puzzle(_, goal) => Some(goal),
        };
        goal.map(|goal| Exercise { start: self.round.start().clone(), goal })
    }

    pub fn guidance(&self) -> Guidance {
        match (self.source(), self.exercise()) {
            (Some(Source::Lesson(..) | Source::Exam), Some(step)) => {
                Guidance::Taught(Lesson::taught_moves(&step, self.round.position()))
            }
            (_, Some(Exercise { goal: Goal::BestTry, .. })) if self.round.is_fresh() => Guidance::BestTry,
            _ => Guidance::Strongest,
        }
    }

    /// Why a puzzle's answer was wrong.
    pub fn refutation(&self) -> Option<Refutation> {
        let is_refuted = self.source().is_some() && self.verdict == Some(Verdict::Wrong) && !self.round.is_fresh();
        let refutation = self.exercise().filter(|_| is_refuted)?.refutation(self.round.position())?;
        let lines = self.played_out().filter(|_| !self.sequel.is_empty()).map(|end| double_threat_lines(&end));
        Some(Refutation { lines: lines.unwrap_or(refutation.lines), ..refutation })
    }

    /// The position at the end of the sequel, if that is legal.
    pub fn played_out(&self) -> Option<Position> {
        self.round.position().after_all(self.sequel.iter().copied())
    }

    /// The position after the player's first move.
    pub fn first_answer(&self) -> Position {
        self.round.position().truncated(self.round.start().moves().len() + 1)
    }

    /// Whether it is a puzzle that takes no more moves.
    pub fn is_settled(&self) -> bool {
        self.source().is_some() && self.verdict.is_some()
    }

    /// The position after the move that is waiting to be judged.
    pub(super) fn unjudged(&self) -> Option<Position> {
        let (start, now) = (self.round.start(), self.round.position());
        match self.purpose {
            _ if self.verdict.is_some() || now.moves().len() <= start.moves().len() => None,
            Purpose::Pasted | Purpose::Retry(None) => None,
            Purpose::Retry(Some(_)) => Some(self.first_answer()),
            Purpose::Puzzle(..) => (now.turn() != start.turn()).then(|| now.clone()),
        }
    }

    /// What History keeps of it. A puzzle is kept only as solved or not.
    pub(super) fn into_past(self, now: i64) -> Option<PastRound> {
        let kind = match self.purpose {
            Purpose::Pasted => Kind::Pasted,
            Purpose::Retry(goal) => Kind::Retry { given: self.round.start().moves().len(), goal },
            Purpose::Puzzle(..) => return None,
        };
        // A finished record that was only looked at is nobody's round here. An unfinished one may be waiting for a reply.
        let is_worth_keeping = self.round.has_own_moves() || kind == Kind::Pasted && self.round.is_under_way();
        is_worth_keeping.then(|| PastRound::of(&self.round, kind, self.seats(), now))
    }
}
