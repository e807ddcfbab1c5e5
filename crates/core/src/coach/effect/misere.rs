//! What a move does where a line loses.

use super::MoveEffect;
use crate::rules::{Cell, Position};

pub fn of(position: &Position, after: &Position, cell: Cell) -> Option<MoveEffect> {
    let empty = after.game().cell_count() - after.marks().count();
    let safe = empty - after.completing_cells(after.turn()).len();
    let nearest_own_mark = position.cells_of(position.turn()).map(|other| other.distance(cell)).min();
    if safe == 0 || safe < empty {
        Some(MoveEffect::LeavesSafeCells(safe))
    } else {
        (nearest_own_mark > Some(1)).then_some(MoveEffect::KeepsApart)
    }
}
