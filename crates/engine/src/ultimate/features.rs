//! What the network is told about a position, as the numbers of the facts that hold.
//!
//! Each fact about a small board has one number as side 0 sees it and another as side 1 does, so
//! the same weights serve both. A move changes only a few facts, all on one board.

use super::board::Board;
use super::small::SmallBoardState;
use crate::bits::set_bits;

/// A fact's number for each side.
pub type Feature = [usize; 2];

/// For each cell and side: whether it holds the side's mark, and whether a mark there wins the board.
const CELL_FACTS: usize = 36;
const OPEN_STATES: usize = SmallBoardState::Won as usize;
/// Each pair of states of an open board, then won, lost and full.
const STATES: usize = OPEN_STATES * OPEN_STATES + 3;
const PER_BOARD: usize = CELL_FACTS + STATES;
/// Each board or a free move, with or without a board to win, for the mover and for the other.
const TURNS: usize = 10 * 2 * 2;

pub const COUNT: usize = 9 * PER_BOARD + TURNS;
pub const PHASES: usize = 6;

/// The cell facts that hold on a small board, a bit each.
pub fn cell_facts(board: &Board, small: usize) -> u64 {
    let [first, second] = board.marks(small).map(u64::from);
    first | u64::from(board.threats(small, 0)) << 9 | second << 18 | u64::from(board.threats(small, 1)) << 27
}

pub fn of_cells(small: usize, facts: u64) -> impl Iterator<Item = Feature> {
    set_bits(facts).map(move |fact| {
        let flipped = if fact < CELL_FACTS / 2 { fact + CELL_FACTS / 2 } else { fact - CELL_FACTS / 2 };
        [small * PER_BOARD + fact, small * PER_BOARD + flipped]
    })
}

pub fn of_state(board: &Board, small: usize) -> Feature {
    let [first, second] = board.states(small);
    let state = |mine: SmallBoardState, theirs: SmallBoardState| match (mine, theirs) {
        _ if !board.is_closed(small) => mine as usize * OPEN_STATES + theirs as usize,
        (SmallBoardState::Won, _) => STATES - 3,
        (_, SmallBoardState::Won) => STATES - 2,
        _ => STATES - 1,
    };
    [state(first, second), state(second, first)].map(|state| small * PER_BOARD + CELL_FACTS + state)
}

/// Every feature but that of the turn.
pub fn of_boards(board: &Board) -> impl Iterator<Item = Feature> {
    (0..9).flat_map(|small| of_cells(small, cell_facts(board, small)).chain([of_state(board, small)]))
}

pub fn of_turn(board: &Board) -> Feature {
    let turn = 9 * PER_BOARD + board.confined_to().unwrap_or(9) * 4 + usize::from(board.can_capture()) * 2;
    [turn + board.mover(), turn + (board.mover() ^ 1)]
}

/// How far the game has gone. Each phase has its own output weights.
pub fn phase(board: &Board) -> usize {
    (usize::from(board.empty_cells().saturating_sub(10)) / 10).min(PHASES - 1)
}
