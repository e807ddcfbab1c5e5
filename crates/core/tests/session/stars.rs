//! What earns a star, and which is suggested next.

use serde_json::json;
use tictactoe_core::engine::Value;
use tictactoe_core::learn::Lesson;

use super::*;

fn classic(level: Level) -> Star {
    Star::Beat(Game::CLASSIC, level)
}

#[test]
fn a_win_earns_one_star_once_and_nothing_takes_it_away() {
    let mut session = against(Level::Easy);
    session.play("a3 a1 b3 b1");
    let win = |session: &mut Session| session.apply(Author::Here, Action::Play(cell("c3")), NOW).unwrap();
    assert!(win(&mut session).has_earned_star);
    session.act(Action::Undo);
    assert!(!win(&mut session).has_earned_star);
    for action in [Action::Undo, Action::ResetGame, Action::ClearHistory] {
        session.act(action);
        assert_eq!(earned(&session.reopened()), [classic(Level::Easy)]);
    }
}

#[test]
fn help_a_tie_a_friend_or_auto_earns_none() {
    let helps: [fn(&mut Session); 2] = [
        |session| session.act(Action::TakeHint),
        |session| {
            session.play("b2 c1");
            session.act(Action::Undo);
        },
    ];
    for help in helps {
        let mut session = against(Level::Medium);
        help(&mut session);
        session.play(FIRST_WINS);
        assert_eq!((session.score(), earned(&session)), ([1, 0, 0], vec![]));
    }
    for (mut session, moves) in
        [(against(Level::Hard), TIE), (friends(), FIRST_WINS), (against(Level::Auto), FIRST_WINS)]
    {
        session.play(moves);
        assert_eq!(earned(&session), []);
    }
    let mut session = against(Level::Easy);
    session.act(Action::Forfeit(Mark::X));
    assert_eq!(earned(&session), []);
}

#[test]
fn a_tie_is_enough_only_where_no_win_can_be_had() {
    let games = Game::NAMED.into_iter().chain([Game::FOUR_BY_FOUR]);
    let stars = games.flat_map(|game| Level::LADDER.map(|level| (game, level)));
    let for_a_tie = stars.filter(|&(game, level)| Star::result_needed(game, level) == Value::Tie);
    let for_a_tie: Vec<String> = for_a_tie.map(|(game, level)| format!("{game} {level:?}")).collect();
    assert_eq!(for_a_tie, ["classic Master", "classic-misere Master", "5x5k4 Master", "4x4k4 Hard", "4x4k4 Master"]);
}

#[test]
fn the_next_star_starts_with_the_chick_and_after_the_exam_is_in_a_bigger_game() {
    let mut session = against(Level::Easy);
    assert_eq!(session.progress().next_star(Game::CLASSIC), Some(classic(Level::Easy)));
    session.play(FIRST_WINS);
    assert_eq!(session.progress().next_star(Game::CLASSIC), Some(Star::Lesson(Lesson::Finish)));

    let graduate = migration::migrated(migration::VERSION_2).profile.session;
    let next = graduate.progress().next_star(Game::CLASSIC).unwrap();
    assert!(graduate.progress().is_unbeatable() && next.game() != Game::CLASSIC && !next.is_for_a_tie(), "{next:?}");
}

#[test]
fn the_marks_of_an_earlier_release_become_stars() {
    let total = |level, wins, ties| json!({"game": "classic", "against": {"computer": level}, "wins": wins, "ties": ties, "losses": 1});
    let totals = [total("easy", 1, 0), total("medium", 0, 3), total("master", 0, 1), total("auto", 4, 0)];
    let session = migration::version_2(json!({"history": {"totals": totals}}));
    assert_eq!(earned(&session), [classic(Level::Easy), classic(Level::Master)]);
}
