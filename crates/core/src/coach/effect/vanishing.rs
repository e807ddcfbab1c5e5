//! What a move does in Vanishing, where a line counts only if its marks will stay.

use serde::{Deserialize, Serialize};

use super::{MoveEffect, WithLines};
use crate::rules::{Cell, Line, Mark, Position, Shape};

/// Two marks in a line that look like a threat, though one of them is about to go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FalseThreat {
    pub owner: Mark,
    pub going: Cell,
    pub line: Line,
    /// The line's empty cell.
    pub gap: Cell,
}

impl FalseThreat {
    /// The mover's come before the opponent's. There are none in a game where marks stay.
    pub(crate) fn all(position: &Position) -> impl Iterator<Item = Self> {
        let owners = [position.turn(), position.turn().other()].into_iter();
        owners.filter_map(|owner| Some((owner, position.vanishing_mark(owner)?))).flat_map(move |(owner, going)| {
            pairs(position, owner)
                .filter(move |(line, gap)| line.cells().contains(&going) && position.mark_at(*gap).is_none())
                .map(move |(line, gap)| Self { owner, going, line, gap })
        })
    }
}

/// The lines in which a player has just two marks, each with its third cell.
fn pairs(position: &Position, owner: Mark) -> impl Iterator<Item = (Line, Cell)> {
    Shape::CLASSIC.segments().filter_map(move |line| {
        let others: Vec<Cell> =
            line.cells().iter().copied().filter(|&it| position.mark_at(it) != Some(owner)).collect();
        <[Cell; 1]>::try_from(others).ok().map(|[third]| (line, third))
    })
}

/// The one line that a player's next move could fill, if its third cell is free by then.
fn lasting_pair(position: &Position, owner: Mark) -> Option<(Line, Cell)> {
    pairs(position, owner)
        .find(|(line, _)| position.vanishing_mark(owner).is_none_or(|going| !line.cells().contains(&going)))
}

pub fn of(position: &Position, after: &Position, cell: Cell) -> Option<WithLines> {
    let (me, opponent) = (position.turn(), after.turn());
    let (theirs, mine) = (lasting_pair(position, opponent), lasting_pair(after, me));
    let (effect, line) = match (theirs, mine) {
        (Some((line, gap)), _) if gap == cell => (MoveEffect::Blocks(line.clone()), line),
        (Some((line, gap)), _) if position.vanishing_mark(me) == Some(gap) => (MoveEffect::GivesUpCell(gap), line),
        (Some((_, gap)), _) if position.mark_at(gap).is_none() => return None,
        (_, Some((line, gap))) if after.vanishing_mark(opponent) == Some(gap) => (MoveEffect::AwaitsCell(gap), line),
        (_, mine) => match FalseThreat::all(position).find(|false_threat| false_threat.gap != cell) {
            Some(false_threat) => (MoveEffect::PassesOver(false_threat.clone()), false_threat.line),
            None => (MoveEffect::Forces, mine.filter(|&(_, gap)| after.mark_at(gap).is_none())?.0),
        },
    };
    Some((effect, vec![line]))
}
