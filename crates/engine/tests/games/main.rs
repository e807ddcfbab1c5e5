//! What holds in every game: the rules, records, the levels and the analysis.

mod analysis;
#[path = "../common/mod.rs"]
mod common;
mod dial;
mod exact;
mod levels;
mod records;
mod rules;
mod vanishing;

/// Every game of the picker, and the corners of the custom range.
const GAMES: [&str; 18] = [
    "classic",
    "classic-misere",
    "4x4k4",
    "5x5k4",
    "gomoku",
    "ultimate",
    "vanishing",
    "gomoku-exact",
    "5x4k3-exact",
    "20x3k6-exact",
    "4x3k3",
    "3x20k6",
    "20x3k4-misere",
    "4x4k3-misere",
    "7x6k4",
    "20x20k3",
    "20x20k6",
    "gomoku-misere",
];
