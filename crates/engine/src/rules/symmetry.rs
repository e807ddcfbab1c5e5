//! Turning and reflecting a board.

use super::{Cell, Game, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Each way to lay a game's board on itself.
    pub fn all(game: Game) -> impl Iterator<Item = Self> {
        let count = match (game.marks_fall(), game.width() == game.height()) {
            (true, _) => 2,
            (false, false) => 4,
            (false, true) => 8,
        };
        (0..count).map(Self)
    }

    pub fn random(game: Game, random: &mut impl rand::Rng) -> Self {
        Self(random.random_range(0..Self::all(game).count() as u8))
    }

    pub fn of_cell(self, cell: Cell, game: Game) -> Cell {
        let col = if self.0 & 1 == 0 { cell.col } else { game.width() - 1 - cell.col };
        let row = if self.0 & 2 == 0 { cell.row } else { game.height() - 1 - cell.row };
        if self.0 & 4 == 0 { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    pub fn of_position(self, position: &Position) -> Option<Position> {
        let game = position.game();
        Position::new(game, position.first()).after_all(position.moves().iter().map(|&cell| self.of_cell(cell, game)))
    }
}

impl Position {
    /// The same for every rotation, reflection and swap of marks. Progress is saved under it.
    pub fn key(&self) -> String {
        let game = self.game();
        let image = |symmetry: Symmetry| {
            let held = |mark| {
                let own = self.standing_moves().iter().filter(|&&cell| self.mark_at(cell) == Some(mark));
                let mut cells: Vec<Cell> = own.map(|&cell| symmetry.of_cell(cell, game)).collect();
                // Where marks vanish, their order matters.
                if game.rules().most_marks().is_none() {
                    cells.sort();
                }
                cells.iter().map(Cell::to_string).collect::<String>()
            };
            let board = self.confined_to().map(|region| format!("/{}", symmetry.of_cell(region.centre(), game)));
            format!("{game} {}/{}{}", held(self.turn()), held(self.turn().other()), board.unwrap_or_default())
        };
        Symmetry::all(game).map(image).min().unwrap_or_default()
    }
}
