//! What the mover can hope for if the opponent simply answers each move on top of it: Victor Allis's claimeven.
//!
//! The empty cells of a column are paired from the top down, and the opponent gets the upper of each pair. That can
//! leave a column's playable cell over. Those are paired with each other, and the mover gets one of each pair.

use super::board::{Board, CELLS, EVEN_ROWS, EVERY_CELL, ODD_ROWS, above, column, first_cell, has_four};
use super::score::score_of_win;

/// A score that the mover cannot beat, if answering keeps them from making four.
#[inline]
pub fn ceiling(board: Board) -> Option<i32> {
    if board.playable() & board.their_threats != 0 {
        return None;
    }
    if board.is_first_to_move() {
        return against_answers(board, EVEN_ROWS);
    }
    // An odd number of cells is left. They pair up only if one column ends early, at a threat on an odd row.
    let (mut threats, mut least) = (board.their_threats & ODD_ROWS, None);
    while threats != 0 {
        let col = column(first_cell(threats).col);
        threats &= !col;
        least = least.into_iter().chain(against_answers(board, EVEN_ROWS ^ col)).min();
    }
    least
}

/// The opponent's answers are on `upper` cells.
#[inline]
fn against_answers(board: Board, upper: u64) -> Option<i32> {
    let never_reached = above(board.their_threats & upper);
    let empty = EVERY_CELL & !board.taken & !never_reached;
    let left_over = board.playable() & upper;
    let own = board.own | empty & !upper;
    if has_four(own) {
        return None;
    }
    // Of two cells left over, each player gets one. Of more, the mover is granted all.
    let one = left_over & left_over.wrapping_neg();
    let other = left_over ^ one;
    let is_pair = other.is_power_of_two();
    if if is_pair { has_four(own | one) || has_four(own | other) } else { has_four(own | left_over) } {
        return None;
    }
    let threats = (board.their_threats & upper & empty).count_ones() as i32;
    if threats > 0 {
        // The mover can put off all but one of the pairs that end in a threat.
        return Some(-score_of_win(CELLS - never_reached.count_ones() as i32 - 2 * (threats - 1)));
    }
    let theirs = (board.own ^ board.taken) | empty & upper & !left_over;
    let loses = has_four(theirs) || is_pair && has_four(theirs | one) && has_four(theirs | other);
    Some(if loses { -score_of_win(CELLS) } else { 0 })
}
