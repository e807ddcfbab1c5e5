//! Scores belong to players.

use super::*;

#[test]
fn losses_stay_the_players_after_a_change_of_mark() {
    let mut session = against(Level::Master);
    session.play(SECOND_WINS);
    session.act(Action::NewRound);
    session.play(SECOND_WINS);
    assert_eq!(session.score(), [0, 0, 2]);
    session.change(|settings| settings.player = Mark::O);
    assert_eq!(session.score(), [2, 0, 0], "Master is X now");
    session.act(Action::NewRound);
    assert_eq!(session.score(), [2, 0, 0]);
}

#[test]
fn each_game_and_opponent_has_a_scoreboard_and_reset_game_zeroes_one() {
    let mut session = against(Level::Easy);
    session.play(FIRST_WINS);
    session.change(|settings| settings.level = Level::Master);
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::NewRound);
    session.play(TIE);
    session.act(Action::PickGame(Game::MISERE));
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::PickGame(Game::CLASSIC));
    assert_eq!(session.score(), [0, 1, 0]);
    session.act(Action::ResetGame);
    assert_eq!(session.score(), [0; 3]);
    session.change(|settings| settings.level = Level::Easy);
    assert_eq!(session.reopened().score(), [1, 0, 0]);
}

#[test]
fn reset_game_keeps_a_finished_round_that_counts_on_another_scoreboard() {
    let mut session = against(Level::Easy);
    session.play(FIRST_WINS);
    session.change(|settings| settings.level = Level::Hard);
    session.act(Action::ResetGame);
    session.change(|settings| settings.level = Level::Easy);
    assert_eq!(session.score(), [1, 0, 0]);
}

#[test]
fn a_change_of_mark_waits_for_the_next_round() {
    let mut session = against(Level::Easy);
    session.play("a3 a1");
    session.change(|settings| settings.player = Mark::O);
    assert_eq!((session.seats().player, session.reopened().awaits_person()), (Mark::X, true));
    session.play("b3 b1 c3");
    assert_eq!((session.seats().player, session.coming_players().seats.player), (Mark::X, Mark::O));
    session.act(Action::NewRound);
    assert_eq!((session.seats().player, session.score()), (Mark::O, [0, 0, 1]));
}

#[test]
fn loser_starts_follows_the_player_who_lost() {
    for (moves, does_player_start) in [(SECOND_WINS, true), (FIRST_WINS, false)] {
        for changes_first in [true, false] {
            let mut session = against(Level::Easy);
            session.play(moves);
            let mut actions = [Action::Configure(Settings { player: Mark::O, ..session.settings() }), Action::NewRound];
            actions.rotate_left(usize::from(!changes_first));
            actions.into_iter().for_each(|action| session.act(action));
            assert_eq!(session.awaits_person(), does_player_start, "{moves}");
        }
    }
}

#[test]
fn a_cleared_board_keeps_the_players_mark_and_so_can_come_back() {
    let mut session = against(Level::Easy);
    session.play("b2 a1");
    session.change(|settings| settings.player = Mark::O);
    session.act(Action::ResetRound);
    assert_eq!((session.record().as_str(), session.awaits_person()), ("classic", true));
    session.act(Action::Undo);
    assert_eq!((session.record().as_str(), session.seats().player), ("classic b2 a1", Mark::X));
}

#[test]
fn between_friends_the_mark_against_the_computer_changes_nothing() {
    let mut session = friends();
    session.play(FIRST_WINS);
    session.act(Action::NewRound);
    session.change(|settings| settings.player = Mark::O);
    assert_eq!((session.record().as_str(), session.score()), ("classic o-first", [1, 0, 0]));
}

#[test]
fn undoing_every_move_does_not_bring_a_change_of_mark_forward() {
    let mut session = against(Level::Easy);
    session.play("b2 a1");
    session.change(|settings| settings.player = Mark::O);
    session.act(Action::Undo);
    assert_eq!(
        (session.coming_players().seats.player, session.awaits_person(), session.round().can_redo()),
        (Mark::X, true, true)
    );
    // A choice made on the empty board applies at once.
    session.change(|settings| settings.player = Mark::X);
    session.change(|settings| settings.player = Mark::O);
    assert_eq!(session.seats().player, Mark::O);
}
