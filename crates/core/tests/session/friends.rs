//! Names and matches.

use tictactoe_core::session::{FirstTo, Name};

use super::*;

fn in_a_match(first_to: FirstTo, rounds: &[&str]) -> Session {
    let mut session = friends();
    session.change(|settings| settings.first_move = FirstMove::X);
    session.act(Action::PlayTo(Some(first_to)));
    for (index, moves) in rounds.iter().enumerate() {
        if index > 0 {
            session.act(Action::NewRound);
        }
        session.play(moves);
    }
    session
}

#[test]
fn a_name_is_one_line_of_twenty_characters() {
    let typed = |text: &str| Name::new(text).as_typed().to_owned();
    assert_eq!(typed("Ada\nB\t\u{1b}[2J\u{202e}c\0"), "Ada B [2Jc");
    assert_eq!(typed(&"Ж".repeat(30)), "Ж".repeat(20));
    assert_eq!(typed(&"e\u{301}".repeat(30)), "e\u{301}".repeat(20));
    assert_eq!(typed(&format!("a{}", "\u{301}".repeat(10_000))).chars().count(), 200);
    assert_eq!([Name::new(" Zoë ").to_show(), Name::new("\u{a0}\u{200b} ").to_show()], [Some("Zoë"), None]);
}

#[test]
fn a_name_is_saved_as_it_was_typed() {
    let mut session = friends();
    let name = guest(r#"","x":{$a}<b>\"#);
    session.act(Action::Seat(Mark::O, name.clone()));
    assert_eq!(Mark::BOTH.map(|mark| session.reopened().person(mark).clone()), [guest(""), name]);
}

#[test]
fn the_third_win_takes_the_match_and_the_next_round_starts_another() {
    let mut session = in_a_match(FirstTo::Three, &[FIRST_WINS, TIE, SECOND_WINS, FIRST_WINS, FIRST_WINS]);
    assert_eq!((session.reopened().score(), session.reopened().match_winner()), ([3, 1, 1], Some(Mark::X)));
    session.act(Action::Undo);
    assert_eq!((session.score(), session.match_winner()), ([2, 1, 1], None));
    session.act(Action::Redo);
    session.act(Action::NewRound);
    assert_eq!((session.score(), session.match_winner()), ([0; 3], None));
    session.act(Action::PlayTo(None));
    assert_eq!(session.score(), [3, 1, 1], "the usual scoreboard counted them too");
}

#[test]
fn a_match_starts_from_nothing_and_keeps_the_earlier_scores() {
    let mut session = friends();
    session.play(FIRST_WINS);
    session.act(Action::PlayTo(Some(FirstTo::Three)));
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::NewRound);
    session.play(FIRST_WINS);
    assert_eq!(session.score(), [0, 0, 1]);
    session.act(Action::ResetGame);
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::PlayTo(None));
    assert_eq!(session.score(), [1, 0, 1]);
}

#[test]
fn a_match_keeps_its_length_and_waits_through_another_game_and_the_computer() {
    let mut session = in_a_match(FirstTo::Five, &[FIRST_WINS; 4]);
    session.act(Action::PickGame(Game::MISERE));
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::PlayTo(Some(FirstTo::Three)));
    session.act(Action::PickGame(Game::CLASSIC));
    session.meet(Seat::Computer(Level::Easy));
    session.play(FIRST_WINS);
    session.meet(Seat::Here);
    let session = session.reopened();
    assert_eq!((session.score(), session.first_to(&session.players())), ([4, 0, 0], Some(FirstTo::Five)));
}

#[test]
fn a_shorter_length_restarts_only_a_match_that_is_past_it() {
    let mut session = in_a_match(FirstTo::Five, &[FIRST_WINS, SECOND_WINS, FIRST_WINS, SECOND_WINS]);
    assert!(!session.would_restart_match(FirstTo::Three));
    for first_to in [FirstTo::Three, FirstTo::Five] {
        session.act(Action::PlayTo(Some(first_to)));
        assert_eq!(session.score(), [2, 0, 2]);
    }
    session.act(Action::NewRound);
    session.play(FIRST_WINS);
    assert!(session.would_restart_match(FirstTo::Three) && !session.would_restart_match(FirstTo::Five));
    session.act(Action::PlayTo(Some(FirstTo::Three)));
    assert_eq!((session.reopened().score(), session.match_winner()), ([0; 3], None));
    session.act(Action::PlayTo(None));
    assert_eq!(session.score(), [3, 0, 2]);
}

fn name(session: &mut Session, names: [&str; 2]) {
    for (mark, name) in Mark::BOTH.into_iter().zip(names) {
        session.act(Action::Seat(mark, guest(name)));
    }
}

#[test]
fn scores_and_the_next_start_belong_to_the_two_who_played_on_either_mark() {
    let mut session = friends();
    name(&mut session, ["Zoe", "Ben"]);
    session.play(FIRST_WINS);
    session.act(Action::NewRound);
    session.play(SECOND_WINS);
    for (names, score, starter) in
        [(["Cy", "Ben"], [0; 3], Mark::X), (["Zoe ", "Ben"], [2, 0, 0], Mark::O), (["Ben", "Zoe"], [0, 0, 2], Mark::X)]
    {
        name(&mut session, names);
        assert_eq!(session.score(), score);
        session = session.reopened();
        session.act(Action::Start);
        assert_eq!((session.score(), session.position().turn()), (score, starter));
    }
    assert_eq!(past(&session, 0).players.people, ["Zoe", "Ben"].map(guest));
}

#[test]
fn a_round_under_way_takes_a_first_name_but_waits_for_a_player_who_is_replaced() {
    let mut session = friends();
    session.play("b2");
    name(&mut session, ["Ada", ""]);
    session.act(Action::Start);
    session.play("a1");
    name(&mut session, ["Cy", ""]);
    session.act(Action::Start);
    assert_eq!((session.record().as_str(), session.kept()), ("classic", vec!["classic b2 a1".into()]));
    take_up(&mut session, 0);
    assert_eq!((session.record().as_str(), session.person(Mark::X)), ("classic b2 a1", &guest("Ada")));
}

#[test]
fn a_round_stays_with_the_score_of_those_who_had_no_names() {
    let mut session = in_a_match(FirstTo::Three, &[FIRST_WINS, "b2"]);
    name(&mut session, ["Ada", ""]);
    session.act(Action::Start);
    assert_eq!((session.record().as_str(), session.score()), ("classic", [0; 3]));
    take_up(&mut session, 0);
    assert_eq!((session.record().as_str(), session.score()), ("classic b2", [1, 0, 0]));
    assert_eq!(session.players().people, ["", ""].map(guest));
}

#[test]
fn a_match_that_is_won_stays_won_when_the_next_is_made_longer() {
    let mut session = in_a_match(FirstTo::Three, &[FIRST_WINS; 3]);
    session.act(Action::PlayTo(Some(FirstTo::Five)));
    assert_eq!(session.reopened().match_winner(), Some(Mark::X));
    session.act(Action::NewRound);
    assert_eq!((session.score(), session.first_to(&session.players())), ([0; 3], Some(FirstTo::Five)));
}

#[test]
fn reset_game_also_clears_the_board_of_a_round_that_was_waiting() {
    let mut session = friends();
    session.play("b2");
    session.meet(Seat::Computer(Level::Easy));
    session.change(|settings| settings.opponent = Opponent::Friend);
    session.act(Action::ResetGame);
    session.act(Action::Start);
    assert_eq!((session.record().as_str(), session.kept()), ("classic", vec!["classic b2".into()]));
}
