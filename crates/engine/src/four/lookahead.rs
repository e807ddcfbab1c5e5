//! A search of limited depth, with a rule of thumb at its leaves. It serves the levels and the estimates, and proves
//! nothing. Its values are in 256ths of the log-odds of winning.

use super::board::{Board, CELLS, EVERY_CELL, LINES_THROUGH};
use crate::Budget;
use crate::bits::set_bits;
use crate::rules::{Cell, Position};

/// A win is worth this minus the number of marks on the board, so that a nearer one counts for more.
const WIN: i32 = 10_000;
const PER_LINE: i32 = 16;
/// So that a mark on an average cell is worth nothing, and it does not matter who moved last.
const USUAL_LINES: i32 = 8;
const PER_THREAT: i32 = 60;
const PER_THREAT_ON_OWN_ROW: i32 = 200;

/// The best of some legal moves, with its value for the mover.
pub fn scored_move(position: &Position, moves: &[Cell], budget: &mut Budget) -> (Cell, Option<i32>) {
    let unbiased = moves.iter().map(|&cell| (cell, 0)).collect();
    best(Board::of(position), unbiased, u8::MAX, budget).map_or((moves[0], None), |(cell, value)| (cell, Some(value)))
}

/// Each move comes with a bias that is added to its value. The first depth is searched whatever the budget.
pub fn best(board: Board, mut moves: Vec<(Cell, i32)>, depth: u8, budget: &mut Budget) -> Option<(Cell, i32)> {
    if let Some(&(cell, _)) = moves.iter().find(|(cell, _)| board.wins_in(cell.col)) {
        return Some((cell, WIN));
    }
    let mut found = best_at(board, &moves, 0, &mut Budget::unlimited())?;
    for depth in 1..=depth.min((CELLS - board.marks) as u8) {
        let is_decided = found.1.abs() >= WIN / 2;
        if is_decided {
            break;
        }
        moves.sort_by_key(|&(cell, _)| cell != found.0);
        let Some(deeper) = best_at(board, &moves, depth, budget) else { break };
        found = deeper;
    }
    Some(found)
}

fn best_at(board: Board, moves: &[(Cell, i32)], depth: u8, budget: &mut Budget) -> Option<(Cell, i32)> {
    let mut best = (moves.first()?.0, -2 * WIN);
    for &(cell, bias) in moves {
        let value = bias - negamax(board.after_column(cell.col), depth, -2 * WIN, bias - best.1, budget)?;
        if value > best.1 {
            best = (cell, value);
        }
    }
    Some(best)
}

fn negamax(board: Board, depth: u8, mut alpha: i32, beta: i32, budget: &mut Budget) -> Option<i32> {
    if budget.tick() {
        return None;
    }
    Some(match board.safe_moves() {
        _ if board.marks == CELLS => 0,
        _ if board.win_at_once().is_some() => WIN - board.marks,
        0 => board.marks + 1 - WIN,
        _ if depth == 0 => rule_of_thumb(board),
        moves => {
            // A forced move costs no depth.
            let depth = depth - u8::from(!moves.is_power_of_two());
            for next in board.children().iter() {
                alpha = alpha.max(-negamax(next, depth, -beta, -alpha, budget)?);
                if alpha >= beta {
                    break;
                }
            }
            alpha
        }
    })
}

/// Marks are worth the lines through them, and threats are worth most on the rows that fall to their owner.
fn rule_of_thumb(board: Board) -> i32 {
    let worth = |marks: u64, threats: u64, own_rows: u64| {
        let lines: i32 = set_bits(marks).map(|index| LINES_THROUGH[index] - USUAL_LINES).sum();
        let count = |cells: u64| cells.count_ones() as i32;
        PER_LINE * lines + PER_THREAT * count(threats & !own_rows) + PER_THREAT_ON_OWN_ROW * count(threats & own_rows)
    };
    worth(board.own, board.own_threats & !(board.their_threats << 1), board.own_rows())
        - worth(board.own ^ board.taken, board.their_threats & !(board.own_threats << 1), EVERY_CELL ^ board.own_rows())
}
