//! Lines, threats and forks, worked out from the marks alone.

use std::collections::BTreeSet;

use tictactoe_core::rules::{Cell, Game, Mark, Position};

#[derive(Clone)]
pub struct Board {
    pub game: Game,
    marks: Vec<Option<Mark>>,
    /// Every stretch that would make a line. In Ultimate, those of the small boards.
    pub segments: Vec<Vec<Cell>>,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let game = position.game();
        let length = game.grid().map_or(if game == Game::Four { 4 } else { 3 }, |shape| shape.k() as i8);
        let segment = |start, (across, up): (i8, i8)| -> Option<Vec<Cell>> {
            let is_near = |cell: &Cell| game != Game::Ultimate || small_board(*cell) == small_board(start);
            (0..length).map(|n| game.step(start, (across * n, up * n)).filter(is_near)).collect()
        };
        let segments = game.cells().flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|it| segment(start, it)));
        let marks = game.cells().map(|cell| position.mark_at(cell)).collect();
        Self { game, marks, segments: segments.flatten().collect() }
    }

    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.game.index(cell)]
    }

    pub fn with(&self, cell: Cell, mark: Mark) -> Self {
        assert_eq!(self.at(cell), None, "{cell} is taken");
        let mut next = self.clone();
        next.marks[self.game.index(cell)] = Some(mark);
        next
    }

    /// Looks at the board with one more mark on it.
    pub fn trying<T>(&mut self, cell: Cell, mark: Mark, look: impl FnOnce(&mut Self) -> T) -> T {
        self.marks[self.game.index(cell)] = Some(mark);
        let seen = look(self);
        self.marks[self.game.index(cell)] = None;
        seen
    }

    pub fn empty(&self) -> impl Iterator<Item = Cell> {
        self.game.cells().filter(|&cell| self.at(cell).is_none())
    }

    pub fn held(&self, segment: &[Cell], mark: Mark) -> usize {
        segment.iter().filter(|&&cell| self.at(cell) == Some(mark)).count()
    }

    /// The stretches through a cell that `mark` could still fill.
    pub fn open(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = &Vec<Cell>> {
        self.segments.iter().filter(move |segment| segment.contains(&cell) && self.held(segment, mark.other()) == 0)
    }

    /// The stretches that `mark` would fill at an empty cell.
    pub fn filled_by(&self, cell: Cell, mark: Mark) -> Vec<&Vec<Cell>> {
        self.open(cell, mark).filter(|segment| self.held(segment, mark) + 1 == segment.len()).collect()
    }

    pub fn threats(&self, mark: Mark) -> BTreeSet<Cell> {
        let nearly = self.segments.iter().filter(|segment| self.held(segment, mark) + 1 == segment.len());
        nearly.flatten().copied().filter(|&cell| self.at(cell).is_none()).collect()
    }

    /// The cells at which `mark` would make a threat.
    pub fn nearly_threats(&self, mark: Mark) -> BTreeSet<Cell> {
        let is_nearly = |it: &&Vec<Cell>| self.held(it, mark) + 2 == it.len() && self.held(it, mark.other()) == 0;
        self.segments.iter().filter(is_nearly).flatten().copied().filter(|&cell| self.at(cell).is_none()).collect()
    }

    /// For each cell, the marks in the stretches through it that `mark` could still fill.
    pub fn crowding(&self, mark: Mark) -> Vec<usize> {
        let mut counts = vec![0; self.marks.len()];
        for segment in self.segments.iter().filter(|it| self.held(it, mark.other()) == 0) {
            let held = self.held(segment, mark);
            segment.iter().for_each(|&cell| counts[self.game.index(cell)] += held * held);
        }
        counts
    }

    /// The threats that a move would add.
    fn new_threats(&self, cell: Cell, mark: Mark) -> BTreeSet<Cell> {
        let nearly = self.open(cell, mark).filter(|segment| self.held(segment, mark) + 2 == segment.len());
        nearly.flatten().copied().filter(|&other| other != cell && self.at(other).is_none()).collect()
    }

    pub fn forks(&self, mark: Mark) -> BTreeSet<Cell> {
        self.empty().filter(|&cell| self.new_threats(cell, mark).len() >= 2).collect()
    }

    /// The runs of six cells with both ends empty, and three of `mark` and a gap between them.
    pub fn open_threes(&self, mark: Mark) -> usize {
        let is_open_three = |segment: &&Vec<Cell>| {
            let step = (segment[1].col as i8 - segment[0].col as i8, segment[1].row as i8 - segment[0].row as i8);
            let ends = [Some(segment[0]), self.game.step(segment[4], step)];
            let is_open = ends.iter().all(|end| end.is_some_and(|end| self.at(end).is_none()));
            is_open && (self.held(segment, mark), self.held(segment, mark.other())) == (3, 0)
        };
        self.segments.iter().filter(is_open_three).count()
    }

    /// The length of each line that a move would complete.
    pub fn run_lengths(&self, cell: Cell, mark: Mark) -> Vec<usize> {
        let ahead = |(across, up): (i8, i8)| {
            let holds = |n| self.game.step(cell, (across * n, up * n)).is_some_and(|it| self.at(it) == Some(mark));
            (1..).take_while(|&n| holds(n)).count()
        };
        let runs =
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(across, up)| ahead((across, up)) + 1 + ahead((-across, -up)));
        runs.into_iter().filter(|&run| run >= self.segments[0].len()).collect()
    }
}

/// The name of the small board of Ultimate that holds a cell.
pub fn small_board(cell: Cell) -> String {
    match (["bottom", "", "top"][usize::from(cell.row / 3)], ["left", "", "right"][usize::from(cell.col / 3)]) {
        ("", "") => "centre".into(),
        ("", side) => format!("{side}-hand"),
        (height, side) => format!("{height} {side}").trim().into(),
    }
}

/// What a stretch may be called: "row", and "top row" too if the board has three.
pub fn names(game: Game, segment: &[Cell]) -> Vec<String> {
    let (kind, place) = match (segment[0], segment[1]) {
        (a, b) if a.row == b.row => {
            ("row", ["bottom", "middle", "top"].get(usize::from(a.row)).filter(|_| game.height() == 3))
        }
        (a, b) if a.col == b.col => {
            ("column", ["left", "middle", "right"].get(usize::from(a.col)).filter(|_| game.width() == 3))
        }
        _ => ("diagonal", None),
    };
    place.map(|place| format!("{place} {kind}")).into_iter().chain([kind.into()]).collect()
}
