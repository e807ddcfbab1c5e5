//! Pairing, in normal play: if every line of the maker holds one of some pairs of cells, and no two pairs
//! share a cell, the breaker stops them all by answering each cell with its partner.

use super::board::Board;
use super::set::Set;
use super::state::{BREAKER, MAKER, State};

/// With more lines than this, a try is slow and seldom works.
const MOST_LINES: usize = 48;

/// Whether a greedy try finds such pairs. It may miss them.
#[inline(never)]
pub fn is_found<const C: usize, const L: usize>(board: &Board<C, L>, state: &State<C, L>) -> bool {
    let (mut lines, mut free) = (state.lines[MAKER], state.cells);
    if lines.len() > MOST_LINES.min(free.len() * 3 / 4) {
        return false;
    }
    while let Some(cells) = lines.into_iter().map(|line| board.cells_of[line] & free).min_by_key(Set::len) {
        let pairs = cells.into_iter().flat_map(|a| cells.into_iter().filter(move |&b| a < b).map(move |b| (a, b)));
        // A good pair serves many lines, and takes cells from few others.
        let worth = |&(a, b): &(usize, usize)| {
            let (a, b) = (board.lines_through[a] & lines, board.lines_through[b] & lines);
            4 * (a & b).len() as i32 - (a ^ b).len() as i32
        };
        let Some((a, b)) = pairs.max_by_key(worth) else { return false };
        lines -= board.lines_through[a] & board.lines_through[b];
        free -= Set::of(a) | Set::of(b);
    }
    true
}

/// Drops the lines of any pair that costs the breaker nothing: two cells on the same lines of the maker, and on no others.
pub fn drop_paired_lines<const C: usize, const L: usize>(board: &Board<C, L>, state: &mut State<C, L>) {
    loop {
        let before = state.lines[MAKER];
        let mut cells = state.cells - board.cells_on(state.lines[BREAKER]);
        for cell in cells {
            cells.remove(cell);
            let lines = board.lines_through[cell] & state.lines[MAKER];
            let Some(line) = lines.first() else { continue };
            let is_twin = |other: usize| board.lines_through[other] & state.lines[MAKER] == lines;
            if (board.cells_of[line] & cells).into_iter().any(is_twin) {
                state.lines[MAKER] -= lines;
            }
        }
        if state.lines[MAKER] == before {
            return;
        }
        state.trim(board);
    }
}
