//! Which moves are worth a search, and how promising each looks.

use super::board::{Board, SPOTS, Spot};
use super::weights::{self, NEARNESS, PER_URGE};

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

impl Board<'_> {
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

    /// Ranks moves for the side to move, by what they make and spoil and by how near the play they are.
    pub fn ranker(&self) -> impl Fn(Spot) -> Ranked {
        let (us, mut history) = (self.turn(), self.history().map(|spot| self.cell(spot)));
        let recent = [history.next(), history.next()];
        move |spot| {
            let cell = self.cell(spot);
            let near =
                |age: usize| recent[age].map_or(0, |last| self.weight(NEARNESS[age] + weights::offset(last, cell)));
            let lines = i32::from(self.worth(us, spot).urge[0]) + i32::from(self.worth(1 - us, spot).urge[1]);
            Ranked::new(spot, lines + (near(0) + near(1)) / PER_URGE)
        }
    }
}
