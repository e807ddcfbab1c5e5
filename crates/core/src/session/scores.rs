//! Results, counted for a player or for a mark.

use serde::Serialize;

use super::Seats;
use crate::rules::{Mark, Outcome};

/// Results as [`Seats::scorer`] sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// Results by mark, as a scoreboard shows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Scores {
    pub x: u32,
    pub o: u32,
    pub ties: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome, scorer: Mark) {
        let count = match outcome {
            Outcome::Won(winner) if winner == scorer => &mut self.wins,
            Outcome::Won(_) => &mut self.losses,
            Outcome::Tie => &mut self.ties,
        };
        *count = count.saturating_add(1);
    }

    pub fn by_mark(self, seats: Seats) -> Scores {
        match seats.scorer() {
            Mark::X => Scores { x: self.wins, o: self.losses, ties: self.ties },
            Mark::O => Scores { x: self.losses, o: self.wins, ties: self.ties },
        }
    }
}
