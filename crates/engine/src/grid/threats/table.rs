//! An always-replace transposition table. It starts small, and doubles as it fills.

pub struct TranspositionTable<T> {
    slots: Vec<(u64, T)>,
    most_slots: usize,
    stores: usize,
}

const FIRST_SLOTS: usize = 1 << 10;

impl<T: Copy + Default> TranspositionTable<T> {
    pub fn new(most_bytes: usize) -> Self {
        // While it doubles, the old half may still be held.
        let most_slots = most_bytes / size_of::<(u64, T)>() / 3 * 2;
        Self { slots: Vec::new(), most_slots, stores: 0 }
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & self.slots.len().wrapping_sub(1)
    }

    /// The whole hash must match. Its complement is stored, so that an unused slot does not match the empty board's
    /// hash of 0.
    pub fn get(&self, hash: u64) -> Option<T> {
        self.slots.get(self.index(hash)).filter(|slot| slot.0 == !hash).map(|slot| slot.1)
    }

    pub fn put(&mut self, hash: u64, entry: T) {
        self.stores = self.stores.saturating_add(1);
        if self.slots.is_empty() {
            self.slots.resize(FIRST_SLOTS, Default::default());
        } else if self.stores > self.slots.len() / 2 && 2 * self.slots.len() <= self.most_slots {
            // With a copy in each half, every entry is found whatever the next bit of its hash.
            self.slots.extend_from_within(..);
        }
        let index = self.index(hash);
        self.slots[index] = (!hash, entry);
    }
}
