//! What the four lines through a cell amount to together: a kind of threat, and a worth.

use std::sync::OnceLock;

use super::pattern::{self, PATTERNS, Pattern};
use super::weights::{self, Weights};

/// One side's four patterns at a cell, four bits each.
pub type Crossing = u16;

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

/// The cells of each kind but `BUILD` are counted in so many bits of one word.
pub const TALLY_BITS: u32 = 9;

pub fn patterns(crossing: Crossing) -> [Pattern; 4] {
    let pattern = |direction: u32| (crossing >> (4 * direction) & 15) as Pattern;
    [pattern(0), pattern(1), pattern(2), pattern(3)]
}

#[derive(Clone, Copy, Default)]
pub struct Worth {
    /// What the cell adds to its side's prospects, when that side is to move and when it is not.
    pub value: [i16; 2],
    /// How much it draws a move from its own side, and from the other.
    pub urge: [i8; 2],
    pub threat: Threats,
    /// What it adds to the word that counts each kind.
    pub tally: u64,
}

/// The weights, summed in advance for every crossing.
pub struct Worths {
    pub weights: Weights,
    crossings: Box<[Worth; 1 << 16]>,
}

impl Worths {
    pub fn fitted() -> &'static Self {
        static FITTED: OnceLock<Worths> = OnceLock::new();
        FITTED.get_or_init(|| Self::new(super::fitted::WEIGHTS))
    }

    pub fn new(weights: Weights) -> Self {
        let mut crossings = vec![Worth::default(); 1 << 16];
        for (crossing, entry) in (0..=Crossing::MAX).zip(&mut crossings) {
            if patterns(crossing).iter().all(|&pattern| usize::from(pattern) < PATTERNS) {
                *entry = worth(crossing, &weights);
            }
        }
        let Ok(crossings) = crossings.try_into() else { unreachable!("the lengths are the same") };
        Self { weights, crossings }
    }

    #[inline]
    pub fn of(&self, crossing: Crossing) -> &Worth {
        &self.crossings[usize::from(crossing)]
    }
}

fn worth(crossing: Crossing, weights: &Weights) -> Worth {
    let pairs = weights::pairs(patterns(crossing));
    let sum = |start: usize| pairs.iter().map(|pair| i32::from(weights[start + pair])).sum::<i32>();
    let threat = threat(patterns(crossing));
    Worth {
        value: weights::VALUE.map(|start| (sum(start) / weights::PER_VALUE).clamp(-32_000, 32_000) as i16),
        urge: weights::URGE.map(|start| (sum(start) / weights::PER_URGE).clamp(-127, 127) as i8),
        threat,
        tally: if threat > BUILD { 1 << ((threat.ilog2() - 1) * TALLY_BITS) } else { 0 },
    }
}

fn threat([a, b, c, d]: [Pattern; 4]) -> Threats {
    let (best, second) = (a.max(b).max(c.max(d)), a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d)));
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
