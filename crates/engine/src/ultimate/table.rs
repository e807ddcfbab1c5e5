//! A four-way transposition table.
//!
//! It grows one bucket at a time (linear hashing), so it is only as large as its contents, and a search never
//! pauses to rehash it. Whole 64-bit keys are compared.

pub trait Entry: Copy + Default {
    /// In a full bucket, the entry with the lowest priority is replaced.
    fn priority(&self) -> u8;
}

const WAYS: usize = 4;
/// The key of an unused slot.
const VACANT: u64 = 0;

type Bucket<E> = [(u64, E); WAYS];

pub struct TranspositionTable<E> {
    buckets: Vec<Bucket<E>>,
    /// One less than the power of two that the number of buckets is growing to.
    mask: usize,
    most_buckets: usize,
    insertions: usize,
}

impl<E: Entry> TranspositionTable<E> {
    pub fn new(most_bytes: usize) -> Self {
        Self { buckets: Vec::new(), mask: 0, most_buckets: most_bytes / size_of::<Bucket<E>>(), insertions: 0 }
    }

    fn index(&self, key: u64) -> usize {
        let index = key as usize & self.mask;
        if index < self.buckets.len() { index } else { index & self.mask >> 1 }
    }

    pub fn get(&self, key: u64) -> Option<E> {
        self.buckets.get(self.index(key))?.iter().find(|slot| slot.0 == key).map(|slot| slot.1)
    }

    pub fn put(&mut self, key: u64, entry: E) {
        if self.insertions >= self.buckets.len() * WAYS / 2 && self.buckets.len() < self.most_buckets {
            self.grow();
        }
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let way = bucket.iter().position(|slot| slot.0 == key).unwrap_or_else(|| {
            self.insertions = self.insertions.saturating_add(1);
            (0..WAYS).min_by_key(|&way| (bucket[way].0 != VACANT, bucket[way].1.priority())).unwrap_or(0)
        });
        bucket[way] = (key, entry);
    }

    /// Adds a bucket, and moves into it the entries that now belong there.
    fn grow(&mut self) {
        let index = self.buckets.len();
        self.mask = (index + 1).next_power_of_two() - 1;
        let mut bucket = [(VACANT, E::default()); WAYS];
        if let Some(shared) = self.buckets.get_mut(index & self.mask >> 1) {
            for (old, new) in shared.iter_mut().zip(&mut bucket) {
                if old.0 as usize & self.mask == index {
                    std::mem::swap(old, new);
                }
            }
        }
        self.buckets.push(bucket);
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::Random;

    impl Entry for u8 {
        fn priority(&self) -> u8 {
            *self
        }
    }

    fn filled(most_bytes: usize) -> (TranspositionTable<u8>, Vec<(u64, u8)>) {
        let mut random = Random::seed_from_u64(1);
        let entries: Vec<(u64, u8)> = (0..10_000).map(|_| random.random()).collect();
        let mut table = TranspositionTable::new(most_bytes);
        entries.iter().for_each(|&(key, entry)| table.put(key, entry));
        (table, entries)
    }

    #[test]
    fn it_grows_with_its_contents_and_keeps_most_of_them() {
        let (table, entries) = filled(1 << 30);
        assert_eq!(table.buckets.len(), 5000);
        assert!(entries.iter().all(|&(key, entry)| table.get(key).is_none_or(|found| found == entry)));
        assert!(entries.iter().filter(|&&(key, _)| table.get(key).is_some()).count() > 8500);
    }

    #[test]
    fn at_its_limit_it_keeps_the_worthiest() {
        let (table, entries) = filled(1 << 14);
        assert_eq!(table.buckets.capacity() * size_of::<Bucket<u8>>(), 1 << 14);
        assert!(entries.iter().filter(|entry| entry.1 == u8::MAX).all(|&(key, _)| table.get(key).is_some()));
    }
}
