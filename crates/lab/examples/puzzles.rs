//! Writes the sets of classic puzzles. Each starts with its easiest.
//!
//! `cargo run --release --example puzzles -- crates/core/src/learn/puzzles`

use std::cmp::Reverse;
use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use tictactoe_core::coach::OpenLines;
use tictactoe_core::engine::{Budget, Random, Solver, Value};
use tictactoe_core::learn::{Exercise, Goal};
use tictactoe_core::rules::{Game, Mark, Position};

const SET_SIZE: usize = 12;

/// Each reply to an opening, and the corner trap.
const FIRST_TRAPS: [&str; 4] = ["a3", "b2", "b3", "a1 b2 c3"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: puzzles FOLDER")?);
    let first_traps = FIRST_TRAPS.iter().filter_map(|moves| Exercise::parse(&format!("hold {moves}")));
    let sets = [
        ("win-now", classic(Goal::WinWithin(1))),
        ("block", classic(Goal::Block)),
        ("make-fork", classic(Goal::Fork)),
        ("stop-fork", first_traps.chain(classic(Goal::StopFork)).collect()),
        ("win-in-three", classic(Goal::WinWithin(5))),
    ];
    for (name, puzzles) in sets {
        let lines: String = easiest_first(puzzles).iter().map(|it| format!("{} {}\n", it.goal, it.start)).collect();
        fs::write(folder.join(format!("{name}.txt")), lines)?;
    }
    Ok(())
}

/// By the share of the moves that are right.
fn easiest_first(mut puzzles: Vec<Exercise>) -> Vec<Exercise> {
    puzzles.sort_by_cached_key(|puzzle| {
        let right = puzzle.answers(&mut Solver::classic(), &mut Budget::unlimited());
        (puzzle.goal.plies(), Reverse(1000 * right.map_or(0, |cells| cells.len()) / puzzle.start.legal_moves().len()))
    });
    puzzles
}

/// The lesson that a 3×3 position teaches, if any. A position teaches at most one.
fn lesson(position: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Goal> {
    let overall = solver.analyse(position, budget).overall();
    let theirs = || Some(OpenLines::of(position, position.game().plain_grid()?, position.turn().other()));
    match (overall.value()?, overall.plies) {
        (Value::Win, Some(3)) => Some(Goal::Fork),
        (Value::Win, Some(plies)) => Some(Goal::WinWithin(plies)),
        (Value::Tie, _) if theirs()?.threats().next().is_some() => Some(Goal::Block),
        (Value::Tie, _) if !theirs()?.forks().is_empty() => Some(Goal::StopFork),
        _ => None,
    }
}

fn classic(goal: Goal) -> Vec<Exercise> {
    let (solver, budget) = (&mut Solver::classic(), &mut Budget::unlimited());
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let mut open = vec![Position::new(Game::CLASSIC, Mark::X)];
    while let Some(start) = open.pop() {
        let puzzle = Exercise { start, goal };
        if puzzle.start.is_over() || !seen.insert(puzzle.start.key()) {
            continue;
        }
        open.extend(puzzle.start.children().map(|(_, child)| child));
        if lesson(&puzzle.start, solver, budget) == Some(goal) && puzzle.is_fair(solver, budget) {
            found.push(puzzle);
        }
    }
    found.shuffle(&mut Random::seed_from_u64(0));
    // Fuller boards leave too few wrong moves to be puzzles.
    found.sort_by_key(|puzzle| puzzle.start.moves().len().max(5));
    found.truncate(SET_SIZE);
    found
}
