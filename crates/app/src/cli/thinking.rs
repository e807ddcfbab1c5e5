//! Time limits and random seeds, which the core leaves to its caller.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use rand::SeedableRng;
use tictactoe_core::engine::{Budget, Random};

pub const DEFAULT_MILLISECONDS: u64 = 1000;

/// Gives a function that says what share of this time has passed, counting from now.
pub fn stopwatch(milliseconds: u64) -> impl Fn() -> f64 {
    // The rest of the time goes on winding up the search and writing the answer.
    let allowed = (milliseconds as f64 * 0.95).max(milliseconds as f64 - 100.0) / 1000.0;
    let start = Instant::now();
    move || if milliseconds == 0 { 1.0 } else { start.elapsed().as_secs_f64() / allowed }
}

pub fn budget(milliseconds: u64) -> Budget<'static> {
    let used = stopwatch(milliseconds);
    Budget::new(move |_| used())
}

pub fn random(seed: Option<u64>) -> Random {
    // The standard library keys its hashers from the system's entropy.
    Random::seed_from_u64(seed.unwrap_or_else(|| RandomState::new().hash_one(())))
}
