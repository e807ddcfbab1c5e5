//! Which weight stands for what. The lab's `gomoku_fit` fits them to self-play.
//!
//! A cell is worth the sum of a weight for each pair of its four lines, since it is where lines
//! cross that games are won. Values are log-odds of winning, and order scores of being the best move.

use super::pattern::{PATTERNS, Pattern};
use crate::rules::Cell;

const PAIRS: usize = PATTERNS * (PATTERNS + 1) / 2;
const OFFSETS: usize = 21;

/// Pairs of patterns, of the side to move and of the other.
pub const VALUE: [usize; 2] = [0, PAIRS];
/// The two sides' strongest kinds of threat, taken together.
pub const THREAT_BALANCE: usize = 2 * PAIRS;
/// Pairs of patterns that a move makes, and that it spoils.
pub const ORDER: [usize; 2] = [THREAT_BALANCE + 64, THREAT_BALANCE + 64 + PAIRS];
/// Where a move lies from the last move, and from the one before.
pub const NEARNESS: [usize; 2] = [ORDER[1] + PAIRS, ORDER[1] + PAIRS + OFFSETS];
pub const COUNT: usize = NEARNESS[1] + OFFSETS;

/// In 2048ths of a unit of log-odds.
pub type Weights = [i16; COUNT];
/// A cell's value is in 1024ths, a position's score in 256ths and an order score in 8ths.
pub const PER_VALUE: i32 = 2;
pub const PER_SCORE: i32 = 8;
pub const PER_ORDER: i32 = 256;

fn unordered(a: u8, b: u8) -> usize {
    let (low, high) = (usize::from(a.min(b)), usize::from(a.max(b)));
    high * (high + 1) / 2 + low
}

pub fn pairs([a, b, c, d]: [Pattern; 4]) -> [usize; 6] {
    [unordered(a, b), unordered(a, c), unordered(a, d), unordered(b, c), unordered(b, d), unordered(c, d)]
}

pub fn offset(from: Cell, to: Cell) -> usize {
    unordered(from.col.abs_diff(to.col), from.row.abs_diff(to.row)).min(OFFSETS - 1)
}
