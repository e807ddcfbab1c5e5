//! Rounds beside the scored one. They change no setting and no score.

use super::{Kind, PastRound, Round, Seat, Seats};
use crate::coach::Refutation;
use crate::engine::Level;
use crate::learn::{Exercise, Goal, PuzzleSet, Verdict};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Pasted,
    /// The first move is judged if there is a goal, and Master plays on whatever the verdict.
    Retry(Option<Goal>),
    /// Every move is judged, and the verdict ends it.
    Puzzle(PuzzleSet, Goal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideRound {
    pub purpose: Purpose,
    pub round: Round,
    pub verdict: Option<Verdict>,
    /// The player has gone back to the scored round, and may return.
    pub is_waiting: bool,
    pub reveals_values: bool,
}

impl SideRound {
    pub(crate) fn new(purpose: Purpose, round: Round) -> Self {
        Self { purpose, round, verdict: None, is_waiting: false, reveals_values: purpose == Purpose::Pasted }
    }

    pub fn seats(&self) -> Seats {
        match self.purpose {
            Purpose::Pasted => Seats::FRIENDS,
            Purpose::Retry(_) | Purpose::Puzzle(..) => {
                Seats { player: self.round.start().turn(), opponent: Seat::Computer(Level::Master) }
            }
        }
    }

    pub fn puzzle_set(&self) -> Option<PuzzleSet> {
        match self.purpose {
            Purpose::Puzzle(set, _) => Some(set),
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

    /// Why a puzzle's answer was wrong.
    pub fn refutation(&self) -> Option<Refutation> {
        let is_refuted = self.puzzle_set().is_some() && self.verdict == Some(Verdict::Wrong) && !self.round.is_fresh();
        self.exercise().filter(|_| is_refuted)?.refutation(self.round.position())
    }

    /// Whether it is a puzzle that takes no more moves.
    pub fn is_settled(&self) -> bool {
        self.puzzle_set().is_some() && self.verdict.is_some()
    }

    /// The position after the move that is waiting to be judged.
    pub(super) fn unjudged(&self) -> Option<Position> {
        let (start, now) = (self.round.start(), self.round.position());
        let first_move = start.moves().len() + 1;
        match self.purpose {
            _ if self.verdict.is_some() || now.moves().len() < first_move => None,
            Purpose::Pasted | Purpose::Retry(None) => None,
            Purpose::Retry(Some(_)) => Some(now.truncated(first_move)),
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
