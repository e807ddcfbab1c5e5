//! What a move does in Ultimate.

use super::{MoveEffect, Sending, WithLines};
use crate::engine::Value;
use crate::rules::{Cell, Line, Mark, Outcome, Position, Region};

pub fn of(position: &Position, after: &Position, cell: Cell, value: Option<Value>) -> WithLines {
    let loss = Some(Outcome::Won(after.turn()));
    let allows_win = |next: &Position| next.children().any(|(_, end)| end.outcome() == loss);
    if value != Some(Value::Win) && !allows_win(after) && position.children().any(|(_, next)| allows_win(&next)) {
        return (MoveEffect::KeepsFromWinning, Vec::new());
    }
    let (me, opponent, board) = (position.turn(), after.turn(), Region::of(cell));
    let on_own_board = [
        (MoveEffect::WinsBoard(board), position.lines_through(cell, me)),
        (MoveEffect::BlocksBoard(board), position.lines_through(cell, opponent)),
        (MoveEffect::ThreatensBoard(board), threats_through(after, cell, me)),
    ];
    on_own_board.into_iter().find(|(_, lines)| !lines.is_empty()).unwrap_or_else(|| {
        let effect =
            after.confined_to().map_or(MoveEffect::FreesMove, |to| MoveEffect::Sends(to, sending(position, after)));
        (effect, Vec::new())
    })
}

fn sending(position: &Position, after: &Position) -> Sending {
    let opponent = after.turn();
    let can_take_board =
        |next: &Position| next.legal_moves().iter().any(|&reply| !next.lines_through(reply, opponent).is_empty());
    let others = || position.children().map(|(_, next)| next).filter(|next| !next.is_over());
    if others().any(|next| next.confined_to().is_none()) {
        Sending::AvoidsFreeMove
    } else if !can_take_board(after) && others().any(|next| can_take_board(&next)) {
        Sending::OutOfReach
    } else {
        Sending::Plainly
    }
}

/// The lines of a small board, through one of `mark`'s cells, that one more mark would complete.
fn threats_through(position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
    let board = Region::of(cell).cells().into_iter();
    let gaps = board.filter(|&other| position.mark_at(other).is_none());
    gaps.flat_map(|gap| position.lines_through(gap, mark)).filter(|line| line.cells().contains(&cell)).collect()
}
