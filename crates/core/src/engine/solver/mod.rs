//! The exact solver for grid games, normal and misère.

mod board;
mod key;
mod misere;
mod normal;
mod search;
mod set;
mod state;
mod table;

use self::board::Question;
use self::search::{Search, Spent};
use self::table::Table;
use super::{Answer, Budget, Prover};
use crate::rules::{Line, Mark, Position, Shape};

pub struct GridProver {
    shape: Shape,
    /// Listed on first use.
    stretches: Vec<Line>,
    table: Table,
}

impl GridProver {
    pub fn new(shape: Shape) -> Self {
        Self { shape, stretches: Vec::new(), table: Table::default() }
    }
}

impl Prover for GridProver {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        if self.stretches.is_empty() {
            self.stretches = self.shape.stretches().collect();
        }
        let maker = if self.shape.misere() { winner.other() } else { winner };
        let question = Question::new(self.shape, &self.stretches, position, maker, within);
        let answer = if question.fits::<1, 1>() {
            answer::<1, 1>
        } else if question.fits::<2, 3>() {
            answer::<2, 3>
        } else {
            // 20×20 has 400 cells and, with three in a row, 1,368 lines.
            answer::<7, 22>
        };
        answer(&question, position, winner, &mut self.table, budget).unwrap_or(Answer::Unknown)
    }
}

fn answer<const C: usize, const L: usize>(
    question: &Question,
    position: &Position,
    winner: Mark,
    table: &mut Table,
    budget: &mut Budget,
) -> Result<Answer, Spent> {
    let is_misere = position.game().is_misere();
    let (board, root) = question.lay_out::<C, L>();
    let mut search = Search::new(&board, is_misere, table, budget);
    if !search.is_made(&mut root.clone(), &root)? {
        return Ok(Answer::No);
    }
    if winner != position.turn() {
        return Ok(Answer::Yes(None));
    }
    if is_misere && root.spare > 0 {
        let is_spare = |cell: &_| root.cells.into_iter().all(|live| question.cell(live) != *cell);
        return Ok(Answer::Yes(position.legal_moves().into_iter().find(is_spare)));
    }
    Ok(Answer::Yes(search.winning_move(&root)?.map(|cell| question.cell(cell))))
}
