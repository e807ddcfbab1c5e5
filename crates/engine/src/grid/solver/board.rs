//! The cells and lines that still matter to one question, numbered afresh.
//!
//! A late position or a short question on a large board then fits the narrowest, fastest sets.
//! Keys come from the real cells, so what one question proves serves the next.

use super::key::SymmetricHash;
use super::set::Set;
use super::state::{MAKER, Role, State, moves_of};
use crate::rules::{Cell, Game, Line, LineRule, Mark, Position, Shape};

/// A segment that at least one side has time to fill.
struct OpenLine<'a> {
    line: &'a Line,
    open_to: [bool; 2],
}

/// Whether the maker fills a line first, within so many moves of its own.
pub struct Query<'a> {
    shape: Shape,
    position: &'a Position,
    lines: Vec<OpenLine<'a>>,
    /// The empty cells on those lines, in order.
    cells: Vec<Cell>,
    /// How many other cells are empty.
    spare: usize,
    turn: Role,
    moves: u8,
}

impl<'a> Query<'a> {
    pub fn new(shape: Shape, segments: &'a [Line], position: &'a Position, winner: Mark, within: Option<u16>) -> Self {
        let maker = if Game::Grid(shape).is_misere() { winner.other() } else { winner };
        let game = position.game();
        let empty = position.moves_left();
        let turn = Role::from(position.turn() != maker);
        let plies = within.map_or(empty, |plies| empty.min(plies.into()));
        let moves = ((plies + usize::from(turn == MAKER)) / 2) as u8;

        let mut lines = Vec::new();
        let mut is_live = vec![false; game.cell_count()];
        for line in segments {
            let held = |mark| line.cells().iter().filter(|&&cell| position.mark_at(cell) == Some(mark)).count();
            let held = [held(maker), held(maker.other())];
            let is_open =
                |side: Role| held[side ^ 1] == 0 && line.cells().len() - held[side] <= moves_of(side, turn, moves);
            let open_to = match shape.rule() {
                LineRule::Wins | LineRule::Loses => [0, 1].map(is_open),
                LineRule::Exact => [is_open(MAKER) && !shape.is_overrun(line, position, maker), false],
            };
            if open_to.contains(&true) {
                lines.push(OpenLine { line, open_to });
                line.cells().iter().for_each(|&cell| is_live[game.index(cell)] = position.mark_at(cell).is_none());
            }
        }
        let cells: Vec<Cell> = game.cells().filter(|&cell| is_live[game.index(cell)]).collect();
        Self { shape, position, lines, spare: empty - cells.len(), cells, turn, moves }
    }

    pub fn fits<const C: usize, const L: usize>(&self) -> bool {
        self.cells.len() <= Set::<C>::CAPACITY && self.lines.len() <= Set::<L>::CAPACITY
    }

    pub fn is_misere(&self) -> bool {
        Game::Grid(self.shape).is_misere()
    }

    pub fn empty_cell_outside<const C: usize>(&self, cells: Set<C>) -> Option<Cell> {
        let is_inside = |cell: &Cell| self.cells.binary_search(cell).is_ok_and(|number| cells.contains(number));
        self.position.legal_moves().into_iter().find(|cell| !is_inside(cell))
    }

    /// The real cell behind a number.
    pub fn cell(&self, number: usize) -> Cell {
        self.cells[number]
    }

    pub fn lay_out<const C: usize, const L: usize>(&self) -> (Board<C, L>, State<C, L>) {
        let mut board = Board {
            lines_through: vec![Set::EMPTY; self.cells.len()],
            cells_of: Vec::with_capacity(self.lines.len()),
            cell_hashes: self.cells.iter().map(|&cell| SymmetricHash::of_cell(self.shape, cell)).collect(),
            line_hashes: Vec::with_capacity(self.lines.len()),
        };
        let mut lines = [Set::EMPTY; 2];
        for (number, open) in self.lines.iter().enumerate() {
            let cells: Set<C> =
                open.line.cells().iter().filter_map(|cell| self.cells.binary_search(cell).ok()).collect();
            cells.into_iter().for_each(|cell| board.lines_through[cell].insert(number));
            board.cells_of.push(cells);
            board.line_hashes.push([0, 1].map(|side| SymmetricHash::of_line(self.shape, open.line.ends(), side)));
            (0..2).filter(|&side| open.open_to[side]).for_each(|side| lines[side].insert(number));
        }
        let state = State::new(&board, lines, self.spare, self.turn, self.moves);
        (board, state)
    }
}

/// Which cells lie on which lines, in sets of `C` words for cells and `L` for lines.
pub struct Board<const C: usize, const L: usize> {
    pub lines_through: Vec<Set<L>>,
    pub cells_of: Vec<Set<C>>,
    pub cell_hashes: Vec<SymmetricHash>,
    pub line_hashes: Vec<[SymmetricHash; 2]>,
}

impl<const C: usize, const L: usize> Board<C, L> {
    /// The cells on any of these lines.
    pub fn cells_on(&self, lines: Set<L>) -> Set<C> {
        lines.into_iter().fold(Set::EMPTY, |cells, line| cells | self.cells_of[line])
    }
}
