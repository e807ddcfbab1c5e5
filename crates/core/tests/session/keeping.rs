//! No round is dropped.

use tictactoe_core::learn::{Goal, PuzzleSet, Source, Verdict};

use super::*;

#[test]
fn whatever_replaces_a_side_round_puts_it_in_history() {
    let (other, puzzle) = (paste("c3"), PuzzleSet::Block.puzzles().unwrap().remove(0));
    for (opening, leaving) in [
        (paste("b2"), Action::CloseSide),
        (paste("b2"), other.clone()),
        (play_on("b2"), Action::CloseSide),
        (play_on("b2"), play_on("a1")),
        (play_on("b2"), other),
        (play_on("b2"), Action::Solve(Source::Set(PuzzleSet::Block), puzzle)),
    ] {
        let mut session = friends();
        session.act(opening.clone());
        let mut unplayed = session.clone();
        unplayed.act(leaving.clone());
        // A pasted record's moves are somebody's, but a retry's are in the round that it came from.
        assert_eq!(unplayed.kept().len(), usize::from(matches!(opening, Action::Paste(_))));

        session.play("a1");
        let before = session.side().cloned();
        assert!(session.apply(Author::Here, leaving, NOW).unwrap().has_kept_round);
        assert_eq!(session.kept(), ["classic b2 a1"]);
        let mut session = session.reopened();
        take_up(&mut session, 0);
        assert_eq!((session.record().as_str(), session.purpose()), ("classic b2 a1", before.map(|it| it.purpose)));
        assert!(!session.kept().contains(&session.record()) && session.history().totals.is_empty());
    }
}

#[test]
fn a_change_of_game_keeps_the_round_and_taking_it_up_brings_back_its_game_and_opponent() {
    let mut session = against(Level::Hard);
    session.change(|settings| settings.player = Mark::O);
    session.play("a1 a3 b1 b3");
    session.act(Action::PickGame(Game::GOMOKU));
    session.act(Action::Configure(friends().settings()));
    session.play("h8");
    take_up(&mut session, 0);
    assert_eq!((session.record().as_str(), session.kept()), ("classic a1 a3 b1 b3", vec!["gomoku h8".into()]));
    assert_eq!((session.seats().player, session.seats().opponent), (Mark::O, Seat::Computer(Level::Hard)));
    session.play("b2 c3");
    assert_eq!((session.score(), session.kept()[0].as_str()), ([1, 0, 0], "classic a1 a3 b1 b3 b2 c3*"));
}

#[test]
fn a_round_in_which_only_the_computer_moved_is_not_kept() {
    let mut session = against(Level::Hard);
    session.change(|settings| settings.player = Mark::O);
    session.play("b2");
    session.act(Action::PickGame(Game::GOMOKU));
    assert_eq!(session.kept(), [""; 0]);
}

#[test]
fn a_side_round_waits_through_anything_done_to_the_scored_round() {
    let mut session = friends();
    session.act(paste("b2"));
    session.play("a1");
    session.act(Action::ReturnToScored);
    session.play(FIRST_WINS);
    for action in [Action::NewRound, Action::ResetGame, Action::PickGame(Game::MISERE)] {
        session.act(action);
    }
    let mut session = session.reopened();
    assert_eq!((session.purpose(), session.record().as_str()), (None, "classic-misere"));
    session.act(Action::ReturnToSide(0));
    assert_eq!(session.record(), "classic b2 a1");
}

#[test]
fn a_retry_is_taken_up_with_its_start_and_its_goal() {
    let mut session = friends();
    session.act(Action::Retry(position("b2"), Goal::Hold));
    session.play("a1");
    session.act(Action::CloseSide);
    take_up(&mut session, 0);
    assert_eq!(crate::exercises::judge(&mut session), Some(Verdict::Right));
    session.act(Action::Undo);
    session.refuses(Action::Undo, Refusal::NothingToUndo);
    assert_eq!(session.record(), "classic b2");
}

#[test]
fn history_is_in_the_order_that_rounds_ended_or_were_left() {
    let mut session = friends();
    session.play(FIRST_WINS);
    session.act(paste("b2"));
    session.play("a1");
    session.apply(Author::Here, Action::CloseSide, NOW + 5).unwrap();
    let before = session.kept();
    session.act(Action::NewRound);
    assert_eq!([&before[..], &session.kept()[..]], [["classic b2 a1", "classic a3 a1 b3 b1 c3*"]; 2]);
}

#[test]
fn a_game_pasted_again_and_again_is_kept_once_and_a_shorter_one_beside_it() {
    let mut session = friends();
    for record in ["b2 a3", "b2 a3", "b2 a3", "b2"] {
        session.act(paste(record));
    }
    session.act(Action::CloseSide);
    assert_eq!(session.kept(), ["classic b2", "classic b2 a3"]);
}

#[test]
fn either_side_round_can_be_returned_to_and_closed_while_the_other_waits() {
    let mut session = friends();
    session.act(paste("b2 a1"));
    session.act(play_on("c3"));
    session.act(Action::ReturnToSide(0));
    session.play("a3");
    session.act(Action::CloseSide);
    assert_eq!((session.purpose(), session.kept()), (None, vec!["classic b2 a1 a3".into()]));
    session.act(Action::ReturnToSide(0));
    assert_eq!(session.record(), "classic c3");
}
