//! Hints and reviews.

use std::collections::HashSet;

use rand::SeedableRng;
use tictactoe_core::coach::{Note, Nudge, Review, advise, review};
use tictactoe_core::engine::{Budget, Level, Random, choose};
use tictactoe_core::rules::{Cell, Game, Line, Mark, Outcome, Position};
use tictactoe_text::coach::{self as text, Audience, Medium};

use crate::board::Board;
use crate::claims::{about, check};
use crate::common::{Minimax, endgames, key, position, random_round};

/// What fits a window 320 pixels wide.
pub const LONGEST_HINT: usize = 130;
pub const LONGEST_COMMENT: usize = 135;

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

fn cells_named(words: &str) -> Vec<Cell> {
    words.split(|c: char| !c.is_alphanumeric()).filter_map(Cell::parse).collect()
}

/// What a nudge says can be seen, can.
fn check_nudge(nudge: Nudge, position: &Position, cell: Cell) {
    let (board, me, after) = (Board::of(position), position.turn(), position.after(cell).unwrap());
    let is_true = match nudge {
        Nudge::WinNow => after.outcome() == Some(Outcome::Won(me)),
        Nudge::Block | Nudge::BlockBoard => board.threats(me.other()).contains(&cell),
        Nudge::WinBoard => board.threats(me).contains(&cell),
        Nudge::Fork => board.forks(me).contains(&cell),
        Nudge::StopFork => !board.forks(me.other()).is_empty(),
        Nudge::BlockOpenThree => board.open_threes(me.other()) > 0,
        Nudge::LeadToFork | Nudge::Threaten => !Board::of(&after).threats(me).is_empty(),
        _ => after.outcome() != Some(Outcome::Won(me)),
    };
    assert!(is_true, "{position}: {nudge:?}");
}

fn check_hint(position: &Position, nodes: u64, mut minimax: Option<&mut Minimax>) -> Vec<&'static str> {
    let hint = advise(position, &mut Budget::of_nodes(nodes)).hint.unwrap();
    let sentence = text::hint(&hint, position.game(), Medium::Terminal);
    let in_window = text::hint(&hint, position.game(), Medium::Window);
    if let Some(minimax) = &mut minimax {
        assert_eq!(minimax.of_move(position, hint.cell), minimax.of(position), "{position}: {sentence}");
    }
    assert!(in_window.chars().count() <= LONGEST_HINT, "{in_window}");
    assert_eq!(cells_named(&sentence), [hint.cell], "{sentence}");
    assert_eq!(cells_named(&in_window).is_empty(), position.game().cell_count() == 9, "{in_window}");
    assert!(!sentence.split([' ', '’', '.']).any(|word| word == position.turn().to_string()), "{sentence}");
    check_nudge(hint.nudge(position.game()), position, hint.cell);
    check_lines(&hint.lines, position);
    check(&about(position.turn(), &sentence), position, hint.cell, minimax)
}

/// The notes on the last moves of a round, the latest first.
pub fn last_notes(round: &Position, count: usize, nodes: u64) -> Vec<Note> {
    let (mut budgets, mut notes) = ((0..=count).map(|_| Budget::of_nodes(nodes)), Vec::new());
    review(round, || budgets.next(), |note| notes.push(note));
    notes
}

fn check_note(note: &Note, position: &Position, mut minimax: Option<&mut Minimax>) {
    if let Some(minimax) = &mut minimax {
        let (before, after) = (minimax.of(position).0, minimax.of_move(position, note.cell).0);
        assert_eq!((note.before().value(), note.after().value()), (Some(before), Some(after)), "{position}");
        let mut lasts = |cell| minimax.of_move(position, cell).1.unwrap_or(u16::MAX);
        let held_out = note.missed_defence.as_ref().inspect(|defence| {
            assert!(lasts(note.cell) <= defence.plies + 1, "{position}");
            assert!(defence.moves.iter().all(|&cell| lasts(cell) > defence.plies + 1), "{position}");
        });
        let is_flagged = after < before || held_out.is_some();
        assert_eq!((note.is_mistake(), note.flag().is_some()), (after < before, is_flagged), "{position}");
        let keeps = |&cell: &Cell| after < before && minimax.of_move(position, cell).0 == before;
        assert_eq!(note.better(), position.legal_moves().into_iter().filter(keeps).collect::<Vec<_>>());
    }
    let Some(comment) = &note.comment else { return assert_eq!(note.flag(), None) };
    let words = |you, medium| Audience { game: position.game(), you, medium }.comment(comment);
    let (plain, in_window) = (words(None, Medium::Terminal), words(None, Medium::Window));
    for you in Mark::BOTH {
        assert_eq!(about(you, &words(Some(you), Medium::Terminal)), plain);
    }
    assert!(in_window.chars().count() <= LONGEST_COMMENT, "{in_window}");
    let pointed_at = [comment.right_move(), comment.reply()];
    assert!(cells_named(&plain).into_iter().all(|cell| pointed_at.contains(&Some(cell))), "{plain}");
    check_lines(comment.lines(), position);
    check(&plain, position, note.cell, minimax);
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
    let kinds = ["It wins", "block OP’s", "make # threat", "stop OP", "and then", "no time", "free line"];
    for kind in kinds.into_iter().chain(["No move lose", "hold out longest"]) {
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
pub fn casual_round(game: &str, seed: u64) -> Position {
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

pub fn reviewed(round: &Position, nodes: u64) -> Review {
    let mut review = Review::pending(round);
    assert!(!review.is_complete());
    last_notes(round, round.moves().len(), nodes).into_iter().for_each(|note| review.add(note));
    assert!(review.is_complete());
    review
}

pub fn terminal(round: &Position) -> Audience {
    Audience { game: round.game(), you: None, medium: Medium::Terminal }
}

fn summary(round: &Position, nodes: u64) -> String {
    terminal(round).summary(reviewed(round, nodes).summary(round))
}

#[test]
fn a_review_names_the_deciding_move_or_says_that_nobody_erred() {
    let summary = |record, nodes| summary(&position(record), nodes);
    assert_eq!(summary("b2 b3 c1 a3 c3 a1 c2", 100), "Move 2 decided the round.");
    assert_eq!(summary("c2 b1 a3 c1 c3 a1", 100), "Move 5 decided the round.");
    assert_eq!(summary("b2 a3 a2 c2 c1 b3 c3 a1 b1", 100), "Nobody made a mistake.");
    assert_eq!(summary("gomoku h8 h9", 100), "No move is proven to be a mistake.");
    assert_eq!(summary("b2 b1 a1 c3 a3", 100), "The last slip was move 2.");
    assert_eq!(self::summary(&random_round("classic", 0), 0), "No move is proven to be a mistake.");
}

#[test]
fn a_gomoku_review_finds_the_open_three_that_went_unblocked() {
    let round = position("gomoku h8 h9 i8 i9 j8 a1 g8 f8 k8");
    let review = reviewed(&round, 20_000);
    let note = review.deciding_move().unwrap();
    assert_eq!(summary(&round, 20_000), "The last slip was move 6.");
    let comment = terminal(&round).in_review(note, &review).unwrap();
    assert!(comment.starts_with("Now X can take g8 and make two threats at once."), "{comment}");
}

#[test]
fn opening_moves_get_no_filler() {
    for record in ["gomoku h8 i9 g9 i7", "ultimate e5 d4 b2", "5x5k4 c3", "b2"] {
        let review = reviewed(&position(record), 20_000);
        assert_eq!(review.notes().find_map(|note| note.comment.as_ref()), None, "{record}");
    }
}

pub fn hint_in(record: &str) -> String {
    let hint = advise(&position(record), &mut Budget::of_nodes(200_000)).hint.unwrap();
    text::hint(&hint, position(record).game(), Medium::Window)
}

#[test]
fn a_hint_points_before_it_names_and_says_when_a_block_wins_too() {
    assert_eq!(hint_in("classic"), "Take the centre. It is on four free lines.");
    assert_eq!(
        hint_in("gomoku h8 o1 i8 o15 j8 a1 l11 a2 l12 a3 l13 a4"),
        "Take the green cell, a5. It blocks O’s column. That wins in 3 moves."
    );
}

#[test]
fn under_the_exact_rule_a_line_that_would_be_too_long_is_no_threat() {
    let moves = "a1 h8 b1 h9 c1 m2 d1 o6 f1 h10 o15";
    assert!(hint_in(&format!("gomoku {moves}")).contains("e1. It blocks"));
    assert!(hint_in(&format!("gomoku-exact {moves}")).contains("It makes two threats at once"));
}

#[test]
fn a_lost_side_still_blocks_a_threat() {
    let ultimate = (0..).filter_map(near_its_end).find(|it| blocks_in_vain(it).len() == 1).unwrap();
    let grids =
        ["gomoku f8 a1 g8 a15 h8 o1 i8", "5x5k4 b3 a1 c3 a5 d3", "b2 b1 a1 c3 a3", "20x3k3 f2 a1 g2"].map(position);
    for lost in grids.into_iter().chain([ultimate]) {
        let blocks = blocks_in_vain(&lost);
        let hint = advise(&lost, &mut Budget::of_nodes(50_000)).hint.unwrap();
        assert!(blocks.contains(&hint.cell), "{lost}: {hint:?}");
        for (level, seed) in Level::LADDER[1..].iter().flat_map(|&level| (0..4).map(move |seed| (level, seed))) {
            let cell = choose(&lost, level, &mut Random::seed_from_u64(seed), &mut Budget::of_nodes(20_000)).unwrap();
            assert!(blocks.contains(&cell), "{lost}: {level:?} played {cell}");
        }
    }
}

fn near_its_end(seed: u64) -> Option<Position> {
    let round = random_round("ultimate", seed);
    Some(round.truncated(round.moves().len() - 2)).filter(|before| before.legal_moves().len() > 2)
}

/// If every move allows a win in one, those that at least take one of the winning cells.
fn blocks_in_vain(position: &Position) -> Vec<Cell> {
    let wins = |next: &Position| -> Vec<Cell> {
        next.children().filter(|(_, end)| end.outcome() == Some(Outcome::Won(next.turn()))).map(|it| it.0).collect()
    };
    let replies: Vec<Vec<Cell>> = position.children().map(|(_, next)| wins(&next)).collect();
    let blocks = position.legal_moves().into_iter().filter(|cell| replies.iter().any(|wins| wins.contains(cell)));
    blocks.filter(|_| replies.iter().all(|wins| !wins.is_empty())).collect()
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
    check("It blocks X’s top row.", &position("a1 b2 b1"), "c1".parse().unwrap(), None);
}

#[test]
#[should_panic = "\"look best\" is false"]
fn the_check_catches_a_strongest_move_that_misses_a_block() {
    check("It looks best.", &position("gomoku f8 e8 g8 g9 h8 a1 i8"), "a9".parse().unwrap(), None);
}

#[test]
#[should_panic = "\"That wins in # move\" is false"]
fn the_check_catches_a_false_win_on_a_big_board() {
    check("That wins in 2 moves.", &position("gomoku h8 h9 i8 i9"), "j8".parse().unwrap(), None);
}
