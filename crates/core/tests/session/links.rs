//! Rounds that go to and fro as links.

use tictactoe_core::engine::Value;
use tictactoe_core::rules::{Illegal, Outcome};
use tictactoe_core::session::Kind;

use super::*;

fn open(session: &mut Session, record: &str) {
    session.act(Action::OpenLink(sent(record)));
    *session = session.reopened();
}

fn answer(session: &mut Session, link: &str, cell: &str) {
    open(session, link);
    session.play(cell);
    session.act(Action::NoteSent);
}

/// The record, the player's mark, and whether it is their turn.
fn state(session: &Session) -> (String, Mark, bool) {
    assert_eq!((session.purpose(), session.seats().opponent), (Some(Purpose::Link), Seat::Elsewhere));
    (session.record(), session.seats().player, session.awaits_person())
}

#[test]
fn a_link_is_to_the_same_player_however_often_it_is_opened_or_taken_up() {
    let (mut session, expected) = (friends(), ("classic b2".into(), Mark::O, true));
    for _ in 0..3 {
        open(&mut session, "b2");
        assert_eq!((state(&session), session.kept().len()), (expected.clone(), 0));
    }
    session.act(Action::CloseSide);
    take_up(&mut session, 0);
    assert_eq!(state(&session), expected);
}

#[test]
fn an_answer_stays_when_its_link_is_opened_again() {
    for is_sent in [false, true] {
        let mut session = friends();
        open(&mut session, "b2");
        session.play("a1");
        if is_sent {
            session.act(Action::NoteSent);
        }
        session.act(Action::CloseSide);
        open(&mut session, "b2");
        assert_eq!(state(&session), ("classic b2 a1".into(), Mark::O, false));
        assert_eq!(session.can_change_move(), !is_sent);
    }
}

#[test]
fn a_second_tap_changes_the_players_own_move_until_it_is_sent() {
    let mut session = friends();
    open(&mut session, "b2");
    session.refuses(Action::Undo, Refusal::NothingToUndo);
    for name in ["a1", "c3"] {
        session.act(Action::Play(cell(name)));
    }
    session.refuses(Action::Play(cell("b2")), Illegal::Taken.into());
    assert_eq!(session.record(), "classic b2 c3");
    session.act(Action::NoteSent);
    session.refuses(Action::Play(cell("a1")), Refusal::NotYourTurn);
    session.refuses(Action::Forfeit(Mark::X), Refusal::NotYourTurn);
    session.refuses(Action::Undo, Refusal::NothingToUndo);
    session.refuses(Action::ResetRound, Refusal::NotNow);
}

#[test]
fn two_rounds_with_one_opening_are_both_kept_and_each_gets_its_answer() {
    let mut session = friends();
    for _ in 0..2 {
        session.act(Action::StartLink(position("")));
        session.play("b2");
        session.act(Action::NoteSent);
    }
    assert_eq!(session.kept(), ["classic b2"]);
    for link in ["b2 a1", "b2 a1", "b2 c3"] {
        open(&mut session, link);
        assert_eq!(state(&session), (format!("classic {link}"), Mark::X, true));
    }
    assert_eq!(session.kept(), ["classic b2 a1"]);
}

#[test]
fn an_early_link_is_in_doubt_only_while_its_round_goes_on() {
    let mut session = friends();
    answer(&mut session, "a3", "a1");
    answer(&mut session, "a3 a1 b3", "b1");
    assert!(session.is_ambiguous(&sent("a3")) && !session.is_ambiguous(&sent("a3 a1 b3")));
    open(&mut session, "a3");
    assert_eq!(session.record(), "classic a3 a1 b3 b1");

    open(&mut session, FIRST_WINS);
    open(&mut session, "a3");
    assert_eq!(state(&session), ("classic a3".into(), Mark::O, true));
    let finished = past(&session, 0);
    assert_eq!((finished.kind, finished.own_result()), (Kind::Link { has_unsent_step: false }, Some(Value::Loss)));
    assert_eq!((session.kept().len(), session.history().totals.len()), (1, 0));
}

#[test]
fn the_loser_starts_the_rematch_and_the_marks_stay() {
    let mut session = friends();
    session.act(Action::StartLink(position("")));
    session.refuses(Action::Rematch, Refusal::NotNow);
    session.play("b2");
    session.act(Action::OpenLink(Sent { forfeited_by: Some(Mark::O), ..sent("b2") }));
    assert_eq!((session.round().outcome(), session.seats().player), (Some(Outcome::Won(Mark::X)), Mark::X));
    session.act(Action::Rematch);
    assert_eq!(state(&session), ("classic o-first".into(), Mark::X, false));
    open(&mut session, "o-first c3");
    assert_eq!((state(&session), session.kept().len()), (("classic o-first c3".into(), Mark::X, true), 1));
}

#[test]
fn a_pasted_game_that_is_sent_on_becomes_a_round_by_link_and_a_finished_link_is_only_shown() {
    let mut session = friends();
    session.act(paste("b2"));
    session.refuses(Action::NoteSent, Refusal::NotNow);
    session.play("a1");
    session.act(Action::NoteSent);
    assert_eq!(state(&session), ("classic b2 a1".into(), Mark::O, false));
    assert!(session.is_answer(&sent("b2 a1 c3")) && !session.is_answer(&sent("b2 a3 c3")));
    open(&mut session, FIRST_WINS);
    assert_eq!(session.purpose(), Some(Purpose::Pasted));
}

#[test]
fn only_a_single_move_answers_a_round() {
    let mut session = friends();
    answer(&mut session, "classic", "b2");
    assert_eq!(
        ["b2 a1", "b2 a1 a2 b1", "b2 a1 a2 b1 c3 c1"].map(|it| session.is_answer(&sent(it))),
        [true, false, false]
    );
    session.act(Action::Start);
    session.play("b2 a1");
    assert!(!session.is_answer(&sent("b2 a1")), "it is a copy of the round that is played here");
}

#[test]
fn a_first_move_may_begin_another_round_once_the_player_has_sent_theirs() {
    for (link, cell) in [("classic", "b2"), ("b2", "a1")] {
        let mut session = friends();
        open(&mut session, link);
        session.play(cell);
        assert!(!session.is_ambiguous(&sent("b2")));
        session.act(Action::NoteSent);
        assert!(session.is_ambiguous(&sent("b2")));
    }
}
