//! The shortcuts of normal play, where the maker wants its line. None of them holds in misère.
//!
//! All rest on one fact: an extra mark never hurts its owner. So spare cells are never worth playing.

use super::board::Board;
use super::set::Set;
use super::state::{FULL, Glance, MAKER, RIVAL, State};

pub fn glance<const C: usize, const L: usize>(board: &Board<C, L>, state: &mut State<C, L>) -> Glance {
    if state.moves == 0 {
        return Glance::Settled(false);
    }
    if let Some(cell) = state.completing(board, state.turn).first() {
        return if state.turn == MAKER { Glance::WinsAt(cell) } else { Glance::Settled(false) };
    }
    let threats = state.completing(board, state.turn ^ 1);
    if let Some(cell) = threats.first() {
        return if threats.has_several() { Glance::Settled(state.turn == RIVAL) } else { Glance::Play(cell) };
    }
    if state.turn == MAKER
        && state.moves >= 2
        && let Some(cell) = forks(board, state).first()
    {
        return Glance::WinsAt(cell);
    }
    state.trim(board);
    drop_paired_lines(board, state);
    state.moves = state.moves.min(((state.cells.len() + usize::from(state.turn == MAKER)) / 2) as u8);
    // Erdős and Selfridge: by always taking the heaviest cell, the rival keeps the potential from rising.
    let at_most = state.potential(MAKER) * if state.turn == MAKER { 2 } else { 1 };
    if at_most < FULL { Glance::Settled(false) } else { Glance::Open }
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

/// Two cells on the same lines of the maker, and on no others, are a pair: the rival answers either with
/// the other. That stops those lines and changes nothing else.
fn drop_paired_lines<const C: usize, const L: usize>(board: &Board<C, L>, state: &mut State<C, L>) {
    loop {
        let before = state.lines[MAKER];
        let mut cells = state.cells - board.cells_on(state.lines[RIVAL]);
        for cell in cells {
            cells.remove(cell);
            let lines = board.lines_through[cell] & state.lines[MAKER];
            let Some(line) = lines.first() else { continue };
            if (board.cells_of[line] & cells)
                .into_iter()
                .any(|twin| board.lines_through[twin] & state.lines[MAKER] == lines)
            {
                state.lines[MAKER] -= lines;
            }
        }
        if state.lines[MAKER] == before {
            return;
        }
        state.trim(board);
    }
}

/// The rival's moves that do not lose to a fork at once: those that spoil every fork, and threats of its own.
fn defences<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> Set<C> {
    let mut spoiling = state.cells;
    for fork in forks(board, state) {
        let prongs = state.needing(MAKER, 2) & board.lines_through[fork];
        spoiling &= if prongs.len() == 2 { board.cells_on(prongs) } else { Set::of(fork) };
    }
    spoiling | (board.cells_on(state.needing(RIVAL, 2)) & state.cells)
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
