//! The engine for Ultimate. Its public modules are for the benchmarks and the training of the network.

pub mod board;
pub mod features;
mod levels;
pub mod network;
mod prover;
pub mod search;
pub mod small;
mod table;

pub(super) use levels::scored_move;
pub use levels::ultimate_move;
pub use prover::UltimateProver;
