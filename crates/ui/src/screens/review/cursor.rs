//! A place in a review, as the graph and the list of moves show it.

use tictactoe_core::coach::{Note, Review};
use tictactoe_core::rules::Position;
use tictactoe_text::coach::Audience;

use crate::prelude::*;

pub struct Cursor<'a> {
    pub round: &'a Position,
    pub review: &'a Review,
    pub audience: Audience,
    /// The index of the move that is showing.
    pub index: usize,
    pub go_to: fn(usize) -> Intent,
}

/// The tone of a move that is flagged. Only a proven mistake is red.
pub fn tone_of(note: &Note) -> Option<Tone> {
    note.flag().map(|_| if note.is_mistake() || note.missed_defence.is_some() { Tone::Bad } else { Tone::Reward })
}
