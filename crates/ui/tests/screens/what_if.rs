//! Trying moves of one's own in Review, and where Try again starts.

use tictactoe_core::rules::Game;
use tictactoe_core::save::Saved;
use tictactoe_ui::{Key, Modifiers};

use crate::window::{Window, X_WINS};

/// O's edge at move 2 loses.
const LOST_AT_TWO: &str = "b2 b1 a1 c3 a3 a2 c1";

fn reviewing(moves: &str) -> Window {
    let mut window = Window::friends(moves);
    window.key(Key::Char('R')).wait(0.2);
    window
}

#[test]
fn a_move_on_the_board_starts_a_line_for_both_sides_and_nothing_saved_changes() {
    let mut window = reviewing(LOST_AT_TWO);
    let saved = window.host.borrow().saved.to_text();
    assert!(!window.sees(&["Review · Move 2 of 7"]).has("Back to the round"));
    window.click("a1").sees(&["From move 2: a1", "A tie, if both play well", "Back to the round"]);
    assert!(window.focused().starts_with("a1, O"));
    window.click("c3").click("b1").sees(&["From move 2: a1 c3 b1", "X can win in 2 moves", "Play c1, Wins in 2"]);
    assert!(window.heard().starts_with("O played b1. X can win in 2 moves. X to play. "), "{}", window.heard());
    window.click("a1").sees(&["From move 2: a1 c3 b1"]).click("Play c1").play("c2 a3").sees(&["X has won"]);
    assert!(window.is_disabled("Play on"));
    window.click("Copy");
    assert_eq!(window.host.borrow().clipboard, "classic b2 a1 c3 b1 c1 c2 a3");
    for _ in 0..7 {
        window.chord(Modifiers::COMMAND, Key::Char('Z'));
    }
    window.sees(&["Before move 2", "Play a1, Tie"]).click("Back to the round").sees(&["Review · Move 2 of 7"]);
    assert_eq!(window.host.borrow().saved.to_text(), saved);
}

#[test]
fn a_line_can_start_at_any_move_in_every_game_and_back_returns_there() {
    for game in Game::NAMED {
        let mut round = tictactoe_core::rules::Position::new(game, tictactoe_core::rules::Mark::X);
        (0..3).for_each(|_| round.play(round.legal_moves()[0]).unwrap());
        let mut window = Window::new();
        window.paste(&round.to_string()).key(Key::Char('R')).key(Key::Home).key(Key::ArrowRight);
        let other = round.truncated(1).legal_moves().pop().unwrap();
        window.click(&other.to_string()).wait(0.2).sees(&[&format!("From move 2: {other}")]);
        assert!(window.controls().iter().any(|name| name.starts_with("Play ") && name != "Play on"), "{game}");
        window.key(Key::Escape).sees(&["Review · Move 2 of 3"]);
        assert_eq!(window.record(), round.to_string());
    }
}

#[test]
fn on_the_winning_move_a_cell_takes_its_place() {
    let mut window = reviewing(X_WINS);
    window.key(Key::End).click("b2").sees(&["From move 5: b2", "c3, empty"]);
    window.click("Back to the round").menu("What if?").sees(&["Before move 5", "Play c3, Wins in 1"]);
}

#[test]
fn playing_on_is_a_side_round_against_any_level_with_either_mark_and_outlasts_a_restart() {
    let mut window = reviewing(LOST_AT_TWO);
    let scored = window.session().scored_round().clone();
    window.host.borrow_mut().moves = ["c3".parse().unwrap()].into();
    assert!(window.click("a1").click("Play on").is_on("You are O"));
    window.click("Easy").wait(0.5).sees(&["What if? · Easy", "Your turn"]);
    assert_eq!(window.record(), "classic b2 a1 c3");
    let seats = window.session().seats();
    assert_eq!(seats.computer(), Some(tictactoe_core::engine::Level::Easy));
    assert_eq!(window.reopened().session().seats(), seats);
    window.click("Close").sees(&["From move 2: a1"]).click("Play on").click("You are X").click("Auto").wait(0.5);
    assert_eq!(window.sees(&["Your turn"]).record(), "classic b2 a1");
    assert!(window.heard().starts_with("O played a1."), "{}", window.heard());
    window.click("Close").click("Back to the round").sees(&["Review · Move 2 of 7"]);
    let session = window.session();
    assert_eq!((session.scored_round(), session.history().rounds().len()), (&scored, 1));
}

#[test]
fn try_again_says_why_when_it_starts_at_another_move() {
    let aim = "Move 2 again. Find a move that does not lose.";
    reviewing(LOST_AT_TWO).click("Try again").sees(&[aim]);
    let mut window = reviewing(LOST_AT_TWO);
    window.key(Key::End).key(Key::ArrowLeft).click("Try again").sees(&[&format!("By move 6 it was too late. {aim}")]);
    assert!(window.heard().contains("By move 6 it was too late."));

    let mut window = Window::new();
    window.click("Play").against("a1 b2 a2 a3 b1 c1").key(Key::Char('R')).wait(0.2).key(Key::Home).key(Key::ArrowRight);
    window.click("Try again").sees(&["Move 2 was O’s. Move 3 again. Find a move that does not lose."]);
}

#[test]
fn a_wide_window_lists_many_moves_and_keeps_the_one_showing_among_them() {
    let moves: Vec<String> = (1..=15).flat_map(|row| ["a", "c", "e"].map(|col| format!("{col}{row}"))).collect();
    let mut window = Window::open(Saved::default(), [1280.0, 720.0]);
    window.paste(&format!("gomoku {}", moves.join(" "))).key(Key::Char('R')).key(Key::Home);
    for number in 1..=moves.len() {
        let listed: Vec<String> = window.controls().into_iter().filter(|name| name.starts_with("Move ")).collect();
        assert!(listed.len() > 18 && listed.contains(&format!("Move {number}")), "{listed:?}");
        window.key(Key::ArrowRight);
    }
}
