use tictactoe_core::rules::{Cell, Game, Mark, Position};

/// A whole round, in which `choose` gives the moves of both sides.
pub fn play(game: Game, first: Mark, mut choose: impl FnMut(&Position) -> Option<Cell>) -> Position {
    let mut position = Position::new(game, first);
    while !position.is_over() {
        position.play(choose(&position).expect("a move")).expect("a legal move");
    }
    position
}
