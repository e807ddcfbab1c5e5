//! Each search, and the rules that it plays by, against plain minimax and published counts.

mod classic;
mod grid_counts;
mod misere;
mod reference;
mod solver;
mod threats;
mod ultimate_engine;
mod ultimate_rules;

use tictactoe_engine::rules::{Cell, Mark, Position, Shape};

fn position(record: &str) -> Position {
    record.parse().unwrap()
}

fn shape(position: &Position) -> Shape {
    position.game().grid().unwrap()
}

/// The round played to its end, with `choose` giving the moves of both sides.
fn finished(mut round: Position, mut choose: impl FnMut(&Position) -> Cell) -> Position {
    while !round.is_over() {
        round.play(choose(&round)).unwrap();
    }
    round
}

/// A tie counts a half.
fn points_of_x(round: &Position) -> f64 {
    round.outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == Mark::X))
}
