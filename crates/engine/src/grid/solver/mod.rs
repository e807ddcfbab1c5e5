//! The exact solver for grid games, normal and misère.
//!
//! `board` turns a position into a `state`, which `search` proves with the shortcuts of `normal` and
//! `pairing` or else those of `misere`. Proofs are kept in `table` under a `key`.

mod board;
mod key;
mod misere;
mod normal;
mod pairing;
mod search;
mod set;
mod state;
mod table;

use self::board::Question;
use self::search::{Search, Spent};
use self::table::Table;
use crate::rules::{Game, Line, LineRule, Mark, Position, Shape};
use crate::{Answer, Budget, Prover};

/// Wins within so many moves are looked for first on large boards.
const QUICK_WIN: u16 = 7;

pub struct GridProver {
    shape: Shape,
    /// Listed on first use.
    stretches: Vec<Line>,
    table: Table,
}

impl GridProver {
    /// Under the exact rule, a prover of an easier question: whether a player could fill a stretch that is not yet
    /// overrun, against an opponent who only blocks. Every real win does that, so its No is sound. Its Yes is not.
    pub(in crate::grid) fn of_blocking(shape: Shape) -> Self {
        Self { shape, stretches: Vec::new(), table: Table::default() }
    }
}

impl Prover for GridProver {
    fn for_game(game: Game) -> Option<Self> {
        let shape = game.grid()?;
        match shape.rule() {
            // Each has shortcuts of its own. Both need marks to stay, and a longer line to count.
            LineRule::Wins | LineRule::Loses => Some(Self { shape, stretches: Vec::new(), table: Table::default() }),
            LineRule::Exact => None,
        }
    }

    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        if self.stretches.is_empty() {
            self.stretches = self.shape.stretches().collect();
        }
        let ask = |within| Question::new(self.shape, &self.stretches, position, winner, within);
        let question = ask(within);
        // On a large open board, a deep search may never come back to the move that wins quickly.
        if !question.fits::<1, 1>() && within.is_none_or(|plies| plies > QUICK_WIN) {
            match answer(&ask(Some(QUICK_WIN)), &mut self.table, budget) {
                Answer::No => {}
                answer => return answer,
            }
        }
        answer(&question, &mut self.table, budget)
    }
}

/// Searches with the narrowest sets that fit.
fn answer(question: &Question, table: &mut Table, budget: &mut Budget) -> Answer {
    let answer = if question.fits::<1, 1>() {
        answer_with::<1, 1>(question, table, budget)
    } else if question.fits::<2, 3>() {
        answer_with::<2, 3>(question, table, budget)
    } else {
        // 20×20 has 400 cells and, with three in a row, 1,368 lines.
        answer_with::<7, 22>(question, table, budget)
    };
    answer.unwrap_or(Answer::Unknown)
}

fn answer_with<const C: usize, const L: usize>(
    question: &Question,
    table: &mut Table,
    budget: &mut Budget,
) -> Result<Answer, Spent> {
    let is_misere = question.is_misere();
    let (board, root) = question.lay_out::<C, L>();
    let mut search = Search::new(&board, is_misere, table, budget);
    if !search.is_made(&mut root.clone(), &root)? {
        return Ok(Answer::No);
    }
    if !search.wants_line(&root) {
        return Ok(Answer::Yes(None));
    }
    if is_misere && root.spare > 0 {
        return Ok(Answer::Yes(question.empty_cell_outside(root.cells)));
    }
    Ok(Answer::Yes(search.winning_move(&root)?.map(|cell| question.cell(cell))))
}
