//! The position as bitboards, cheap to copy and to play a move on.
//!
//! A closed board forgets its marks, which can no longer matter, so more positions share a key. Side 0
//! is whoever moved first.

use super::small::{self, ALL, LINES, Places, SmallBoardState};
use crate::Side;
use crate::rules::{Cell, Game, Position, Symmetry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    board: u8,
    place: u8,
}

impl Move {
    pub fn of(cell: Cell) -> Self {
        Self { board: cell.row / 3 * 3 + cell.col / 3, place: cell.row % 3 * 3 + cell.col % 3 }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.board % 3 * 3 + self.place % 3, self.board / 3 * 3 + self.place / 3)
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        Self::of(symmetry.of_cell(self.cell(), Game::Ultimate))
    }

    pub fn board(self) -> usize {
        self.board.into()
    }

    pub fn place(self) -> usize {
        self.place.into()
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    marks: [[Places; 2]; 9],
    states: [[SmallBoardState; 2]; 9],
    won: [Places; 2],
    /// The open boards that a side would win with one mark.
    threatened: [Places; 2],
    /// The boards that a side has won or still could.
    winnable: [Places; 2],
    closed: Places,
    playable: Places,
    mover: u8,
    empty_cells: u8,
    hash: u64,
}

/// Spreads a number over 64 bits, so that a sum of such numbers serves as a key.
fn mix(number: u64) -> u64 {
    let product = u128::from(number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(product as u64 ^ (product >> 64) as u64) * 0xd134_2543_de82_ef95;
    product as u64 ^ (product >> 64) as u64
}

impl Board {
    pub const START: Self = Self {
        marks: [[0; 2]; 9],
        states: [[SmallBoardState::Unstarted; 2]; 9],
        won: [0; 2],
        threatened: [0; 2],
        winnable: [ALL; 2],
        closed: 0,
        playable: ALL,
        mover: 0,
        empty_cells: 81,
        hash: 0,
    };

    pub fn of(position: &Position) -> Self {
        position.moves().iter().fold(Self::START, |board, &cell| board.after(Move::of(cell)))
    }

    pub fn mover(&self) -> Side {
        usize::from(self.mover & 1)
    }

    /// The marks of each side on an open board.
    pub fn marks(&self, board: usize) -> [Places; 2] {
        self.marks[board]
    }

    pub fn states(&self, board: usize) -> [SmallBoardState; 2] {
        self.states[board]
    }

    /// The cells with which `side` would win a small board.
    pub fn threats(&self, board: usize, side: Side) -> Places {
        small::completing(self.marks[board][side]) & !self.marks[board][side ^ 1]
    }

    pub fn is_closed(&self, board: usize) -> bool {
        self.closed >> board & 1 != 0
    }

    /// The only board that the mover may play in, if there is no choice.
    pub fn confined_to(&self) -> Option<usize> {
        (self.playable != 0 && self.playable & (self.playable - 1) == 0)
            .then(|| self.playable.trailing_zeros() as usize)
    }

    /// The empty cells of the open boards: the game lasts no more moves than this.
    pub fn empty_cells(&self) -> u8 {
        self.empty_cells
    }

    pub fn key(&self) -> u64 {
        self.hash ^ mix(1 << 32 | u64::from(self.playable) << 1 | u64::from(self.mover))
    }

    /// Whether the last move won the game.
    pub fn is_lost(&self) -> bool {
        small::has_line(self.won[self.mover() ^ 1])
    }

    /// Whether some line of boards is still open to `side`.
    pub fn can_still_win(&self, side: Side) -> bool {
        small::has_line(self.winnable[side])
    }

    /// The fewest marks with which `side` could win the game, were it never hindered.
    pub fn marks_needed(&self, side: Side) -> u8 {
        let needed = self.states.map(|states| states[side].marks_needed());
        LINES.iter().fold(u8::MAX, |fewest, &[a, b, c]| fewest.min(needed[a] + needed[b] + needed[c]))
    }

    /// Whether the mover can win a small board with this move.
    pub fn can_capture(&self) -> bool {
        self.threatened[self.mover()] & self.playable != 0
    }

    /// A move that wins the game at once.
    pub fn winning_move(&self) -> Option<Move> {
        let mover = self.mover();
        let board = small::each(small::completing(self.won[mover]) & self.threatened[mover] & self.playable).next()?;
        Some(Move { board: board as u8, place: self.threats(board, mover).trailing_zeros() as u8 })
    }

    pub fn captures(&self, step: Move) -> bool {
        self.threats(step.board(), self.mover()) >> step.place & 1 != 0
    }

    /// The legal moves, unless the game is lost.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        small::each(self.playable).flat_map(|board| {
            let [first, second] = self.marks[board];
            small::each(ALL & !(first | second)).map(move |place| Move { board: board as u8, place: place as u8 })
        })
    }

    #[inline(always)]
    pub fn after(&self, step: Move) -> Self {
        let mut next = *self;
        next.play(step);
        next
    }

    fn play(&mut self, step: Move) {
        let (board, mover, other) = (step.board(), self.mover(), self.mover() ^ 1);
        let (mine, theirs) = (self.marks[board][mover] | 1 << step.place, self.marks[board][other]);
        let bit = 1 << board;
        self.hash ^= Self::hash_of(board, mover, self.marks[board][mover], theirs);
        self.empty_cells -= 1;
        if small::has_line(mine) {
            self.won[mover] |= bit;
            self.closed |= bit;
            self.empty_cells -= (ALL & !(mine | theirs)).count_ones() as u8;
            self.hash ^= Self::hash_of(board, mover, ALL, 0);
            self.set(board, mover, 0, SmallBoardState::Won);
            self.set(board, other, 0, SmallBoardState::Unwinnable);
        } else if mine | theirs == ALL {
            self.closed |= bit;
            self.hash ^= Self::hash_of(board, mover, ALL, ALL);
            self.set(board, mover, 0, SmallBoardState::Unwinnable);
            self.set(board, other, 0, SmallBoardState::Unwinnable);
        } else {
            self.hash ^= Self::hash_of(board, mover, mine, theirs);
            self.set(board, mover, mine, SmallBoardState::of(mine, theirs));
            self.set(board, other, theirs, SmallBoardState::of(theirs, mine));
        }
        self.playable = if self.is_closed(step.place()) { ALL & !self.closed } else { 1 << step.place };
        self.mover ^= 1;
    }

    #[inline(always)]
    fn set(&mut self, board: usize, side: Side, marks: Places, state: SmallBoardState) {
        let with = |boards: Places, holds: bool| boards & !(1 << board) | Places::from(holds) << board;
        self.marks[board][side] = marks;
        self.states[board][side] = state;
        self.threatened[side] =
            with(self.threatened[side], matches!(state, SmallBoardState::Threat | SmallBoardState::Fork));
        self.winnable[side] = with(self.winnable[side], state != SmallBoardState::Unwinnable);
    }

    /// A closed board is hashed as marks that no open board has.
    fn hash_of(board: usize, side: Side, its: Places, others: Places) -> u64 {
        mix((board as u64) << 18 | u64::from(its) << (9 * side) | u64::from(others) << (9 * (side ^ 1)))
    }

    /// How many ways there are to play `depth` more moves.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if self.is_lost() => 0,
            1 => self.moves().count() as u64,
            _ => self.moves().map(|step| self.after(step).perft(depth - 1)).sum(),
        }
    }
}
