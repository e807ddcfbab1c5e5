//! Exercises: a position, a goal, and a verdict on the player's answer.

mod exercise;
mod goal;
mod mistakes;
mod progress;
mod puzzles;

pub use exercise::{Exercise, Judgement, Verdict};
pub use goal::Goal;
pub use mistakes::{OwnRound, find_mistakes};
pub use progress::Progress;
pub use puzzles::PuzzleSet;
