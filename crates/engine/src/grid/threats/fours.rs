//! The quiescence search: victory by continuous fours (VCF).
//!
//! Each four leaves the defender one move, so a win found here is certain. To stay cheap, it tries only fours that
//! are in line with the one before, and usually only those that also extend another line.

use super::board::Square;
use super::pattern_code::{ANY_FOUR, FOUR_THREE, RICH_FOUR, Threats};
use super::search::Search;
use super::tactics::Tactic;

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

    fn try_fours(&mut self, kinds: Threats, last: Option<Square>, left: u16) -> Option<u16> {
        let (board, start) = (&self.board, self.squares.len());
        if left == 0 || !board.can_make(board.turn(), kinds) {
            return None;
        }
        let fours = board.squares(board.turn(), kinds);
        self.squares.extend(fours.filter(|&square| last.is_none_or(|last| board.in_line(last, square))));
        let length = (start..self.squares.len()).find_map(|index| self.try_four(kinds, self.squares[index], left - 1));
        self.squares.truncate(start);
        length
    }

    fn try_four(&mut self, kinds: Threats, four: Square, left: u16) -> Option<u16> {
        if self.budget.tick() {
            return None;
        }
        let us = self.board.turn();
        let block = self.board.completions(us, four).next()?;
        self.board.play(four);
        self.board.play(block);
        let length = match self.board.tactic() {
            Tactic::Wins { length, .. } => Some(length),
            Tactic::MustBlock(square) if self.board.makes(us, square, ANY_FOUR) => self.try_four(kinds, square, left),
            Tactic::Open => self.try_fours(kinds, Some(four), left),
            _ => None,
        };
        self.board.undo();
        self.board.undo();
        length.map(|length| length + 2)
    }
}
