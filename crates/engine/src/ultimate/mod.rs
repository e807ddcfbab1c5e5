//! The engine for Ultimate. Its public modules are for the benchmarks and the training of the network.

pub mod board;
pub mod features;
mod levels;
pub mod network;
mod prover;
pub mod search;
pub mod small;
mod table;

pub(crate) use levels::scored_move;
pub use levels::ultimate_move;
pub use prover::UltimateProver;

use crate::dial::{Lapse, Lapses};
use crate::games::Engine;
use crate::rules::{Cell, Position};
use crate::{Budget, Level, Prover, Random};

pub(crate) struct Ultimate;

impl Engine for Ultimate {
    fn pick(
        &self,
        position: &Position,
        level: Level,
        candidates: &[Cell],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Cell> {
        Some(ultimate_move(position, level, candidates, random, budget))
    }

    fn prover(&self) -> Box<dyn Prover> {
        Box::new(UltimateProver::default())
    }

    fn lapses(&self) -> Lapses {
        Lapses { easy: Lapse::new(0, 16), distracted: None, medium: Lapse::new(22, 18), hard: Lapse::new(50, 14) }
    }
}
