//! How far a search relies on its judge. Each set of numbers was tuned by matches.

use super::search::PLY;

#[derive(Clone, Copy)]
pub struct Trust {
    /// A position this far below the window, for its depth, is searched for wins by fours only.
    pub hopeless: i32,
    pub hopeless_per_ply: i32,
    /// A position this far above the window is not searched.
    pub safe_per_ply: i32,
    /// Whether a shallower search's score stands in for the judge's in those two tests.
    pub prefers_memory: bool,
    /// A position that no shallower search reached is unlikely to matter.
    pub unseen_reduction: i32,
    /// From this depth, a win by fours may use those that build nothing.
    pub thorough_depth: i32,
    /// How many more moves are tried with depth.
    pub width_per_two_plies: i32,
    /// How far a move's urge may be below the best for it to be tried, and at the root.
    pub doubt: i32,
    pub root_doubt: i32,
    /// What a move pays for each unit of log-odds that its urge is below the best.
    pub doubt_reduction: i32,
    /// What it is let off on the principal variation.
    pub principal_relief: i32,
    /// The most that the moves are let off where one is far more promising than the rest.
    pub obvious_relief: i32,
    /// The most that a move's urge gains or loses by how it fared elsewhere.
    pub reputation: i32,
    /// How near the last score the next is first looked for.
    pub aspiration: i32,
}

const DOUBT_PER_PLY: i32 = 3;
/// What a move pays for coming late.
const LATE_REDUCTION: i32 = 2;
/// A move whose urge leads by this much is as obvious as any.
const OBVIOUS_LEAD: i32 = 32;

impl Trust {
    /// Hard plays by these too, so they stay as they are.
    pub const IN_WEIGHTS: Self = Self {
        hopeless: 60,
        hopeless_per_ply: 70,
        safe_per_ply: 70,
        prefers_memory: false,
        unseen_reduction: 8,
        thorough_depth: i32::MAX,
        width_per_two_plies: 3,
        doubt: 20,
        root_doubt: 1000,
        doubt_reduction: 8,
        principal_relief: 8,
        obvious_relief: 0,
        reputation: 0,
        aspiration: 40,
    };

    pub const IN_NETWORK: Self = Self {
        hopeless: 140,
        hopeless_per_ply: 145,
        safe_per_ply: 105,
        prefers_memory: true,
        unseen_reduction: 6,
        thorough_depth: 4 * PLY,
        width_per_two_plies: 4,
        doubt: 28,
        root_doubt: 41,
        doubt_reduction: 10,
        principal_relief: 2,
        obvious_relief: 6,
        reputation: 9,
        aspiration: 60,
    };

    pub fn most_doubt(&self, depth: i32) -> i32 {
        self.doubt + DOUBT_PER_PLY * depth / PLY
    }

    pub fn most_doubt_at_root(&self, depth: i32) -> i32 {
        self.root_doubt + DOUBT_PER_PLY * depth / PLY
    }

    /// How much less deeply to search a move, by how many went before it and how much less promising it looks.
    pub fn reduction(&self, depth: i32, tried: usize, doubt: i32) -> i32 {
        // Logarithms to base 2, in quarters.
        let log = |number: u64| number.max(1).pow(4).ilog2() as i32;
        log((depth / PLY) as u64) * log(tried as u64 + 1) * LATE_REDUCTION / 16 + doubt * self.doubt_reduction / 8
    }

    /// How much more deeply to search, by how far the best urge is above the next, if there is one.
    pub fn relief(&self, lead: Option<i32>) -> i32 {
        lead.map_or(OBVIOUS_LEAD, |lead| lead.min(OBVIOUS_LEAD)) * self.obvious_relief / OBVIOUS_LEAD
    }
}
