//! The book and the exact search, as a [`Prover`].

use super::board::{Board, CELLS};
use super::book;
use super::score::score_of_win;
use super::search::Search;
use crate::rules::{Cell, Mark, Position};
use crate::{Answer, Budget, Prover};

impl Prover for Search {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        let (board, is_first) = (Board::of(position), winner == position.first());
        let most_marks = within.map_or(CELLS, |plies| CELLS.min(board.marks + i32::from(plies)));
        // The first player's moves make the count odd.
        let target = score_of_win(most_marks - i32::from((most_marks % 2 == 1) != is_first));
        match book::first_players_win(board) {
            Some(_) if !is_first => return Answer::No,
            Some(col) if target == 1 => return Answer::Yes(col.map(|col| position.move_for(Cell::new(col, 0)))),
            _ => {}
        }
        let answer = if winner == position.turn() {
            self.winning_move(board, target, budget).map(|cell| cell.map(Some))
        } else {
            self.bound(board, 1 - target, budget).map(|score| (score <= -target).then_some(None))
        };
        answer.map_or(Answer::Unknown, |win| win.map_or(Answer::No, Answer::Yes))
    }
}
