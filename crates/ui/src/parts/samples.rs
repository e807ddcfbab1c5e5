//! Positions that show what a game is about.

use std::borrow::Cow;

use tictactoe_core::rules::{Cell, Game, Mark, Position, Shape};

use crate::board::{View, thumbnail};
use crate::kit::{Figure, Tone};

const ULTIMATE: &str = "ultimate d4 b2 f6 h8 e5 g7 c3 i9 b7 e3 d8 a5 c6";
/// A part of the board, since the whole would be too small to read.
const FIVE_IN_A_ROW: &str = "7x7k5 d4 d5 e5 e4 f6 f5 c3 e6 b2";

/// A record of ours. The tour of the screens would show an empty board for a wrong one.
pub fn position(record: &str) -> Position {
    record.parse().unwrap_or_else(|_| Position::new(Game::CLASSIC, Mark::X))
}

/// A line of the right length, or a small board won.
pub fn sample(game: Game) -> Position {
    match game {
        Game::CLASSIC => position("b2 a3 c3 b1 a1"),
        Game::MISERE => position("misere a3 b3 b2 a1 c1"),
        Game::GOMOKU => position(FIVE_IN_A_ROW),
        Game::Grid(shape) => sample_line(shape),
        Game::Ultimate => position(ULTIMATE),
    }
}

pub fn preview(position: Position, ems: f32) -> Figure<'static> {
    thumbnail(View { strike: Tone::Triumph, ..View::of(Cow::Owned(position)) }, ems)
}

fn sample_line(shape: Shape) -> Position {
    let game = Game::Grid(shape);
    let mut position = Position::new(game, Mark::X);
    let centre = Cell::new(game.width() / 2, game.height() / 2);
    let cost = |cells: &[Cell]| cells.iter().map(|&cell| u32::from(cell.distance(centre))).sum::<u32>();
    let is_straight = |cells: &[Cell]| cells[0].row == cells[1].row || cells[0].col == cells[1].col;
    let line = shape.stretches().min_by_key(|line| (is_straight(line.cells()) != game.is_misere(), cost(line.cells())));
    let line = line.map(|line| line.cells().to_vec()).unwrap_or_default();
    for (index, &cell) in line.iter().enumerate() {
        let _ = position.play(cell);
        let spare = position.legal_moves().into_iter().filter(|other| !line.contains(other));
        if let Some(reply) =
            spare.min_by_key(|other| (other.distance(cell), (other.col > cell.col) == (index % 2 == 0)))
        {
            let _ = position.play(reply);
        }
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_games_sample_shows_a_line_or_a_board_won() {
        for game in Game::NAMED {
            let shown = sample(game);
            let has_won_a_board = shown.regions().any(|region| shown.region_outcome(region).is_some());
            assert!(!shown.lines().is_empty() || has_won_a_board, "{game}");
            assert_eq!(shown.game().is_misere(), game.is_misere());
        }
    }
}
