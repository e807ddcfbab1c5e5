//! Puzzles from the player's own rounds.

use std::collections::{BTreeMap, HashSet};

use super::{Exercise, Goal};
use crate::engine::{Answer, Budget, Solver};
use crate::rules::{Game, Mark, Position};

const MOST_PUZZLES: usize = 24;
/// A longer win is no puzzle.
const LONGEST_WIN: u16 = 7;
/// Mistakes can rarely be proven further from the end than this.
const MOVES_REVIEWED: usize = 12;
const NODES_TO_SPOT: u64 = 2_000;
const NODES_TO_CHECK: u64 = 100_000;
/// Classic rounds cost next to nothing. Rounds of other games are looked at until either of these is used up.
const MOST_NODES: u64 = 250_000;
const MOST_BIGGER_ROUNDS: usize = 40;

/// A round, with the marks that people played in it.
pub type OwnRound = (Position, Vec<Mark>);

/// The positions in which a person made a proven mistake, newest first, for as long as the budget lasts.
pub fn find_mistakes(rounds: &[OwnRound], budget: &mut Budget) -> Vec<Exercise> {
    let (mut found, mut seen, mut solvers) = (Vec::new(), HashSet::new(), BTreeMap::new());
    let (first_node, mut bigger_rounds) = (budget.nodes(), 0);
    for (round, people) in rounds {
        if found.len() >= MOST_PUZZLES || budget.poll() {
            break;
        }
        if round.game() != Game::CLASSIC {
            bigger_rounds += 1;
            if bigger_rounds > MOST_BIGGER_ROUNDS || budget.nodes() - first_node > MOST_NODES {
                continue;
            }
        }
        let solver = solvers.entry(round.game()).or_insert_with(|| Solver::new(round.game()));
        for index in (0..round.moves().len()).rev().take(MOVES_REVIEWED) {
            if people.contains(&round.mover(index))
                && let Some(puzzle) = missed_goal(&round.truncated(index + 1), solver, budget)
                && seen.insert(puzzle.key())
                && budget.capped(NODES_TO_CHECK, |budget| puzzle.is_fair(solver, budget))
            {
                found.push(puzzle);
            }
        }
    }
    found.truncate(MOST_PUZZLES);
    found
}

/// What the last move should have done, if it is proven to have thrown that away.
fn missed_goal(after: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Exercise> {
    let start = after.truncated(after.moves().len() - 1);
    let (me, opponent) = (start.turn(), after.turn());
    let mut wins = |position: &Position, winner, within| match budget
        .capped(NODES_TO_SPOT, |budget| solver.wins(position, winner, within, budget))
    {
        Answer::Yes(_) => Some(true),
        Answer::No => Some(false),
        Answer::Unknown => None,
    };
    let loses = wins(after, opponent, None) == Some(true);
    // In misère the loser makes the last move.
    let mut lengths = (1 + u16::from(start.game().is_misere())..=LONGEST_WIN).step_by(2);
    let goal = match lengths.find(|&plies| wins(&start, me, Some(plies)) == Some(true)) {
        Some(plies) if loses || wins(after, me, None) == Some(false) => Goal::WinWithin(plies),
        None if loses => match wins(&start, opponent, None) {
            Some(false) => Goal::Hold,
            // On a large board no tie can be proven, but a missed block still teaches.
            None if !after.is_over() && wins(after, opponent, Some(1)) == Some(true) => Goal::Block,
            _ => return None,
        },
        _ => return None,
    };
    Some(Exercise { start, goal })
}
