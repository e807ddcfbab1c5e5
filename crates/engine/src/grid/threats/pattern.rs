//! What a mark on an empty cell would make of one line through it.
//!
//! Patterns have their five-in-a-row names whatever k is: a four is one mark short of a line, and a
//! three is two short. Each is defined by what one more mark can make of it, counting only lines
//! through the cell, so k - 1 cells either side decide it, or k if a line must not be too long.

use std::sync::OnceLock;

use crate::rules::Shape;

pub type Pattern = u8;

/// There is no room for a line, or it would be too long.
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
pub type Arm = usize;
const ARMS: usize = 1 << 7;
/// The two sides' arms have fewer than 256 combinations. The padding avoids cache conflicts between rows.
const VIEWS: usize = 256 + 16;
/// Two bits for each of up to six cells.
const ARM_CONTENTS: usize = 1 << 12;

/// Both sides' patterns for every neighbourhood of a cell.
pub struct Patterns {
    sight: usize,
    behind: [u8; ARM_CONTENTS],
    ahead: [u8; ARM_CONTENTS],
    both: Vec<[u32; VIEWS]>,
}

impl Patterns {
    pub fn of(shape: Shape) -> &'static Self {
        static TABLES: [[OnceLock<Box<Patterns>>; 7]; 2] = [const { [const { OnceLock::new() }; 7] }; 2];
        let k = usize::from(shape.k());
        let beyond = usize::from(!shape.is_line(k + 1));
        TABLES[beyond][k].get_or_init(|| Box::new(Self::new(shape, k - 1 + beyond)))
    }

    fn new(shape: Shape, sight: usize) -> Self {
        let (reach, mut views) = (usize::from(shape.k()) - 1, Vec::<[Arm; 2]>::new());
        let mut number = |view| {
            views.iter().position(|&seen| seen == view).unwrap_or_else(|| {
                views.push(view);
                views.len() - 1
            }) as u8
        };
        let (mut behind, mut ahead) = ([0; ARM_CONTENTS], [0; ARM_CONTENTS]);
        for cells in 0..1 << (2 * sight) {
            let contents = (0..sight).map(|place| cells >> (2 * place) & 3);
            behind[cells] = number([0, 1].map(|side| arm(contents.clone().rev(), side, reach)));
            ahead[cells] = number([0, 1].map(|side| arm(contents.clone(), side, reach)));
        }
        let patterns = classify_all(shape, sight);
        let mut both = vec![[0; VIEWS]; views.len()];
        for (row, left) in both.iter_mut().zip(&views) {
            for (entry, right) in row.iter_mut().zip(&views) {
                *entry = u32::from(patterns[left[0]][right[0]]) | u32::from(patterns[left[1]][right[1]]) << 16;
            }
        }
        Self { sight, behind, ahead, both }
    }

    /// How many cells either side decide a pattern.
    pub fn sight(&self) -> usize {
        self.sight
    }

    /// Side 0's pattern, and side 1's 16 bits higher. `line` starts at the first cell in sight and
    /// has two bits a cell: one for each side, and both for the edge.
    #[inline]
    pub fn at(&self, line: u64) -> u32 {
        let arm = |cells: u64| (cells as usize & ((1 << (2 * self.sight)) - 1)) % ARM_CONTENTS;
        let behind = self.behind[arm(line)];
        let ahead = self.ahead[arm(line >> (2 * self.sight + 2))];
        self.both[usize::from(behind)][usize::from(ahead)]
    }
}

/// A cell beyond a line's reach adds no space. It matters only if the side has a mark on it, which makes an overline.
pub fn arm(outwards: impl Iterator<Item = usize>, side: usize, reach: usize) -> Arm {
    let matters = |&(place, content): &(usize, usize)| content == 1 << side || content == 0 && place < reach;
    let room = outwards.enumerate().take_while(matters).map(|(_, content)| content);
    let (marks, end) = room.fold((0, 1), |(marks, bit), content| (marks | (bit * (content >> side & 1)), bit << 1));
    marks | end
}

fn classify_all(shape: Shape, sight: usize) -> Vec<[Pattern; ARMS]> {
    let gaps = |arm: Arm| (0..arm.ilog2()).map(|place| 1 << place).filter(move |bit| arm & bit == 0);
    let run = |arm: Arm| arm.trailing_ones().min(arm.ilog2()) as usize;
    let mut patterns = vec![[DEAD; ARMS]; ARMS];
    // One more mark makes an arm a greater number, so what it leads to is already known.
    for left in (1..2 << sight).rev() {
        for right in (1..2 << sight).rev() {
            let on_left = gaps(left).map(|bit| patterns[left | bit][right]);
            let on_right = gaps(right).map(|bit| patterns[left][right | bit]);
            patterns[left][right] =
                if shape.is_line(run(left) + 1 + run(right)) { FIVE } else { one_short_of(on_left.chain(on_right)) };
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
        ONE..OPEN_TWO => ONE,
        DEAD => DEAD,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// X's pattern at the middle of a line of x, o, # for the edge and dots.
    fn pattern(line: &str) -> Pattern {
        pattern_in(&format!("15x15k{}", line.len().div_ceil(2)), line)
    }

    fn pattern_in(game: &str, line: &str) -> Pattern {
        let bits = line.bytes().rev().fold(0, |bits, cell| bits << 2 | ".xo#".find(char::from(cell)).unwrap() as u64);
        Patterns::of(game.parse::<crate::rules::Game>().unwrap().grid().unwrap()).at(bits) as Pattern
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

    #[test]
    fn under_the_exact_rule_a_line_that_would_be_too_long_is_none() {
        let exact = |line| pattern_in("gomoku-exact", line);
        assert_eq!(exact(".xxxx......"), FIVE);
        assert_eq!(exact("xxxxx......"), DEAD);
        assert_eq!(exact("..xxx.xx..."), DEAD);
        assert_eq!(exact("...xx.x...."), OPEN_FOUR);
        assert_eq!(exact("...xx.x.x.."), FOUR);
        assert_eq!(exact(".x.xx.x.x.."), DEAD);
    }
}
