//! The transposition table. An entry holds a whole key, so two positions are never confused.

/// What is proven of a position's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast(i32),
    AtMost(i32),
}

/// From the lowest bit: the score, whether it is a lower bound, the logarithm of the nodes that it took, and the key.
const SCORE: u64 = 0x7f;
const AT_LEAST: u64 = 0x80;
const EFFORT_SHIFT: u32 = 8;
const KEY_SHIFT: u32 = 15;
const SCORE_OFFSET: i32 = 32;

/// Of each two entries, the first keeps the costliest search and the second the latest.
pub struct Table(Vec<[u64; 2]>);

impl Table {
    pub fn of_mebibytes(size: usize) -> Self {
        Self(vec![[0; 2]; (size << 20) / size_of::<[u64; 2]>()])
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.0.len() as u64) >> 32) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Bound> {
        let entry = self.0[self.index(key)].into_iter().find(|entry| entry >> KEY_SHIFT == key)?;
        let score = (entry & SCORE) as i32 - SCORE_OFFSET;
        Some(if entry & AT_LEAST == 0 { Bound::AtMost(score) } else { Bound::AtLeast(score) })
    }

    #[inline]
    pub fn put(&mut self, key: u64, bound: Bound, nodes: u64) {
        let (score, kind) = match bound {
            Bound::AtLeast(score) => (score, AT_LEAST),
            Bound::AtMost(score) => (score, 0),
        };
        let effort = u64::from((nodes + 1).ilog2());
        let entry = key << KEY_SHIFT | effort << EFFORT_SHIFT | kind | (score + SCORE_OFFSET) as u64;
        let index = self.index(key);
        let [costliest, latest] = &mut self.0[index];
        if *costliest >> KEY_SHIFT == key {
            *costliest = entry;
        } else if (*costliest & ((1 << KEY_SHIFT) - 1)) >> EFFORT_SHIFT <= effort {
            *latest = std::mem::replace(costliest, entry);
        } else {
            *latest = entry;
        }
    }
}
