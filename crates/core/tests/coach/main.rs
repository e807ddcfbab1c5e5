//! The coach and all that it teaches, held to what plain minimax and the board itself say.

mod appraisal;
mod board;
mod claims;
#[path = "../../../engine/tests/common/mod.rs"]
mod common;
mod course;
mod daily;
mod exam;
mod flags;
mod four;
mod losses;
mod puzzles;
mod sentences;
mod short_wins;
mod tasks;
mod trainer;
mod vanishing;
