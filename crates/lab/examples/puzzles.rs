//! Writes the puzzle sets. The search is seeded and counts nodes, so it repeats until an engine changes.
//!
//! `cargo run --release --example puzzles -- crates/core/src/learn/puzzles`

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use tictactoe_core::coach::Prospects;
use tictactoe_core::engine::{self, Answer, Budget, Random, Solver, Value};
use tictactoe_core::learn::{Exercise, Goal};
use tictactoe_core::rules::{Cell, Game, Mark, Position};

const SET_SIZE: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: puzzles FOLDER")?);
    let budget = Budget::unlimited;
    let sets = [
        ("win-now", classic(Goal::WinWithin(1), &mut budget())),
        ("block", classic(Goal::Block, &mut budget())),
        ("make-fork", classic(Goal::Fork, &mut budget())),
        ("stop-fork", classic(Goal::StopFork, &mut budget())),
        ("win-in-three", classic(Goal::WinWithin(5), &mut budget())),
        ("five-by-five", forced_wins(Game::FIVE_BY_FIVE, &mut budget())),
        ("gomoku", forced_wins(Game::GOMOKU, &mut budget())),
        ("ultimate", forced_wins(Game::Ultimate, &mut budget())),
    ];
    for (name, puzzles) in sets {
        let lines: String = puzzles.iter().map(|puzzle| format!("{} {}\n", puzzle.goal, puzzle.start)).collect();
        std::fs::write(folder.join(format!("{name}.txt")), lines)?;
        println!("{name}: {} puzzles", puzzles.len());
    }
    Ok(())
}

/// The lesson that a classic position teaches, if any. A position teaches at most one.
fn lesson(position: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Goal> {
    let shape = position.game().plain_grid()?;
    let overall = solver.analyse(position, budget).overall();
    let theirs = Prospects::of(position, shape, position.turn().other());
    match (overall.value()?, overall.plies) {
        (Value::Win, Some(3)) => Some(Goal::Fork),
        (Value::Win, Some(plies)) => Some(Goal::WinWithin(plies)),
        (Value::Tie, _) if theirs.threats().next().is_some() => Some(Goal::Block),
        (Value::Tie, _) if !theirs.forks().is_empty() => Some(Goal::StopFork),
        _ => None,
    }
}

fn classic(goal: Goal, budget: &mut Budget) -> Vec<Exercise> {
    let mut solver = Solver::new(Game::CLASSIC);
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let mut open = vec![Position::new(Game::CLASSIC, Mark::X)];
    while let Some(start) = open.pop() {
        let puzzle = Exercise { start, goal };
        if puzzle.start.is_over() || !seen.insert(puzzle.key()) {
            continue;
        }
        open.extend(puzzle.start.children().map(|(_, child)| child));
        if lesson(&puzzle.start, &mut solver, budget) == Some(goal) && puzzle.is_fair(&mut solver, budget) {
            found.push(puzzle);
        }
    }
    found.shuffle(&mut Random::seed_from_u64(0));
    // Fuller boards leave too few wrong moves to be puzzles.
    found.sort_by_key(|puzzle| puzzle.start.moves().len().max(5));
    found.truncate(SET_SIZE);
    found.sort_by_key(|puzzle| puzzle.start.moves().len());
    found
}

/// Wins in two and then in three, from casual games of the computer against itself.
fn forced_wins(game: Game, budget: &mut Budget) -> Vec<Exercise> {
    const MOST_GAMES: u64 = 400;
    let mut found: Vec<Exercise> = Vec::new();
    for seed in 0..MOST_GAMES {
        if found.len() == SET_SIZE {
            break;
        }
        let plies = if found.len() < SET_SIZE / 3 { 3 } else { 5 };
        let puzzle = first_win(game, plies, &mut Random::seed_from_u64(seed), budget);
        found.extend(puzzle.filter(|puzzle| found.iter().all(|other| other.key() != puzzle.key())));
    }
    found
}

/// Plays a game until someone has a win in exactly `plies` that makes a fair puzzle.
fn first_win(game: Game, plies: u16, random: &mut Random, budget: &mut Budget) -> Option<Exercise> {
    const NODES_TO_SPOT: u64 = 5_000;
    const NODES_TO_CHECK: u64 = 1_000_000;
    let mut solver = Solver::new(game);
    let mut start = Position::new(game, Mark::X);
    loop {
        let mut wins =
            |within| budget.capped(NODES_TO_SPOT, |budget| solver.wins(&start, start.turn(), Some(within), budget));
        if matches!(wins(plies), Answer::Yes(_)) && wins(plies - 2) == Answer::No {
            let puzzle = Exercise { start, goal: Goal::WinWithin(plies) };
            return budget.capped(NODES_TO_CHECK, |budget| puzzle.is_fair(&mut solver, budget)).then_some(puzzle);
        }
        start.play(casual_move(&start, random)?).ok()?;
    }
}

/// Blocks what must be blocked, and otherwise keeps to the crowd.
fn casual_move(position: &Position, random: &mut Random) -> Option<Cell> {
    let game = position.game();
    let centre = Cell::new(game.width() / 2, game.height() / 2);
    let crowd = |cell: Cell| position.moves().iter().filter(|other| other.distance(cell) == 1).count();
    let weight = |&cell: &Cell| match game {
        Game::Ultimate => 1 + 4 * position.lines_through(cell, position.turn()).len(),
        Game::Grid(_) => 1 + 1000 * (crowd(cell) + usize::from(cell == centre)),
    };
    // A weight of fixed width draws the same numbers on every machine.
    engine::sensible_moves(position).choose_weighted(random, |cell| weight(cell) as u32).ok().copied()
}
