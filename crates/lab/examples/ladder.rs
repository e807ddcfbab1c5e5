//! Plays each level against the one below at 100 ms a move, with the first move alternating.
//!
//! `cargo run --release --example ladder -- [GAME [LEVEL [GAMES [FIRST]]]]`
//!
//! Without arguments it plays 100 games a pairing, of three games. FIRST is the number of the first game,
//! to play a match in parts.

use std::error::Error;

use rand::SeedableRng;
use tictactoe_core::engine::{Level, Random, choose};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_lab::{clock, round, score};
use tictactoe_text::errors;

const MILLIS: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = match arguments.first() {
        Some(name) => vec![name.parse().map_err(|error| errors::game(&error))?],
        None => vec![Game::GOMOKU, Game::Ultimate, Game::Four],
    };
    let is_wanted = |level: Level| arguments.get(1).is_none_or(|name| name.eq_ignore_ascii_case(&format!("{level:?}")));
    let number = |index: usize, default: u64| arguments.get(index).map_or(Ok(default), |text| text.parse());
    let (count, first) = (number(2, 100)?, number(3, 0)?);
    for game in games {
        for pair in Level::LADDER.windows(2).filter(|pair| is_wanted(pair[1])) {
            let points: Vec<f64> = (first..first + count).map(|seed| play(game, pair[1], pair[0], seed)).collect();
            print!("{game}, {:?} against {:?}: ", pair[1], pair[0]);
            score::report_score(&points);
        }
    }
    Ok(())
}

/// The points that X, the higher level, takes from one game.
fn play(game: Game, x: Level, o: Level, seed: u64) -> f64 {
    let mut random = Random::seed_from_u64(seed);
    let end = round::play(game, Mark::BOTH[seed as usize % 2], |position| {
        choose(position, [x, o][position.turn().index()], &mut random, &mut clock::budget_of(MILLIS))
    });
    score::points_of_x(end.outcome())
}
