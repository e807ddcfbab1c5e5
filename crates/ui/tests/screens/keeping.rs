//! Undo, saving, History and records.

use tictactoe_ui::DEFAULT_SIZE;
use tictactoe_ui::{Key, Modifiers};

use crate::window::{TIE, Window, X_WINS};

#[test]
fn undo_reopens_a_round_and_the_score_follows() {
    let mut window = Window::friends(X_WINS);
    window.click("Undo").sees(&["X wins: 0", "X’s turn"]).play("c3").sees(&["X wins: 1"]).click("New round");
    assert!(window.is_disabled("Undo") && window.click("Menu").is_disabled("Redo"));
    window.key(Key::Escape).play("b2").click("Reset round").click("Undo").sees(&["b2, O"]);
}

#[test]
fn everything_comes_back_on_the_next_start() {
    let mut window = Window::friends(X_WINS);
    window.click("New round").play("b2 a1").click("Undo").click("Home").menu("Settings").click("Paper");
    window.fake.size = [500, 700];
    assert_eq!(window.wait(0.1).host.borrow().saved.preferences.window, Some([500, 700]));
    let mut window = window.reopened();
    assert!(window.sees(&["X wins: 1"]).menu("Settings").is_on("Paper"));
    window.click("Close").click("Resume").menu("Redo").sees(&["b2, O", "a1, X"]);
}

#[test]
fn history_outlives_reset_game_and_has_its_own_clear() {
    let mut window = Window::guests(X_WINS);
    window.click("New round").play(TIE).menu("Reset game").click("Confirm").click("Home").menu("History");
    window.sees(&["Classic · Friend: X 1, ties 1, O 0", "Round 1, Tie · Friend, Classic · 1 Jan 1970, 00:16"]);
    window.click("Round 2, X won · Friend").sees(&["c3, empty", "Try again"]).key(Key::Escape);
    window.menu("Clear").click("Confirm").sees(&["Your rounds will appear here."]);
}

#[test]
fn a_game_is_copied_by_button_and_by_key() {
    let mut window = Window::friends("b2");
    assert_eq!(window.menu("Copy game").heard(), "Game copied");
    assert_eq!(window.host.borrow().clipboard, "classic b2");
    assert_eq!(window.play("a1").chord(Modifiers::COMMAND, Key::Char('C')).host.borrow().clipboard, "classic b2 a1");
}

#[test]
fn a_pasted_record_is_a_side_round_that_counts_for_nothing() {
    let mut window = Window::new();
    window.click("Play").play("b2").wait(0.5);
    let under_way = window.record();
    window.host.borrow_mut().clipboard = "4x4k4 A1 a2, b1 b2 c1 c2".into();
    window.menu("Paste").sees(&["This round does not count", "X’s turn"]).play("d1");
    let mut window = window.reopened();
    window.click("Pasted game").sees(&["Winner, X"]).click("Close").sees(&["X wins: 0", "Your turn"]);
    assert_eq!(window.record(), under_way);
}

#[test]
fn a_paste_asks_nothing_and_keeps_the_round_that_it_replaces() {
    let mut window = Window::new();
    window.paste("b2 a1").play("c1 a3");
    assert_eq!(window.paste("c3").heard(), "Your round is kept in History. X played c3. O’s turn.");
    window.play("a1 b3 a2 a3").click("Close").click("Home").menu("History");
    window.sees(&["Round 1, X won · Pasted game"]);
    assert!(!window.mentions("X 1"), "it is outside the totals");
    assert_eq!(window.click("Round 2, Unfinished · Pasted game").play("a2").record(), "classic b2 a1 c1 a3 a2");
}

#[test]
fn history_says_how_many_older_rounds_have_gone() {
    let totals = r#"[{"game": "classic", "against": "friend", "wins": 7}]"#;
    let text = format!(r#"{{"version": 3, "session": {{"history": {{"totals": {totals}}}}}}}"#);
    let mut window = Window::open(tictactoe_core::save::open(text.as_bytes()).unwrap().saved, DEFAULT_SIZE);
    window.menu("History").sees(&["Older rounds that count in the totals, but are no longer kept: 7"]);
}

#[test]
fn the_big_button_is_for_the_choices_on_home_and_a_side_round_waits_beside_it() {
    let mut window = Window::new();
    window.paste("gomoku h8").play("h9").click("Home").meet("Hard").click("Play").sees(&["You start"]);
    assert_eq!(window.record(), "classic");
    window.menu("Reset game").click("Confirm").click("Home").click("Pasted game").sees(&["h9, O"]);
}

#[test]
fn a_finished_round_can_be_reopened_after_home_or_a_restart() {
    let mut window = Window::friends("a1 b1 a2 b2 a3");
    window.click("Home").meet("Medium").menu("Last round").sees(&["X won in 3 moves"]);
    window.click("Home").meet("Friend");
    window.reopened().menu("Last round").click("Undo").sees(&["X wins: 0", "a3, empty"]);
    window.chord(Modifiers::COMMAND, Key::Char('Z')).sees(&["X wins: 0", "a3, empty"]);
}

#[test]
fn a_bad_record_changes_nothing_and_names_the_cause() {
    let mut window = Window::friends("c3");
    window.paste("b2 a1 b2").sees(&["move 3 (b2): that cell is taken"]).click("OK");
    window.menu("Paste").sees(&["That game cannot be opened"]).click("OK");
    assert_eq!(window.record(), "classic c3");
}

#[test]
fn a_page_has_links_and_no_quit() {
    let mut window = Window::static_page("https://example.org/game/");
    window.click("Friend").click("Play").play(X_WINS);
    assert!(!window.wait(0.1).menu("Copy link").click("Menu").has("Quit"));
    let link = window.host.borrow().clipboard.clone();
    assert_eq!(link, "https://example.org/game/#classic,a3,a1,b3,b1,c3");
    Window::new().paste(&link).sees(&["Winner, X", "Pasted game: Classic"]);
}

#[test]
fn history_lists_a_round_that_was_kept_while_it_was_open() {
    let mut window = Window::friends(X_WINS);
    window.click("Home").menu("History").click("Round 1").click("Try again").play("b2").click("Close");
    assert!(window.key(Key::Escape).mentions("Unfinished · Retry"));
}

#[test]
fn home_offers_every_round_that_is_waiting() {
    let mut window = Window::friends(X_WINS);
    window.paste("gomoku h8").click("Home").click("Learn").click("Puzzles").click("Block");
    window
        .reopened()
        .sees(&["Play", "Your puzzle"])
        .click("Menu")
        .sees(&["Last round", "Your puzzle"])
        .click("Pasted game")
        .sees(&["h8, X"]);
}
