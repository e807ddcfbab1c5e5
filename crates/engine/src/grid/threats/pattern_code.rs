//! The four line patterns through a cell, packed into one code, and the kind of threat that they make together.

use std::sync::LazyLock;

use super::pattern::{self, Pattern};

/// One side's four patterns at a cell, four bits each.
pub type PatternCode = u16;

/// A set of the kinds of threat that a move can make. A cell is of its strongest kind only.
pub type Threats = u8;

/// Adds to a line that has room, and threatens nothing.
pub const BUILD: Threats = 1;
pub const THREE: Threats = 1 << 1;
pub const DOUBLE_THREE: Threats = 1 << 2;
pub const BARE_FOUR: Threats = 1 << 3;
/// A four that also builds on another line.
pub const RICH_FOUR: Threats = 1 << 4;
pub const FOUR_THREE: Threats = 1 << 5;
/// An open four or two fours: either leaves two cells that win.
pub const DOUBLE_FOUR: Threats = 1 << 6;
pub const FIVE: Threats = 1 << 7;
pub const ANY_FOUR: Threats = BARE_FOUR | RICH_FOUR | FOUR_THREE | DOUBLE_FOUR;
pub const ANY: Threats = Threats::MAX;

pub static THREATS: LazyLock<Box<[Threats; 1 << 16]>> = LazyLock::new(|| tabulate(threat));

/// Something for every pattern code, worked out in advance.
pub fn tabulate<T>(of: impl Fn([Pattern; 4]) -> T) -> Box<[T; 1 << 16]> {
    // Some numbers are no pattern, and are never looked up.
    let entry = |pattern_code| of(patterns(pattern_code).map(|pattern| pattern.min(pattern::FIVE)));
    let entries: Vec<T> = (0..=PatternCode::MAX).map(entry).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("the lengths are the same"))
}

pub fn patterns(pattern_code: PatternCode) -> [Pattern; 4] {
    let pattern = |direction: u32| (pattern_code >> (4 * direction) & 15) as Pattern;
    [pattern(0), pattern(1), pattern(2), pattern(3)]
}

fn threat([a, b, c, d]: [Pattern; 4]) -> Threats {
    let best = a.max(b).max(c.max(d));
    let second = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
    match (best, second) {
        (pattern::FIVE.., _) => FIVE,
        (pattern::OPEN_FOUR, _) | (_, pattern::FOUR..) => DOUBLE_FOUR,
        (pattern::FOUR, pattern::OPEN_THREE..) => FOUR_THREE,
        (pattern::FOUR, pattern::OPEN_TWO..) => RICH_FOUR,
        (pattern::FOUR, _) => BARE_FOUR,
        (_, pattern::OPEN_THREE..) => DOUBLE_THREE,
        (pattern::OPEN_THREE.., _) => THREE,
        (pattern::TWO.., _) => BUILD,
        _ => 0,
    }
}
