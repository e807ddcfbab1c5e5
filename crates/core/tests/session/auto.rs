//! Auto's dial.

use tictactoe_core::engine::{Strength, Value};
use tictactoe_core::learn::Goal;
use tictactoe_core::session::Dial;

use super::*;

fn against_auto() -> Session {
    let mut session = against(Level::Auto);
    session.change(|settings| settings.first_move = FirstMove::X);
    session
}

/// In the scored round, and after it.
fn strengths(session: &Session) -> [u8; 2] {
    let session = session.reopened();
    [session.strength(), session.dial(session.game()).strength].map(Strength::points)
}

#[test]
fn a_win_turns_it_up_a_loss_down_and_a_tie_not_at_all_but_only_for_the_next_round() {
    let mut session = against_auto();
    for (moves, expected) in [(FIRST_WINS, [30, 50]), (TIE, [50, 50]), (SECOND_WINS, [50, 32]), (FIRST_WINS, [32, 48])]
    {
        session.play(moves);
        assert_eq!(strengths(&session), expected);
        session.act(Action::NewRound);
    }
    session.play("b2");
    assert_eq!(session.due(), Strength::new(48).map(|it| Due::Move(Skill::Strength(it))));
    session.act(Action::Forfeit(Mark::X));
    assert_eq!(strengths(&session), [48, 34]);
    let plotted = session.reopened().history().strengths(Game::CLASSIC);
    assert_eq!(plotted.into_iter().map(Strength::points).collect::<Vec<_>>(), [30, 50, 50, 32, 48]);
}

#[test]
fn its_strides_shrink_to_five_and_stop_at_the_ends() {
    let after = |results: &[Value]| results.iter().fold(Dial::default(), |dial, &result| dial.after(result));
    assert_eq!([Value::Loss, Value::Win].map(|result| after(&[result; 300]).strength.points()), [0, 100]);
    assert_eq!(after(&[Value::Loss; 300]).after(Value::Win).strength.points(), 5);
}

#[test]
fn each_game_has_its_own_which_outlasts_the_scores_and_history() {
    let mut session = against_auto();
    session.play(FIRST_WINS);
    session.act(Action::PickGame(Game::Vanishing));
    assert_eq!(strengths(&session), [30, 30]);
    for action in [Action::PickGame(Game::CLASSIC), Action::ResetGame, Action::ClearHistory] {
        session.act(action);
        assert_eq!(strengths(&session), [50, 50]);
    }
}

#[test]
fn a_round_with_a_hint_an_undo_or_another_opponent_does_not_turn_it() {
    let helps: [fn(&mut Session); 3] = [
        |session| session.act(Action::TakeHint),
        |session| [Action::Undo, Action::Redo].into_iter().for_each(|action| session.act(action)),
        |session| session.act(Action::HandOver(Level::Master)),
    ];
    for help in helps {
        let mut session = against_auto();
        session.play("a3 a1");
        help(&mut session);
        session = session.reopened();
        session.play("b3 b1 c3");
        assert_eq!(strengths(&session), [30, 30]);
        session.act(Action::NewRound);
        session.change(|settings| settings.level = Level::Auto);
        session.play(FIRST_WINS);
        assert_eq!(strengths(&session), [30, 50]);
    }
}

#[test]
fn help_after_the_round_or_on_a_board_that_was_reset_does_not_count() {
    let mut session = against_auto();
    session.play("b2 a1");
    session.act(Action::TakeHint);
    session.act(Action::ResetRound);
    session.play(FIRST_WINS);
    session.refuses(Action::TakeHint, Refusal::NotNow);
    session.act(Action::Retry(position("a3 a1"), Goal::Win));
    session.play("b3");
    session.act(Action::Undo);
    assert_eq!(strengths(&session), [30, 50]);
}

#[test]
fn a_round_from_history_goes_on_at_its_own_strength() {
    let mut session = against_auto();
    session.play("a3 a1");
    session.act(Action::ResetGame);
    session.play(FIRST_WINS);
    take_up(&mut session, 1);
    session.play("b3 b1 c3");
    assert_eq!(strengths(&session), [30, 50]);
}

#[test]
fn a_round_that_waited_while_another_level_was_played_still_turns_it_unless_it_had_help() {
    for (is_helped, expected) in [(false, [30, 50]), (true, [30, 30])] {
        let mut session = against_auto();
        session.play("a3 a1");
        if is_helped {
            session.act(Action::TakeHint);
        }
        session.meet(Seat::Computer(Level::Easy));
        session.play(FIRST_WINS);
        session = session.reopened();
        session.meet(Seat::Computer(Level::Auto));
        session.play("b3 b1 c3");
        assert_eq!(strengths(&session), expected);
    }
}
