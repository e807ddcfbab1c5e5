//! The searches' board, which knows what a mark on each empty cell would make, for both sides.
//!
//! A move changes only the cells within sight of it on its four lines, so only those are looked up
//! again, and the totals move by the difference.

use super::line_id::{Neighbours, REACH};
use super::pattern::Patterns;
use super::pattern_code::{PatternCode, THREATS, Threats};
use crate::Side;
use crate::bits::set_bits;
use crate::rules::{Cell, DIRECTIONS, Game, Shape};
use crate::splitmix::splitmix;

/// A cell's place in the order a1, b1, and so on.
pub type Square = usize;

/// A power of two above the 400 cells of the largest board, so that indexing needs no check.
pub const SQUARES: usize = 512;
/// The lower of each cell's two bits in a line.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// The cells of each kind of threat but `BUILD` are counted in so many bits of one word.
const TALLY_BITS: u32 = 9;
/// What a cell of each kind adds to that word.
const TALLIES: [u64; 256] = {
    let (mut tallies, mut kind) = ([0; 256], 1);
    while kind < 8 {
        tallies[1 << kind] = 1 << ((kind - 1) * TALLY_BITS);
        kind += 1;
    }
    tallies
};

#[derive(Clone, Copy, Default)]
struct Totals {
    hash: u64,
    tallies: [u64; 2],
}

/// A cell as it was before a move changed it.
#[derive(Clone, Copy)]
struct Change {
    pattern_codes: u32,
    square: u16,
    threats: [Threats; 2],
}

struct Played {
    square: Square,
    totals: Totals,
    changes: usize,
}

pub struct Board {
    game: Game,
    /// How far apart the ends of a line are.
    reach: usize,
    /// How far a mark can matter: as far as a line reaches, and one further if it must not be too long.
    sight: usize,
    patterns: &'static Patterns,
    threats_of: &'static [Threats; 1 << 16],
    cells: [Cell; SQUARES],
    steps: [usize; 4],
    /// Two bits a cell, after as many cells of edge as are in sight.
    lines: [[u64; 64]; 4],
    /// Side 0's pattern code, with side 1's above it. A taken cell is dead for both.
    pattern_codes: [u32; SQUARES],
    threats: [[Threats; SQUARES]; 2],
    totals: Totals,
    turn: Side,
    played: Vec<Played>,
    changes: Vec<Change>,
}

/// Which line of a direction holds a cell, and how far along it the cell is.
#[inline]
fn place(cell: Cell, direction: usize) -> (usize, usize) {
    let (col, row) = (usize::from(cell.col), usize::from(cell.row));
    let (line, along) = [(row, col), (col, row), (col + 32 - row, row), (col + row, row)][direction];
    (line % 64, along)
}

impl Board {
    /// Sets out the marks, oldest first. They need not alternate.
    pub fn new(shape: Shape, marks: impl Iterator<Item = (Cell, Side)>, turn: Side) -> Self {
        let (game, patterns) = (Game::Grid(shape), Patterns::of(shape));
        let mut board = Self {
            game,
            reach: usize::from(shape.k()) - 1,
            sight: patterns.sight(),
            patterns,
            threats_of: &THREATS,
            cells: [Cell::new(0, 0); SQUARES],
            steps: DIRECTIONS.map(|(across, up)| (across + up * shape.width() as i8) as usize),
            lines: [[u64::MAX; 64]; 4],
            pattern_codes: [0; SQUARES],
            threats: [[0; SQUARES]; 2],
            totals: Totals::default(),
            turn,
            played: Vec::new(),
            changes: Vec::new(),
        };
        for (square, cell) in game.cells().enumerate() {
            board.cells[square] = cell;
            board.flip(square, 3);
        }
        let mut totals = Totals::default();
        for square in 0..game.cell_count() {
            let both = |direction| board.patterns.at(board.around(square, direction)) << (4 * direction);
            board.set(square, (0..4).map(both).sum(), &mut totals);
        }
        board.totals = totals;
        for (cell, side) in marks {
            board.turn = side;
            board.play(game.index(cell));
        }
        board.turn = turn;
        board
    }

    pub fn play(&mut self, square: Square) {
        let mut totals = self.totals;
        self.played.push(Played { square, totals, changes: self.changes.len() });
        totals.hash ^= splitmix((2 * square + self.turn) as u64);
        self.flip(square, 1 << self.turn);
        self.set(square, 0, &mut totals);
        for direction in 0..4 {
            let (line, along) = place(self.cell(square), direction);
            let line = self.lines[direction][line];
            for bit in set_bits(self.gaps(line >> (2 * along))) {
                let other = self.step(square, direction, bit);
                let both = self.patterns.at(line >> (2 * along + bit - 2 * self.sight));
                let others = self.pattern_codes[other] & !(0x000F_000F << (4 * direction));
                self.set(other, others | both << (4 * direction), &mut totals);
            }
        }
        self.totals = totals;
        self.pass();
    }

    pub fn undo(&mut self) {
        let Some(Played { square, totals, changes }) = self.played.pop() else { return };
        self.pass();
        self.flip(square, 1 << self.turn);
        self.totals = totals;
        // A move changes no cell twice, so the order does not matter.
        for change in &self.changes[changes..] {
            let square = usize::from(change.square) % SQUARES;
            self.pattern_codes[square] = change.pattern_codes;
            [self.threats[0][square], self.threats[1][square]] = change.threats;
        }
        self.changes.truncate(changes);
    }

    /// Hands over the turn. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn ^= 1;
    }

    #[inline]
    fn flip(&mut self, square: Square, bits: u64) {
        for direction in 0..4 {
            let (line, along) = place(self.cell(square), direction);
            self.lines[direction][line] ^= bits << (2 * (along + self.sight));
        }
    }

    #[inline(always)]
    fn set(&mut self, square: Square, pattern_codes: u32, totals: &mut Totals) {
        let before = std::mem::replace(&mut self.pattern_codes[square], pattern_codes);
        let mut change = Change { pattern_codes: before, square: square as u16, threats: [0; 2] };
        for side in 0..2 {
            let new = self.threats_of[usize::from((pattern_codes >> (16 * side)) as PatternCode)];
            let old = std::mem::replace(&mut self.threats[side][square], new);
            totals.tallies[side] = totals.tallies[side] + TALLIES[usize::from(new)] - TALLIES[usize::from(old)];
            change.threats[side] = old;
        }
        self.changes.push(change);
    }

    /// The line through a cell, from the first cell in sight.
    #[inline]
    fn around(&self, square: Square, direction: usize) -> u64 {
        let (line, along) = place(self.cell(square), direction);
        self.lines[direction][line] >> (2 * along)
    }

    /// The low bit of each empty cell in sight, of a line as `around` gives it.
    #[inline]
    fn gaps(&self, around: u64) -> u64 {
        !(around | around >> 1) & LOW_BITS & ((4 << (4 * self.sight)) - 1)
    }

    /// The cell at a bit of a line as `around` gives it.
    #[inline]
    fn step(&self, square: Square, direction: usize, bit: usize) -> Square {
        (square + bit / 2 * self.steps[direction]).wrapping_sub(self.sight * self.steps[direction]) % SQUARES
    }

    /// What lies either side of a cell in one direction. Lines must be of five or more.
    #[inline]
    pub fn neighbours(&self, square: Square, direction: usize) -> Neighbours {
        self.middle_of(self.around(square, direction))
    }

    /// Each empty cell in sight of a cell in one direction, with its neighbours.
    #[inline(always)]
    pub fn neighbours_around(&self, square: Square, direction: usize) -> impl Iterator<Item = (Square, Neighbours)> {
        let (line, along) = place(self.cell(square), direction);
        let line = self.lines[direction][line];
        set_bits(self.gaps(line >> (2 * along))).map(move |bit| {
            (self.step(square, direction, bit), self.middle_of(line >> (2 * along + bit - 2 * self.sight)))
        })
    }

    #[inline(always)]
    fn middle_of(&self, around: u64) -> Neighbours {
        let cells = around >> (2 * (self.sight - REACH));
        (cells & 0xFF | cells >> 2 & 0xFF00) as Neighbours
    }

    /// The other empty cells of each segment of k through an empty cell, in one direction, that
    /// can still become a line of `side` and has at most `most` such cells.
    pub fn partners(&self, square: Square, direction: usize, side: Side, most: u32) -> impl Iterator<Item = Square> {
        let around = self.around(square, direction);
        let gaps = self.gaps(around) & !(1 << (2 * self.sight));
        let blocked = around >> (1 - side);
        let overrunning = if self.is_exact() { around >> side & !blocked } else { 0 };
        let is_open =
            |&segment: &u64| blocked & segment == 0 && overrunning & (segment << 2 | segment >> 2) & !segment == 0;
        let starts = self.sight - self.reach..=self.sight;
        let segments = starts.map(|start| (LOW_BITS & ((4 << (2 * self.reach)) - 1)) << (2 * start));
        let open = segments.filter(is_open).map(|segment| segment & gaps);
        let found = open.filter(|gaps| gaps.count_ones() <= most).fold(0, |all, gaps| all | gaps);
        set_bits(found).map(move |bit| self.step(square, direction, bit))
    }

    /// Whether two cells lie in one segment of k.
    pub fn in_line(&self, a: Square, b: Square) -> bool {
        let (a, b) = (self.cell(a), self.cell(b));
        let (across, up) = (a.col.abs_diff(b.col), a.row.abs_diff(b.row));
        (across == 0 || up == 0 || across == up) && usize::from(across.max(up)) <= self.reach
    }

    /// Whether a line that is too long does not win.
    pub fn is_exact(&self) -> bool {
        self.sight > self.reach
    }

    /// Whether a side can still make any line.
    pub fn has_room(&self, side: Side) -> bool {
        (0..self.game.cell_count()).any(|square| self.pattern_code(side, square) != 0)
    }

    pub fn turn(&self) -> Side {
        self.turn & 1
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash ^ self.turn as u64
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.cells[square % SQUARES]
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.game.index(cell)
    }

    /// The moves made, the latest first.
    pub fn history(&self) -> impl Iterator<Item = Square> {
        self.played.iter().rev().map(|played| played.square)
    }

    /// Each cell that the last move changed, with both sides' pattern codes before it.
    #[inline]
    pub fn last_changes(&self) -> impl Iterator<Item = (Square, [PatternCode; 2])> {
        let changes = &self.changes[self.played.last().map_or(self.changes.len(), |played| played.changes)..];
        changes
            .iter()
            .map(|it| (it.square.into(), [it.pattern_codes as PatternCode, (it.pattern_codes >> 16) as PatternCode]))
    }

    pub fn empty_count(&self) -> usize {
        self.game.cell_count() - self.played.len()
    }

    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        (0..self.game.cell_count()).filter(|&square| self.around(square, 0) >> (2 * self.sight) & 3 == 0)
    }

    pub fn pattern_code(&self, side: Side, square: Square) -> PatternCode {
        (self.pattern_codes[square % SQUARES] >> (16 * side)) as PatternCode
    }

    /// Whether a move here by `side` makes one of these threats.
    pub fn makes(&self, side: Side, square: Square, threats: Threats) -> bool {
        self.threats[side][square % SQUARES] & threats != 0
    }

    /// At how many cells `side` can make one of these threats, `BUILD` apart.
    #[inline(always)]
    pub fn count(&self, side: Side, threats: Threats) -> u64 {
        let tally = |kind: u32| self.totals.tallies[side] >> ((kind - 1) * TALLY_BITS) & ((1 << TALLY_BITS) - 1);
        (1..8).filter(|kind| threats >> kind & 1 != 0).map(tally).sum()
    }

    /// A side's strongest kind of threat, from 0 for none but `BUILD` to 7 for `FIVE`.
    pub fn strongest(&self, side: Side) -> usize {
        (63 - (self.totals.tallies[side] << 1 | 1).leading_zeros()).div_ceil(TALLY_BITS) as usize
    }

    #[inline(always)]
    pub fn can_make(&self, side: Side, threats: Threats) -> bool {
        self.count(side, threats) != 0
    }

    /// The cells at which `side` can make one of these threats, found eight at a time.
    #[inline]
    pub fn squares(&self, side: Side, threats: Threats) -> impl Iterator<Item = Square> {
        let words = &self.threats[side].as_chunks::<8>().0[..self.game.cell_count().div_ceil(8)];
        words.iter().enumerate().flat_map(move |(index, &word)| {
            set_bits(u64::from_le_bytes(word) & u64::from_le_bytes([threats; 8])).map(move |bit| 8 * index + bit / 8)
        })
    }

    /// The cells at which either side can add to a line.
    #[inline]
    pub fn candidate_squares(&self) -> impl Iterator<Item = Square> {
        let words = self.threats[0].as_chunks::<8>().0.iter().zip(self.threats[1].as_chunks::<8>().0);
        words.take(self.game.cell_count().div_ceil(8)).enumerate().flat_map(|(index, (&one, &other))| {
            // Sets the top bit of each byte that is not zero.
            let (bytes, low) = (u64::from_le_bytes(one) | u64::from_le_bytes(other), u64::from_le_bytes([0x7F; 8]));
            set_bits((((bytes & low) + low) | bytes) & !low).map(move |bit| 8 * index + bit / 8)
        })
    }
}
