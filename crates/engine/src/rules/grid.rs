//! The grid game: k in a row on a board of any size.

use std::iter::successors;

use super::{Cell, Game, Line, LineRule, Mark, Position, RuleSet, Shape};

/// One step along a row, a column and each diagonal, as (across, up).
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The cells beyond `from`, one way, for as long as they hold `mark`.
fn run(position: &Position, from: Cell, step: (i8, i8), mark: Mark) -> impl Iterator<Item = Cell> {
    let game = position.game();
    successors(game.step(from, step), move |&cell| game.step(cell, step))
        .take_while(move |&cell| position.mark_at(cell) == Some(mark))
}

/// Whether the mark on `cell` is in a run that is too long to count.
pub(super) fn is_in_long_run(position: &Position, shape: Shape, cell: Cell, mark: Mark) -> bool {
    let length = |(across, up): (i8, i8)| {
        run(position, cell, (-across, -up), mark).count() + 1 + run(position, cell, (across, up), mark).count()
    };
    DIRECTIONS.into_iter().map(length).any(|length| length > shape.k().into() && !shape.is_line(length))
}

impl RuleSet for Shape {
    fn lines_through(&self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        let line = |(across, up): (i8, i8)| {
            let behind = || run(position, cell, (-across, -up), mark);
            let ahead = || run(position, cell, (across, up), mark);
            self.is_line(behind().count() + 1 + ahead().count()).then(|| {
                let mut cells: Vec<Cell> = behind().chain([cell]).chain(ahead()).collect();
                cells.sort();
                Line(cells)
            })
        };
        DIRECTIONS.into_iter().filter_map(line).collect()
    }
}

impl Shape {
    /// Whether an unbroken run of so many marks ends the round.
    pub fn is_line(self, length: usize) -> bool {
        match self.rule() {
            LineRule::Wins | LineRule::Loses => length >= self.k().into(),
            LineRule::Exact => length == self.k().into(),
        }
    }

    /// Whether `mark` can never make a line of a segment, because its own mark at one end would make it too long.
    pub fn is_overrun(self, segment: &Line, position: &Position, mark: Mark) -> bool {
        let beyond = |(inner, end): (Cell, Cell)| {
            let step = (end.col as i8 - inner.col as i8, end.row as i8 - inner.row as i8);
            position.game().step(end, step).and_then(|cell| position.mark_at(cell))
        };
        let (cells, last) = (segment.cells(), segment.cells().len() - 1);
        !self.is_line(cells.len() + 1)
            && [(cells[1], cells[0]), (cells[last - 1], cells[last])].map(beyond).contains(&Some(mark))
    }

    /// Every segment of exactly k cells in a straight line.
    pub fn segments(self) -> impl Iterator<Item = Line> {
        let (game, k) = (Game::Grid(self), usize::from(self.k()));
        game.cells().flat_map(move |start| {
            DIRECTIONS.into_iter().filter_map(move |step| {
                let cells: Vec<Cell> = successors(Some(start), |&cell| game.step(cell, step)).take(k).collect();
                (cells.len() == k).then_some(Line(cells))
            })
        })
    }
}
