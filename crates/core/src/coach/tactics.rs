//! What can be seen on a grid without searching: threats, forks and open lines.

use crate::rules::{Cell, Line, Mark, Position, Shape};

/// A segment of k cells that only one player has marks in, or nobody.
pub struct OpenLine {
    pub line: Line,
    pub empty: Vec<Cell>,
}

/// The segments that one player could still fill.
pub struct OpenLines(Vec<OpenLine>);

/// A cell that would make threats at two or more different cells.
pub struct Fork {
    pub at: Cell,
    pub lines: Vec<Line>,
    /// Whether it makes an unbroken run with a threat at each end, as when an open three becomes a four.
    pub is_straight: bool,
}

impl OpenLines {
    pub fn of(position: &Position, shape: Shape, mark: Mark) -> Self {
        let open = |line: Line| {
            let blocked = line.cells().iter().any(|&cell| position.mark_at(cell) == Some(mark.other()))
                || shape.is_overrun(&line, position, mark);
            let empty = line.cells().iter().copied().filter(|&cell| position.mark_at(cell).is_none());
            (!blocked).then(|| empty.collect()).map(|empty| OpenLine { line, empty })
        };
        Self(shape.segments().filter_map(open).collect())
    }

    pub fn through(&self, cell: Cell) -> impl Iterator<Item = &OpenLine> {
        self.0.iter().filter(move |open| open.empty.contains(&cell))
    }

    /// The segments that one more mark would fill.
    pub fn threats(&self) -> impl Iterator<Item = &OpenLine> {
        self.0.iter().filter(|open| open.empty.len() == 1)
    }

    pub fn threat_cells(&self) -> Vec<Cell> {
        distinct(self.threats().map(|open| open.empty[0]))
    }

    pub fn forks(&self) -> Vec<Fork> {
        let nearly = || self.0.iter().filter(|open| open.empty.len() == 2);
        let fork = |at: Cell| {
            let made: Vec<&OpenLine> = nearly().filter(|open| open.empty.contains(&at)).collect();
            let target = |open: &OpenLine| open.empty.iter().copied().find(|&cell| cell != at);
            let pairs =
                || made.iter().flat_map(|a| made.iter().map(move |b| (a, b))).filter(|(a, b)| target(a) != target(b));
            let span = |a, b| Some(usize::from(target(a)?.distance(target(b)?)));
            let is_straight = pairs().any(|(a, b)| {
                heading(&a.line) == heading(&b.line) && span(a, b) == Some(a.line.cells().len()) && overlap(a, b)
            });
            let lines = made.iter().map(|open| open.line.clone()).collect();
            pairs().next().map(|_| Fork { at, lines, is_straight })
        };
        distinct(nearly().flat_map(|open| open.empty.clone())).into_iter().filter_map(fork).collect()
    }
}

/// Whether two segments are one step apart.
fn overlap(a: &OpenLine, b: &OpenLine) -> bool {
    a.line.ends().0.distance(b.line.ends().0) == 1
}

fn heading(line: &Line) -> (std::cmp::Ordering, std::cmp::Ordering) {
    let (from, to) = line.ends();
    (from.col.cmp(&to.col), from.row.cmp(&to.row))
}

fn distinct(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort();
    cells.dedup();
    cells
}
