//! Turns, scores, who starts, the resets and Forfeit.

use tictactoe_core::rules::{Illegal, Outcome};

use super::*;

#[test]
fn a_first_run_is_x_against_medium_with_loser_starts() {
    let session = Session::default();
    let expected =
        Settings { opponent: Opponent::Computer, level: Level::Medium, first_move: FirstMove::Loser, player: Mark::X };
    assert_eq!(session.settings(), expected);
    assert_eq!((session.record().as_str(), session.score(), session.awaits_person()), ("classic", [0; 3], true));
}

#[test]
fn scores_add_up_and_the_loser_starts() {
    let mut session = friends();
    let rounds = [
        (FIRST_WINS, [1, 0, 0], Mark::O),
        (SECOND_WINS, [2, 0, 0], Mark::O),
        (TIE, [2, 1, 0], Mark::X),
        (TIE, [2, 2, 0], Mark::O),
        (FIRST_WINS, [2, 2, 1], Mark::X),
    ];
    for (moves, score, starter) in rounds {
        session.play(moves);
        assert_eq!(session.score(), score);
        session.act(Action::NewRound);
        assert_eq!((session.score(), session.position().turn()), (score, starter));
        assert_eq!(session.round().outcome(), None, "no result survives into the next round");
    }
}

#[test]
fn a_fixed_first_move_holds_whoever_wins() {
    for (first_move, starter) in [(FirstMove::X, Mark::X), (FirstMove::O, Mark::O)] {
        let mut session = friends();
        session.change(|settings| settings.first_move = first_move);
        for moves in [FIRST_WINS, SECOND_WINS, TIE] {
            assert_eq!(session.position().turn(), starter);
            session.play(moves);
            session.act(Action::NewRound);
        }
        session.act(Action::ResetGame);
        assert_eq!(session.position().turn(), starter);
    }
}

#[test]
fn a_change_of_first_move_waits_for_the_next_round_unless_the_board_is_empty() {
    let mut session = friends();
    session.play("a3");
    session.change(|settings| settings.first_move = FirstMove::O);
    assert_eq!(session.record(), "classic a3");
    session.act(Action::ResetRound);
    session.change(|settings| settings.level = Level::Hard);
    assert_eq!(session.record(), "classic", "Reset round keeps the starter");
    session.play(SECOND_WINS);
    session.act(Action::NewRound);
    assert_eq!(session.record(), "classic o-first");
    session.change(|settings| settings.first_move = FirstMove::Loser);
    assert_eq!(session.record(), "classic");
}

#[test]
fn a_round_keeps_its_players_and_waits_for_them() {
    let opponents = [Seat::Here, Seat::Computer(Level::Auto), Seat::Computer(Level::Easy)];
    let mut session = friends();
    for (opponent, opening) in opponents.into_iter().zip(["a3 a1", "b2 a1", "c1 b1"]) {
        session.meet(opponent);
        assert_eq!(session.record(), "classic");
        session.play(opening);
        session = session.reopened();
    }
    session.play("c2 b2 c3");
    session.change(|settings| settings.opponent = Opponent::Friend);
    assert_eq!((session.score(), session.resumable_seats().is_some()), ([0; 3], true));
    for (opponent, record) in opponents.into_iter().zip(["classic a3 a1", "classic b2 a1", "classic o-first"]) {
        session.meet(opponent);
        assert_eq!((session.record().as_str(), session.seats().opponent), (record, opponent));
    }
    assert_eq!(session.score(), [1, 0, 0]);
}

#[test]
fn looking_through_the_opponents_changes_nothing_in_the_round() {
    let mut session = friends();
    session.play("b2 a1");
    session.act(Action::Undo);
    let round = session.round().clone();
    session.change(|settings| settings.opponent = Opponent::Computer);
    assert_eq!((session.due(), session.resumable_seats()), (None, None));
    session.meet(Seat::Here);
    assert_eq!(*session.round(), round);
}

#[test]
fn a_round_in_which_only_the_computer_has_moved_starts_afresh() {
    for opponent in [Seat::Here, Seat::Computer(Level::Master)] {
        let mut session = against(Level::Easy);
        session.change(|settings| settings.first_move = FirstMove::O);
        session.play("b2");
        session.meet(opponent);
        assert_eq!((session.record().as_str(), session.seats().opponent), ("classic o-first", opponent));
        assert_eq!(session.kept(), [""; 0]);
    }
}

#[test]
fn in_the_terminal_a_level_can_take_over_the_round() {
    let mut session = friends();
    session.play("b2");
    session.act(Action::HandOver(Level::Master));
    assert_eq!(session.due(), Some(Due::Move(Skill::Level(Level::Master))));
}

#[test]
fn reset_round_keeps_the_starter_and_the_scores() {
    let mut session = friends();
    session.play(FIRST_WINS);
    session.refuses(Action::ResetRound, Illegal::Over.into());
    session.act(Action::NewRound);
    session.refuses(Action::ResetRound, Refusal::NothingToReset);
    session.play("b2");
    session.act(Action::ResetRound);
    assert_eq!((session.record().as_str(), session.score()), ("classic o-first", [1, 0, 0]));
}

#[test]
fn reset_game_zeroes_the_scores_and_forgets_the_old_turn() {
    for moves in ["b2", SECOND_WINS, TIE] {
        let mut session = friends();
        session.play(FIRST_WINS);
        session.act(Action::NewRound);
        session.play(moves);
        session.act(Action::ResetGame);
        assert_eq!((session.record().as_str(), session.score()), ("classic", [0; 3]));
    }
}

#[test]
fn either_friend_may_forfeit_in_or_out_of_turn_and_then_starts() {
    for (quitter, score) in [(Mark::X, [0, 0, 1]), (Mark::O, [1, 0, 0])] {
        let mut session = friends();
        session.play("b2");
        session.act(Action::Forfeit(quitter));
        assert_eq!((session.round().forfeited_by(), session.score()), (Some(quitter), score));
        session.refuses(Action::Play(cell("a1")), Illegal::Over.into());
        session.refuses(Action::Forfeit(quitter.other()), Illegal::Over.into());
        session.act(Action::NewRound);
        assert_eq!((session.position().turn(), session.score()), (quitter, score));
    }
}

#[test]
fn only_the_player_forfeits_against_the_computer() {
    let mut session = Session::default();
    session.play("b2");
    session.refuses(Action::Forfeit(Mark::O), Refusal::ComputerPlaysOn);
    session.act(Action::Forfeit(Mark::X));
    assert_eq!((session.round().outcome(), session.due()), (Some(Outcome::Won(Mark::O)), None));
}

#[test]
fn a_bad_move_does_not_use_up_the_turn() {
    let mut session = friends();
    session.play("b2");
    session.refuses(Action::Play(cell("b2")), Illegal::Taken.into());
    session.refuses(Action::Play(cell("d1")), Illegal::OffBoard(cell("c3")).into());
    session.refuses(Action::NewRound, Refusal::NotNow);
}

#[test]
fn nobody_moves_in_the_others_turn() {
    let mut session = Session::default();
    session.refuses_from(session.computer(), Action::Play(cell("a1")), Refusal::StaleReply);
    session.play("b2");
    session.refuses(Action::Play(cell("a1")), Refusal::NotYourTurn);
    session.refuses_from(session.computer(), Action::Undo, Refusal::StaleReply);
}

#[test]
fn the_computer_does_not_move_after_a_win_or_on_a_full_board() {
    for moves in [FIRST_WINS, TIE] {
        let mut session = Session::default();
        session.play(moves);
        assert_eq!((session.due(), session.awaits_person()), (None, false));
        session.refuses_from(session.computer(), Action::Play(cell("c1")), Refusal::StaleReply);
    }
}

#[test]
fn a_late_reply_is_dropped_even_when_the_same_board_is_back() {
    for action in [Action::ResetRound, Action::ResetGame, Action::Undo, Action::PickGame(Game::CLASSIC)] {
        let mut session = Session::default();
        session.play("b2");
        let (asked, reply) = (session.computer(), Action::Play(cell("a1")));
        session.act(action);
        session.refuses_from(asked, reply.clone(), Refusal::StaleReply);
        session.play("b2");
        session.refuses_from(asked, reply, Refusal::StaleReply);
    }
}

#[test]
fn a_result_decides_the_next_start_only_in_its_game_and_between_its_players() {
    let mut session = friends();
    session.play(FIRST_WINS);
    session.meet(Seat::Computer(Level::Master));
    assert_eq!((session.record().as_str(), session.awaits_person()), ("classic", true));
    session.meet(Seat::Here);
    session.act(Action::PickGame(Game::MISERE));
    assert_eq!((session.record().as_str(), session.score()), ("classic-misere", [0; 3]));
    session.act(Action::PickGame(Game::CLASSIC));
    assert_eq!((session.record().as_str(), session.score()), ("classic o-first", [1, 0, 0]));
}
