//! How each side's moves have fared so far in a search. What refutes one move often refutes the next.

use super::board::{SPOTS, Spot};
use super::order::Ranked;
use crate::Side;

/// No reputation goes beyond this, either way.
const BEST: i32 = 1 << 12;

pub struct Reputations([[i16; SPOTS]; 2]);

impl Reputations {
    pub const UNKNOWN: Self = Self([[0; SPOTS]; 2]);

    /// The last of the moves `tried` refuted the opponent's, and the others had failed to.
    pub fn learn(&mut self, side: Side, tried: &[Ranked], depth: i32) {
        let step = (32 + 4 * depth).min(600);
        for (age, ranked) in tried.iter().rev().enumerate() {
            let reputation = &mut self.0[side][ranked.spot()];
            let gain = if age == 0 { step } else { -step };
            *reputation += (gain - i32::from(*reputation) * step / BEST) as i16;
        }
    }

    /// From `-most` to `most`.
    pub fn of(&self, side: Side, spot: Spot, most: i32) -> i32 {
        (i32::from(self.0[side][spot]) * most) >> BEST.ilog2()
    }
}
