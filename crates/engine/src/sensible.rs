//! The moves that are not obvious blunders. Medium and every level above it choose only among these.

use crate::games::engine;
use crate::rules::{Cell, Outcome, Position};

/// The first of these that is not empty: wins in one, moves that allow no win in one, blocks, moves that do not
/// lose at once, and all moves. It is empty only when the round is over.
pub fn sensible_moves(position: &Position) -> Vec<Cell> {
    let wins = wins_in_one(position);
    if !wins.is_empty() || position.is_over() {
        return wins;
    }
    let moves = surviving_moves(position);
    let safe = engine(position.game()).safe_moves(position, &moves);
    if safe.is_empty() { moves } else { safe }
}

pub fn allowing_no_win(position: &Position, moves: &[Cell]) -> Vec<Cell> {
    let allows_no_win = |&cell: &Cell| position.after(cell).is_some_and(|next| wins_in_one(&next).is_empty());
    moves.iter().copied().filter(allows_no_win).collect()
}

/// The moves that take a cell with which the opponent would have won after another move.
pub fn blocks(position: &Position) -> Vec<Cell> {
    let threats: Vec<Cell> = position.children().flat_map(|(_, next)| wins_in_one(&next)).collect();
    position.legal_moves().into_iter().filter(|cell| threats.contains(cell)).collect()
}

/// The moves that do not lose at once, or all if they all do. Only in misère can a move lose at once.
pub fn surviving_moves(position: &Position) -> Vec<Cell> {
    let survivors = if position.game().is_misere() { lineless_moves(position) } else { Vec::new() };
    if survivors.is_empty() { position.legal_moves() } else { survivors }
}

fn lineless_moves(position: &Position) -> Vec<Cell> {
    let mut moves = position.legal_moves();
    moves.retain(|&cell| position.lines_through(cell, position.turn()).is_empty());
    moves
}

/// The moves that win with no further move of the player's own. In misère they leave the opponent only lines.
fn wins_in_one(position: &Position) -> Vec<Cell> {
    let (mover, mut moves) = (position.turn(), position.legal_moves());
    if position.game().is_misere() {
        let is_refuge = |cell: &&Cell| position.lines_through(**cell, mover.other()).is_empty();
        let refuges: Vec<Cell> = moves.iter().filter(is_refuge).take(2).copied().collect();
        let has_reply = moves.len() > 1;
        let takes_all = |cell: Cell| has_reply && refuges.iter().all(|&refuge| refuge == cell);
        moves.retain(|&cell| takes_all(cell) && position.lines_through(cell, mover).is_empty());
    } else {
        let wins = |cell| position.after(cell).is_some_and(|next| next.outcome() == Some(Outcome::Won(mover)));
        moves.retain(|&cell| !position.lines_through(cell, mover).is_empty() && wins(cell));
    }
    moves
}
