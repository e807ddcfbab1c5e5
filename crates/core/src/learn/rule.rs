//! The rules of thumb that the course teaches for the classic game. Together they never lose.

use super::Lesson;
use crate::coach::OpenLines;
use crate::rules::{Cell, Game, Mark, Position};

const CENTRE: Cell = Cell::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Win,
    Block,
    Fork,
    /// Make the opponent block, and then fork.
    SpringTrap,
    OpenInCorner,
    /// From the centre, against two opposite corners.
    TakeEdge,
    /// From the centre, against an edge and another mark, whose lines cross in a corner.
    TakeCornerBetween,
    TakeCentre,
    TakeCorner,
}

impl Rule {
    /// The most urgent first.
    pub const ALL: [Self; 9] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::SpringTrap,
        Self::OpenInCorner,
        Self::TakeEdge,
        Self::TakeCornerBetween,
        Self::TakeCentre,
        Self::TakeCorner,
    ];

    /// The first that has a move to offer.
    pub fn for_position(position: &Position) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| !rule.moves(position).is_empty())
    }

    pub fn lesson(self) -> Lesson {
        match self {
            Self::Win => Lesson::Finish,
            Self::Block => Lesson::Block,
            Self::Fork => Lesson::Fork,
            Self::TakeCentre | Self::TakeCorner => Lesson::FirstReply,
            Self::TakeEdge => Lesson::CornerTrap,
            Self::TakeCornerBetween => Lesson::EdgeTraps,
            Self::SpringTrap | Self::OpenInCorner => Lesson::SetTrap,
        }
    }

    /// Empty in any game but the classic one.
    pub fn moves(self, position: &Position) -> Vec<Cell> {
        if position.game() != Game::CLASSIC {
            return Vec::new();
        }
        let (me, opponent) = (position.turn(), position.turn().other());
        let theirs: Vec<Cell> = position.cells_of(opponent).collect();
        let has_centre = position.mark_at(CENTRE) == Some(me);
        let faces_corners = theirs.iter().any(|&one| theirs.iter().any(|&other| are_opposite_corners(one, other)));
        let faces_edge = !theirs.iter().copied().all(is_corner);
        let fits = |&cell: &Cell| match self {
            Self::Win => !position.lines_through(cell, me).is_empty(),
            Self::Block => !position.lines_through(cell, opponent).is_empty(),
            Self::Fork => forks(position, me).contains(&cell),
            Self::SpringTrap => springs_trap(position, cell),
            Self::OpenInCorner => position.moves().is_empty() && is_corner(cell),
            Self::TakeEdge => has_centre && faces_corners && !is_corner(cell),
            Self::TakeCornerBetween => {
                has_centre && faces_edge && is_corner(cell) && forks(position, opponent).contains(&cell)
            }
            Self::TakeCentre => cell == CENTRE,
            Self::TakeCorner => is_corner(cell),
        };
        position.legal_moves().into_iter().filter(fits).collect()
    }
}

fn is_corner(cell: Cell) -> bool {
    cell.col != CENTRE.col && cell.row != CENTRE.row
}

fn are_opposite_corners(one: Cell, other: Cell) -> bool {
    is_corner(one) && is_corner(other) && one.col != other.col && one.row != other.row
}

fn forks(position: &Position, mark: Mark) -> Vec<Cell> {
    let forks = position.game().plain_grid().map(|shape| OpenLines::of(position, shape, mark).forks());
    forks.into_iter().flatten().map(|fork| fork.at).collect()
}

/// Whether the move makes a threat whose block leaves a fork to be made, with no other threat to answer first.
fn springs_trap(position: &Position, cell: Cell) -> bool {
    let me = position.turn();
    let blocked = position.after(cell).and_then(|next| next.after(*next.completing_cells(me).first()?));
    blocked.is_some_and(|next| {
        let threats = next.completing_cells(me.other());
        forks(&next, me).into_iter().any(|fork| threats.iter().all(|&threat| threat == fork))
    })
}
