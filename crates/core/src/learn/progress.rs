use std::collections::BTreeMap;

use super::{Exercise, PuzzleSet};

/// The puzzles that have been solved. They go by position, so they stay solved when a set changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<PuzzleSet, Vec<String>>);

impl Progress {
    /// A save must stay small enough to be read, so the oldest keys are let go past this many.
    pub fn most_keys(set: PuzzleSet) -> usize {
        if set == PuzzleSet::Mistakes { 4000 } else { 100 }
    }

    /// Each is an [`Exercise::key`], the oldest first.
    pub fn keys(&self, set: PuzzleSet) -> &[String] {
        self.0.get(&set).map_or(&[], Vec::as_slice)
    }

    pub fn has_solved(&self, set: PuzzleSet, puzzle: &Exercise) -> bool {
        self.keys(set).contains(&puzzle.key())
    }

    pub(crate) fn add(&mut self, set: PuzzleSet, key: String) {
        let keys = self.0.entry(set).or_default();
        if !keys.contains(&key) {
            keys.push(key);
        }
        if keys.len() > Self::most_keys(set) {
            keys.remove(0);
        }
    }
}
