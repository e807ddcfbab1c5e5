//! Medium's move: a greedy score for the best single line through each cell. So it blocks a threat but misses a
//! fork.

use rand::Rng;

use super::board::{Board, Square};
use super::pattern::PATTERNS;
use super::pattern_code::patterns;
use crate::Random;

/// The appeal of making each pattern, and of taking the cell where the opponent would make it.
const MAKING: [u32; PATTERNS] = [0, 2, 4, 10, 20, 22, 24, 22, 40, 42, 34, 100, 400];
const SPOILING: [u32; PATTERNS] = [0, 1, 2, 6, 14, 16, 18, 14, 28, 32, 24, 70, 200];
/// Moves this close in appeal may change places.
const NOISE: u32 = 14;

pub fn choose(board: &Board, allowed: &[Square], random: &mut Random) -> Option<Square> {
    let best_line = |side, square| patterns(board.pattern_code(side, square)).into_iter().max().map_or(0, usize::from);
    let score = |square| MAKING[best_line(board.turn(), square)].max(SPOILING[best_line(1 - board.turn(), square)]);
    let nearby = |square| board.history().any(|mark| board.cell(mark).distance(board.cell(square)) <= 2);
    allowed
        .iter()
        .copied()
        .max_by_key(|&square| (nearby(square), 64 * score(square) + random.random_range(0..64 * NOISE)))
}
