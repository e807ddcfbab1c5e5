//! What the threats on the board prove without a search. All of it is certain, on any board: each
//! rule names the empty cells that it uses, so a board that fills up cannot spoil it.
//!
//! It holds under the exact rule too. There a player's mark can spoil only that player's own stretches on the same
//! line, which the patterns allow for, and each rule plays at most one of the winner's marks on a line that it relies
//! on, or follows that line's own pattern.

use super::board::{Board, Spot};
use super::crossing::{ANY_FOUR, DOUBLE_FOUR, DOUBLE_THREE, FIVE, FOUR_THREE, patterns};
use super::pattern::{FOUR, OPEN_THREE, Pattern, THREE};
use crate::Side;

/// Where the side to move stands. Lengths count both sides' moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Wins {
        by: Spot,
        length: u16,
    },
    /// The opponent has two cells that win.
    Loses,
    MustBlock(Spot),
    Full,
    Open,
}

impl Board {
    #[inline]
    pub fn standing(&self) -> Standing {
        let (us, them) = (self.turn(), 1 - self.turn());
        let first = |side, threats| self.can_make(side, threats).then(|| self.spots(side, threats).next()).flatten();
        if let Some(by) = first(us, FIVE) {
            Standing::Wins { by, length: 1 }
        } else if self.count(them, FIVE) > 1 {
            Standing::Loses
        } else if let Some(block) = first(them, FIVE) {
            Standing::MustBlock(block)
        } else if let Some(by) = first(us, DOUBLE_FOUR) {
            Standing::Wins { by, length: 3 }
        } else if let Some((by, _)) = self.four_three(us) {
            Standing::Wins { by, length: 5 }
        } else if !self.can_make(them, ANY_FOUR)
            && let Some(by) = first(us, DOUBLE_THREE)
        {
            // The two lines share no other cell, so one of them becomes an open four.
            Standing::Wins { by, length: 5 }
        } else if self.empty_count() == 0 {
            Standing::Full
        } else {
            Standing::Open
        }
    }

    /// A four with an open three, and its block, which is no four itself. The block lies on the
    /// four's line, so the three then becomes an open four.
    #[inline]
    fn four_three(&self, side: Side) -> Option<(Spot, Spot)> {
        if !self.can_make(side, FOUR_THREE) {
            return None;
        }
        let with_block = |spot| Some((spot, self.completions(side, spot).next()?));
        self.spots(side, FOUR_THREE).filter_map(with_block).find(|&(_, block)| !self.makes(1 - side, block, ANY_FOUR))
    }

    /// The partners of a cell on each line where `side` would make at least this pattern.
    fn partners_from(&self, side: Side, spot: Spot, least: Pattern, most: u32) -> impl Iterator<Item = Spot> {
        let lines = patterns(self.crossing(side, spot)).into_iter().enumerate().filter(move |line| line.1 >= least);
        lines.flat_map(move |(direction, _)| self.partners(spot, direction, side, most))
    }

    /// The cells that would win for `side` after its four here.
    pub fn completions(&self, side: Side, spot: Spot) -> impl Iterator<Item = Spot> {
        self.partners_from(side, spot, FOUR, 1)
    }

    /// In an open position where the opponent threatens a short win, adds every move that may stop
    /// it, and gives the length of the game after any other move, that move included.
    pub fn defences(&self, found: &mut Vec<Spot>) -> Option<u16> {
        let (us, them, start) = (self.turn(), 1 - self.turn(), found.len());
        let length = if self.can_make(them, DOUBLE_FOUR) {
            self.stop_double_fours(found);
            4
        } else {
            // Spoil the four or the three, or see to it that the block will be a four.
            let (spot, block) = self.four_three(them)?;
            found.push(spot);
            found.extend(self.partners_from(them, spot, OPEN_THREE, 2));
            for partner in self.partners_from(us, block, THREE, 2) {
                if !found[start..].contains(&partner) {
                    found.push(partner);
                }
            }
            6
        };
        // A four puts off any threat.
        if self.can_make(us, ANY_FOUR) {
            for four in self.spots(us, ANY_FOUR) {
                if !found[start..].contains(&four) {
                    found.push(four);
                }
            }
        }
        Some(length)
    }

    /// A double four is stopped on its own cell, or on a cell that would win if there are just two.
    fn stop_double_fours(&self, found: &mut Vec<Spot>) {
        let them = 1 - self.turn();
        let stops = |spot| {
            let mut wins = self.completions(them, spot);
            match (wins.next(), wins.next(), wins.next()) {
                (Some(one), Some(other), None) => [Some(spot), Some(one), Some(other)],
                _ => [Some(spot), None, None],
            }
        };
        let of_all = |all: [_; 3], next: [_; 3]| all.map(|stop| if next.contains(&stop) { stop } else { None });
        found.extend(self.spots(them, DOUBLE_FOUR).map(stops).reduce(of_all).into_iter().flatten().flatten());
    }
}
