//! Hints, reviews and puzzles. The coach states as fact only what the solver has proven or the board shows.

mod grid_reason;
mod hint;
mod mistakes;
mod puzzle;
mod puzzle_sets;
mod reason;
mod review;
mod tactics;
mod ultimate_reason;
mod words;

pub use hint::{Advice, Hint, advise};
pub use puzzle::{Goal, Judgement, Puzzle};
pub use puzzle_sets::PuzzleSet;
pub use review::{Note, Review, review};
pub use words::{cells_named, count, number_word, verdict_words};
