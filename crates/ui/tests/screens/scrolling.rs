//! Pages that are taller than their window.

use emath::{Pos2, pos2, vec2};
use tictactoe_core::save::{Saved, TextSize};
use tictactoe_ui::{InputEvent, TouchPhase};

use crate::window::{Window, X_WINS, finger, pointer};

fn settings() -> Window {
    let mut window = Window::open(Saved::default(), [320.0, 480.0]);
    window.menu("Settings").wait(1.0);
    window
}

fn small_phone(text_size: TextSize) -> Window {
    Window::with_text_size(text_size, [375.0, 553.0])
}

/// Up the screen by 15 points a frame, without lifting.
fn swipe(window: &mut Window, from: Pos2) -> Pos2 {
    window.send([finger(0, TouchPhase::Start, from)]);
    for step in 1..=4_u8 {
        window.fake.events.push(finger(0, TouchPhase::Move, from - vec2(0.0, 15.0 * f32::from(step))));
        window.fake.lay_out();
    }
    from - vec2(0.0, 60.0)
}

#[test]
fn a_swipe_follows_the_finger_and_presses_nothing() {
    let mut window = settings();
    let start = window.centre("Sound");
    let end = swipe(&mut window, start);
    window.wait(0.5).send([finger(0, TouchPhase::End, end)]).wait(1.0);
    assert!(window.centre("Sound") == end && window.is_on("Sound"));
}

#[test]
fn a_quick_swipe_glides_on_until_a_finger_stops_it() {
    let mut window = settings();
    let start = window.centre("Sound");
    let end = swipe(&mut window, start);
    let glided = window.send([finger(0, TouchPhase::End, end)]).centre("Sound");
    assert!(glided.y < end.y - 20.0, "{glided}");
    window.send([finger(0, TouchPhase::Start, glided)]).send([finger(0, TouchPhase::End, glided)]).wait(1.0);
    assert!(window.centre("Sound") == glided && window.is_on("Sound") && window.delay().is_none());
}

#[test]
fn the_wheel_and_the_bar_reach_both_ends() {
    let mut window = settings();
    let top = window.rect("Sound").top();
    assert_eq!(window.send([InputEvent::Wheel(40.0)]).rect("Sound").top(), top - 40.0);
    assert_eq!(window.send([InputEvent::Wheel(-4000.0)]).rect("Sound").top(), top);
    window.send([pointer(pos2(315.0, 80.0), true)]).send([InputEvent::MouseAt(Some(pos2(200.0, 470.0)))]);
    assert!((440.0..480.0).contains(&window.rect("Licences").bottom()));
    window.send([pointer(pos2(200.0, 470.0), false)]).click_at(pos2(315.0, 62.0));
    assert_eq!(window.rect("Sound").top(), top);
}

#[test]
fn a_tap_in_the_wrong_board_leaves_the_board_where_it_is() {
    let mut window = small_phone(TextSize::USUAL.larger().and_then(TextSize::larger).unwrap());
    let board = window.paste("ultimate e5").rect("Board");
    assert!(window.click("a1").heard().contains("centre board"));
    assert_eq!(window.wait(0.5).rect("Board"), board);
}

#[test]
fn with_the_largest_text_new_round_is_in_sight() {
    for name in ["", "Bartholomew Williams"] {
        let mut window = small_phone(TextSize::LARGEST);
        window.click("Friend").focus("X's name").commit(name);
        let button = window.click("Play").play(X_WINS).wait(2.0).rect("New round");
        assert!(button.bottom() <= 553.0, "{button}");
        assert!(window.click_at(button.center()).has("Hint"));
    }
}
