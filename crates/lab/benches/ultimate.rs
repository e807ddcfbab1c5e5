//! Ultimate's deepest path count, and the speed of its search and its prover.

use std::time::Instant;

use rand::SeedableRng;
use tictactoe_core::engine::ultimate::board::Board;
use tictactoe_core::engine::{Answer, Budget, Level, Prover, Random, UltimateProver, ultimate_move};
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_lab::round;

const GAMES: usize = 40;
const PROVER_NODES: u64 = 2_000_000;

fn main() {
    let start = Instant::now();
    assert_eq!([7, 8].map(|depth| Board::START.perft(depth)), [33_782_544, 281_067_408]);
    println!("paths to depths 7 and 8 are as known: {:.2?}", start.elapsed());

    let start = Instant::now();
    let mut random = Random::seed_from_u64(1);
    let (games, nodes): (Vec<Position>, Vec<u64>) = (0..GAMES).map(|_| self_play(&mut random)).unzip();
    println!("Master: {:.1} million nodes a second", millions_a_second(nodes.iter().sum(), start));

    for moves in [44, 40, 36, 32] {
        let positions: Vec<Position> =
            games.iter().map(|game| game.truncated(moves)).filter(|p| !p.is_over()).collect();
        let start = Instant::now();
        let (solved, nodes): (Vec<bool>, Vec<u64>) = positions.iter().map(solve).unzip();
        println!(
            "prover, after {moves} moves: solves {} of {} within {PROVER_NODES} nodes each, at {:.1} million a second",
            solved.iter().filter(|&&is_solved| is_solved).count(),
            positions.len(),
            millions_a_second(nodes.iter().sum(), start),
        );
    }
}

fn millions_a_second(nodes: u64, start: Instant) -> f64 {
    nodes as f64 / start.elapsed().as_secs_f64() / 1e6
}

fn self_play(random: &mut Random) -> (Position, u64) {
    let mut budget = Budget::unlimited();
    let position = round::play(Game::Ultimate, Mark::X, |now| {
        Some(budget.capped(10_000, |part| ultimate_move(now, Level::Master, &now.legal_moves(), random, part)))
    });
    (position, budget.nodes())
}

/// Whether the position's value is proven, and the nodes spent.
fn solve(position: &Position) -> (bool, u64) {
    let (mut prover, mut budget) = (UltimateProver::default(), Budget::of_nodes(PROVER_NODES));
    let mut answers = Mark::BOTH.into_iter().map(|winner| prover.forces_win(position, winner, None, &mut budget));
    let is_solved = answers.find(|&answer| answer != Answer::No) != Some(Answer::Unknown);
    (is_solved, budget.nodes())
}
