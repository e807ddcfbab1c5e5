//! The rules of Ultimate, and the engine's bitboards against them.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_engine::Random;
use tictactoe_engine::rules::Symmetry;
use tictactoe_engine::rules::{Cell, Game, Illegal, Mark, Outcome, Position};
use tictactoe_engine::ultimate::board::{Board, Move};

const PATHS: [u64; 6] = [81, 720, 6_336, 55_080, 473_256, 4_020_960];

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn position(moves: &str) -> Position {
    format!("ultimate {moves}").parse().unwrap()
}

fn board_outcome(position: &Position, name: &str) -> Option<Outcome> {
    position.region_outcome(position.region_of(cell(name)).unwrap())
}

fn perft(position: &mut Position, depth: u8) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    let below = |cell| {
        position.play(cell).unwrap();
        let count = perft(position, depth - 1);
        position.undo();
        count
    };
    moves.into_iter().map(below).sum()
}

#[test]
fn the_rules_give_the_known_path_counts() {
    let mut start = position("");
    assert_eq!([1, 2, 3, 4, 5].map(|depth| perft(&mut start, depth)), PATHS[..5]);
}

#[test]
fn the_bitboards_give_the_known_path_counts() {
    assert_eq!([1, 2, 3, 4, 5, 6].map(|depth| Board::START.perft(depth)), PATHS);
}

#[test]
fn a_move_sends_the_opponent_to_the_matching_board() {
    let position = position("f4");
    assert_eq!(position.legal_moves(), ["g1", "h1", "i1", "g2", "h2", "i2", "g3", "h3", "i3"].map(cell));
    assert_eq!(position.check(cell("e5")), Err(Illegal::WrongBoard(position.region_of(cell("i1")).unwrap())));
}

#[test]
fn a_move_that_closes_the_board_it_sends_to_frees_the_next() {
    let mut position = position("d4 b2 f6 h8 e5");
    assert_eq!(board_outcome(&position, "e5"), Some(Outcome::Won(Mark::X)));
    assert_eq!(position.confined_to(), None);
    assert_eq!(position.legal_moves().len(), 70);
    assert_eq!(position.check(cell("d5")), Err(Illegal::ClosedBoard));
    position.undo();
    assert_eq!(board_outcome(&position, "e5"), None);
    assert_eq!(position.legal_moves().len(), 7);
}

#[test]
fn a_full_board_counts_for_nobody() {
    let position = position(
        "a6 b7 e3 d7 c2 i6 g8 a4 c1 g1 a1 b1 e2 d4 a3 b9 d9 c9 g9 b8 f4 h3 f9 i7 h2 e5 d5 b5 f6 h7 f2 i5 g5 c6 g7 b3 \
         e9 i4 g3 e6 d1 a2 e4 e1 f3 d6 c3 i3 g2 f5",
    );
    let (x, o) = (Some(Outcome::Won(Mark::X)), Some(Outcome::Won(Mark::O)));
    assert_eq!(["e2", "e5", "e8"].map(|name| board_outcome(&position, name)), [x, Some(Outcome::Tie), x]);
    assert_eq!(["b5", "e5", "h5"].map(|name| board_outcome(&position, name)), [o, Some(Outcome::Tie), o]);
    assert_eq!((position.outcome(), position.lines()), (None, vec![]));
}

#[test]
fn with_no_move_left_it_is_a_tie_whoever_has_more_boards() {
    let position = position(
        "g7 b2 e4 e3 e7 f3 h8 d5 c5 i5 h5 f5 g5 a4 b3 f7 h1 e1 d1 a2 a6 b7 d3 a7 c3 h9 d7 a1 a3 c8 i4 g2 c6 i8 g6 b9 \
         e8 e5 b6 e9 d8 f9 g9 a9 c9 h7 f2 i1 g3 a8 f8 g1 d2 g8 i9 h3 h2 i3 i2",
    );
    let won_by = |mark| position.regions().filter(|&r| position.region_outcome(r) == Some(Outcome::Won(mark))).count();
    assert_eq!(Mark::BOTH.map(won_by), [6, 2]);
    assert_eq!((position.outcome(), position.lines(), position.legal_moves()), (Some(Outcome::Tie), vec![], vec![]));
    assert_eq!(position.truncated(58).outcome(), None);
}

#[test]
fn the_bitboards_follow_the_rules_through_random_games() {
    let mut random = Random::seed_from_u64(1);
    let mut results = HashMap::new();
    for first in Mark::BOTH.repeat(500) {
        let symmetry = Symmetry::random(Game::Ultimate, &mut random);
        let turned = |cell| Move::of(cell).turned(symmetry);
        let mut position = Position::new(Game::Ultimate, first);
        let mut boards = Vec::new();
        while !position.is_over() {
            let board = Board::of(&symmetry.of_position(&position).unwrap());
            let mut ours: Vec<Cell> = board.moves().map(Move::cell).collect();
            let mut legal: Vec<Cell> = position.legal_moves().into_iter().map(|cell| turned(cell).cell()).collect();
            ours.sort();
            legal.sort();
            assert_eq!(ours, legal, "{position}");
            assert!(!board.is_lost(), "{position}");
            let wins = position.children().filter(|(_, next)| next.outcome().and_then(Outcome::winner).is_some());
            let wins: Vec<Move> = wins.map(|(cell, _)| turned(cell)).collect();
            assert!(board.winning_move().map_or(wins.is_empty(), |step| wins.contains(&step)), "{position}");
            boards.push(board);
            position.play(*position.legal_moves().choose(&mut random).unwrap()).unwrap();
        }
        let winner = position.outcome().unwrap().winner();
        assert_eq!(Board::of(&symmetry.of_position(&position).unwrap()).is_lost(), winner.is_some(), "{position}");
        *results.entry(winner).or_insert(0) += 1;

        // The bounds that the searches rely on hold of what came to pass.
        for (moves_left, board) in (1_u8..).zip(boards.iter().rev()) {
            assert!(moves_left <= board.empty_cells(), "{position}");
            if let Some(side) = winner.map(|winner| usize::from(winner != first)) {
                assert!(board.can_still_win(side) && board.marks_needed(side) <= moves_left.div_ceil(2), "{position}");
            }
        }
    }
    assert!(results.len() == 3 && results.values().all(|&games| games > 150), "{results:?}");
}
