//! Two at one screen: names and matches.

use tictactoe_core::rules::Mark;
use tictactoe_ui::host::Sound;
use tictactoe_ui::{Key, Modifiers};

use crate::window::{TIE, Window, X_WINS, press, stroke};

fn type_in<'a>(window: &'a mut Window, field: &str, text: &str) -> &'a mut Window {
    let place = window.centre(field);
    window.wait(1.0).click_at(place);
    for letter in text.chars() {
        window.send([stroke(&letter.to_string(), "", Modifiers::NONE)]);
    }
    window
}

#[test]
fn names_are_typed_with_the_shortcuts_out_of_the_way() {
    let mut window = Window::new();
    assert!(!window.click("Friend").has("Easy"));
    type_in(&mut window, "X's name", "Mhn 5? Zoë");
    window.key(Key::Tab).key(Key::Tab).paste("b2 a1\nand much more than twenty").key(Key::Backspace);
    assert_eq!(Mark::BOTH.map(|mark| window.name_of(mark)), ["Mhn 5? Zoë", "b2 a1 and much more"]);
    assert!(!window.host.borrow().saved.preferences.muted && !window.has("Pasted game"));
    window.chord(Modifiers::COMMAND, Key::Char('A')).chord(Modifiers::COMMAND, Key::Char('X'));
    assert_eq!(
        (window.name_of(Mark::O), &*window.host.borrow().clipboard.clone()),
        (String::new(), "b2 a1 and much more")
    );
    assert_eq!(window.key(Key::Enter).focused(), "Play");
    window.reopened().sees(&["X wins: 0, Mhn 5? Zoë"]);
}

#[test]
fn a_name_is_only_ever_text_and_shows_through_the_round() {
    let mut window = Window::new();
    type_in(window.click("Friend"), "X's name", "{ title }<b>").click("Play").sees(&["{ title }<b> starts"]);
    window.play("a3").sees(&["O’s turn"]).play("a1 b3 b1 c3").sees(&["Winner, X"]);
    assert!(window.place_of("Winner: { title }<b>").is_some());
    assert_eq!(window.heard(), "{ title }<b> played c3. { title }<b> wins. { title }<b> won in 3 moves.");
    window.click("Home").meet("Medium").click("Play").sees(&["X wins: 0, { title }<b>"]);
}

#[test]
fn a_match_has_an_ending_of_its_own() {
    let mut window = Window::new();
    type_in(window.click("Friend"), "X's name", "Ada").click("First to 3").first_move("X starts").click("Play");
    window
        .sees(&["First to 3"])
        .play(X_WINS)
        .key(Key::Char('N'))
        .play(TIE)
        .key(Key::Char('N'))
        .play(X_WINS)
        .key(Key::Char('N'))
        .play(X_WINS);
    window.sees(&["Winner, X, Champion!", "Ada wins the match, 3–0"]);
    assert_eq!(window.last_sound(), Some(Sound::Match));
    window.click("Undo").sees(&["X wins: 2"]).play("c3").click("New match").sees(&[
        "X wins: 0",
        "Ties: 0",
        "First to 3",
    ]);
    window.click("Home").menu("History").sees(&["Ada has won 2 in a row", "Lately: Guest 0, ties 1, Ada 3"]);
}

#[test]
fn another_name_is_another_guest_and_history_shows_who_played() {
    let mut window = Window::new();
    type_in(type_in(window.click("Friend").click("Guest, X"), "X's name", "Ada"), "O's name", "Ben")
        .click("Play")
        .play(X_WINS);
    type_in(window.click("Home").click("Friend"), "X's name", "m")
        .click("Close")
        .sees(&["X wins: 0, Adam"])
        .menu("History");
    window.sees(&[
        "Ada won the last round",
        "Classic · Ada – Ben: Ada 1, ties 0, Ben 0",
        "Round 1, Winner: Ada · Ada – Ben",
    ]);
    window.click("Close").menu("Last round").sees(&["X wins: 1, Ada", "Ada won in 3 moves"]);
}

#[test]
fn a_length_that_the_match_has_passed_asks_first() {
    let mut window = Window::new();
    window.click("Friend").click("First to 5").first_move("X starts").click("Play");
    for _ in 0..3 {
        window.play(X_WINS).key(Key::Char('N'));
    }
    window.click("Home").click("Friend").click("First to 3").sees(&["Start a new match?"]).click("Cancel");
    window.reopened().sees(&["X wins: 3"]);
    assert!(window.is_on("First to 5") && window.click("First to 3").click("Confirm").is_on("First to 3"));
    window.click("Close").sees(&["X wins: 0"]);
}

#[test]
fn a_letter_that_follows_tab_at_once_is_no_shortcut() {
    let mut window = Window::new();
    assert_eq!(
        window
            .click("Friend")
            .focus("Frog, X")
            .send([Key::Tab, Key::Char('M')].map(|key| press(key, Modifiers::NONE)))
            .focused(),
        "X's name"
    );
    assert!(!window.host.borrow().saved.preferences.muted);
}
