//! What one game's rules must say. `Position` does the rest: turns, marks, taken cells and undo.

use super::{Cell, Illegal, Line, Mark, Outcome, Position, Region};

/// The methods with a body describe a game in which any empty cell may be played, and marks stay.
pub(super) trait RuleSet {
    /// The lines that `mark` has, or would have, by holding `cell`.
    fn lines_through(&self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line>;

    /// The lines that end the round, now that `mover` has played `last`.
    fn final_lines(&self, position: &Position, last: Cell, mover: Mark) -> Vec<Line> {
        self.lines_through(position, last, mover)
    }

    /// How the round stands, now that `mover` has played `last`.
    fn outcome(&self, position: &Position, last: Cell, mover: Mark) -> Option<Outcome> {
        if self.final_lines(position, last, mover).is_empty() {
            (position.moves_left() == 0).then_some(Outcome::Tie)
        } else {
            Some(Outcome::Won(if position.game().is_misere() { mover.other() } else { mover }))
        }
    }

    /// Whether an empty cell may be played.
    fn check(&self, _: &Position, _: Cell) -> Result<(), Illegal> {
        Ok(())
    }

    /// Why a cell that holds a mark is refused.
    fn why_taken(&self, _: &Position, _: Cell) -> Illegal {
        Illegal::Taken
    }

    /// The cell that is played when a person points at `chosen`. It may be illegal.
    fn move_for(&self, _: &Position, chosen: Cell) -> Cell {
        chosen
    }

    /// The cell that a key from 1 to 9 points at.
    fn cell_for_digit(&self, position: &Position, digit: u8) -> Option<Cell> {
        position.game().keypad_cell(digit)
    }

    /// The small board that the next move must be in.
    fn confined_to(&self, _: &Position) -> Option<Region> {
        None
    }

    /// If marks vanish, how many of the latest stay on the board.
    fn most_marks(&self) -> Option<usize> {
        None
    }

    /// If the board never fills, the number of moves after which the round is a tie.
    fn move_limit(&self) -> Option<usize> {
        None
    }
}
