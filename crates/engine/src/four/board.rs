//! The board as bitboards. Each column takes seven bits from the bottom up, the last of them always clear, so that a
//! shift never carries a line over an edge.

use std::hint::select_unpredictable;

use crate::bits::set_bits;
use crate::rules::{Cell, Position};

pub const COLUMNS: u8 = 7;
pub const CELLS: i32 = 42;
const COLUMN_BITS: u8 = 7;
const FIRST_COLUMN: u64 = 0b11_1111;
const BOTTOM_ROW: u64 = 0x0408_1020_4081;
pub(super) const EVERY_CELL: u64 = BOTTOM_ROW * FIRST_COLUMN;
/// Rows 1, 3 and 5, which fall to the first player when the board fills in turn.
pub(super) const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = ODD_ROWS << 1;
/// A step along a row and along each diagonal.
const SIDEWAYS: [u8; 3] = [COLUMN_BITS, COLUMN_BITS - 1, COLUMN_BITS + 1];

/// How many lines of four pass through each cell, column by column.
#[rustfmt::skip]
pub(super) const LINES_THROUGH: [i32; 49] = [
    3,  4,  5,  5,  4, 3, 0,
    4,  6,  8,  8,  6, 4, 0,
    5,  8, 11, 11,  8, 5, 0,
    7, 10, 13, 13, 10, 7, 0,
    5,  8, 11, 11,  8, 5, 0,
    4,  6,  8,  8,  6, 4, 0,
    3,  4,  5,  5,  4, 3, 0,
];

/// A position in which nobody has four yet. A threat is an empty cell that would give a player four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The marks of the player to move.
    pub(super) own: u64,
    pub(super) taken: u64,
    pub(super) own_threats: u64,
    pub(super) their_threats: u64,
    pub(super) marks: i32,
}

#[inline]
pub(super) fn has_four(marks: u64) -> bool {
    let fours = |step: u8| {
        let pairs = marks & marks >> step;
        pairs & pairs >> (2 * step)
    };
    SIDEWAYS.into_iter().fold(fours(1), |found, step| found | fours(step)) != 0
}

/// The bits that would make four with these marks, on the board or off it.
#[inline]
fn completions(marks: u64) -> u64 {
    SIDEWAYS.into_iter().fold(marks << 1 & marks << 2 & marks << 3, |found, step| {
        let (two_behind, two_ahead) = (marks << step & marks << (2 * step), marks >> step & marks >> (2 * step));
        found | two_behind & (marks << (3 * step) | marks >> step) | two_ahead & (marks >> (3 * step) | marks << step)
    })
}

/// In each column, the cells above the lowest of these.
#[inline]
pub(super) fn above(cells: u64) -> u64 {
    let stops = cells | BOTTOM_ROW << (COLUMN_BITS - 1);
    EVERY_CELL & !(stops ^ (stops - BOTTOM_ROW))
}

#[inline]
pub(super) fn column(col: u8) -> u64 {
    FIRST_COLUMN << (col * COLUMN_BITS)
}

/// The lowest of a set of cells.
#[inline]
pub(super) fn first_cell(cells: u64) -> Cell {
    let index = cells.trailing_zeros() as u8;
    Cell::new(index / COLUMN_BITS, index % COLUMN_BITS)
}

impl Board {
    pub fn of(position: &Position) -> Self {
        position.moves().iter().fold(Self::default(), |board, cell| board.after_column(cell.col))
    }

    /// Different for every position, in 49 bits, and never 0.
    #[inline]
    pub fn key(self) -> u64 {
        self.own + self.taken + BOTTOM_ROW
    }

    #[inline]
    pub fn is_first_to_move(self) -> bool {
        self.marks % 2 == 0
    }

    /// The rows on which the mover's threats count most.
    #[inline]
    pub(super) fn own_rows(self) -> u64 {
        select_unpredictable(self.is_first_to_move(), ODD_ROWS, EVEN_ROWS)
    }

    #[inline]
    pub(super) fn playable(self) -> u64 {
        (self.taken + BOTTOM_ROW) & EVERY_CELL
    }

    pub fn is_full(self, col: u8) -> bool {
        self.playable() & column(col) == 0
    }

    pub fn wins_in(self, col: u8) -> bool {
        self.playable() & self.own_threats & column(col) != 0
    }

    pub fn win_at_once(self) -> Option<Cell> {
        Some(self.playable() & self.own_threats).filter(|&wins| wins != 0).map(first_cell)
    }

    /// The moves after which the opponent cannot win at once.
    #[inline]
    pub(super) fn safe_moves(self) -> u64 {
        let blocks = self.playable() & self.their_threats;
        let moves = select_unpredictable(blocks == 0, self.playable(), blocks);
        select_unpredictable(blocks & blocks.wrapping_sub(1) == 0, moves & !(self.their_threats >> 1), 0)
    }

    /// The column must not be full.
    pub fn after_column(self, col: u8) -> Self {
        self.after(self.playable() & column(col))
    }

    #[inline]
    pub(super) fn after(self, cell: u64) -> Self {
        let taken = self.taken | cell;
        Self {
            own: self.own ^ self.taken,
            taken,
            own_threats: self.their_threats & !cell,
            their_threats: completions(self.own | cell) & (EVERY_CELL ^ taken),
            marks: self.marks + 1,
        }
    }

    /// The move that leads from here to `next`.
    pub(super) fn move_to(self, next: Self) -> Cell {
        first_cell(self.taken ^ next.taken)
    }

    /// The boards after each safe move, the most promising first.
    #[inline]
    pub(super) fn children(self) -> Children {
        let mut children = Children::default();
        for index in set_bits(self.safe_moves()) {
            let next = self.after(1 << index);
            children.insert(next, self.promise(index, next));
        }
        children
    }

    /// The weights were tuned for the fewest nodes in exact searches of random positions.
    #[inline]
    fn promise(self, index: usize, next: Self) -> i32 {
        let threats = next.their_threats & !(next.own_threats << 1);
        let (cell, new) = (1 << index, threats & !self.own_threats);
        let wastes_threat = cell << 1 & self.own_threats != 0;
        let place = LINES_THROUGH[index] + 2 * i32::from(cell & self.own_rows() != 0) - 17 * i32::from(wastes_threat);
        if new == 0 {
            return place;
        }
        let (is_on_own_row, is_stacked) = (new & self.own_rows() != 0, threats & threats >> 1 != 0);
        place + 10 * new.count_ones() as i32 + 4 * i32::from(is_on_own_row) + 10 * i32::from(is_stacked)
    }
}

#[derive(Default)]
pub(super) struct Children {
    boards: [Board; COLUMNS as usize],
    /// Each board's promise and its index, sorted.
    order: [(i32, u8); COLUMNS as usize],
    count: usize,
}

impl Children {
    #[inline]
    fn insert(&mut self, board: Board, promise: i32) {
        let mut place = self.count;
        while place > 0 && self.order[place - 1].0 < promise {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = (promise, self.count as u8);
        self.boards[self.count] = board;
        self.count += 1;
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Board> {
        self.order[..self.count].iter().map(|&(_, index)| self.boards[usize::from(index)])
    }
}
