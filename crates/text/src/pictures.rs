//! Positions that show what a game is about, and their captions.

use tictactoe_core::rules::{Cell, Game, Mark, Position, Shape};

use crate::t;

const FOUR: &str = "four 5355333424465";
const ULTIMATE: &str = "ultimate d4 b2 f6 h8 e5 g7 c3 i9 b7 e3 d8 a5 c6";
/// A part of the board, since the whole would be too small to read.
const FIVE_IN_A_ROW: &str = "7x7k5 d4 d5 e5 e4 f6 f5 c3 e6 b2";
const OVERLINE: &str = "7x7k5-exact b4 c5 c4 d3 d4 e5 f4 f3 g4 d6 e4";
const GOING: &str = "vanishing a3 b3 b2 c1 c2 a2";
const TIE: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";
const SENT: &str = "ultimate f6";
const THREE_BOARDS: &str = "ultimate h2 d4 c3 h7 f3 g7 a3 a7 b3 f7 h3 e7 f2 i4 h1 e1 f1";
const FORK: &str = "a1 b2 c3 a3 c1";

/// A record of ours. The tests would find an empty board for a wrong one.
fn position(record: &str) -> Position {
    record.parse().unwrap_or_else(|_| Position::new(Game::CLASSIC, Mark::X))
}

/// A line of the right length, a small board won, or a mark about to go.
pub fn sample(game: Game) -> Position {
    match game {
        Game::CLASSIC => position("b2 a3 c3 b1 a1"),
        Game::MISERE => position("misere a3 b3 b2 a1 c1"),
        Game::GOMOKU | Game::GOMOKU_EXACT => position(FIVE_IN_A_ROW),
        Game::Grid(shape) => sample_line(shape),
        Game::Four => position(FOUR),
        Game::Ultimate => position(ULTIMATE),
        Game::Vanishing => position(GOING),
    }
}

pub fn of_rules(game: Game) -> Vec<(Position, String)> {
    let line = |count: u8| (sample(game), t!(picture_line_wins, count));
    match game {
        Game::CLASSIC => vec![line(3), (position(TIE), t!(picture_tie))],
        Game::GOMOKU_EXACT => vec![line(5), (position(OVERLINE), t!(picture_overline))],
        Game::Grid(shape) if game.is_misere() => vec![(sample(game), t!(picture_line_loses, count = shape.k()))],
        Game::Grid(shape) => vec![line(shape.k())],
        Game::Four => vec![line(4)],
        Game::Ultimate => vec![(position(SENT), t!(picture_sent)), (position(THREE_BOARDS), t!(picture_three_boards))],
        Game::Vanishing => vec![(sample(game), t!(picture_going)), (sample(Game::CLASSIC), line(3).1)],
    }
}

pub fn fork() -> Position {
    position(FORK)
}

fn sample_line(shape: Shape) -> Position {
    let game = Game::Grid(shape);
    let mut position = Position::new(game, Mark::X);
    let centre = game.middle();
    let cost = |cells: &[Cell]| cells.iter().map(|&cell| u32::from(cell.distance(centre))).sum::<u32>();
    let is_straight = |cells: &[Cell]| cells[0].row == cells[1].row || cells[0].col == cells[1].col;
    let line = shape.segments().min_by_key(|line| (is_straight(line.cells()) != game.is_misere(), cost(line.cells())));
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
    use tictactoe_core::rules::Outcome;

    use super::*;

    #[test]
    fn every_games_sample_shows_a_line_a_board_won_or_a_mark_going() {
        for game in Game::NAMED {
            let shown = sample(game);
            let has_won_a_board = shown.regions().any(|region| shown.region_outcome(region).is_some());
            assert!(!shown.lines().is_empty() || has_won_a_board || shown.vanishing_mark(Mark::X).is_some(), "{game}");
            assert_eq!(shown.game().is_misere(), game.is_misere());
        }
    }

    #[test]
    fn each_picture_shows_what_its_caption_says() {
        assert_eq!(
            [TIE, THREE_BOARDS, OVERLINE].map(|it| position(it).outcome()),
            [Some(Outcome::Tie), Some(Outcome::Won(Mark::X)), None]
        );
        assert_eq!(position(OVERLINE).cells_of(Mark::X).filter(|cell| cell.row == 3).count(), 6);
        assert_eq!(position(SENT).confined_to().map(crate::games::small_board).as_deref(), Some("top right"));
        assert_eq!(fork().completing_cells(Mark::X).len(), 2);
    }
}
