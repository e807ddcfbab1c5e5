//! What a move does in Ultimate.

use super::reason::{Deed, Weight};
use crate::rules::{Cell, Line, Mark, Position, Region};

pub fn deed(position: &Position, after: &Position, cell: Cell) -> Deed {
    let (me, opponent) = (position.turn(), after.turn());
    let board = position.region_of(cell).map_or("", |region| region.name());
    let (won, blocked) = (position.lines_through(cell, me), position.lines_through(cell, opponent));
    if !won.is_empty() {
        return Deed::new(Weight::Urgent, format!("wins the {board} board"), won);
    }
    if !blocked.is_empty() {
        return Deed::new(Weight::Prevents, format!("blocks {opponent}’s line in the {board} board"), blocked);
    }
    let threats = threats_through(after, cell, me);
    if !threats.is_empty() {
        return Deed::new(Weight::Shape, format!("threatens to win the {board} board"), threats);
    }
    let Some(target) = after.confined_to() else {
        return Deed::new(Weight::Nothing, format!("lets {opponent} play in any open board"), Vec::new());
    };
    let sends = format!("sends {opponent} to the {} board", target.name());
    let can_take_board =
        |next: &Position| next.legal_moves().iter().any(|&reply| !next.lines_through(reply, opponent).is_empty());
    let others = || position.children().map(|(_, next)| next).filter(|next| !next.is_over());
    let (weight, words) = if others().any(|next| next.confined_to().is_none()) {
        (Weight::Shape, format!("{sends} and avoids giving a free move"))
    } else if !can_take_board(after) && others().any(|next| can_take_board(&next)) {
        (Weight::Shape, format!("{sends}, which {opponent} cannot win next move"))
    } else if target.cells().iter().all(|&cell| after.mark_at(cell) != Some(opponent)) {
        (Weight::Nothing, format!("{sends}, where {opponent} has no mark yet"))
    } else {
        (Weight::Nothing, sends)
    };
    Deed::new(weight, words, Vec::new())
}

/// The lines of a small board, through one of `mark`'s cells, that one more mark would complete.
fn threats_through(position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
    let board = position.region_of(cell).into_iter().flat_map(Region::cells);
    let gaps = board.filter(|&other| position.mark_at(other).is_none());
    gaps.flat_map(|gap| position.lines_through(gap, mark)).filter(|line| line.cells().contains(&cell)).collect()
}
