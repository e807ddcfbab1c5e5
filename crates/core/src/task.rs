//! Thinking as messages, so that it can run on a thread or in a Web Worker.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::coach::{self, Advice, Appraisal, Note};
use crate::engine::{Budget, Random, Skill};
use crate::learn::{self, Exercise, Guidance, Judgement, OwnRound};
use crate::rules::{Cell, Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move { position: Position, skill: Skill, seed: u64 },
    Advise(Position, Guidance),
    PlayOut { position: Position, winner: Mark },
    Review(Position),
    Appraise(Position),
    FindMistakes(Vec<OwnRound>),
    Judge { exercise: Exercise, now: Position },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Move(Cell),
    Advice(Advice),
    Playout(Vec<Cell>),
    /// A review sends one of these for each move, and another if it learns more.
    Note(Note),
    /// Each takes the place of the one before.
    Appraisal(Appraisal),
    Mistakes(Vec<Exercise>),
    Judgement(Judgement),
}

impl Task {
    /// Short enough for the computer's move to arrive within a second.
    pub const MOVE_MILLISECONDS: u64 = 850;
    /// For each move of a review.
    pub const REVIEW_MILLISECONDS: u64 = 250;

    /// The milliseconds allowed for one reply.
    pub fn time_limit(&self) -> u64 {
        match self {
            Self::Move { .. } | Self::Advise(..) => Self::MOVE_MILLISECONDS,
            Self::Review(_) => Self::REVIEW_MILLISECONDS,
            Self::Appraise(_) => 6_400,
            // A search with no limit on its length may never end, and the player is waiting for the reply.
            Self::Judge { exercise, .. } if exercise.goal.plies().is_none() => 1_200,
            Self::FindMistakes(_) | Self::PlayOut { .. } | Self::Judge { .. } => 4_000,
        }
    }

    /// Takes a fresh budget for each reply, and stops when none is given.
    pub fn run<'a>(&self, mut next_budget: impl FnMut() -> Option<Budget<'a>>, mut send: impl FnMut(Reply)) {
        match self {
            Self::Review(round) => coach::review(round, next_budget, |note| send(Reply::Note(note))),
            Self::Appraise(position) => coach::appraise(position, next_budget, |it| send(Reply::Appraisal(it))),
            _ => next_budget().and_then(|mut budget| self.only_reply(&mut budget)).into_iter().for_each(send),
        }
    }

    fn only_reply(&self, budget: &mut Budget) -> Option<Reply> {
        Some(match self {
            Self::Move { position, skill, seed } => {
                Reply::Move(skill.choose(position, &mut Random::seed_from_u64(*seed), budget)?)
            }
            Self::Advise(position, guidance) => Reply::Advice(guidance.advise(position, budget)),
            Self::PlayOut { position, winner } => Reply::Playout(coach::play_out(position, *winner, budget)),
            Self::FindMistakes(rounds) => Reply::Mistakes(learn::find_mistakes(rounds, budget)),
            Self::Judge { exercise, now } => Reply::Judgement(exercise.judge(now, budget)),
            Self::Review(_) | Self::Appraise(_) => return None,
        })
    }
}
