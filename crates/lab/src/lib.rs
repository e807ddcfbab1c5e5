//! What the lab's programs and benchmarks share.

pub mod clock;
pub mod odds;
pub mod players;
pub mod round;
pub mod score;
