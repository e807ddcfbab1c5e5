//! What the device's voice is asked to say.

use tictactoe_text::Language;
use tictactoe_ui::Key;

use crate::window::Window;

fn with_voices() -> Window {
    let mut window = Window::new();
    window.host.borrow_mut().voices = Language::all().filter(|it| ["en", "de"].contains(&it.tag())).collect();
    window.wait(0.1);
    window
}

fn said(window: &mut Window) -> Vec<String> {
    let mut host = window.host.borrow_mut();
    host.is_speaking = false;
    std::mem::take(&mut host.said)
}

#[test]
fn with_no_voice_for_the_language_there_is_no_button_and_no_setting() {
    assert!(!Window::new().click("Play").click("Hint").has("Read aloud"));
    let mut window = with_voices();
    window
        .menu("Settings")
        .sees(&["Read aloud"])
        .click("Language")
        .click("Español")
        .key(Key::Escape)
        .sees(&["Ajustes"]);
    assert!(!window.has("Leer en voz alta"));
}

#[test]
fn the_button_reads_the_words_beside_it_and_nothing_else_is_said() {
    let mut window = with_voices();
    window.click("Play").against("a1 b2 c3 b1").click("Hint").wait(0.2).click("Read aloud");
    assert_eq!(said(&mut window), ["The chick is about to win: where?"]);
    window.click("Read aloud").play("b3");
    assert!(!window.host.borrow().is_speaking, "the hint is out of date");
    assert_eq!(said(&mut window).len(), 1);
}

#[test]
fn the_setting_reads_hints_results_and_lessons_in_the_players_language_and_is_that_players_own() {
    let mut window = with_voices();
    window.menu("Settings").click("Read aloud").click("Language").click("Deutsch");
    window.key(Key::Escape).key(Key::Escape).click("Spielen");
    window.against("a3 a1 b3 b1").key(Key::Char('H')).wait(0.2).against("c3");
    let words = said(&mut window);
    assert!(
        words.iter().any(|it| it.starts_with("Du kannst")) && words.last().unwrap().starts_with("Gewonnen!"),
        "{words:?}"
    );

    window.key(Key::Escape).click("Menü").click("Optionen").click("Sprache").click("English");
    window.click("Close").click("Close");
    window.click("Learn").click("Finish your line");
    assert_eq!(said(&mut window), ["Finish your line. You have two in a line. One more wins!"]);
    window.click("Close").click("Close").add_player("Lion", "").click("Learn").click("Finish your line");
    assert_eq!(said(&mut window), [""; 0]);
}

#[test]
fn a_screen_reader_is_told_nothing_while_the_voice_speaks_and_a_key_stops_it() {
    let mut window = with_voices();
    window.menu("Settings").click("Read aloud").click("Close").click("Learn").click("Finish your line").wait(3.0);
    assert!(window.host.borrow().is_speaking && !window.heard().contains("One more wins"));
    assert!(window.key(Key::Tab).wait(0.1).heard().contains("One more wins"));
    assert!(!window.host.borrow().is_speaking);
}
