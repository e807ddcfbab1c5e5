//! Thinking as messages, so that it can run on a thread or in a Web Worker.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::coach::{self, Advice, Judgement, Note, Puzzle, PuzzleSet};
use crate::engine::{self, Budget, Level, Random};
use crate::rules::{Cell, Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move { position: Position, level: Level, seed: u64 },
    Advise(Position),
    Review(Position),
    FindPuzzles { set: PuzzleSet, rounds: Vec<(Position, Vec<Mark>)> },
    Judge { puzzle: Puzzle, now: Position },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Move(Cell),
    Advice(Advice),
    /// A review sends one of these for each move.
    Note(Note),
    Puzzles(Vec<Puzzle>),
    Judgement(Judgement),
}

impl Task {
    /// The milliseconds allowed for one reply. A move leaves room to arrive within a second.
    pub fn time_limit(&self) -> u64 {
        match self {
            Self::Move { .. } | Self::Advise(_) => 850,
            Self::Review(_) => 250,
            Self::FindPuzzles { set: PuzzleSet::Mistakes, .. } | Self::Judge { .. } => 4_000,
            // These searches count nodes. The limit is there only to end them on a very slow machine.
            Self::FindPuzzles { .. } => 60_000,
        }
    }

    /// Takes a fresh budget for each reply, and stops when none is given.
    pub fn run<'a>(&self, mut next_budget: impl FnMut() -> Option<Budget<'a>>, mut send: impl FnMut(Reply)) {
        if let Self::Review(round) = self {
            return coach::review(round, next_budget, |note| send(Reply::Note(note)));
        }
        if let Some(reply) = next_budget().and_then(|mut budget| self.only_reply(&mut budget)) {
            send(reply);
        }
    }

    fn only_reply(&self, budget: &mut Budget) -> Option<Reply> {
        Some(match self {
            Self::Move { position, level, seed } => {
                Reply::Move(engine::choose(position, *level, &mut Random::seed_from_u64(*seed), budget)?)
            }
            Self::Advise(position) => Reply::Advice(coach::advise(position, budget)),
            Self::FindPuzzles { set, rounds } => Reply::Puzzles(set.find(rounds, budget)),
            Self::Judge { puzzle, now } => Reply::Judgement(puzzle.judge(now, budget)),
            Self::Review(_) => return None,
        })
    }
}
