//! Pasted records and Try again.

use tictactoe_core::rules::Illegal;

use super::*;

#[test]
fn a_pasted_record_is_played_between_friends_and_counts_for_nothing() {
    let mut session = Session::default();
    session.play("b2 a1 c3 a3");
    session.act(Action::Undo);
    let before = session.clone();

    session.act(paste("4x3k3 o-first a1 a2 b1"));
    assert_eq!(
        (session.purpose(), session.seats().computer(), session.game()),
        (Some(Purpose::Pasted), None, Game::CLASSIC)
    );
    session.play("b2 c1");
    assert!(session.round().outcome().is_some());
    assert_eq!((session.score(), session.history().rounds().len()), ([0; 3], 0));
    session.refuses(Action::NewRound, Refusal::NotNow);
    (0..5).for_each(|_| session.act(Action::Undo));
    assert_eq!(session.record(), "4x3k3 o-first");
    session.refuses(Action::Undo, Refusal::NothingToUndo);

    session.act(Action::CloseSide);
    assert_eq!((session.round(), session.settings()), (before.round(), before.settings()));
    session.refuses(Action::CloseSide, Refusal::NotNow);
}

#[test]
fn a_record_that_is_opened_again_leaves_no_copy_in_history() {
    let mut session = Session::default();
    (0..2).for_each(|_| session.act(paste("gomoku h8 h9")));
    assert_eq!(session.history().rounds().len(), 0);
    session.play("h10");
    session.act(paste("gomoku h8 h9"));
    assert_eq!(session.history().rounds().len(), 1);
}

#[test]
fn the_computer_waits_while_a_side_round_is_open() {
    let mut session = Session::default();
    session.play("b2");
    let asked = session.computer();
    session.act(paste("b2"));
    session.refuses_from(asked, Action::Play(cell("a1")), Refusal::StaleReply);
    session.act(Action::CloseSide);
    assert_eq!(session.due(), Some(Due::Move(Skill::Level(Level::Medium))));
}

#[test]
fn playing_on_goes_back_no_further_than_its_start() {
    let mut session = friends();
    session.act(paste("b2 b1 a1"));
    session.act(play_on("b2"));
    session.refuses(Action::Undo, Refusal::NothingToUndo);
    session.play("a1");
    assert_eq!(
        (session.purpose(), session.due()),
        (Some(Purpose::Retry(None)), Some(Due::Move(Skill::Level(Level::Master))))
    );
    session.act(Action::ResetRound);
    assert_eq!(session.record(), "classic b2");
    session.act(Action::Forfeit(Mark::O));
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::CloseSide);
    assert_eq!((session.purpose(), session.record().as_str()), (Some(Purpose::Pasted), "classic b2 b1 a1"));
    session.refuses(play_on(TIE), Illegal::Over.into());
}
