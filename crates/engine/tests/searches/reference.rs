//! Plain minimax on the rules, which the provers are checked against.

use std::collections::HashMap;

use tictactoe_engine::Answer;
use tictactoe_engine::rules::{Cell, Mark, Outcome, Position, Region};

/// The marks, whose turn it is, the small board that the move must be in, the winner, and the moves allowed.
type Question = (Vec<(Cell, Mark)>, Mark, Option<usize>, Mark, u16);

/// It remembers its answers, and serves one game.
#[derive(Default)]
pub struct Reference(HashMap<Question, bool>);

impl Reference {
    /// Whether `winner` can force a win, within so many moves or at all.
    pub fn wins(&mut self, position: &Position, winner: Mark, within: Option<u16>) -> bool {
        let plies = within.unwrap_or(u16::MAX).min(position.moves_left() as u16);
        if position.is_over() || plies == 0 {
            return position.outcome() == Some(Outcome::Won(winner));
        }
        let board = position.confined_to().map(Region::index);
        let question = (position.marks().collect(), position.turn(), board, winner, plies);
        if let Some(&known) = self.0.get(&question) {
            return known;
        }
        let mut results = position.children().map(|(_, next)| self.wins(&next, winner, Some(plies - 1)));
        let wins = if position.turn() == winner { results.any(|wins| wins) } else { results.all(|wins| wins) };
        self.0.insert(question, wins);
        wins
    }

    /// Panics unless a prover's answer is a true Yes or No, with a winning move exactly when the winner is to move.
    pub fn check(&mut self, answer: Answer, position: &Position, winner: Mark, within: Option<u16>) {
        let is_true = match answer {
            Answer::Yes(Some(cell)) => {
                let next = position.after(cell).unwrap();
                position.turn() == winner && self.wins(&next, winner, within.map(|plies| plies - 1))
            }
            Answer::Yes(None) => position.turn() != winner && self.wins(position, winner, within),
            Answer::No => !self.wins(position, winner, within),
            Answer::Unknown => false,
        };
        assert!(is_true, "{answer:?} for {winner} within {within:?}: {position}");
    }
}
