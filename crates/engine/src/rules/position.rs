use serde::{Deserialize, Serialize};

use super::{Cell, Game, Mark, Outcome, Region, grid};

/// Cells in a straight line, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(pub(super) Vec<Cell>);

impl Line {
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn ends(&self) -> (Cell, Cell) {
        (self.0[0], self.0[self.0.len() - 1])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    /// Holds the board's last cell.
    OffBoard(Cell),
    Taken,
    /// The cell holds the mark that would vanish with this move.
    NotYetFree,
    /// Holds the small board that the move must be in.
    WrongBoard(Region),
    ClosedBoard,
    /// Holds the cell that a mark in that column would land on.
    NothingUnder(Cell),
    FullColumn,
}

/// A game and the legal moves made in it so far.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    first: Mark,
    moves: Vec<Cell>,
    marks: Vec<Option<Mark>>,
    regions: [Option<Outcome>; 9],
    outcome: Option<Outcome>,
}

impl Position {
    pub fn new(game: Game, first: Mark) -> Self {
        Self { game, first, moves: Vec::new(), marks: vec![None; game.cell_count()], regions: [None; 9], outcome: None }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// Who makes the move with this index, counted from 0.
    pub fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// Who moves next, or would if the round were not over.
    pub fn turn(&self) -> Mark {
        self.mover(self.moves.len())
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.game.contains(cell).then(|| self.marks[self.game.index(cell)])?
    }

    /// The marks on the board, in the order a1, b1, and so on.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.game.cells().zip(&self.marks).filter_map(|(cell, &mark)| Some((cell, mark?)))
    }

    pub fn cells_of(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.marks().filter(move |&(_, held)| held == mark).map(|(cell, _)| cell)
    }

    /// The mark that the move with this index takes off the board, in a game where marks do not stay.
    fn removed_by(&self, index: usize) -> Option<Cell> {
        self.moves.get(index.checked_sub(self.game.rules().most_marks()?)?).copied()
    }

    /// The mark that a player will lose with their next move.
    pub fn vanishing_mark(&self, mark: Mark) -> Option<Cell> {
        self.removed_by(self.moves.len() + usize::from(mark != self.turn())).filter(|_| !self.is_over())
    }

    /// The cell that the last move freed.
    pub fn just_freed(&self) -> Option<Cell> {
        self.removed_by(self.moves.len().checked_sub(1)?)
    }

    /// The moves whose marks are on the board, oldest first.
    pub fn standing_moves(&self) -> &[Cell] {
        &self.moves[self.moves.len() - self.marks().count()..]
    }

    /// How many more moves there can be.
    pub fn moves_left(&self) -> usize {
        self.game.most_moves() - self.moves.len()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The outcome, with a forfeit counted as a win for the other player.
    pub fn outcome_with(&self, forfeited_by: Option<Mark>) -> Option<Outcome> {
        forfeited_by.map(|mark| Outcome::Won(mark.other())).or(self.outcome)
    }

    /// Once the round is over, an empty board for the next. The loser starts, or after a tie whoever did not start.
    pub fn rematch(&self, forfeited_by: Option<Mark>) -> Option<Self> {
        let first = self.outcome_with(forfeited_by)?.winner().unwrap_or(self.first).other();
        Some(Self::new(self.game, first))
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Every line that ended the round. In misère they are the loser's.
    pub fn lines(&self) -> Vec<Line> {
        let mover = self.turn().other();
        self.last_move().map_or_else(Vec::new, |last| self.game.rules().final_lines(self, last, mover))
    }

    /// The lines of marks that `mark` has, or would have, by holding `cell`.
    /// In Ultimate they lie within the cell's small board.
    pub fn lines_through(&self, cell: Cell, mark: Mark) -> Vec<Line> {
        self.game.rules().lines_through(self, cell, mark)
    }

    /// Whether the mark on a cell is in a line that is too long to win.
    pub fn is_in_long_line(&self, cell: Cell) -> bool {
        self.game.grid().zip(self.mark_at(cell)).is_some_and(|(it, mark)| grid::is_in_long_run(self, it, cell, mark))
    }

    /// The empty cells that would give `mark` a line. Where marks fall, only those that one can land on.
    pub fn completing_cells(&self, mark: Mark) -> Vec<Cell> {
        let completes = |&cell: &Cell| self.mark_at(cell).is_none() && !self.lines_through(cell, mark).is_empty();
        self.game.cells().filter(completes).filter(|&cell| self.move_for(cell) == cell).collect()
    }

    /// The cells where the player who has just moved threatens to win, if one move cannot block them all. Where marks
    /// fall, a block can open the cell above it.
    pub fn double_threat(&self) -> Vec<Cell> {
        let attacker = self.turn().other();
        let mut cells =
            if self.game.has_forks() && !self.is_over() { self.completing_cells(attacker) } else { Vec::new() };
        if let [only] = cells[..] {
            cells.extend(self.game.above(only).filter(|&above| !self.lines_through(above, attacker).is_empty()));
        }
        if cells.len() > 1 { cells } else { Vec::new() }
    }

    pub fn check(&self, cell: Cell) -> Result<(), Illegal> {
        if self.is_over() {
            Err(Illegal::Over)
        } else if !self.game.contains(cell) {
            Err(Illegal::OffBoard(Cell::new(self.game.width() - 1, self.game.height() - 1)))
        } else if self.vanishing_mark(self.turn()) == Some(cell) {
            Err(Illegal::NotYetFree)
        } else if self.mark_at(cell).is_some() {
            Err(self.game.rules().why_taken(self, cell))
        } else {
            self.game.rules().check(self, cell)
        }
    }

    /// In the order a1, b1, and so on.
    pub fn legal_moves(&self) -> Vec<Cell> {
        self.game.cells().filter(|&cell| self.check(cell).is_ok()).collect()
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        self.check(cell)?;
        let mover = self.turn();
        if let Some(going) = self.vanishing_mark(mover) {
            self.marks[self.game.index(going)] = None;
        }
        self.marks[self.game.index(cell)] = Some(mover);
        self.moves.push(cell);
        if let Some(region) = self.region_of(cell) {
            self.regions[region.index()] = region.outcome(self, cell, mover);
        }
        self.outcome = self.game.rules().outcome(self, cell, mover);
        Ok(())
    }

    /// The position after a move, if the move is legal.
    pub fn after(&self, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.play(cell).ok().map(|()| next)
    }

    /// The position after some moves, if they are all legal.
    pub fn after_all(&self, moves: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut next = self.clone();
        moves.into_iter().try_for_each(|cell| next.play(cell)).ok().map(|()| next)
    }

    /// Each legal move with the position that it leads to.
    pub fn children(&self) -> impl Iterator<Item = (Cell, Self)> {
        self.legal_moves().into_iter().filter_map(|cell| Some((cell, self.after(cell)?)))
    }

    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.marks[self.game.index(cell)] = None;
        self.outcome = None;
        if let Some(returning) = self.vanishing_mark(self.turn()) {
            self.marks[self.game.index(returning)] = Some(self.turn());
        }
        if let Some(region) = self.region_of(cell) {
            self.regions[region.index()] = None;
        }
        Some(cell)
    }

    /// The position after only the first `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > count {
            earlier.undo();
        }
        earlier
    }

    /// A position with no moves is returned unchanged.
    pub fn before_last_move(&self) -> Self {
        self.truncated(self.moves.len().saturating_sub(1))
    }

    pub fn has_regions(&self) -> bool {
        self.game.layout().small_board_side.is_some()
    }

    /// The small boards. A grid game has none.
    pub fn regions(&self) -> impl Iterator<Item = Region> {
        Region::all().filter(|_| self.has_regions())
    }

    pub fn region_of(&self, cell: Cell) -> Option<Region> {
        (self.has_regions() && self.game.contains(cell)).then(|| Region::of(cell))
    }

    /// Who won a small board, or a tie if it is full. Either closes it.
    pub fn region_outcome(&self, region: Region) -> Option<Outcome> {
        self.regions[region.index()]
    }

    /// The small boards in which the next move may be made.
    pub fn playable_regions(&self) -> Vec<Region> {
        let playable = |region: &Region| region.cells().iter().any(|&cell| self.check(cell).is_ok());
        self.regions().filter(playable).collect()
    }

    /// The move that a person makes by pointing at a cell. It may be illegal.
    pub fn move_for(&self, chosen: Cell) -> Cell {
        self.game.rules().move_for(self, chosen)
    }

    /// The move that a key from 1 to 9 makes. It may be illegal.
    pub fn cell_for_digit(&self, digit: u8) -> Option<Cell> {
        self.game.rules().cell_for_digit(self, digit).map(|chosen| self.move_for(chosen))
    }

    /// The small board that the next move must be in, unless the move is free.
    pub fn confined_to(&self) -> Option<Region> {
        self.game.rules().confined_to(self).filter(|_| !self.is_over())
    }
}
