use std::time::Instant;

use tictactoe_core::engine::Budget;

pub fn millis_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// A budget that runs out so many milliseconds from now.
pub fn budget_of(millis: u64) -> Budget<'static> {
    let start = Instant::now();
    Budget::new(move |_| millis_since(start) / millis as f64)
}
