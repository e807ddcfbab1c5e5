//! The position as bitboards, cheap to copy and to play a move on.
//!
//! A closed board forgets its marks, which can no longer matter, so more positions share a key.

use super::small::{self, ALL, LINES, Places, Standing, Symmetry};
use crate::rules::{Cell, Position};

/// 0 for whoever moved first, 1 for the other.
pub type Side = usize;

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

    pub fn board(self) -> usize {
        self.board.into()
    }

    pub fn place(self) -> usize {
        self.place.into()
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        Self { board: symmetry.apply(self.board()) as u8, place: symmetry.apply(self.place()) as u8 }
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    marks: [[Places; 2]; 9],
    standings: [[Standing; 2]; 9],
    won: [Places; 2],
    /// The open boards that a side would win with one mark.
    threatened: [Places; 2],
    /// The boards that a side has won or still could.
    hopeful: [Places; 2],
    closed: Places,
    playable: Places,
    mover: u8,
    empty_cells: u8,
    hash: u64,
}

/// Spreads a number over 64 bits, so that a sum of such numbers serves as a key.
fn scatter(number: u64) -> u64 {
    let product = u128::from(number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(product as u64 ^ (product >> 64) as u64) * 0xd134_2543_de82_ef95;
    product as u64 ^ (product >> 64) as u64
}

impl Board {
    pub const START: Self = Self {
        marks: [[0; 2]; 9],
        standings: [[Standing::Unstarted; 2]; 9],
        won: [0; 2],
        threatened: [0; 2],
        hopeful: [ALL; 2],
        closed: 0,
        playable: ALL,
        mover: 0,
        empty_cells: 81,
        hash: 0,
    };

    pub fn of(position: &Position, symmetry: Symmetry) -> Self {
        position.moves().iter().fold(Self::START, |board, &cell| board.after(Move::of(cell).turned(symmetry)))
    }

    pub fn mover(&self) -> Side {
        usize::from(self.mover & 1)
    }

    /// The marks of each side on an open board.
    pub fn marks(&self, board: usize) -> [Places; 2] {
        self.marks[board]
    }

    pub fn standings(&self, board: usize) -> [Standing; 2] {
        self.standings[board]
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
        self.hash ^ scatter(1 << 32 | u64::from(self.playable) << 1 | u64::from(self.mover))
    }

    /// Whether the last move won the game.
    pub fn is_lost(&self) -> bool {
        small::has_line(self.won[self.mover() ^ 1])
    }

    /// Whether some line of boards is still open to `side`.
    pub fn has_hope(&self, side: Side) -> bool {
        small::has_line(self.hopeful[side])
    }

    /// The fewest marks with which `side` could win the game, were it never hindered.
    pub fn marks_needed(&self, side: Side) -> u8 {
        let needed = self.standings.map(|standings| standings[side].marks_needed());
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

    #[inline]
    pub fn after(&self, step: Move) -> Self {
        let (board, mover) = (step.board(), self.mover());
        let bit = 1 << board;
        let mut next = *self;
        let mut marks = self.marks[board];
        let old_hash = Self::hash_of(board, marks);
        marks[mover] |= 1 << step.place;
        let empty = ALL & !(marks[0] | marks[1]);
        let is_won = small::has_line(marks[mover]);
        let mut standings = [Standing::Hopeless; 2];
        next.empty_cells -= 1;
        if is_won || empty == 0 {
            // The hash of a closed board is that of marks which no open board has.
            let mut filled = [ALL; 2];
            if is_won {
                (standings[mover], filled[mover ^ 1]) = (Standing::Won, 0);
                next.won[mover] |= bit;
            }
            next.hash ^= old_hash ^ Self::hash_of(board, filled);
            next.marks[board] = [0; 2];
            next.closed |= bit;
            next.empty_cells -= empty.count_ones() as u8;
        } else {
            standings = [Standing::of(marks[0], marks[1]), Standing::of(marks[1], marks[0])];
            next.hash ^= old_hash ^ Self::hash_of(board, marks);
            next.marks[board] = marks;
        }
        next.standings[board] = standings;
        for (side, standing) in standings.into_iter().enumerate() {
            let with = |boards: Places, holds: bool| boards & !bit | Places::from(holds) << board;
            next.threatened[side] = with(self.threatened[side], matches!(standing, Standing::Threat | Standing::Fork));
            next.hopeful[side] = with(self.hopeful[side], standing != Standing::Hopeless);
        }
        next.playable = if next.is_closed(step.place()) { ALL & !next.closed } else { 1 << step.place };
        next.mover ^= 1;
        next
    }

    fn hash_of(board: usize, [first, second]: [Places; 2]) -> u64 {
        scatter((board as u64) << 18 | u64::from(first) << 9 | u64::from(second))
    }

    /// How many ways there are to play `depth` more moves.
    pub fn paths(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if self.is_lost() => 0,
            1 => self.moves().count() as u64,
            _ => self.moves().map(|step| self.after(step).paths(depth - 1)).sum(),
        }
    }
}
