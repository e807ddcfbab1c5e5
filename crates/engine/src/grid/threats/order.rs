//! Which moves are worth a search, and how promising each looks.

use super::board::{Board, SPOTS, Spot};

/// A move under its urge, so that the greatest is the most promising.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub fn new(spot: Spot, urge: i32) -> Self {
        Self(urge * SPOTS as i32 + spot as i32)
    }

    pub fn spot(self) -> Spot {
        self.0 as usize % SPOTS
    }

    pub fn urge(self) -> i32 {
        self.0 >> SPOTS.ilog2()
    }
}

impl Board {
    /// Adds the defences if there is a threat, and gives the length of the game without one. Or
    /// else adds the cells that touch a line of either side, or failing those every empty cell.
    pub fn sensible_moves(&self, found: &mut Vec<Spot>) -> Option<u16> {
        let (start, threat) = (found.len(), self.defences(found));
        if threat.is_none() {
            self.lively_spots().for_each(|spot| found.push(spot));
            if found.len() == start {
                found.extend(self.empty_spots());
            }
        }
        threat
    }
}
