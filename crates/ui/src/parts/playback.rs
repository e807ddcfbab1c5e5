//! Moves that are shown one after another.

use tictactoe_core::rules::{Cell, Position};

use crate::prelude::*;

/// In seconds.
const PACE: f64 = 0.8;

/// The position that `moves` have reached by now, if they began at `start`. With no start, they have all been made.
pub fn played_back(model: &Model, from: &Position, moves: &[Cell], start: Option<f64>) -> Position {
    let is_due = |&(number, _): &(u16, &Cell)| start.is_none_or(|it| model.has_reached(it + PACE * f64::from(number)));
    let due = (1..).zip(moves).take_while(is_due).map(|(_, &cell)| cell);
    from.after_all(due).unwrap_or_else(|| from.clone())
}
