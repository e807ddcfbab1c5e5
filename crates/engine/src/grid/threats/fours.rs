//! Wins by one four after another, which the search looks for wherever it stops.
//!
//! Each four leaves the defender one move, so a win found here is certain. To stay cheap it follows
//! only fours that are each in line with the one before, and as a rule only those that build something.

use super::board::Spot;
use super::crossing::{ANY_FOUR, FOUR_THREE, RICH_FOUR, Threats};
use super::search::Search;
use super::tactics::Standing;

const MOST_FOURS: u16 = 12;

impl Search<'_, '_, '_> {
    /// The length of a win by fours for the side to move, in an open position.
    pub fn win_by_fours(&mut self) -> Option<u16> {
        self.try_fours(RICH_FOUR | FOUR_THREE, None, MOST_FOURS)
    }

    /// The same, even by fours that build nothing.
    pub fn win_by_any_fours(&mut self) -> Option<u16> {
        self.try_fours(ANY_FOUR, None, MOST_FOURS)
    }

    fn try_fours(&mut self, kinds: Threats, last: Option<Spot>, left: u16) -> Option<u16> {
        let (board, start) = (&self.board, self.spots.len());
        if left == 0 || !board.can_make(board.turn(), kinds) {
            return None;
        }
        let fours = board.spots(board.turn(), kinds);
        self.spots.extend(fours.filter(|&spot| last.is_none_or(|last| board.in_line(last, spot))));
        let length = (start..self.spots.len()).find_map(|index| self.try_four(kinds, self.spots[index], left - 1));
        self.spots.truncate(start);
        length
    }

    fn try_four(&mut self, kinds: Threats, four: Spot, left: u16) -> Option<u16> {
        if self.budget.tick() {
            return None;
        }
        let us = self.board.turn();
        let block = self.board.completions(us, four).next()?;
        self.board.play(four);
        self.board.play(block);
        let length = match self.board.standing() {
            Standing::Wins { length, .. } => Some(length),
            Standing::MustBlock(spot) if self.board.makes(us, spot, ANY_FOUR) => self.try_four(kinds, spot, left),
            Standing::Open => self.try_fours(kinds, Some(four), left),
            _ => None,
        };
        self.board.undo();
        self.board.undo();
        length.map(|length| length + 2)
    }
}
