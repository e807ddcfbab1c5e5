//! Four in a row: seven columns and six rows, where a mark falls to the lowest empty cell of its column.

use super::{Cell, Illegal, Line, Mark, Position, RuleSet, Shape};

pub(super) struct Four;

/// The cell that a mark would land on. None if the column is full.
fn landing(position: &Position, col: u8) -> Option<Cell> {
    (0..Shape::FOUR.height()).map(|row| Cell::new(col, row)).find(|&cell| position.mark_at(cell).is_none())
}

impl RuleSet for Four {
    fn lines_through(&self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        Shape::FOUR.lines_through(position, cell, mark)
    }

    fn check(&self, position: &Position, cell: Cell) -> Result<(), Illegal> {
        landing(position, cell.col).filter(|&it| it != cell).map_or(Ok(()), |it| Err(Illegal::NothingUnder(it)))
    }

    fn why_taken(&self, position: &Position, cell: Cell) -> Illegal {
        landing(position, cell.col).map_or(Illegal::FullColumn, |_| Illegal::Taken)
    }

    fn move_for(&self, position: &Position, chosen: Cell) -> Cell {
        landing(position, chosen.col).unwrap_or(chosen)
    }

    fn cell_for_digit(&self, _: &Position, digit: u8) -> Option<Cell> {
        (1..=Shape::FOUR.width()).contains(&digit).then(|| Cell::new(digit - 1, Shape::FOUR.height() - 1))
    }
}
