//! Hints and reviews.

use std::collections::HashSet;

use rand::SeedableRng;
use tictactoe_core::coach::{Note, Review, advise, review};
use tictactoe_core::engine::{Budget, Level, Random, choose};
use tictactoe_core::rules::{Cell, Game, Line, Position};
use tictactoe_text::coach as text;

use crate::board::Board;
use crate::claims::check;
use crate::common::{Minimax, endgames, key, position, random_round};

/// What fits a window 320 pixels wide.
const LONGEST_HINT: usize = 100;
const LONGEST_COMMENT: usize = 130;

/// Every unfinished position of a 3×3 game, with either mark first.
fn every_position(game: &str) -> Vec<Position> {
    let (mut open, mut seen, mut all) =
        (vec![position(game), position(&format!("{game} o-first"))], HashSet::new(), vec![]);
    while let Some(position) = open.pop() {
        if !position.is_over() && seen.insert(key(&position)) {
            open.extend(position.children().map(|(_, next)| next));
            all.push(position);
        }
    }
    all
}

/// A line that is drawn is one that somebody has made, threatens or could still fill.
fn check_lines(lines: &[Line], position: &Position) {
    let board = Board::of(position);
    for line in lines.iter().filter(|_| position.game() != Game::Ultimate) {
        let marks: HashSet<_> = line.cells().iter().filter_map(|&cell| board.at(cell)).collect();
        assert!(marks.len() <= 1, "{position}: {line:?}");
    }
}

/// The board points at exactly the cells that the words name.
fn check_cells(words: &str, pointed_at: Vec<Cell>) {
    let named: HashSet<Cell> = words.split(|c: char| !c.is_alphanumeric()).filter_map(Cell::parse).collect();
    assert_eq!(named, pointed_at.into_iter().collect(), "{words}");
}

fn check_hint(position: &Position, nodes: u64, mut minimax: Option<&mut Minimax>) -> Vec<&'static str> {
    let hint = advise(position, &mut Budget::of_nodes(nodes)).hint.unwrap();
    let sentence = text::reason(&hint, position.game());
    if let Some(minimax) = &mut minimax {
        assert_eq!(minimax.of_move(position, hint.cell), minimax.of(position), "{position}: {sentence}");
    }
    assert!(sentence.chars().count() <= LONGEST_HINT, "{sentence}");
    check_cells(&sentence, hint.cells());
    check_lines(&hint.lines, position);
    check(&sentence, position, hint.cell, minimax)
}

/// The notes on the last moves of a round, the latest first.
fn last_notes(round: &Position, count: usize, nodes: u64) -> Vec<Note> {
    let (mut budgets, mut notes) = ((0..=count).map(|_| Budget::of_nodes(nodes)), Vec::new());
    review(round, || budgets.next(), |note| notes.push(note));
    notes
}

fn check_note(note: &Note, position: &Position, mut minimax: Option<&mut Minimax>) {
    if let Some(minimax) = &mut minimax {
        let (before, after) = (minimax.of(position).0, minimax.of_move(position, note.cell).0);
        assert_eq!((note.before().value(), note.after().value()), (Some(before), Some(after)), "{position}");
        assert_eq!((note.is_mistake(), note.flag().is_some()), (after < before, after < before), "{position}");
        let keeps = |&cell: &Cell| after < before && minimax.of_move(position, cell).0 == before;
        assert_eq!(note.better(), position.legal_moves().into_iter().filter(keeps).collect::<Vec<_>>());
    }
    let comment = text::comment(&note.comment, position.game());
    assert!(comment.chars().count() <= LONGEST_COMMENT, "{comment}");
    check_cells(&comment, note.comment.cells());
    check_lines(note.comment.lines(), position);
    check(&comment, position, note.cell, minimax);
}

fn check_every_move(position: &Position, minimax: &mut Minimax) {
    for (_, next) in position.children() {
        check_note(&last_notes(&next, 1, 1 << 30)[0], position, Some(minimax));
    }
}

#[test]
fn every_classic_hint_is_optimal_and_true() {
    let (positions, mut minimax) = (every_position("classic"), Minimax::default());
    assert_eq!(positions.len(), 2 * 4520);
    let used: HashSet<_> = positions.iter().flat_map(|it| check_hint(it, 1 << 30, Some(&mut minimax))).collect();
    let kinds = ["= wins", "block OP’s", "make # threat", "stop a fork", "and then", "instead of", "the most line"];
    for kind in kinds.into_iter().chain(["Every move here", "hold out longest"]) {
        assert!(used.iter().any(|phrase| phrase.contains(kind)), "no hint says \"{kind}\"");
    }
}

#[test]
fn review_flags_exactly_the_classic_moves_that_lower_the_value() {
    let mut minimax = Minimax::default();
    every_position("classic").iter().for_each(|position| check_every_move(position, &mut minimax));
}

#[test]
fn hints_and_notes_are_optimal_and_true_in_other_games() {
    let misere = every_position("misere").into_iter().step_by(20).collect();
    let games = ["4x3k3", "4x4k3-misere", "4x4k4", "5x5k4", "7x6k4", "ultimate"].map(|game| endgames(game, 8, 12));
    for positions in games.into_iter().chain([misere]) {
        let mut minimax = Minimax::default();
        for position in positions {
            check_hint(&position, 50_000, Some(&mut minimax));
            check_every_move(&position, &mut minimax);
        }
    }
}

/// A round between Easy and Medium, which has both threats and blunders.
fn casual_round(game: &str, seed: u64) -> Position {
    let (mut round, mut random) = (position(game), Random::seed_from_u64(seed));
    for level in [Level::Medium, Level::Medium, Level::Easy].into_iter().cycle() {
        let Some(cell) = choose(&round, level, &mut random, &mut Budget::of_nodes(0)) else { break };
        round.play(cell).unwrap();
    }
    round
}

#[test]
fn what_is_said_of_the_board_is_true_where_little_can_be_proven() {
    for (game, rounds) in
        [("5x5k4", 8), ("9x9k5", 5), ("gomoku", 1), ("8x8k6", 1), ("6x6k4-misere", 1), ("ultimate", 2)]
    {
        for round in (0..rounds).map(|seed| casual_round(game, seed)) {
            for note in last_notes(&round, 60, 1500) {
                let position = round.truncated(note.index);
                check_note(&note, &position, None);
                check_hint(&position, 1500, None);
            }
        }
    }
}

fn reviewed(round: &Position, nodes: u64) -> Review {
    let mut review = Review::pending(round);
    assert!(!review.is_complete());
    last_notes(round, round.moves().len(), nodes).into_iter().for_each(|note| review.add(note));
    assert!(review.is_complete());
    review
}

#[test]
fn a_review_names_the_deciding_move_or_says_that_nobody_erred() {
    let summary = |record, nodes| text::summary(reviewed(&position(record), nodes).summary(&position(record)));
    assert_eq!(summary("b2 b3 c1 a3 c3 a1 c2", 100), "Move 2 (b3) decided the round.");
    assert_eq!(summary("c2 b1 a3 c1 c3 a1", 100), "Move 5 (c3) decided the round.");
    assert_eq!(summary("b2 a3 a2 c2 c1 b3 c3 a1 b1", 100), "Nobody erred: no move gave up a win or a tie.");
    assert_eq!(summary("gomoku h8 h9", 100), "No move is proven to be a mistake.");
    assert_eq!(summary("b2 b1 a1 c3 a3", 100), "The last slip was move 2 (b1).");
    let round = random_round("classic", 0);
    assert_eq!(text::summary(reviewed(&round, 0).summary(&round)), "No move is proven to be a mistake.");
}

#[test]
fn a_gomoku_review_finds_the_open_three_that_went_unblocked() {
    let round = position("gomoku h8 h9 i8 i9 j8 a1 g8 f8 k8");
    let review = reviewed(&round, 20_000);
    let note = review.deciding_move().unwrap();
    assert_eq!(text::summary(review.summary(&round)), "O was lost after move 6 (a1), if not before.");
    let comment = text::comment(&note.comment, round.game());
    assert!(comment.starts_with("After a1, X can play g8 and make two threats at once."), "{comment}");
}

#[test]
fn move_values_count_the_players_own_moves() {
    let analysis = advise(&position("b2 b1 a1 c3"), &mut Budget::unlimited()).analysis;
    let words = |name: &str| text::move_value(analysis.of(name.parse().unwrap()));
    assert_eq!([words("a3"), words("c1")], [Some("Wins in 2".into()), Some("Tie".into())]);
    assert_eq!(advise(&position("b2"), &mut Budget::of_nodes(0)).hint, None);
    assert_eq!(advise(&position("a1 a2 b1 b2 c1"), &mut Budget::unlimited()).hint, None);
}

#[test]
#[should_panic = "\"block OP’s $\" is false"]
fn the_check_catches_a_false_claim() {
    check("c1 blocks X’s top row.", &position("a1 b2 b1"), "c1".parse().unwrap(), None);
}

#[test]
#[should_panic = "\"look strongest\" is false"]
fn the_check_catches_a_strongest_move_that_misses_a_block() {
    check("a9 looks strongest.", &position("gomoku f8 e8 g8 g9 h8 a1 i8"), "a9".parse().unwrap(), None);
}

#[test]
#[should_panic = "\"force a win in # move\" is false"]
fn the_check_catches_a_false_win_on_a_big_board() {
    check("j8 forces a win in 2 moves.", &position("gomoku h8 h9 i8 i9"), "j8".parse().unwrap(), None);
}
