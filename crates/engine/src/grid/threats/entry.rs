//! An entry of the search's transposition table.

use super::board::Square;
use super::search::{DECISIVE, SearchWindow};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    /// A win's length is counted from this position, and not from the root.
    score: i16,
    depth: i16,
    best: u16,
    bound: Bound,
}

impl TableEntry {
    pub fn new(score: i32, best: Square, window: SearchWindow, depth: i32, ply: i32) -> Self {
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        Self { score: lengthened(score, -ply) as i16, depth: depth as i16, best: best as u16, bound }
    }

    pub fn best(self) -> Square {
        self.best.into()
    }

    /// The score, if it makes another search with this narrow window needless.
    pub fn settles(self, window: SearchWindow, depth: i32, ply: i32) -> Option<i32> {
        let score = lengthened(self.score.into(), ply);
        let deep_enough = i32::from(self.depth) >= depth;
        let decides = if score >= window.beta {
            self.bound != Bound::AtMost && (deep_enough || score >= DECISIVE)
        } else {
            self.bound != Bound::AtLeast && (deep_enough || score <= -DECISIVE)
        };
        decides.then_some(score)
    }

    /// A guess at the score, brought within what was found.
    pub fn corrected(self, guess: i32) -> i32 {
        match (i32::from(self.score), self.bound) {
            (score, _) if score.abs() >= DECISIVE => guess,
            (score, Bound::AtMost) => guess.min(score),
            (score, Bound::Exact) => score,
            (score, Bound::AtLeast) => guess.max(score),
        }
    }
}

/// The score of the same outcome, so many moves further off.
fn lengthened(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score - score.signum() * plies } else { score }
}
