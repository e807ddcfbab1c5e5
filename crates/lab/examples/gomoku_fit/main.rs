//! Fits the threat search's weights to its own games, starting from a rough guess.
//!
//! `cargo run --release --example gomoku_fit -- crates/engine/src/grid/threats/fitted.rs`
//!
//! Every search has a node budget and a seed, so the run repeats.

mod fit;
mod play;

use std::error::Error;

use rand::SeedableRng;
use tictactoe_core::engine::Random;
use tictactoe_core::engine::threats::pattern::PATTERNS;
use tictactoe_core::engine::threats::weight_table::WeightTable;
use tictactoe_core::engine::threats::weights::{self, ORDER, VALUE, Weights};

/// The games of each generation, and the nodes for each of their moves.
const GENERATIONS: [(usize, u64); 4] = [(300, 500), (500, 1000), (1100, 2000), (1100, 2500)];
/// A fit learns from the games of so many generations.
const REMEMBERED: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: gomoku_fit FILE_FOR_THE_WEIGHTS")?;
    let (mut weights, mut random, mut samples) = (first_guess(), Random::seed_from_u64(1), Vec::new());
    for (games, nodes) in GENERATIONS {
        let weight_table = WeightTable::new(weights);
        samples.push((0..games).flat_map(|_| play::game(&weight_table, nodes, &mut random)).collect::<Vec<_>>());
        let recent = samples.iter().rev().take(REMEMBERED).flatten().collect();
        weights = fit::fit(&weights, recent, &mut random);
    }
    Ok(std::fs::write(path, source(&weights))?)
}

/// Longer lines are better, and better still where they cross.
fn first_guess() -> Weights {
    const STRENGTH: [i16; PATTERNS] = [0, 0, 0, 1, 2, 3, 4, 3, 8, 10, 7, 12, 12];
    let mut weights = [0; weights::COUNT];
    for (a, one) in (0..).zip(STRENGTH) {
        for (b, other) in (0..).zip(STRENGTH) {
            for (start, scale) in [(VALUE[0], 3), (VALUE[1], -2), (ORDER[0], 40), (ORDER[1], 32)] {
                weights[start + weights::pairs([a, b, 0, 0])[0]] = scale * (4 * (one + other) + 3 * one * other);
            }
        }
    }
    weights
}

fn source(weights: &Weights) -> String {
    let row = |row: &[i16]| row.iter().map(|weight| format!("{weight:>6},")).collect::<String>();
    let rows: String = weights.chunks(15).map(|weights| format!("   {}\n", row(weights))).collect();
    let head = "//! Written by the lab's `gomoku_fit`. `weights` says what each number stands for.";
    format!("{head}\n\n#[rustfmt::skip]\npub const WEIGHTS: super::weights::Weights = [\n{rows}];\n")
}
