//! What the lab's programs and benchmarks share.

pub mod attempt;
pub mod clock;
pub mod games;
pub mod odds;
pub mod players;
pub mod score;
