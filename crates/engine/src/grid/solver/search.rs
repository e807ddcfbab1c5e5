//! Depth-first AND/OR search: the side to move succeeds if any of its moves does.
//!
//! It may go 400 moves deep. To fit a small stack, the states on its path are boxed, and the work on a single state
//! is kept out of the recursive functions.

use super::board::Board;
use super::set::Set;
use super::state::{BREAKER, MAKER, State, StaticResult};
use super::table::ProofTable;
use super::{misere, normal, pairing};
use crate::Budget;

/// In normal play, so many of the breaker's heaviest moves are looked at before any is searched.
const PREVIEWED: usize = 8;
/// About what having the move adds to the maker's potential.
const TEMPO: u32 = 12;

/// The budget ran out.
pub struct OutOfBudget;

pub struct Search<'a, 'b, const C: usize, const L: usize> {
    board: &'a Board<C, L>,
    is_misere: bool,
    table: &'a mut ProofTable,
    budget: &'a mut Budget<'b>,
    /// The moves to try in every state on the current path, as rank and cell. The lowest rank goes first.
    choices: Vec<(u32, usize)>,
    weights: Vec<u32>,
}

impl<'a, 'b, const C: usize, const L: usize> Search<'a, 'b, C, L> {
    pub fn new(board: &'a Board<C, L>, is_misere: bool, table: &'a mut ProofTable, budget: &'a mut Budget<'b>) -> Self {
        Self { board, is_misere, table, budget, choices: Vec::new(), weights: vec![0; board.lines_through.len()] }
    }

    /// Whether the maker's line gets made. `earlier` is any state whose hash is right.
    pub fn is_made(&mut self, state: &mut State<C, L>, earlier: &State<C, L>) -> Result<bool, OutOfBudget> {
        if let Some(made) = self.settle(state, earlier) {
            return Ok(made);
        }
        let key = state.key();
        if let Some(made) = self.table.get(key, state.moves) {
            return Ok(made);
        }
        let start = self.budget.nodes();
        let made = !self.is_stopped_by_blocking(state)? && self.good_choice(state)?.is_some() == self.wants_line(state);
        self.table.put(key, state.moves, made, self.budget.nodes() - start);
        Ok(made)
    }

    /// The first move of a win that has been proven for the side to move. In misère no cell may be spare.
    pub fn winning_move(&mut self, root: &State<C, L>) -> Result<Option<usize>, OutOfBudget> {
        let mut state = root.clone();
        match self.static_result(&mut state) {
            StaticResult::WinsAt(cell) | StaticResult::Play(cell) => Ok(Some(cell)),
            StaticResult::Settled(_) | StaticResult::Open => {
                state.rehash(self.board, root);
                self.good_choice(&state)
            }
        }
    }

    fn static_result(&self, state: &mut State<C, L>) -> StaticResult {
        if self.is_misere { misere::static_result(self.board, state) } else { normal::static_result(self.board, state) }
    }

    /// Plays the forced moves, and gives the result if it is then plain.
    #[inline(never)]
    fn settle(&self, state: &mut State<C, L>, earlier: &State<C, L>) -> Option<bool> {
        loop {
            match self.static_result(state) {
                StaticResult::Settled(made) => return Some(made),
                StaticResult::WinsAt(_) => return Some(true),
                StaticResult::Play(cell) => state.play(self.board, cell),
                StaticResult::Open => break,
            }
        }
        state.rehash(self.board, earlier);
        None
    }

    /// Whether the breaker holds out even with no lines of its own. They can only help it in normal play,
    /// and the game without them is far smaller.
    fn is_stopped_by_blocking(&mut self, state: &State<C, L>) -> Result<bool, OutOfBudget> {
        if self.is_misere || state.turn == BREAKER {
            return Ok(false);
        }
        if state.lines[BREAKER].is_empty() {
            return Ok(pairing::is_found(self.board, state));
        }
        let mut blocking = changed(state, |state| state.lines[BREAKER] = Set::EMPTY);
        Ok(!self.is_made(&mut blocking, state)?)
    }

    /// Whether the side to move is the would-be winner.
    pub fn wants_line(&self, state: &State<C, L>) -> bool {
        (state.turn == MAKER) != self.is_misere
    }

    /// Counts a node. Wide sets make a slow one, which counts as several.
    fn tick(&mut self) -> Result<(), OutOfBudget> {
        if (0..L.div_ceil(2)).any(|_| self.budget.tick()) { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Adds a state's choices to the list: the heaviest cell first, or in misère the lightest.
    #[inline(never)]
    fn list_choices(&mut self, state: &State<C, L>) {
        let first = self.choices.len();
        state.weigh(self.board, &mut self.weights);
        let cells =
            if self.is_misere { misere::choices(self.board, state) } else { normal::choices(self.board, state) };
        let rank = |cell: usize| if self.is_misere { self.weights[cell] } else { !self.weights[cell] };
        self.choices.extend(cells.into_iter().map(|cell| (rank(cell), cell)));
        self.choices[first..].sort_by_key(|&(rank, _)| rank);
    }

    /// Reorders the breaker's first choices: any that is known to hold, then by the potential that each leaves.
    #[inline(never)]
    fn preview(&mut self, state: &State<C, L>, first: usize) -> Result<(), OutOfBudget> {
        for at in first..self.choices.len().min(first + PREVIEWED) {
            self.tick()?;
            let mut next = state.clone();
            next.play(self.board, self.choices[at].1);
            let known = self.settle(&mut next, state).or_else(|| self.table.get(next.key(), next.moves));
            self.choices[at].0 = match known {
                Some(false) => {
                    self.choices.swap(first, at);
                    return Ok(());
                }
                Some(true) => u32::MAX,
                None => next.potential(MAKER) + if next.turn == MAKER { TEMPO } else { 0 },
            };
        }
        self.choices[first..].sort_by_key(|&(rank, _)| rank);
        Ok(())
    }

    /// A move with which the side to move succeeds.
    fn good_choice(&mut self, state: &State<C, L>) -> Result<Option<usize>, OutOfBudget> {
        let first = self.choices.len();
        self.list_choices(state);
        if !self.is_misere && state.turn == BREAKER {
            self.preview(state, first)?;
        }
        let mut found = None;
        for at in first..self.choices.len() {
            self.tick()?;
            let (_, cell) = self.choices[at];
            let mut next = changed(state, |state| state.play(self.board, cell));
            if self.is_made(&mut next, state)? == self.wants_line(state) {
                found = Some(cell);
                break;
            }
        }
        self.choices.truncate(first);
        Ok(found)
    }
}

#[inline(never)]
fn changed<T: Clone>(state: &T, change: impl FnOnce(&mut T)) -> Box<T> {
    let mut copy = Box::new(state.clone());
    change(&mut copy);
    copy
}
