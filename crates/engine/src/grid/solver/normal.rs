//! The shortcuts of normal play, where the maker wants its line. None of them holds in misère.
//!
//! All rest on one fact: an extra mark never hurts its owner. So spare cells are never worth playing.

use super::board::Board;
use super::pairing::drop_paired_lines;
use super::set::Set;
use super::state::{BREAKER, FULL, MAKER, State, StaticResult};

pub fn static_result<const C: usize, const L: usize>(board: &Board<C, L>, state: &mut State<C, L>) -> StaticResult {
    if state.moves == 0 {
        return StaticResult::Settled(false);
    }
    if let Some(cell) = state.completing(board, state.turn).first() {
        return if state.turn == MAKER { StaticResult::WinsAt(cell) } else { StaticResult::Settled(false) };
    }
    let threats = state.completing(board, state.turn ^ 1);
    if let Some(cell) = threats.first() {
        return if threats.has_several() {
            StaticResult::Settled(state.turn == BREAKER)
        } else {
            StaticResult::Play(cell)
        };
    }
    if state.turn == MAKER
        && state.moves >= 2
        && let Some(cell) = forks(board, state).first()
    {
        return StaticResult::WinsAt(cell);
    }
    state.trim(board);
    drop_paired_lines(board, state);
    // Erdős and Selfridge: by always taking the heaviest cell, the breaker keeps the potential from rising.
    if state.potential(MAKER) * (1 + u32::from(state.turn == MAKER)) < FULL {
        return StaticResult::Settled(false);
    }
    let moves_to_end = ((state.cells.len() + usize::from(state.turn == MAKER)) / 2) as u8;
    if state.moves < moves_to_end {
        return StaticResult::Open;
    }
    state.moves = moves_to_end;
    free_threat(board, state).map_or(StaticResult::Open, StaticResult::Play)
}

/// The cells where the maker would make two threats at once. No two lines have the same empty cells.
fn forks<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> Set<C> {
    let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
    for line in state.needing(MAKER, 2) {
        twice |= once & board.cells_of[line];
        once |= board.cells_of[line];
    }
    twice & state.cells
}

/// A threat whose only answer is a cell on no other line. It gains a mark and keeps the turn, so with time
/// to spare no move is better.
fn free_threat<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> Option<usize> {
    state.needing(state.turn, 2).into_iter().find_map(|line| {
        let cells = board.cells_of[line] & state.cells;
        let answer = cells.into_iter().find(|&cell| !state.lines_through(board, cell).has_several())?;
        (cells - Set::of(answer)).first()
    })
}

/// The breaker's moves that do not lose to a fork at once: those that spoil every fork, and threats of its own.
fn defences<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> Set<C> {
    let mut spoiling = state.cells;
    for fork in forks(board, state) {
        let prongs = state.needing(MAKER, 2) & board.lines_through[fork];
        spoiling &= if prongs.len() == 2 { board.cells_on(prongs) } else { Set::of(fork) };
    }
    spoiling | (board.cells_on(state.needing(BREAKER, 2)) & state.cells)
}

/// Whether another cell is on every line that this one is on. Any plan that starts here then works
/// from there too, with the two cells swapped. Of two equal cells the first is kept.
fn is_dominated<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>, cell: usize) -> bool {
    let is_better = |other| other < cell || state.lines_through(board, other) != state.lines_through(board, cell);
    state.covering(board, cell).into_iter().any(is_better)
}

/// The moves worth trying.
pub fn choices<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> Set<C> {
    let cells = if state.turn == MAKER { state.cells } else { defences(board, state) };
    cells.into_iter().filter(|&cell| !is_dominated(board, state, cell)).collect()
}
