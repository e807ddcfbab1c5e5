//! What a move does in Four in a row, where a winning cell counts only once a mark can land on it.

use super::{MoveEffect, WithLines, grid};
use crate::coach::double_threat_lines;
use crate::rules::{Cell, Line, Mark, Position, Shape};

/// After so many marks, the centre column is no reason by itself.
const OPENING: usize = 8;

pub fn of(position: &Position, after: &Position, cell: Cell) -> Option<WithLines> {
    (blocks_or_forks(position, after, cell).or_else(|| stacks(position, after)).or_else(|| stops_fork(position, after)))
        .or_else(|| forces(after))
        .or_else(|| keeps_from_under(position, after))
        .or_else(|| takes_centre(position, cell))
        .or_else(|| grid::builds_or_hinders(position, after, Shape::FOUR, cell))
}

fn lines_of(position: &Position, cells: &[Cell], mark: Mark) -> Vec<Line> {
    cells.iter().flat_map(|&cell| position.lines_through(cell, mark)).collect()
}

fn is_winning_cell(position: &Position, cell: Cell, mark: Mark) -> bool {
    position.mark_at(cell).is_none() && !position.lines_through(cell, mark).is_empty()
}

fn is_safe(after: &Position) -> bool {
    after.completing_cells(after.turn()).is_empty()
}

fn blocks_or_forks(position: &Position, after: &Position, cell: Cell) -> Option<WithLines> {
    let blocked = position.lines_through(cell, after.turn()).into_iter().next();
    let threats = after.completing_cells(position.turn());
    let forks = threats.len() > 1 && is_safe(after) && position.completing_cells(position.turn()).is_empty();
    grid::block_or_fork(blocked, forks.then(|| (threats.len(), lines_of(after, &threats, position.turn()))))
}

fn stacks(position: &Position, after: &Position) -> Option<WithLines> {
    let (game, me) = (position.game(), position.turn());
    let is_stack = |board: &Position, pair: &[Cell; 2]| pair.iter().all(|&cell| is_winning_cell(board, cell, me));
    let mut pairs = game.cells().filter_map(|lower| Some([lower, game.above(lower)?]));
    let pair = pairs.find(|pair| is_stack(after, pair) && !is_stack(position, pair))?;
    is_safe(after).then(|| (MoveEffect::Stacks, lines_of(after, &pair, me)))
}

/// The move leaves the opponent no fork, where most other moves would have left one.
fn stops_fork(position: &Position, after: &Position) -> Option<WithLines> {
    let forks =
        |next: &Position| next.children().map(|(_, it)| it).filter(|it| !it.double_threat().is_empty()).collect();
    let left: Vec<Position> = forks(after);
    if !left.is_empty() || !is_safe(after) || !after.completing_cells(position.turn()).is_empty() {
        return None;
    }
    let allowed: Vec<Position> = position.children().filter_map(|(_, next)| forks(&next).pop()).collect();
    let danger = allowed.first().filter(|_| 2 * allowed.len() > position.legal_moves().len())?;
    Some((MoveEffect::StopsFork, double_threat_lines(danger)))
}

fn forces(after: &Position) -> Option<WithLines> {
    let me = after.turn().other();
    let threats = after.completing_cells(me);
    (!threats.is_empty() && is_safe(after)).then(|| (MoveEffect::Forces, lines_of(after, &threats, me)))
}

fn keeps_from_under(position: &Position, after: &Position) -> Option<WithLines> {
    let mut opened = position.legal_moves().into_iter().filter_map(|cell| position.game().above(cell));
    let theirs = opened.find(|&cell| is_winning_cell(position, cell, after.turn()))?;
    is_safe(after).then(|| (MoveEffect::KeepsFromUnder(theirs), position.lines_through(theirs, after.turn())))
}

fn takes_centre(position: &Position, cell: Cell) -> Option<WithLines> {
    let is_centre = cell.col == position.game().middle().col;
    (is_centre && position.moves().len() < OPENING).then(|| (MoveEffect::TakesCentre, Vec::new()))
}
