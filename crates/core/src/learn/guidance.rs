//! A hint that keeps to what an exercise will accept, or means to teach.

use serde::{Deserialize, Serialize};

use super::{Exercise, Goal};
use crate::coach::{Advice, advise_among};
use crate::engine::{self, Budget, NODES_TO_ESTIMATE, Solver};
use crate::rules::{Cell, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guidance {
    Strongest,
    Taught(Vec<Cell>),
    /// A move that is proven to meet its goal. The strongest that can be found in time may win too slowly.
    Meeting(Exercise),
    /// The move that an answer to `Goal::BestTry` is compared with.
    BestTry,
}

impl Exercise {
    /// For its first move, or for any move of a win that is played out.
    pub fn guidance(&self) -> Guidance {
        match self.goal {
            Goal::BestTry => Guidance::BestTry,
            Goal::WinWithin(_) | Goal::Block | Goal::Survive(_) => Guidance::Meeting(self.clone()),
            _ => Guidance::Strongest,
        }
    }
}

impl Guidance {
    pub fn advise(&self, position: &Position, budget: &mut Budget) -> Advice {
        let preferred = match self {
            Self::Strongest => Vec::new(),
            Self::Taught(moves) => moves.clone(),
            Self::Meeting(exercise) => budget.share(0.5, |budget| {
                let solver = &mut Solver::new(position.game());
                let meets = |(_, next): &(Cell, Position)| exercise.is_met(next, solver, budget) == Some(true);
                position.children().filter(meets).map(|(cell, _)| cell).collect()
            }),
            Self::BestTry => {
                // A slow device must have time left for the hint itself.
                let estimate = budget.share(0.5, |budget| engine::estimate(position, NODES_TO_ESTIMATE, budget));
                estimate.map(|it| it.best).into_iter().collect()
            }
        };
        advise_among(position, &preferred, budget)
    }
}
