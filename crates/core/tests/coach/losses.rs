//! Learning from a loss in a big game.

use tictactoe_core::coach::{Note, Review, review};
use tictactoe_core::engine::{Answer, Budget, Solver};
use tictactoe_core::learn::{Exercise, Goal, Verdict, find_mistakes};
use tictactoe_core::rules::{Mark, Position};

use crate::common::position;

const LOST_TO_MASTER: &str = "gomoku h8 i8 h9 h10 g7 i9 i10 g8 g11 i6 j5 h5 j7 j6 i7 k7 i5 l6 j8 k6 m6 h6";
const LOST_AT_ULTIMATE: &str = "ultimate f6 i7 h2 f4 h1 e1 f3 h7 f1 h3 e9 f8 g4 c2 h5 d4 b3 d8 a6 b9 d9 a9 b7 f2 i6 g7 a2 \
    a5 c4 g3 a7 b1 d2 b4 e2 e4 d1 c1 i1 i3 a8 b6 f9 a1";

/// X's, as Try again finds it from the end of the round.
fn last_savable_move(round: &Position) -> Note {
    let notes = std::cell::RefCell::new(Review::pending(round));
    let found = || notes.borrow().last_savable_move((round.moves().len() - 1) / 2 * 2).cloned();
    review(round, || found().is_none().then(|| Budget::of_nodes(200_000)), |note| notes.borrow_mut().add(note));
    found().unwrap()
}

fn verdict(start: &Position, goal: Goal, cell: &str) -> Option<Verdict> {
    let now = start.after(cell.parse().unwrap()).unwrap();
    Exercise { start: start.clone(), goal }.judge(&now, &mut Budget::of_nodes(1_000_000)).verdict
}

#[test]
fn a_retry_starts_where_there_was_still_hope_and_has_a_goal_and_a_verdict() {
    let round = position(LOST_AT_ULTIMATE);
    let note = last_savable_move(&round);
    let (start, goal) = (round.truncated(note.index), Goal::before(&note));
    assert_eq!((note.mark, goal), (Mark::X, Goal::BestTry));
    let refuted = Solver::new(round.game()).wins(&start, Mark::O, None, &mut Budget::of_nodes(3_000_000));
    assert_eq!(refuted, Answer::Unknown, "{start}");
    assert_eq!(verdict(&start, goal, &note.estimate.unwrap().best.to_string()), Some(Verdict::Promising));
}

#[test]
fn a_loss_with_no_proven_mistake_still_gives_a_puzzle_that_the_same_move_does_not_solve() {
    let round = position(LOST_AT_ULTIMATE);
    let puzzles = find_mistakes(&[(round.clone(), vec![Mark::X])], &mut Budget::unlimited());
    let [Exercise { start, goal: Goal::BestTry }] = &puzzles[..] else { panic!("{puzzles:?}") };
    assert_eq!(start.turn(), Mark::X);
    assert!(!verdict(start, Goal::BestTry, &round.moves()[start.moves().len()].to_string()).unwrap().solves());
}

#[test]
fn the_move_that_was_tried_is_proven_and_only_a_proof_calls_it_wrong() {
    let start = position("gomoku h8 i9 g9 i7 i8 j8 h10 h6 g5 f8 h9 k9 l10 h7");
    let verdicts = ["f11", "k6"].map(|cell| verdict(&start, Goal::Win, cell));
    assert_eq!(verdicts, [Some(Verdict::Right), Some(Verdict::Wrong)]);
    assert_eq!(verdict(&position("gomoku h8 h9 i8 i9 j8"), Goal::BestTry, "a1"), Some(Verdict::Wrong));
    assert_eq!(verdict(&position("gomoku h8 h9"), Goal::BestTry, "a1"), Some(Verdict::NotProven));
}

#[test]
fn where_every_move_loses_none_is_blamed() {
    assert_eq!(verdict(&position("4x4k3 b2"), Goal::BestTry, "c3"), Some(Verdict::AlreadyLost));
}

#[test]
fn a_missed_defence_gives_a_retry_and_a_puzzle_whose_goal_is_proven() {
    let open_three = "gomoku h8 i8 a1 i9 a15 i10 o1 i11 i7 i12";
    for (round, count, goal) in [(LOST_TO_MASTER, 16, Goal::Survive(7)), (open_three, 6, Goal::Survive(5))] {
        let (round, note) = (position(round), last_savable_move(&position(round)));
        let retry = Exercise { start: round.truncated(note.index), goal: Goal::before(&note) };
        assert_eq!((note.index, retry.goal), (count, goal));
        assert_eq!(find_mistakes(&[(round, vec![Mark::X])], &mut Budget::unlimited())[0], retry);
        let defence = note.missed_defence.unwrap().moves[0];
        let verdicts = [defence, note.cell].map(|cell| verdict(&retry.start, goal, &cell.to_string()));
        assert_eq!(verdicts, [Some(Verdict::Right), Some(Verdict::Wrong)]);
    }
}

#[test]
fn blocking_a_four_is_no_puzzle_if_a_three_then_wins() {
    let round = position("gomoku i7 i8 a1 i9 a15 i10 o1 j10 o15 k10 h1 i11 b8 i12");
    let puzzles = find_mistakes(&[(round, vec![Mark::X])], &mut Budget::unlimited());
    assert!(!puzzles.is_empty() && puzzles.iter().all(|it| it.start.moves().len() < 12), "{puzzles:?}");
}
