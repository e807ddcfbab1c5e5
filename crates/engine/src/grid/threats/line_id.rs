//! The network's inputs: a number for each distinct line through an empty cell, looking four cells either way.

use std::sync::LazyLock;

use super::pattern::{Arm, arm};

/// A line and its mirror image have the same number.
pub type LineId = u16;
/// Eight cells in order, without the one in the middle. Each has two bits: one for each side, and both for the edge.
pub type Neighbours = u16;

pub const REACH: usize = 4;
/// The distinct contents of the four cells on one side. The first few have no mark.
const HALVES: usize = 57;
const BLANK_HALVES: usize = REACH + 1;
pub const LINE_IDS: usize = HALVES * (HALVES + 1) / 2;
const BLANK_LINE_IDS: LineId = (BLANK_HALVES * (BLANK_HALVES + 1) / 2) as LineId;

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
    pub fn of(&self, neighbours: Neighbours) -> LineId {
        let [behind, ahead] = neighbours.to_le_bytes().map(usize::from);
        let (behind, ahead) = (LineId::from(self.behind[behind]), LineId::from(self.ahead[ahead]));
        behind.max(ahead) * (behind.max(ahead) + 1) / 2 + behind.min(ahead)
    }

    /// One set of neighbours for each line number.
    pub fn examples(&self) -> Vec<Neighbours> {
        let mut examples = vec![0; LINE_IDS];
        (0..=Neighbours::MAX).for_each(|neighbours| examples[usize::from(self.of(neighbours))] = neighbours);
        examples
    }

    /// Each line's number with the two sides exchanged.
    pub fn exchanged(&self) -> Vec<LineId> {
        self.examples().into_iter().map(|cells| self.of((cells & 0x5555) << 1 | cells >> 1 & 0x5555)).collect()
    }
}

/// Cells that see no mark are left out of the sums, so that the score does not depend on the board's size.
#[inline(always)]
pub fn sees_a_mark([a, b, c, d]: [LineId; 4]) -> bool {
    a.max(b).max(c.max(d)) >= BLANK_LINE_IDS
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From eight of x, o, # for the edge and dots, with a space for the cell itself.
    fn line_id(line: &str) -> LineId {
        let cells = line.chars().rev().filter_map(|cell| ".xo#".find(cell));
        NUMBERING.of(cells.fold(0, |bits, cell| bits << 2 | cell as Neighbours))
    }

    #[test]
    fn every_id_stands_for_a_line() {
        let numbers = NUMBERING.examples().into_iter().map(|neighbours| usize::from(NUMBERING.of(neighbours)));
        assert!(numbers.eq(0..LINE_IDS));
    }

    #[test]
    fn an_id_ignores_what_cannot_be_part_of_a_five() {
        assert_eq!(line_id("..xx .o.."), line_id("..o. xx.."));
        assert_eq!(line_id("x.ox ...."), line_id("###x ...."));
        assert_ne!(line_id("x..x ...."), line_id("...x ...."));
        assert_eq!(NUMBERING.exchanged()[usize::from(line_id("#.xx .o.x"))], line_id("#.oo .x.o"));
        assert!(!sees_a_mark([".... ....", "#### ....", "##.. ...#", "#### ####"].map(line_id)));
        assert!(sees_a_mark([".... ....", "#### ....", "##.. ...o", "#### ####"].map(line_id)));
    }
}
