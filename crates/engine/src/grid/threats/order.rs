//! Which moves are worth a search, and how promising each looks.

use super::board::{Board, SQUARES, Square};

/// A move under its order score, so that the greatest is the most promising.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub fn new(square: Square, order_score: i32) -> Self {
        Self(order_score * SQUARES as i32 + square as i32)
    }

    pub fn square(self) -> Square {
        self.0 as usize % SQUARES
    }

    pub fn order_score(self) -> i32 {
        self.0 >> SQUARES.ilog2()
    }
}

impl Board {
    /// Adds the defences if there is a threat, and gives the length of the game without one. Or
    /// else adds the cells that touch a line of either side, or failing those every empty cell.
    pub fn sensible_moves(&self, found: &mut Vec<Square>) -> Option<u16> {
        let (start, threat) = (found.len(), self.defences(found));
        if threat.is_none() {
            self.candidate_squares().for_each(|square| found.push(square));
            if found.len() == start {
                found.extend(self.empty_squares());
            }
        }
        threat
    }
}
