//! Vanishing: three in a row on 3×3, where each player keeps only their last three marks.

use super::{Cell, Line, Mark, Position, RuleSet, Shape};

/// With no line after so many moves, the round is a tie.
pub const MOST_MOVES: usize = 60;
/// Three of each player's.
pub const MOST_MARKS: usize = 6;

pub(super) struct Vanishing;

impl RuleSet for Vanishing {
    /// A mark that would vanish as `cell` is taken is part of no line.
    fn lines_through(&self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        let going = position.vanishing_mark(mark).filter(|_| position.mark_at(cell) != Some(mark));
        let mut lines = Shape::CLASSIC.lines_through(position, cell, mark);
        lines.retain(|line| going.is_none_or(|going| !line.cells().contains(&going)));
        lines
    }

    fn most_marks(&self) -> Option<usize> {
        Some(MOST_MARKS)
    }

    fn move_limit(&self) -> Option<usize> {
        Some(MOST_MOVES)
    }
}
