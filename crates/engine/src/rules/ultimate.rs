//! Ultimate: nine small boards, where the cell just played picks the opponent's board.

use serde::{Deserialize, Serialize};

use super::{Cell, Game, Illegal, Layout, Line, Mark, Outcome, Position, RuleSet};

pub(super) const LAYOUT: Layout = Layout { width: 9, height: 9, small_board_side: Some(3), marks_fall: false };

/// The lines of any three-by-three arrangement, counted from the bottom left.
const TRIPLES: [[u8; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// One of the nine small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region(u8);

impl Region {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The board that holds a cell of the 9×9 grid.
    pub fn of(cell: Cell) -> Self {
        Self(cell.row / 3 * 3 + cell.col / 3)
    }

    /// The board that matches a cell's place within its own board.
    pub(super) fn matching(cell: Cell) -> Self {
        Self(cell.row % 3 * 3 + cell.col % 3)
    }

    /// From 0 at the bottom left, row by row.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    fn cell(self, place: u8) -> Cell {
        Cell::new(self.0 % 3 * 3 + place % 3, self.0 / 3 * 3 + place / 3)
    }

    pub fn cells(self) -> [Cell; 9] {
        [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|place| self.cell(place))
    }

    pub fn centre(self) -> Cell {
        self.cell(4)
    }

    /// How this board stands, now that `mover` has played `last` in it.
    pub(super) fn outcome(self, position: &Position, last: Cell, mover: Mark) -> Option<Outcome> {
        if !self.lines_through(position, last, mover).is_empty() {
            return Some(Outcome::Won(mover));
        }
        let is_full = self.cells().iter().all(|&cell| position.mark_at(cell).is_some());
        is_full.then_some(Outcome::Tie)
    }

    /// The lines of this board that `mark` has, or would have, by holding `cell`.
    pub fn lines_through(self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        let held = |other: &Cell| *other == cell || position.mark_at(*other) == Some(mark);
        let triples = TRIPLES.into_iter().map(|triple| triple.map(|place| self.cell(place)));
        triples
            .filter(|cells| cells.contains(&cell) && cells.iter().all(held))
            .map(|cells| Line(cells.to_vec()))
            .collect()
    }
}

pub(super) struct Ultimate;

impl RuleSet for Ultimate {
    fn lines_through(&self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        Region::of(cell).lines_through(position, cell, mark)
    }

    /// Each row of three boards that the mover has won, as the boards' centre cells.
    fn final_lines(&self, position: &Position, _: Cell, mover: Mark) -> Vec<Line> {
        let won = |&board: &u8| position.region_outcome(Region(board)) == Some(Outcome::Won(mover));
        let rows = TRIPLES.into_iter().filter(|triple| triple.iter().all(won));
        rows.map(|triple| Line(triple.map(|board| Region(board).centre()).to_vec())).collect()
    }

    fn outcome(&self, position: &Position, last: Cell, mover: Mark) -> Option<Outcome> {
        if !self.final_lines(position, last, mover).is_empty() {
            return Some(Outcome::Won(mover));
        }
        let all_closed = Region::all().all(|region| position.region_outcome(region).is_some());
        all_closed.then_some(Outcome::Tie)
    }

    fn check(&self, position: &Position, cell: Cell) -> Result<(), Illegal> {
        let region = Region::of(cell);
        match self.confined_to(position) {
            Some(required) if required != region => Err(Illegal::WrongBoard(required)),
            _ if position.region_outcome(region).is_some() => Err(Illegal::ClosedBoard),
            _ => Ok(()),
        }
    }

    /// Digits play only while one small board is open.
    fn cell_for_digit(&self, position: &Position, digit: u8) -> Option<Cell> {
        let [only] = position.playable_regions()[..] else { return None };
        Some(only.cells()[Game::CLASSIC.index(Cell::from_digit(digit)?)])
    }

    fn confined_to(&self, position: &Position) -> Option<Region> {
        let region = Region::matching(position.last_move()?);
        position.region_outcome(region).is_none().then_some(region)
    }
}
