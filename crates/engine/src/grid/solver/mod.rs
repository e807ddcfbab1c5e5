//! The exact solver for grid games, normal and misère: depth-first AND/OR search over the lines that are still
//! open.
//!
//! `board` turns a position into a `state`, and `search` proves it. Normal play is pruned by forced moves,
//! dominated cells, the Erdős–Selfridge criterion (`normal`) and pairing strategies (`pairing`). Misère has its own
//! pruning (`misere`). Results go in a transposition `table`, under a Zobrist `key` that ignores symmetry.

mod board;
mod key;
mod misere;
mod normal;
mod pairing;
mod search;
mod set;
mod state;
mod table;

use self::board::Query;
use self::search::{OutOfBudget, Search};
use self::table::ProofTable;
use crate::rules::{Line, Mark, Position, Shape};
use crate::{Answer, Budget, Prover};

/// Wins within so many moves are looked for first on large boards.
const QUICK_WIN: u16 = 7;

pub struct GridProver {
    shape: Shape,
    /// Listed on first use.
    segments: Vec<Line>,
    table: ProofTable,
}

impl GridProver {
    /// Under the exact rule, it answers an easier question: whether a player could fill a segment that is not yet
    /// overrun, against an opponent who only blocks. Every real win does that, so there only its No is a proof.
    pub fn new(shape: Shape) -> Self {
        Self { shape, segments: Vec::new(), table: ProofTable::default() }
    }
}

impl Prover for GridProver {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        if self.segments.is_empty() {
            self.segments = self.shape.segments().collect();
        }
        let ask = |within| Query::new(self.shape, &self.segments, position, winner, within);
        let query = ask(within);
        // On a large open board, a deep search may never come back to the move that wins quickly.
        if !query.fits::<1, 1>() && within.is_none_or(|plies| plies > QUICK_WIN) {
            match answer(&ask(Some(QUICK_WIN)), &mut self.table, budget) {
                Answer::No => {}
                answer => return answer,
            }
        }
        answer(&query, &mut self.table, budget)
    }
}

/// Searches with the narrowest sets that fit.
fn answer(query: &Query, table: &mut ProofTable, budget: &mut Budget) -> Answer {
    let answer = if query.fits::<1, 1>() {
        answer_with::<1, 1>(query, table, budget)
    } else if query.fits::<2, 3>() {
        answer_with::<2, 3>(query, table, budget)
    } else {
        // 20×20 has 400 cells and, with three in a row, 1,368 lines.
        answer_with::<7, 22>(query, table, budget)
    };
    answer.unwrap_or(Answer::Unknown)
}

fn answer_with<const C: usize, const L: usize>(
    query: &Query,
    table: &mut ProofTable,
    budget: &mut Budget,
) -> Result<Answer, OutOfBudget> {
    let is_misere = query.is_misere();
    let (board, root) = query.lay_out::<C, L>();
    let mut search = Search::new(&board, is_misere, table, budget);
    if !search.is_made(&mut root.clone(), &root)? {
        return Ok(Answer::No);
    }
    if !search.wants_line(&root) {
        return Ok(Answer::Yes(None));
    }
    if is_misere && root.spare > 0 {
        return Ok(Answer::Yes(query.empty_cell_outside(root.cells)));
    }
    Ok(Answer::Yes(search.winning_move(&root)?.map(|cell| query.cell(cell))))
}
