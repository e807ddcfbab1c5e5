//! Names and matches.

use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::{FirstMove, FirstTo, Name};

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
    let name = Name::new(r#"","x":{$a}<b>\"#);
    session.act(Action::Rename(Mark::O, name.clone()));
    assert_eq!(Mark::BOTH.map(|mark| session.reopened().friends().name(mark).clone()), [Name::default(), name]);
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
fn a_match_waits_through_another_game_the_computer_and_a_change_of_length() {
    let mut session = in_a_match(FirstTo::Five, &[FIRST_WINS; 4]);
    session.act(Action::PickGame(Game::MISERE));
    assert_eq!(session.score(), [0; 3]);
    session.act(Action::PickGame(Game::CLASSIC));
    session.change(|settings| settings.opponent = Opponent::Computer);
    session.play(FIRST_WINS);
    session.change(|settings| settings.opponent = Opponent::Friend);
    session.act(Action::PlayTo(Some(FirstTo::Three)));
    assert_eq!((session.score(), session.match_winner()), ([0; 3], None));
    session.act(Action::PlayTo(Some(FirstTo::Five)));
    assert_eq!(session.score(), [4, 0, 0]);
}
