//! The shortcuts of misère, where the maker wants no line.
//!
//! If cell b is on every line that cell a is on, a is at least as good a move as b. Follow a plan for b
//! with the two swapped: no line through a is filled unless one side holds both, so the swap can only
//! spare the mover a line or give the opponent one. A spare cell, on no line, is thus the best move of all.

use super::board::Board;
use super::set::Set;
use super::state::{BREAKER, FULL, MAKER, State, StaticResult, moves_of};

pub fn static_result<const C: usize, const L: usize>(board: &Board<C, L>, state: &mut State<C, L>) -> StaticResult {
    state.trim(board);
    while state.spare > 0 && state.moves > 0 {
        (0..std::mem::take(&mut state.spare)).for_each(|_| state.pass());
        state.trim(board);
    }
    if state.lines[MAKER].is_empty() || potential_is_too_low(state) {
        return StaticResult::Settled(false);
    }
    let safe = state.cells - state.completing(board, state.turn);
    match safe.first() {
        None => StaticResult::Settled(state.turn == MAKER),
        Some(cell) if !safe.has_several() => StaticResult::Play(cell),
        _ if has_room(board, state) => StaticResult::Settled(false),
        _ => StaticResult::Open,
    }
}

/// A maker that takes the lightest cell adds no more weight than the breaker's reply removes.
/// Only a last move, which has no reply, can raise the potential, and it at most doubles it.
fn potential_is_too_low<const C: usize, const L: usize>(state: &State<C, L>) -> bool {
    let moves_last = state.cells.len().is_multiple_of(2) == (state.turn == BREAKER);
    state.potential(MAKER) * (1 + u32::from(moves_last)) < FULL
}

/// Whether the maker has a set of cells that holds none of its lines, and lasts even if the breaker plays there too.
fn has_room<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> bool {
    let plies = usize::from(state.moves) + moves_of(BREAKER, state.turn, state.moves);
    let mut slack = state.cells.len().saturating_sub(plies);
    let mut lines = state.lines[MAKER];
    while let Some(line) = lines.first() {
        if slack == 0 {
            return false;
        }
        slack -= 1;
        let left_out = (board.cells_of[line] & state.cells).into_iter().map(|cell| board.lines_through[cell] & lines);
        lines -= left_out.max_by_key(Set::len).unwrap_or(lines);
    }
    true
}

/// The moves worth trying.
pub fn choices<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> Set<C> {
    let mut cells = state.cells - state.completing(board, state.turn);
    for cell in cells {
        if cells.contains(cell) {
            cells -= state.covering(board, cell);
        }
    }
    cells
}
