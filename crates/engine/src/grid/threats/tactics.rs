//! What the threats on the board prove without a search. All of it is certain, on any board: each
//! rule names the empty cells that it uses, so a board that fills up cannot spoil it.
//!
//! It holds under the exact rule too. There a player's mark can spoil only that player's own segments on the same
//! line, which the patterns allow for, and each rule plays at most one of the winner's marks on a line that it relies
//! on, or follows that line's own pattern.

use super::board::{Board, Square};
use super::pattern::{FOUR, OPEN_THREE, Pattern, THREE};
use super::pattern_code::{ANY_FOUR, DOUBLE_FOUR, DOUBLE_THREE, FIVE, FOUR_THREE, patterns};
use crate::Side;

/// Where the side to move stands. Lengths count both sides' moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Wins {
        by: Square,
        length: u16,
    },
    /// The opponent has two cells that win.
    Loses,
    MustBlock(Square),
    Full,
    Open,
}

impl Board {
    #[inline]
    pub fn tactic(&self) -> Tactic {
        let (us, them) = (self.turn(), 1 - self.turn());
        let first = |side, threats| self.can_make(side, threats).then(|| self.squares(side, threats).next()).flatten();
        if let Some(by) = first(us, FIVE) {
            Tactic::Wins { by, length: 1 }
        } else if self.count(them, FIVE) > 1 {
            Tactic::Loses
        } else if let Some(block) = first(them, FIVE) {
            Tactic::MustBlock(block)
        } else if let Some(by) = first(us, DOUBLE_FOUR) {
            Tactic::Wins { by, length: 3 }
        } else if let Some((by, _)) = self.four_three(us) {
            Tactic::Wins { by, length: 5 }
        } else if !self.can_make(them, ANY_FOUR)
            && let Some(by) = first(us, DOUBLE_THREE)
        {
            // The two lines share no other cell, so one of them becomes an open four.
            Tactic::Wins { by, length: 5 }
        } else if self.empty_count() == 0 {
            Tactic::Full
        } else {
            Tactic::Open
        }
    }

    /// A four with an open three, and its block, which is no four itself. The block lies on the
    /// four's line, so the three then becomes an open four.
    #[inline]
    fn four_three(&self, side: Side) -> Option<(Square, Square)> {
        if !self.can_make(side, FOUR_THREE) {
            return None;
        }
        let with_block = |square| Some((square, self.completions(side, square).next()?));
        self.squares(side, FOUR_THREE).filter_map(with_block).find(|&(_, block)| !self.makes(1 - side, block, ANY_FOUR))
    }

    /// The partners of a cell on each line where `side` would make at least this pattern.
    fn partners_from(&self, side: Side, square: Square, least: Pattern, most: u32) -> impl Iterator<Item = Square> {
        let lines =
            patterns(self.pattern_code(side, square)).into_iter().enumerate().filter(move |line| line.1 >= least);
        lines.flat_map(move |(direction, _)| self.partners(square, direction, side, most))
    }

    /// The cells that would win for `side` after its four here.
    pub fn completions(&self, side: Side, square: Square) -> impl Iterator<Item = Square> {
        self.partners_from(side, square, FOUR, 1)
    }

    /// In an open position where the opponent threatens a short win, adds every move that may stop
    /// it, and gives the length of the game after any other move, that move included.
    pub fn defences(&self, found: &mut Vec<Square>) -> Option<u16> {
        let (us, them, start) = (self.turn(), 1 - self.turn(), found.len());
        let length = if self.can_make(them, DOUBLE_FOUR) {
            self.stop_double_fours(found);
            4
        } else {
            // Spoil the four or the three, or see to it that the block will be a four.
            let (square, block) = self.four_three(them)?;
            found.push(square);
            found.extend(self.partners_from(them, square, OPEN_THREE, 2));
            for partner in self.partners_from(us, block, THREE, 2) {
                if !found[start..].contains(&partner) {
                    found.push(partner);
                }
            }
            6
        };
        // A four puts off any threat.
        if self.can_make(us, ANY_FOUR) {
            for four in self.squares(us, ANY_FOUR) {
                if !found[start..].contains(&four) {
                    found.push(four);
                }
            }
        }
        Some(length)
    }

    /// A double four is stopped on its own cell, or on a cell that would win if there are just two.
    fn stop_double_fours(&self, found: &mut Vec<Square>) {
        let them = 1 - self.turn();
        let stops = |square| {
            let mut wins = self.completions(them, square);
            match (wins.next(), wins.next(), wins.next()) {
                (Some(one), Some(other), None) => [Some(square), Some(one), Some(other)],
                _ => [Some(square), None, None],
            }
        };
        let of_all = |all: [_; 3], next: [_; 3]| all.map(|stop| if next.contains(&stop) { stop } else { None });
        found.extend(self.squares(them, DOUBLE_FOUR).map(stops).reduce(of_all).into_iter().flatten().flatten());
    }
}
