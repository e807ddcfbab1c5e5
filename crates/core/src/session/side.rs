//! Rounds beside the scored one. They change no setting and no score.

use super::{Kind, PastRound, Round, Seat, Seats};
use crate::coach::{Refutation, double_threat_lines};
use crate::engine::Level;
use crate::learn::{Exercise, Goal, Guidance, Lesson, Source, Verdict};
use crate::rules::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Pasted,
    /// With a friend elsewhere, whose moves arrive as links.
    Link,
    /// With a goal, the first move is judged, and Master plays on whatever the verdict. Without, any level may play.
    Retry(Option<Goal>),
    /// Every move is judged, and the verdict ends it.
    Puzzle(Source, Goal),
}

impl Purpose {
    pub fn is_exercise(self) -> bool {
        matches!(self, Self::Retry(_) | Self::Puzzle(..))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideRound {
    pub purpose: Purpose,
    pub round: Round,
    pub verdict: Option<Verdict>,
    /// The moves after the reply to a wrong answer, which play it out.
    pub sequel: Vec<Cell>,
    /// How many of its steps came with it, or have been sent to the friend.
    pub(crate) shared_steps: usize,
    /// The player has gone back to the scored round, and may return.
    pub is_waiting: bool,
    pub reveals_values: bool,
}

impl SideRound {
    /// Its purpose decides who plays it.
    pub(crate) fn new(purpose: Purpose, mut round: Round) -> Self {
        round.players.seats = match purpose {
            Purpose::Pasted => Seats::FRIENDS,
            Purpose::Link => Seats { opponent: Seat::Elsewhere, ..round.players.seats },
            Purpose::Retry(None) if round.players.seats.computer().is_some() => round.players.seats,
            Purpose::Retry(_) | Purpose::Puzzle(..) => {
                Seats { player: round.start().turn(), opponent: Seat::Computer(Level::Master) }
            }
        };
        let (reveals_values, shared_steps) = (!purpose.is_exercise(), round.taken().len());
        Self { purpose, round, verdict: None, sequel: Vec::new(), shared_steps, is_waiting: false, reveals_values }
    }

    /// None for a scored round.
    pub(super) fn from_past(past: &PastRound) -> Option<Self> {
        let (purpose, given, has_unsent_step) = match past.kind {
            Kind::Scored => return None,
            Kind::Pasted => (Purpose::Pasted, 0, true),
            Kind::Link { has_unsent_step } => (Purpose::Link, 0, has_unsent_step),
            Kind::Retry { given, goal } => (Purpose::Retry(goal), given, false),
        };
        let side = Self::new(purpose, Round::from_past(past, given));
        Some(Self { shared_steps: side.shared_steps.saturating_sub(has_unsent_step.into()), ..side })
    }

    pub(super) fn start_again(&mut self) {
        let mut round = Round::new(self.round.start().clone(), self.round.players().clone());
        round.is_helped = self.round.is_helped;
        *self = Self::new(self.purpose, round);
    }

    /// Whether the player has done something here that the friend has not been sent.
    pub fn has_unsent_step(&self) -> bool {
        self.round.taken().len() > self.shared_steps
    }

    pub fn source(&self) -> Option<Source> {
        match self.purpose {
            Purpose::Puzzle(source, _) => Some(source),
            Purpose::Pasted | Purpose::Link | Purpose::Retry(_) => None,
        }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        let goal = match self.purpose {
            Purpose::Pasted | Purpose::Link => None,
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
            (source, Some(exercise)) if source.is_some() || self.round.is_fresh() => exercise.guidance(),
            _ => Guidance::Strongest,
        }
    }

    /// Why a puzzle's answer was wrong.
    pub fn refutation(&self) -> Option<Refutation> {
        let is_refuted = self.source().is_some() && self.verdict == Some(Verdict::Wrong) && !self.round.is_fresh();
        let refutation = self.exercise().filter(|_| is_refuted)?.refutation(self.round.position())?;
        let end = if self.sequel.is_empty() { None } else { self.played_out() };
        let lines = end.as_ref().map(double_threat_lines);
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
            Purpose::Pasted | Purpose::Link | Purpose::Retry(None) => None,
            Purpose::Retry(Some(_)) => Some(self.first_answer()),
            Purpose::Puzzle(..) => (now.turn() != start.turn()).then(|| now.clone()),
        }
    }

    /// What History keeps of it. A puzzle is kept only as solved or not.
    pub fn to_past(&self, now: i64) -> Option<PastRound> {
        let round = &self.round;
        let (kind, is_worth_keeping) = match self.purpose {
            // A finished record that was only viewed is not kept.
            Purpose::Pasted => (Kind::Pasted, round.is_under_way() || self.has_unsent_step() && !round.is_fresh()),
            Purpose::Link => (Kind::Link { has_unsent_step: self.has_unsent_step() }, !round.is_fresh()),
            Purpose::Retry(goal) => {
                let given = round.start().moves().len();
                (Kind::Retry { given, goal }, round.position().moves().len() > given && !round.is_untouched())
            }
            Purpose::Puzzle(..) => return None,
        };
        is_worth_keeping.then(|| PastRound::of(round, kind, now))
    }
}
