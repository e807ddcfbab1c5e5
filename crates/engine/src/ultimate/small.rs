//! One three-by-three arrangement: the cells of a small board, or the nine boards themselves.

use crate::bits::set_bits;

/// A set of places: bit 0 is the bottom left and bit 8 the top right.
pub type Places = u16;

pub const ALL: Places = 0o777;
pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// What a set of places does to the lines. A set of lines has a bit for each of [`LINES`].
#[derive(Clone, Copy)]
struct Pattern {
    completing: Places,
    touched_lines: u8,
    has_line: bool,
}

static PATTERNS: [Pattern; 512] = {
    let mut patterns = [Pattern { completing: 0, touched_lines: 0, has_line: false }; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let (held, line) = (index / LINES.len(), index % LINES.len());
        let [a, b, c] = LINES[line];
        let missing = (1 << a | 1 << b | 1 << c) & !(held as Places);
        match missing.count_ones() {
            0 => patterns[held].has_line = true,
            1 => patterns[held].completing |= missing,
            _ => {}
        }
        patterns[held].touched_lines |= ((missing.count_ones() < 3) as u8) << line;
        index += 1;
    }
    patterns
};

fn pattern(places: Places) -> Pattern {
    PATTERNS[usize::from(places & ALL)]
}

pub fn has_line(places: Places) -> bool {
    pattern(places).has_line
}

/// The places that would each make a line with `held`.
pub fn completing(held: Places) -> Places {
    pattern(held).completing
}

pub fn each(places: Places) -> impl Iterator<Item = usize> {
    set_bits(places.into())
}

/// How near one player is to winning a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SmallBoardState {
    Unwinnable,
    Unstarted,
    OneLineBegun,
    TwoLinesBegun,
    ManyLinesBegun,
    Threat,
    Fork,
    Won,
}

impl SmallBoardState {
    /// For the holder of `mine`, on an open board.
    pub fn of(mine: Places, theirs: Places) -> Self {
        use SmallBoardState::*;
        // Looked up rather than branched on, since a search cannot predict the branches.
        const BY_THREATS_AND_LINES_BEGUN: [[SmallBoardState; 4]; 3] =
            [[Unstarted, OneLineBegun, TwoLinesBegun, ManyLinesBegun], [Threat; 4], [Fork; 4]];
        let open_lines = !pattern(theirs).touched_lines;
        let begun = count_to_three((open_lines & pattern(mine).touched_lines).into());
        let threats = count_to_three(completing(mine) & !theirs).min(2);
        if open_lines == 0 { Unwinnable } else { BY_THREATS_AND_LINES_BEGUN[threats][begun] }
    }

    /// The fewest marks that win the board. For a hopeless one, more than a game has.
    pub fn marks_needed(self) -> u8 {
        [82, 3, 2, 2, 2, 1, 1, 0][self as usize]
    }
}

fn count_to_three(bits: u16) -> usize {
    let but_one = bits & bits.wrapping_sub(1);
    usize::from(bits != 0) + usize::from(but_one != 0) + usize::from(but_one & but_one.wrapping_sub(1) != 0)
}
