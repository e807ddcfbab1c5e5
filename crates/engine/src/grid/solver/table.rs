//! What has been proven so far. Only finished searches are stored, so an interruption spoils nothing.
//!
//! The table doubles a page at a time (linear hashing), so growing never holds up a search.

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

/// Buckets in a page of 16 KiB.
const PAGE: usize = 256;
/// 128 MiB.
const MOST_PAGES: usize = 8192;
/// While the table is doubling, a page is added for every so many new entries.
const ENTRIES_PER_SPLIT: usize = 32;

#[derive(Default)]
pub struct ProofTable {
    pages: Vec<Box<[Bucket]>>,
    entries: usize,
}

impl ProofTable {
    /// A key's page, and its bucket there.
    fn place(&self, key: Key) -> (usize, usize) {
        let hash = key[0] as usize;
        let doubled = self.pages.len().next_power_of_two();
        let page = (hash / PAGE) & (doubled - 1);
        (if page < self.pages.len() { page } else { page - doubled / 2 }, hash % PAGE)
    }

    /// Whether the line is made within `moves`, if that is known.
    pub fn get(&self, key: Key, moves: u8) -> Option<bool> {
        let (page, bucket) = self.place(key);
        let entry = self.pages.get(page)?[bucket].0.iter().find(|entry| entry.key == key)?;
        if (1..=moves).contains(&entry.made_within) {
            Some(true)
        } else {
            (moves <= entry.unmade_within).then_some(false)
        }
    }

    pub fn put(&mut self, key: Key, moves: u8, made: bool, nodes: u64) {
        self.grow();
        let entry = self.entry(key);
        entry.effort = entry.effort.max((nodes | 1).ilog2() as u8 + 1);
        *(if made { &mut entry.made_within } else { &mut entry.unmade_within }) = moves;
    }

    /// The key's entry, which if new takes the place of the cheapest proof in its bucket.
    fn entry(&mut self, key: Key) -> &mut Entry {
        let (page, bucket) = self.place(key);
        let bucket = &mut self.pages[page][bucket].0;
        let place = (0..bucket.len()).min_by_key(|&at| (bucket[at].key != key, bucket[at].effort)).unwrap_or(0);
        let entry = &mut bucket[place];
        self.entries += usize::from(entry.effort == 0);
        if entry.key != key {
            *entry = Entry { key, ..Entry::default() };
        }
        entry
    }

    /// Starts to double when half full, by splitting the pages in turn.
    fn grow(&mut self) {
        let blank = || vec![Bucket::default(); PAGE].into_boxed_slice();
        let Some(doublings) = self.pages.len().checked_ilog2() else { return self.pages.push(blank()) };
        let next = self.pages.len() - (1 << doublings);
        if self.pages.len() == MOST_PAGES || self.entries < ((2 * PAGE) << doublings) + next * ENTRIES_PER_SPLIT {
            return;
        }
        self.pages.push(blank());
        let split = std::mem::replace(&mut self.pages[next], blank());
        for entry in split.iter().flat_map(|bucket| bucket.0).filter(|entry| entry.effort > 0) {
            self.entries -= 1;
            *self.entry(entry.key) = entry;
        }
    }
}
