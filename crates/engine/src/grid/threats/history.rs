//! The history heuristic: a move that caused a cutoff elsewhere in the tree is tried earlier.

use super::board::{SQUARES, Square};
use super::order::Ranked;
use crate::Side;

/// No score goes beyond this, either way.
const MAX_SCORE: i32 = 1 << 12;

pub struct HistoryTable([[i16; SQUARES]; 2]);

impl HistoryTable {
    pub const EMPTY: Self = Self([[0; SQUARES]; 2]);

    /// The last of the moves `tried` caused a cutoff, and the others did not.
    pub fn learn(&mut self, side: Side, tried: &[Ranked], depth: i32) {
        let step = (32 + 4 * depth).min(600);
        for (age, ranked) in tried.iter().rev().enumerate() {
            let score = &mut self.0[side][ranked.square()];
            let gain = if age == 0 { step } else { -step };
            *score += (gain - i32::from(*score) * step / MAX_SCORE) as i16;
        }
    }

    /// The move's bonus, from `-most` to `most`.
    pub fn of(&self, side: Side, square: Square, most: i32) -> i32 {
        (i32::from(self.0[side][square]) * most) >> MAX_SCORE.ilog2()
    }
}
