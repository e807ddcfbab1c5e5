//! The coach, held to what plain minimax and the board itself say.

mod board;
mod claims;
#[path = "../common/mod.rs"]
mod common;
mod puzzles;
mod sentences;
mod short_wins;
mod tasks;
