//! What the network sees from an empty cell along one line: four cells either way, as far as they matter to a five.

use std::sync::LazyLock;

use super::pattern::{Arm, arm};

/// The number of a sight. One and its mirror image have the same.
pub type Sight = u16;
/// Eight cells in order, without the one in the middle. Each has two bits: one for each side, and both for the edge.
pub type Stretch = u16;

pub const REACH: usize = 4;
/// What lies one way is one of so many halves, the first few of which hold no mark.
const HALVES: usize = 57;
const BLANK_HALVES: usize = REACH + 1;
pub const SIGHTS: usize = HALVES * (HALVES + 1) / 2;
const BLANK_SIGHTS: Sight = (BLANK_HALVES * (BLANK_HALVES + 1) / 2) as Sight;

pub struct Numbering {
    behind: [u8; 256],
    ahead: [u8; 256],
}

pub static NUMBERING: LazyLock<Numbering> = LazyLock::new(Numbering::new);

impl Numbering {
    fn new() -> Self {
        let half = |cells: usize, places: [usize; REACH]| -> [Arm; 2] {
            [0, 1].map(|side| arm(places.into_iter().map(|place| cells >> (2 * place) & 3), side, REACH))
        };
        let mut halves: Vec<[Arm; 2]> = (0..256).map(|cells| half(cells, [0, 1, 2, 3])).collect();
        halves.sort_by_key(|&[one, other]| (one.count_ones() + other.count_ones(), one, other));
        halves.dedup();
        let numbers = |places| {
            std::array::from_fn(|cells| halves.iter().take_while(|&&seen| seen != half(cells, places)).count() as u8)
        };
        Self { behind: numbers([3, 2, 1, 0]), ahead: numbers([0, 1, 2, 3]) }
    }

    #[inline(always)]
    pub fn of(&self, stretch: Stretch) -> Sight {
        let [behind, ahead] = stretch.to_le_bytes().map(usize::from);
        let (behind, ahead) = (Sight::from(self.behind[behind]), Sight::from(self.ahead[ahead]));
        behind.max(ahead) * (behind.max(ahead) + 1) / 2 + behind.min(ahead)
    }

    /// One stretch for each sight.
    pub fn examples(&self) -> Vec<Stretch> {
        let mut examples = vec![0; SIGHTS];
        (0..=Stretch::MAX).for_each(|stretch| examples[usize::from(self.of(stretch))] = stretch);
        examples
    }

    /// What each sight is with the sides exchanged.
    pub fn exchanged(&self) -> Vec<Sight> {
        self.examples().into_iter().map(|cells| self.of((cells & 0x5555) << 1 | cells >> 1 & 0x5555)).collect()
    }
}

/// A cell that sees no mark counts for nothing, so that a board's size does not.
#[inline(always)]
pub fn sees_a_mark([a, b, c, d]: [Sight; 4]) -> bool {
    a.max(b).max(c.max(d)) >= BLANK_SIGHTS
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From eight of x, o, # for the edge and dots, with a space for the cell itself.
    fn sight(line: &str) -> Sight {
        let cells = line.chars().rev().filter_map(|cell| ".xo#".find(cell));
        NUMBERING.of(cells.fold(0, |bits, cell| bits << 2 | cell as Stretch))
    }

    #[test]
    fn every_number_is_a_sight() {
        let numbers = NUMBERING.examples().into_iter().map(|stretch| usize::from(NUMBERING.of(stretch)));
        assert!(numbers.eq(0..SIGHTS));
    }

    #[test]
    fn only_what_matters_to_a_five_is_seen() {
        assert_eq!(sight("..xx .o.."), sight("..o. xx.."));
        assert_eq!(sight("x.ox ...."), sight("###x ...."));
        assert_ne!(sight("x..x ...."), sight("...x ...."));
        assert_eq!(NUMBERING.exchanged()[usize::from(sight("#.xx .o.x"))], sight("#.oo .x.o"));
        assert!(!sees_a_mark([".... ....", "#### ....", "##.. ...#", "#### ####"].map(sight)));
        assert!(sees_a_mark([".... ....", "#### ....", "##.. ...o", "#### ####"].map(sight)));
    }
}
