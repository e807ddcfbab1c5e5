//! A proven win, move by move.

use super::masters_choice;
use crate::engine::{Answer, Budget, Solver};
use crate::rules::{Cell, Line, Mark, Position};

const NODES_TO_RECALL: u64 = 300_000;
const NODES_TO_HURRY: u64 = 30_000;
const NODES_TO_DEFEND: u64 = 10_000;

/// The moves by which `winner` wins against a good defence. They stop short if the budget does.
pub fn play_out(position: &Position, winner: Mark, budget: &mut Budget) -> Vec<Cell> {
    let mut solver = Solver::new(position.game());
    // The threat search may find a proof only from where the attack began. Its table then covers the later
    // positions.
    for start in [&position.before_last_move(), position] {
        budget.capped(NODES_TO_RECALL, |budget| solver.wins(start, winner, None, budget));
    }
    winning_moves(position, winner, &mut solver, budget, Position::is_over)
}

/// As [`play_out`], but it stops at the first position for which `is_enough` holds.
pub(crate) fn winning_moves(
    start: &Position,
    winner: Mark,
    solver: &mut Solver,
    budget: &mut Budget,
    is_enough: impl Fn(&Position) -> bool,
) -> Vec<Cell> {
    let mut position = start.clone();
    loop {
        let next = if position.turn() == winner {
            winning_move(&position, solver, budget)
        } else {
            masters_choice(&position, &position.legal_moves(), NODES_TO_DEFEND, budget)
        };
        if next.is_none_or(|cell| position.play(cell).is_err()) || is_enough(&position) {
            return position.moves()[start.moves().len()..].to_vec();
        }
    }
}

fn winning_move(position: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Cell> {
    let fastest = budget.capped(NODES_TO_HURRY, |budget| solver.fastest_win(position, budget));
    if let Some((cell, _)) = fastest {
        return Some(cell);
    }
    match budget.capped(NODES_TO_RECALL, |budget| solver.wins(position, position.turn(), None, budget)) {
        Answer::Yes(Some(cell)) => Some(cell),
        // A win that starts with a quiet move is found only by asking about each move.
        _ => budget.share(0.3, |budget| solver.analyse(position, budget)).winning_move(),
    }
}

/// The lines that the player who has just moved threatens to fill, if one move cannot block them all.
pub(crate) fn double_threat_lines(position: &Position) -> Vec<Line> {
    let through = |threat| position.lines_through(threat, position.turn().other());
    position.double_threat().into_iter().flat_map(through).collect()
}
