//! A thinker that fails.

use tictactoe_ui::Key;
use tictactoe_ui::host::ThinkFailure;

use crate::window::Window;

const TITLE: &str = "The computer could not think";

fn failing(window: &mut Window, failure: Option<ThinkFailure>) -> &mut Window {
    window.host.borrow_mut().think_failure = failure;
    window
}

#[test]
fn it_gives_one_message_and_can_be_tried_again() {
    let mut window = Window::new();
    failing(&mut window, Some(ThinkFailure::Crashed)).click("Play").play("b2");
    assert!(window.heard().starts_with(TITLE), "{}", window.heard());
    window.click("OK").wait(2.0).sees(&["The chick cannot move", TITLE]);
    assert_eq!((window.has("OK"), window.host.borrow().tasks_started), (false, 1));
    assert!(!window.click("Undo").play("a1").wait(1.0).sees(&["The chick cannot move"]).has("OK"));
    failing(&mut window, None).click("Try again").wait(0.5).sees(&["Your turn", "Hint"]);
}

#[test]
fn a_friend_can_be_played_while_the_computers_round_waits() {
    let mut window = Window::new();
    failing(&mut window, Some(ThinkFailure::NotStarted)).click("Play").play("b2").click("Play a friend");
    assert_eq!(window.sees(&["X starts"]).play("a1").record(), "classic a1");
    failing(&mut window, None).click("Home").meet("Easy").click("Resume").wait(1.0).sees(&["b2, X", "Your turn"]);
}

#[test]
fn nothing_else_waits_for_ever_either() {
    let mut window = Window::friends("b2 b1");
    failing(&mut window, Some(ThinkFailure::Crashed)).key(Key::Char('H')).click("OK").sees(&[TITLE]);
    assert!(failing(&mut window, None).key(Key::Char('H')).heard().starts_with("Hint: "));
    failing(&mut window, Some(ThinkFailure::Crashed)).click("Forfeit").click("X forfeits").menu("Review");
    window.click("OK").sees(&[TITLE]).click("Close").click("Home").click("Learn").click("Puzzles");
    window.click("Your mistakes").sees(&[TITLE]).click("Close").click("Win now");
    let empty = window.names().into_iter().find(|name| name.ends_with(", empty")).unwrap();
    window.click(&empty).wait(0.5).sees(&[TITLE]).click("Try again").sees(&["Your move"]);
}
