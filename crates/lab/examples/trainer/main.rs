//! Finds the trainer's puzzles of one game, measures how hard each is, and prints them as lines of `trainer.txt`. It
//! is seeded and counts nodes, so it repeats until an engine changes.
//!
//! `cargo run --release --example trainer -- GAME`

mod attempt;
mod search;

use std::error::Error;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_core::engine::{Budget, Random, Skill, Solver, Strength};
use tictactoe_core::learn::Exercise;
use tictactoe_text::errors;

use attempt::Attempts;

/// Players may have solved these when they were sets of their own, so the trainer keeps them.
const FORMER_SETS: &str = include_str!("former-sets.txt");
/// Each of Auto's strengths up to this one tries every puzzle.
const STRONGEST: u8 = 80;
const NODES_A_MOVE: u64 = 50_000;
/// Tries by pure guessing, which make a puzzle with few moves to choose from count as easier.
const GUESSES: usize = 50;
const POINTS_FOR_A_FAILURE: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).ok_or("usage: trainer GAME")?;
    let game = name.parse().map_err(|error| errors::game(&error))?;
    let kept = FORMER_SETS.lines().filter_map(Exercise::parse).filter(|puzzle| puzzle.start.game() == game);
    let (solver, random) = (&mut Solver::new(game), &mut Random::seed_from_u64(0));
    for puzzle in search::puzzles(game, kept.collect()) {
        println!("{} {} {}", rating(&puzzle, solver, random), puzzle.goal, puzzle.start);
    }
    Ok(())
}

fn rating(puzzle: &Exercise, solver: &mut Solver, random: &mut Random) -> usize {
    let mut attempts = Attempts::new(puzzle, solver);
    let fails = |&strength: &Strength| {
        !attempts.solves(|now| Skill::Strength(strength).choose(now, random, &mut Budget::of_nodes(NODES_A_MOVE)))
    };
    let failed_strengths = (0..=STRONGEST).filter_map(Strength::new).filter(fails).count();
    let failed_guesses = (0..GUESSES).filter(|_| !attempts.solves(|now| now.legal_moves().choose(random).copied()));
    POINTS_FOR_A_FAILURE * (failed_strengths + failed_guesses.count())
}
