//! Four in a row, where a move is a column.

use emath::vec2;
use tictactoe_core::learn::Lesson;
use tictactoe_ui::{Key, Modifiers, Shape};

use crate::window::{Window, stroke};

fn four(moves: &str) -> Window {
    let mut window = Window::new();
    window.paste(&format!("four {moves}")).wait(1.0);
    window
}

#[test]
fn a_click_anywhere_in_a_column_or_over_it_plays_it() {
    let mut window = four("");
    let over = window.centre("c6") - vec2(0.0, window.rect("c6").height() * 0.9);
    assert_eq!(window.click("d6").wait(0.5).click("d1").click_at(over).record(), "four d1 d2 c1");
    assert_eq!(window.heard(), "X played column c, row 1. O’s turn. Discs fall, and four in a row wins.");
}

#[test]
fn left_and_right_go_to_where_a_disc_lands_and_up_and_down_read_a_column() {
    let mut window = four("335");
    assert_eq!(window.focused(), "d1, empty, next in its column");
    assert_eq!(window.key(Key::ArrowLeft).focused(), "c3, empty, next in its column");
    assert_eq!(window.key(Key::ArrowDown).focused(), "c2, O");
    assert_eq!(
        window.key(Key::Enter).key(Key::Enter).key(Key::ArrowRight).key(Key::Enter).record(),
        "four c1 c2 e1 c3 c4 d1"
    );
}

#[test]
fn a_digit_is_its_column_on_the_keypad_too() {
    let mut window = four("");
    window.key(Key::Char('1')).key(Key::Char('8')).key(Key::Char('7'));
    let keypad = |digit: &str| [stroke(digit, &format!("Numpad{digit}"), Modifiers::NONE)];
    assert_eq!(window.send(keypad("1")).send(keypad("9")).record(), "four a1 g1 a2");
    assert_eq!(window.paste("classic").send(keypad("1")).send(keypad("8")).record(), "classic a1 b3");
}

#[test]
fn a_full_column_says_so() {
    let mut window = four("444444");
    window.sees(&["d6, O, last move, column full"]).click("d3").sees(&["That column is full."]);
    assert_eq!((window.heard().as_str(), window.move_count()), ("That column is full.", 6));
}

#[test]
fn a_disc_hangs_over_its_column_and_falls() {
    let mut window = four("");
    let (column, side) = (window.centre("d1").x, window.rect("d1").width());
    let discs = |window: &Window| -> Vec<f32> {
        let disc = |shape: &Shape| match *shape {
            Shape::Rounded { rect, outline: None, .. } if (rect.width() / side - 0.8).abs() < 0.01 => {
                Some(rect.center())
            }
            _ => None,
        };
        window
            .shapes()
            .filter_map(|(shape, _)| disc(shape))
            .filter(|it| (it.x - column).abs() < 1.0)
            .map(|it| it.y)
            .collect()
    };
    let [hanging] = discs(&window)[..] else { panic!("{:?}", discs(&window)) };
    assert!(hanging < window.rect("d6").top());
    let [falling] = discs(window.key(Key::Char('4')).wait(0.1))[..] else { panic!("{:?}", discs(&window)) };
    assert!(hanging < falling && falling < window.centre("d2").y, "{falling}");
    assert!(discs(window.wait(1.0)).contains(&window.centre("d1").y));
}

#[test]
fn the_course_leads_from_lesson_to_lesson_and_then_to_the_puzzles() {
    let mut window = Window::new();
    window.click("Learn").click("Other games").click("Four in a row");
    for lesson in Lesson::FOUR_COURSE {
        for _ in 0..lesson.length() {
            window.solve().sees(&["Yes!"]).click("Next");
        }
        window.sees(&["Play this game"]).click("Next");
    }
    window.sees(&["Puzzle trainer", "Four in a row · Rating 800"]);
}

#[test]
fn a_wrong_answer_in_a_lesson_is_shown_and_a_tap_on_the_right_column_mends_it() {
    let mut window = Window::new();
    window.click("Learn").click("Other games").click("The centre column").click("a5").wait(1.0);
    window.sees(&["That is not the centre column."]).click("d5").wait(1.0).sees(&["Yes!"]);
}

#[test]
fn a_move_by_link_can_be_changed_to_another_column_and_back() {
    let mut window = Window::new();
    assert_eq!(window.paste("#four,d1").play("d6").record(), "four d1 d2");
    assert_eq!(window.play("d6").record(), "four d1 d2");
    assert!(!window.has("Nothing is under that cell, so the disc would fall to d2."));
    assert_eq!(window.play("a4").key(Key::Char('4')).record(), "four d1 d2");
}
