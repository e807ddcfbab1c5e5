//! Medium sees one line at a time. It answers a plain threat, but a fork takes it by surprise.

use rand::Rng;

use super::board::{Board, Spot};
use super::crossing::patterns;
use super::pattern::PATTERNS;
use crate::Random;

/// The appeal of making each pattern, and of taking the cell where the opponent would make it.
const MAKING: [u32; PATTERNS] = [0, 2, 4, 10, 20, 22, 24, 22, 40, 42, 34, 100, 400];
const SPOILING: [u32; PATTERNS] = [0, 1, 2, 6, 14, 16, 18, 14, 28, 32, 24, 70, 200];
/// Moves this close in appeal may change places.
const WHIM: u32 = 14;

pub fn choose(board: &Board, allowed: &[Spot], random: &mut Random) -> Option<Spot> {
    let best_line = |side, spot| patterns(board.crossing(side, spot)).into_iter().max().map_or(0, usize::from);
    let appeal = |spot| MAKING[best_line(board.turn(), spot)].max(SPOILING[best_line(1 - board.turn(), spot)]);
    let nearby = |spot| board.history().any(|mark| board.cell(mark).distance(board.cell(spot)) <= 2);
    allowed.iter().copied().max_by_key(|&spot| (nearby(spot), 64 * appeal(spot) + random.random_range(0..64 * WHIM)))
}
