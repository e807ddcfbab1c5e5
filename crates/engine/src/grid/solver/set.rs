//! A set of small numbers, one bit each.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    /// The word and the bit that hold an item. The remainder spares a bounds check.
    fn place(item: usize) -> (usize, u64) {
        (item / 64 % WORDS, 1 << (item % 64))
    }

    pub fn of(item: usize) -> Self {
        let mut set = Self::EMPTY;
        set.insert(item);
        set
    }

    pub fn insert(&mut self, item: usize) {
        let (word, bit) = Self::place(item);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, item: usize) {
        let (word, bit) = Self::place(item);
        self.0[word] &= !bit;
    }

    pub fn contains(&self, item: usize) -> bool {
        let (word, bit) = Self::place(item);
        self.0[word] & bit != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn has_several(&self) -> bool {
        self.into_iter().nth(1).is_some()
    }

    pub fn first(&self) -> Option<usize> {
        self.into_iter().next()
    }
}

pub struct Items<const WORDS: usize> {
    words: [u64; WORDS],
    at: usize,
}

impl<const WORDS: usize> Iterator for Items<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        loop {
            let at = self.at % WORDS;
            let word = self.words[at];
            if word != 0 {
                self.words[at] = word & (word - 1);
                return Some(64 * at + word.trailing_zeros() as usize);
            }
            if at + 1 == WORDS {
                return None;
            }
            self.at += 1;
        }
    }
}

impl<const WORDS: usize> IntoIterator for Set<WORDS> {
    type Item = usize;
    type IntoIter = Items<WORDS>;

    fn into_iter(self) -> Items<WORDS> {
        Items { words: self.0, at: 0 }
    }
}

impl<const WORDS: usize> FromIterator<usize> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        let mut set = Self::EMPTY;
        items.into_iter().for_each(|item| set.insert(item));
        set
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $($assign:ident $assign_method:ident,)? |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $name for Set<WORDS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(from_fn(|at| combine(self.0[at], other.0[at])))
            }
        }

        $(impl<const WORDS: usize> $assign for Set<WORDS> {
            fn $assign_method(&mut self, other: Self) {
                *self = $name::$method(*self, other);
            }
        })?
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
operator!(BitXor bitxor, |a, b| a ^ b);
