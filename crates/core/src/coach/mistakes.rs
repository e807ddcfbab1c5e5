//! Puzzles from the player's own rounds.

use super::{Goal, Puzzle, review};
use crate::engine::{Budget, Solver, Value};
use crate::rules::{Mark, Position};

const MOST_PUZZLES: usize = 24;
/// A longer win is no puzzle.
const LONGEST_WIN: u16 = 7;
/// Mistakes can rarely be proven further from the end than this.
const MOVES_REVIEWED: usize = 12;
const NODES_PER_MOVE: u64 = 60_000;

/// The positions in which a person made a proven mistake, newest first, for as long as the budget lasts.
pub fn find(rounds: &[(Position, Vec<Mark>)], budget: &mut Budget) -> Vec<Puzzle> {
    let mut found: Vec<Puzzle> = Vec::new();
    for (round, people) in rounds {
        let mut notes = Vec::new();
        let mut allowances = (0..=MOVES_REVIEWED).map(|_| Budget::of_nodes(NODES_PER_MOVE));
        review(round, || allowances.next().filter(|_| !budget.poll()), |note| notes.push(note));
        let mut solver = Solver::new(round.game());
        for note in notes.iter().filter(|note| note.is_mistake() && people.contains(&note.mark)) {
            let fastest = note.analysis.best_moves().first().and_then(|&best| note.analysis.of(best).plies);
            let goal = match (note.before().at_least, fastest) {
                (Value::Win, Some(plies @ ..=LONGEST_WIN)) => Goal::Win(plies),
                (Value::Win, _) => continue,
                _ => Goal::Hold,
            };
            let puzzle = Puzzle { start: round.truncated(note.index), goal };
            let key = puzzle.key();
            let is_new = found.iter().all(|other| other.key() != key);
            if is_new && budget.capped(NODES_PER_MOVE * 8, |budget| puzzle.is_fair(&mut solver, budget)) {
                found.push(puzzle);
            }
        }
        if found.len() >= MOST_PUZZLES || budget.poll() {
            break;
        }
    }
    found.truncate(MOST_PUZZLES);
    found
}
