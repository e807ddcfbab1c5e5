//! A hint that keeps to what an exercise will accept, or means to teach.

use serde::{Deserialize, Serialize};

use crate::coach::{Advice, advise_among};
use crate::engine::{self, Budget, NODES_TO_ESTIMATE};
use crate::rules::{Cell, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guidance {
    Strongest,
    Taught(Vec<Cell>),
    /// The move that an answer to `Goal::BestTry` is compared with.
    BestTry,
}

impl Guidance {
    pub fn advise(&self, position: &Position, budget: &mut Budget) -> Advice {
        let preferred = match self {
            Self::Strongest => Vec::new(),
            Self::Taught(moves) => moves.clone(),
            Self::BestTry => {
                // A slow device must have time left for the hint itself.
                let estimate = budget.share(0.5, |budget| engine::estimate(position, NODES_TO_ESTIMATE, budget));
                estimate.map(|it| it.best).into_iter().collect()
            }
        };
        advise_among(position, &preferred, budget)
    }
}
