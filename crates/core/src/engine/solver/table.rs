//! What has been proven so far. Only finished searches are stored, so an interruption spoils nothing.

use super::key::Key;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// The line is known to be made within so many moves. Zero if that is not known.
    made_within: u8,
    /// The line is known not to be made within so many moves.
    unmade_within: u8,
    /// The bit length of the number of nodes that the proof took. Zero in a free entry.
    effort: u8,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

const FEWEST_BUCKETS: usize = 1 << 8;
/// 128 MiB, and half as much again during the last doubling.
const MOST_BUCKETS: usize = 1 << 21;

#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    entries: usize,
}

impl Table {
    fn index(&self, key: Key) -> usize {
        key[0] as usize & self.buckets.len().wrapping_sub(1)
    }

    /// Whether the line is made within `moves`, if that is known.
    pub fn get(&self, key: Key, moves: u8) -> Option<bool> {
        let entry = self.buckets.get(self.index(key))?.0.iter().find(|entry| entry.key == key)?;
        if (1..=moves).contains(&entry.made_within) {
            Some(true)
        } else {
            (moves <= entry.unmade_within).then_some(false)
        }
    }

    pub fn put(&mut self, key: Key, moves: u8, made: bool, nodes: u64) {
        if self.entries >= 2 * self.buckets.len() && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        let entry = self.entry(key);
        entry.effort = entry.effort.max((nodes | 1).ilog2() as u8 + 1);
        *(if made { &mut entry.made_within } else { &mut entry.unmade_within }) = moves;
    }

    /// The key's entry, which if new takes the place of the cheapest proof in its bucket.
    fn entry(&mut self, key: Key) -> &mut Entry {
        let index = self.index(key);
        let bucket = &mut self.buckets[index].0;
        let place = (0..bucket.len()).min_by_key(|&at| (bucket[at].key != key, bucket[at].effort)).unwrap_or(0);
        let entry = &mut bucket[place];
        self.entries += usize::from(entry.effort == 0);
        if entry.key != key {
            *entry = Entry { key, ..Entry::default() };
        }
        entry
    }

    #[cold]
    fn grow(&mut self) {
        let buckets = vec![Bucket::default(); FEWEST_BUCKETS.max(2 * self.buckets.len())];
        let old = std::mem::replace(self, Self { buckets, entries: 0 });
        for entry in old.buckets.iter().flat_map(|bucket| bucket.0).filter(|entry| entry.effort > 0) {
            *self.entry(entry.key) = entry;
        }
    }
}
