//! The exact search: null-window negamax to the end of the round. Every answer is None once the budget is spent.

use super::board::{Board, CELLS};
use super::claimeven;
use super::score::score_of_win;
use super::table::{Bound, Table};
use crate::Budget;
use crate::rules::Cell;

/// A table that stays in the processor's cache is quicker than a larger one, for any search of a few seconds.
const USUAL_MEBIBYTES: usize = 4;

pub struct Search(Table);

impl Default for Search {
    fn default() -> Self {
        Self::with_mebibytes(USUAL_MEBIBYTES)
    }
}

impl Search {
    pub fn with_mebibytes(table: usize) -> Self {
        Self(Table::of_mebibytes(table))
    }

    /// The mover's exact score.
    pub fn score(&mut self, board: Board, budget: &mut Budget) -> Option<i32> {
        let (mut least, mut most) = (-score_of_win(board.marks + 2), score_of_win(board.marks + 1));
        // Working outwards from a tie takes fewer nodes than halving the range.
        while least < most {
            let target = 1.clamp(least + 1, most);
            match self.bound(board, target, budget)? {
                score if score >= target => least = score,
                score => most = score,
            }
        }
        Some(least)
    }

    /// A move that wins with at least this score, if there is one.
    pub fn winning_move(&mut self, board: Board, target: i32, budget: &mut Budget) -> Option<Option<Cell>> {
        if let Some(cell) = board.win_at_once() {
            return Some((score_of_win(board.marks + 1) >= target).then_some(cell));
        }
        let children = board.children();
        if let Some(next) = children.iter().find(|&next| self.ceiling(next).is_some_and(|most| -most >= target)) {
            return Some(Some(board.move_to(next)));
        }
        for next in children.iter() {
            if -self.negamax(next, 1 - target, budget)? >= target {
                return Some(Some(board.move_to(next)));
            }
        }
        Some(None)
    }

    /// A lower bound on the mover's score if that reaches the target, and otherwise an upper bound that is below it.
    pub fn bound(&mut self, board: Board, target: i32, budget: &mut Budget) -> Option<i32> {
        match board.win_at_once() {
            Some(_) => Some(score_of_win(board.marks + 1)),
            None => self.negamax(board, target, budget),
        }
    }

    /// A score that the mover, who cannot win at once, is known not to beat.
    #[inline]
    fn ceiling(&self, board: Board) -> Option<i32> {
        if board.safe_moves() == 0 {
            return Some(-score_of_win(board.marks + 2));
        }
        let stored = match self.0.get(board.key()) {
            Some(Bound::AtMost(score)) => Some(score),
            _ => None,
        };
        stored.into_iter().chain(claimeven::ceiling(board)).min()
    }

    /// As [`Self::bound`], for a mover who cannot win at once.
    fn negamax(&mut self, board: Board, target: i32, budget: &mut Budget) -> Option<i32> {
        if budget.tick() {
            return None;
        }
        let moves = board.safe_moves();
        if moves == 0 {
            return Some(-score_of_win(board.marks + 2));
        }
        if board.marks >= CELLS - 2 {
            return Some(0);
        }
        let (least, most) = (-score_of_win(board.marks + 4), score_of_win(board.marks + 3));
        if !(least + 1..=most).contains(&target) {
            return Some(target.clamp(least, most));
        }
        if moves.is_power_of_two() {
            return Some(-self.negamax(board.after(moves), 1 - target, budget)?);
        }
        match self.0.get(board.key()) {
            Some(Bound::AtLeast(score)) if score >= target => return Some(score),
            Some(Bound::AtMost(score)) if score < target => return Some(score),
            _ => {}
        }
        let children = board.children();
        if let Some(score) = children.iter().filter_map(|next| Some(-self.ceiling(next)?)).find(|&it| it >= target) {
            return Some(score);
        }
        let (first_node, mut best) = (budget.nodes(), least);
        for next in children.iter() {
            best = best.max(-self.negamax(next, 1 - target, budget)?);
            if best >= target {
                break;
            }
        }
        let bound = if best >= target { Bound::AtLeast(best) } else { Bound::AtMost(best) };
        self.0.put(board.key(), bound, budget.nodes() - first_node);
        Some(best)
    }
}
