//! Scores, as solvers of this game usually give them: 0 for a tie, 1 for a win with the winner's 21st mark, and one
//! more for each mark sooner. A loss is the opponent's win, negated.

use super::board::CELLS;

/// For the player whose winning move brings the board to so many marks. It is 0 or less if the board cannot hold them.
#[inline]
pub fn score_of_win(marks: i32) -> i32 {
    (CELLS + 2 - marks) / 2
}
