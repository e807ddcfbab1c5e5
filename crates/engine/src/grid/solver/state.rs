//! A position as the search sees it: the lines that each side may yet fill, and their empty cells.
//!
//! Every question is whether one side, the *maker*, fills a line before its *breaker* does. In normal
//! play the maker is the would-be winner, and in misère the would-be loser. Everything here holds in both:
//! - A line that its side has too few moves left to fill cannot end the game in time.
//! - A line whose empty cells include all those of another line of the same side is never filled first.
//!
//! Forgetting such lines, and the marks themselves, makes many positions one state.

use super::board::Board;
use super::key::{Key, SymmetricHash};
use super::set::Set;

/// Whether a player is the one who must end up with a line.
pub type Role = usize;
pub const MAKER: Role = 0;
pub const BREAKER: Role = 1;

const LONGEST: usize = 6;

/// The weight of a full line. Each empty cell halves it.
pub const FULL: u32 = 1 << LONGEST;

/// How many moves a side makes up to the maker's last.
pub fn moves_of(side: Role, turn: Role, maker_moves: u8) -> usize {
    maker_moves.saturating_sub(u8::from(side == BREAKER && turn == MAKER)).into()
}

/// What can be said of a state without searching.
pub enum StaticResult {
    /// Whether the maker's line gets made.
    Settled(bool),
    /// The maker, who is to move, wins by playing here.
    WinsAt(usize),
    /// No other move is better.
    Play(usize),
    Open,
}

#[derive(Clone)]
pub struct State<const C: usize, const L: usize> {
    pub lines: [Set<L>; 2],
    /// The empty cells on those lines.
    pub cells: Set<C>,
    /// How many other cells are empty.
    pub spare: usize,
    pub turn: Role,
    /// How many more moves the maker may make.
    pub moves: u8,
    /// At index n, the lines with at most n + 1 empty cells.
    short: [Set<L>; LONGEST - 1],
    hashes: SymmetricHash,
}

impl<const C: usize, const L: usize> State<C, L> {
    const BLANK: Self = Self {
        lines: [Set::EMPTY; 2],
        cells: Set::EMPTY,
        spare: 0,
        turn: MAKER,
        moves: 0,
        short: [Set::EMPTY; LONGEST - 1],
        hashes: SymmetricHash::ZERO,
    };

    pub fn new(board: &Board<C, L>, lines: [Set<L>; 2], spare: usize, turn: Role, moves: u8) -> Self {
        let cells = board.cells_on(lines[MAKER] | lines[BREAKER]);
        let mut state = Self { lines, cells, spare, turn, moves, ..Self::BLANK };
        for (line, cells) in board.cells_of.iter().enumerate() {
            state.short[cells.len() - 1..].iter_mut().for_each(|short| short.insert(line));
        }
        for side in [MAKER, BREAKER] {
            state.drop_longer_than(board, side, lines[side]);
        }
        state.trim(board);
        state.rehash(board, &Self::BLANK);
        state
    }

    /// A side's lines with at most so many empty cells.
    pub fn needing(&self, side: Role, cells: usize) -> Set<L> {
        match cells {
            0 => Set::EMPTY,
            1..LONGEST => self.lines[side] & self.short[cells - 1],
            _ => self.lines[side],
        }
    }

    /// The cells that would fill a line for a side.
    pub fn completing(&self, board: &Board<C, L>, side: Role) -> Set<C> {
        board.cells_on(self.needing(side, 1)) & self.cells
    }

    /// The total weight of a side's lines.
    pub fn potential(&self, side: Role) -> u32 {
        let lines = self.lines[side];
        let extra = |(at, &short): (usize, &Set<L>)| (lines & short).len() as u32 * (FULL >> (at + 2));
        lines.len() as u32 + self.short.iter().enumerate().map(extra).sum::<u32>()
    }

    /// Gives each empty cell the total weight of the lines through it, whoever's they are.
    /// A line that the move would bring within one cell of full counts three times.
    pub fn weigh(&self, board: &Board<C, L>, weights: &mut [u32]) {
        weights.fill(0);
        for side in [MAKER, BREAKER] {
            for need in 1..=LONGEST {
                let weight = (FULL >> need) * if side == self.turn && need == 2 { 3 } else { 1 };
                for line in self.needing(side, need) - self.needing(side, need - 1) {
                    (board.cells_of[line] & self.cells).into_iter().for_each(|cell| weights[cell] += weight);
                }
            }
        }
    }

    /// The other cells that lie on every line through this one, whoever's the line is.
    pub fn covering(&self, board: &Board<C, L>, cell: usize) -> Set<C> {
        let mut others = self.cells - Set::of(cell);
        for line in self.lines_through(board, cell) {
            others &= board.cells_of[line];
            if others.is_empty() {
                break;
            }
        }
        others
    }

    pub fn lines_through(&self, board: &Board<C, L>, cell: usize) -> Set<L> {
        board.lines_through[cell] & (self.lines[MAKER] | self.lines[BREAKER])
    }

    /// Plays a cell that fills no line.
    pub fn play(&mut self, board: &Board<C, L>, cell: usize) {
        let through = board.lines_through[cell];
        self.cells.remove(cell);
        self.lines[self.turn ^ 1] -= through;
        for at in 0..LONGEST - 2 {
            self.short[at] |= self.short[at + 1] & through;
        }
        self.short[LONGEST - 2] |= through;
        self.drop_longer_than(board, self.turn, through);
        self.pass();
    }

    pub fn pass(&mut self) {
        self.moves = self.moves.saturating_sub(u8::from(self.turn == MAKER));
        self.turn ^= 1;
    }

    /// Drops a side's lines that include the empty cells of one of `lines`.
    fn drop_longer_than(&mut self, board: &Board<C, L>, side: Role, lines: Set<L>) {
        for line in lines & self.lines[side] {
            if self.lines[side].contains(line) {
                let cells = (board.cells_of[line] & self.cells).into_iter();
                self.lines[side] -= cells.fold(self.lines[side], |longer, cell| longer & board.lines_through[cell]);
                self.lines[side].insert(line);
            }
        }
    }

    /// Drops the lines that there is no time to fill, and counts the cells left on no line as spare.
    pub fn trim(&mut self, board: &Board<C, L>) {
        self.lines = [MAKER, BREAKER].map(|side| self.needing(side, moves_of(side, self.turn, self.moves)));
        let live = board.cells_on(self.lines[MAKER] | self.lines[BREAKER]);
        self.spare += (self.cells - live).len();
        self.cells &= live;
    }

    pub fn key(&self) -> Key {
        self.hashes.key(self.turn)
    }

    /// Brings the hash up to date, given a state whose hash is right.
    pub fn rehash(&mut self, board: &Board<C, L>, earlier: &Self) {
        let mut hashes = earlier.hashes;
        (self.cells ^ earlier.cells).into_iter().for_each(|cell| hashes ^= &board.cell_hashes[cell]);
        for side in [MAKER, BREAKER] {
            (self.lines[side] ^ earlier.lines[side])
                .into_iter()
                .for_each(|line| hashes ^= &board.line_hashes[line][side]);
        }
        self.hashes = hashes;
    }
}
