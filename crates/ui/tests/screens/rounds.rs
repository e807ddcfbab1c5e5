use tictactoe_ui::host::Sound;

use tictactoe_ui::{Key, Shape};

use crate::window::{GOLD, TIE, Window, X_WINS};

#[test]
fn a_first_run_meets_the_chick_on_a_home_of_ten_controls() {
    let mut window = Window::new();
    window.sees(&["X wins: 0", "Ties: 0", "O wins: 0", "Opponent, Easy", "First move, Loser starts"]);
    assert_eq!(window.controls().len(), 10);
    window.click("Menu").sees(&["Settings", "Quit"]).click("Reset game").sees(&["Set these scores to zero?"]);
    assert_eq!(window.click("Cancel").meet("Master").heard(), "Home. The owl never loses, and sets traps.");
    window.click("Play").sees(&["You start"]);
}

#[test]
fn rounds_follow_one_another_and_the_scores_add_up() {
    let mut window = Window::friends(X_WINS);
    window.sees(&["Winner, X", "X wins: 1", "a3, X, in the line", "c3, X, last move, in the line", "Home", "Menu"]);
    assert_eq!(window.heard(), "X played c3. X wins. X won in 3 moves.");
    window.click("New round").sees(&["O starts", "a3, empty"]).play(TIE).sees(&["Tie", "Ties: 1", "X wins: 1"]);
    window.click("New round").sees(&["X starts"]);
    assert!(!window.has("Tie"), "the tie message outlived its round");
    assert_eq!(window.heard(), "X starts.");
}

#[test]
fn a_move_that_makes_two_lines_on_the_ninth_move_strikes_both() {
    let mut window = Window::friends("b1 b2 c1 c2 a2 b3 a3 c3 a1");
    window.sees(&["Winner, X", "c1, X, in the line", "a3, X, in the line"]).wait(1.0);
    let gold = window.shapes().filter(|&(shape, colour)| matches!(shape, Shape::Line { .. }) && colour == GOLD);
    let strikes: Vec<_> = gold.map(|(shape, _)| shape.bounds()).collect();
    for ends in [["a1", "c1"], ["a1", "a3"]] {
        assert!(strikes.iter().any(|strike| ends.iter().all(|end| strike.contains(window.centre(end)))), "{ends:?}");
    }
}

#[test]
fn a_late_undo_or_a_second_enter_does_not_start_a_new_round() {
    let mut window = Window::friends("a3 a1 b3 b1");
    window.click("c3").key(Key::Enter).sees(&["Hint", "c3, X"]).click("Undo");
    assert_eq!(window.heard(), "Undone. X’s turn.");
}

#[test]
fn reset_round_keeps_the_starter_and_reset_game_does_not() {
    let mut window = Window::friends(X_WINS);
    window.click("New round").play("b2").click("Reset round").sees(&["O starts", "b2, empty", "X wins: 1"]);
    window.play("b2").menu("Reset game").click("Cancel").sees(&["b2, O", "X wins: 1"]);
    window.menu("Reset game").click("Confirm").sees(&["X starts", "b2, empty", "X wins: 0"]);
}

#[test]
fn either_friend_may_forfeit_and_the_computer_asks_first() {
    let mut window = Window::friends("b2");
    window.click("Forfeit").click("X forfeits").sees(&["Winner, O", "X forfeited", "O wins: 1", "b2, X"]);
    let mut window = Window::new();
    window.click("Play").click("Forfeit").sees(&["Cancel"]).click("Confirm").sees(&["You forfeited", "O wins: 1"]);
    assert_eq!(window.host.borrow().sounds, [Sound::Loss]);
}

#[test]
fn the_computer_does_not_move_behind_home_and_its_opening_goes_with_it() {
    let mut window = Window::new();
    window.first_move("O starts").wait(1.0);
    assert_eq!(window.move_count(), 0);
    assert_eq!(window.click("Play").wait(0.5).move_count(), 1);
    assert_eq!(window.click("Home").click("Friend").click("Play").sees(&["O starts"]).move_count(), 0);
}

#[test]
fn every_level_plays_a_round_to_its_end_as_either_mark() {
    for (level, mark) in [("Easy", "X"), ("Medium", "O"), ("Hard", "X"), ("Master", "O")] {
        let mut window = Window::new();
        window.meet(level).menu("Settings").click(&format!("Play as {mark}")).click("Close").click("Play").wait(0.4);
        while window.session().round().outcome().is_none() {
            let empty = window.names().into_iter().find(|name| name.ends_with(", empty")).unwrap();
            window.click(&empty).wait(0.4);
        }
        let (record, session) = (window.record(), window.session().clone());
        let scores = session.scores(&session.players());
        assert_eq!(scores.x + scores.o + scores.ties, 1);
        assert_eq!(window.wait(1.0).record(), record, "the computer moved after the end");
    }
}

#[test]
fn the_computer_pauses_and_the_player_must_wait() {
    let mut window = Window::new();
    window.click("Play").play("b2 a1").sees(&["The chick is thinking"]).wait(0.1);
    assert_eq!(window.record(), "classic b2");
    assert_eq!(window.wait(0.2).move_count(), 2);
    assert!(window.heard().starts_with("The chick played ") && window.heard().ends_with(". Your turn, as X."));
}

#[test]
fn a_reply_that_arrives_after_a_reset_is_dropped() {
    let mut window = Window::new();
    window.host.borrow_mut().is_slow = true;
    window.click("Play").play("b2").click("Reset round");
    assert!(!window.host.borrow().is_thinking);
    window.host.borrow_mut().is_slow = false;
    assert_eq!(window.wait(1.0).record(), "classic");
}

#[test]
fn sounds_follow_the_round_until_muted() {
    let mut window = Window::friends(X_WINS);
    window.key(Key::Char('M')).click("New round").play("b2");
    assert_eq!(window.host.borrow().sounds, [Sound::Move, Sound::Move, Sound::Move, Sound::Move, Sound::Win]);
    assert!(!window.reopened().menu("Settings").is_on("Sound"));
}

#[test]
fn every_screen_comes_to_rest() {
    let mut window = Window::friends("a1 b2");
    let rests_after = |window: &mut Window, names: &[&str]| {
        for name in names {
            assert_eq!(window.click(name).wait(1.2).delay(), None, "after {name}");
        }
    };
    rests_after(
        &mut window,
        &["c3", "Hint", "Menu", "Move values", "Forfeit", "O forfeits", "Menu", "Review", "Close", "Home"],
    );
    rests_after(&mut window, &["Menu", "History", "Close", "Menu", "Settings", "Close", "Menu", "Rules", "Close"]);
    rests_after(&mut window, &["Opponent", "Close", "Stars", "Close", "Player", "Add a player", "OK"]);
    rests_after(&mut window, &["Game", "Custom", "Back", "Close", "Learn", "Puzzles", "Block"]);
}

#[test]
fn reduced_motion_draws_nothing_in_steps() {
    let is_animating = |window: &mut Window| window.click("Play").play("b2").delay().is_some_and(|delay| delay < 1.0);
    assert!(is_animating(Window::new().meet("Friend")));
    assert!(!is_animating(Window::new().meet("Friend").menu("Settings").click("Reduced motion").click("Close")));

    let following_the_system = || {
        let window = Window::new();
        window.host.borrow_mut().prefers_reduced_motion = true;
        window
    };
    assert!(!is_animating(following_the_system().meet("Friend")));
    let mut window = following_the_system();
    assert!(window.meet("Friend").menu("Settings").is_on("Reduced motion"));
    assert!(is_animating(window.click("Reduced motion").click("Close")));
    assert_eq!(window.reopened().wait(0.1).host.borrow().saved.preferences.reduced_motion, Some(false));
}

#[test]
fn scores_follow_the_player_and_the_opponent() {
    let mut window = Window::new();
    window.meet("Master").click("Play").click("Forfeit").click("Confirm").click("New round");
    window.click("Forfeit").click("Confirm").click("Home").sees(&["X wins: 0", "O wins: 2"]);
    window.menu("Settings").click("Play as O").click("Close").sees(&["X wins: 2", "O wins: 0"]);
    window.meet("Easy").sees(&["X wins: 0"]).meet("Master").click("Play").sees(&["X wins: 2", "You start"]);
}

#[test]
fn a_round_between_friends_waits_while_the_computer_is_played() {
    let mut window = Window::friends("a3 a1 b3 b1");
    window.click("Home").meet("Medium").click("Play").click("Forfeit").click("Confirm").sees(&["O wins: 1, Medium"]);
    let mut window = window.reopened();
    window.meet("Friend").sees(&["O wins: 0"]).click("Resume").play("c3").sees(&["X wins: 1", "O wins: 0"]);
}
