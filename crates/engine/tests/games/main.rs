//! What holds in every game: the rules, records, the levels and the analysis.

mod analysis;
#[path = "../common/mod.rs"]
mod common;
mod dial;
mod exact;
mod four;
mod levels;
mod records;
mod rules;
mod vanishing;

/// Every game of the picker, and the corners of the custom range.
const GAMES: [&str; 19] = [
    "classic",
    "four",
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

/// Games to check against plain minimax: how many empty cells it can search, and how many positions to try.
const SMALL_GAMES: [(&str, usize, usize); 15] = [
    ("four", 10, 20),
    ("classic", 8, 20),
    ("classic-misere", 8, 20),
    ("4x3k3", 9, 20),
    ("4x3k3-misere", 9, 20),
    ("3x4k3-misere", 9, 20),
    ("4x4k3-misere", 9, 20),
    ("4x4k4", 9, 10),
    ("5x5k4", 9, 10),
    ("7x6k4", 8, 10),
    ("ultimate", 9, 20),
    ("vanishing", 20, 20),
    ("5x3k3-exact", 9, 20),
    ("6x5k4-exact", 9, 10),
    ("7x6k4-exact", 8, 10),
];

#[test]
fn every_game_of_the_picker_is_tested() {
    for game in tictactoe_engine::rules::Game::NAMED {
        let name = game.to_string();
        assert!(GAMES.contains(&name.as_str()), "add {name} to GAMES");
        let is_small = game.cell_count() <= 81;
        assert!(!is_small || SMALL_GAMES.iter().any(|(small, ..)| *small == name), "add {name} to SMALL_GAMES");
    }
}
