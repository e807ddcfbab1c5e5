//! What a mark on an empty cell would make of one line through it.
//!
//! Patterns have their five-in-a-row names whatever k is: a four is one mark short of a line, and a
//! three is two short. Each is defined by what one more mark can make of it, counting only lines
//! through the cell, so k - 1 cells either side decide it.

use std::sync::OnceLock;

pub type Pattern = u8;

/// There is no room for a line.
pub const DEAD: Pattern = 0;
const ONE: Pattern = 1;
const OPEN_ONE: Pattern = 2;
pub const TWO: Pattern = 3;
/// Can become an open three. The next two patterns can in three ways, and in more.
pub const OPEN_TWO: Pattern = 4;
/// Can become a four.
pub const THREE: Pattern = 7;
/// Can become an open four. The next pattern can in two ways or more.
pub const OPEN_THREE: Pattern = 8;
/// Exactly one cell completes the line.
pub const FOUR: Pattern = 10;
/// Two cells complete the line.
pub const OPEN_FOUR: Pattern = 11;
pub const FIVE: Pattern = 12;
pub const PATTERNS: usize = 13;

/// One side's marks outwards from the cell, a bit each, then a 1 where its room ends.
type Arm = usize;
const ARMS: usize = 1 << 6;
/// Both sides' arms come in at most 120 combinations.
const VIEWS: usize = 128;

/// Both sides' patterns for every neighbourhood of a cell.
pub struct Patterns {
    reach: usize,
    behind: [u8; 1 << 10],
    ahead: [u8; 1 << 10],
    both: Vec<[u32; VIEWS]>,
}

impl Patterns {
    pub fn of_length(k: u8) -> &'static Self {
        static TABLES: [OnceLock<Box<Patterns>>; 7] = [const { OnceLock::new() }; 7];
        TABLES[usize::from(k)].get_or_init(|| Box::new(Self::new(usize::from(k) - 1)))
    }

    fn new(reach: usize) -> Self {
        let mut views: Vec<[Arm; 2]> = Vec::new();
        let mut number = |view| {
            views.iter().position(|&seen| seen == view).unwrap_or_else(|| {
                views.push(view);
                views.len() - 1
            }) as u8
        };
        let (mut behind, mut ahead) = ([0; 1 << 10], [0; 1 << 10]);
        for cells in 0..1 << (2 * reach) {
            let contents = (0..reach).map(|place| cells >> (2 * place) & 3);
            behind[cells] = number([0, 1].map(|side| arm(contents.clone().rev(), side)));
            ahead[cells] = number([0, 1].map(|side| arm(contents.clone(), side)));
        }
        let patterns = classify_all(reach);
        let mut both = vec![[0; VIEWS]; views.len()];
        for (row, left) in both.iter_mut().zip(&views) {
            for (entry, right) in row.iter_mut().zip(&views) {
                *entry = u32::from(patterns[left[0]][right[0]]) | u32::from(patterns[left[1]][right[1]]) << 16;
            }
        }
        Self { reach, behind, ahead, both }
    }

    /// Side 0's pattern, and side 1's 16 bits higher. `line` starts k - 1 cells before the cell and
    /// has two bits a cell: one for each side, and both for the edge.
    #[inline]
    pub fn at(&self, line: u64) -> u32 {
        let arm = |cells: u64| cells as usize & ((1 << (2 * self.reach)) - 1) & 1023;
        let (behind, ahead) = (self.behind[arm(line)], self.ahead[arm(line >> (2 * self.reach + 2))]);
        self.both[usize::from(behind)][usize::from(ahead) % VIEWS]
    }
}

fn arm(outwards: impl Iterator<Item = usize>, side: usize) -> Arm {
    let room = outwards.take_while(|content| content & (2 >> side) == 0);
    let (marks, end) = room.fold((0, 1), |(marks, bit), content| (marks | (bit * (content >> side & 1)), bit << 1));
    marks | end
}

fn classify_all(reach: usize) -> [[Pattern; ARMS]; ARMS] {
    let gaps = |arm: Arm| (0..arm.ilog2()).map(|place| 1 << place).filter(move |bit| arm & bit == 0);
    let run = |arm: Arm| arm.trailing_ones().min(arm.ilog2()) as usize;
    let mut patterns = [[DEAD; ARMS]; ARMS];
    // One more mark makes an arm a greater number, so what it leads to is already known.
    for left in (1..2 << reach).rev() {
        for right in (1..2 << reach).rev() {
            if run(left) + run(right) >= reach {
                patterns[left][right] = FIVE;
            } else if (left.ilog2() + right.ilog2()) as usize >= reach {
                let on_left = gaps(left).map(|bit| patterns[left | bit][right]);
                let on_right = gaps(right).map(|bit| patterns[left][right | bit]);
                patterns[left][right] = one_short_of(on_left.chain(on_right));
            }
        }
    }
    patterns
}

fn one_short_of(next: impl Iterator<Item = Pattern> + Clone) -> Pattern {
    let ways = |least: Pattern| next.clone().filter(|&pattern| pattern >= least).count() as u8;
    match next.clone().max().unwrap_or(DEAD) {
        FIVE.. => FOUR + u8::from(ways(FIVE) > 1),
        OPEN_FOUR => OPEN_THREE + u8::from(ways(OPEN_FOUR) > 1),
        FOUR => THREE,
        OPEN_THREE..FOUR => OPEN_TWO + ways(OPEN_THREE).clamp(2, 4) - 2,
        THREE => TWO,
        OPEN_TWO..THREE => OPEN_ONE,
        ..OPEN_TWO => ONE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// X's pattern at the middle of a line of x, o, # for the edge and dots.
    fn pattern(line: &str) -> Pattern {
        let bits = line.bytes().rev().fold(0, |bits, cell| bits << 2 | ".xo#".find(char::from(cell)).unwrap() as u64);
        Patterns::of_length(line.len().div_ceil(2) as u8).at(bits) as Pattern
    }

    #[test]
    fn lines_get_their_usual_names() {
        assert_eq!(pattern(".xxx.xx.."), FIVE);
        assert_eq!(pattern("..xx.x..."), OPEN_FOUR);
        assert_eq!(pattern("x.xx.x.x."), OPEN_FOUR);
        assert_eq!(pattern("oxxx....."), FOUR);
        assert_eq!(pattern(".xx......"), OPEN_THREE);
        assert_eq!(pattern("o.xx..#.."), THREE);
        assert_eq!(pattern(".oxx.xo.."), DEAD);
        assert_eq!(pattern(".x..."), OPEN_FOUR);
        assert_eq!(pattern("..xxx.x...."), OPEN_FOUR);
    }
}
