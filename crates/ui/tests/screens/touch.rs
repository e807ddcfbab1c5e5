//! Fingers on a phone.

use emath::{Pos2, Vec2, vec2};
use tictactoe_core::save::Saved;
use tictactoe_ui::{Key, TouchPhase};

use crate::window::{Window, finger, pointer};

fn phone(record: &str) -> Window {
    let mut window = Window::open(Saved::default(), [360.0, 640.0]);
    window.paste(record).wait(1.0);
    window
}

/// With the mouse's events that a first finger also makes.
fn tap_at(window: &mut Window, pos: Pos2) -> &mut Window {
    window.send([finger(0, TouchPhase::Start, pos), pointer(pos, true)]);
    window.send([finger(0, TouchPhase::End, pos), pointer(pos, false)])
}

fn tap<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    let pos = window.centre(name);
    tap_at(window, pos)
}

/// Each finger goes from its place by its distance, and then they lift in turn.
fn slide(window: &mut Window, fingers: &[(Pos2, Vec2)]) {
    let all = |phase, share: f32| (0..).zip(fingers).map(move |(id, &(from, by))| finger(id, phase, from + by * share));
    window.send(all(TouchPhase::Start, 0.0));
    for step in 1..=4_u8 {
        window.send(all(TouchPhase::Move, f32::from(step) / 4.0));
    }
    for lifted in all(TouchPhase::End, 1.0).collect::<Vec<_>>().into_iter().rev() {
        window.send([lifted]);
    }
}

#[test]
fn on_small_cells_the_first_tap_aims_and_says_so_at_the_cell() {
    assert_eq!(tap(&mut phone("classic"), "b2").record(), "classic b2");
    let mut window = phone("gomoku");
    for cell in ["h8", "h15", "b2"] {
        assert_eq!(tap(&mut window, cell).record(), "gomoku");
        let prompt = window.place_of(&format!("{cell} · tap again")).unwrap();
        assert!(prompt.distance_to_pos(window.centre(cell)) < 36.0 && prompt.bottom() < window.rect(cell).top());
    }
    assert_eq!(window.click("Menu").place_of("b2 · tap again"), None);
    tap(window.key(Key::Escape).wait(1.0), "b2");
    let just_outside = window.rect("b2").right_center() + vec2(2.0, 0.0);
    assert_eq!(tap_at(&mut window, just_outside).record(), "gomoku b2");
}

#[test]
fn a_resting_thumb_neither_blocks_a_tap_nor_plays() {
    let mut window = phone("classic");
    let (thumb, cell) = (window.centre("a1"), window.centre("c3"));
    window.send([finger(1, TouchPhase::Start, thumb), pointer(thumb, true)]);
    window.send([finger(2, TouchPhase::Start, cell)]).send([finger(1, TouchPhase::Move, thumb + vec2(3.0, 2.0))]);
    assert_eq!(window.send([finger(2, TouchPhase::End, cell)]).record(), "classic c3");
    assert_eq!(window.send([finger(1, TouchPhase::End, thumb), pointer(thumb, false)]).record(), "classic c3");
}

#[test]
fn a_pinch_never_plays() {
    let mut window = phone("classic");
    let [one, other] = ["a2", "c2"].map(|cell| window.centre(cell));
    for (first, second) in [(15.0, -15.0), (15.0, 0.0), (0.0, 15.0)] {
        slide(&mut window, &[(one, Vec2::X * first), (other, Vec2::X * second)]);
    }
    assert_eq!(window.record(), "classic");
}

#[test]
fn a_big_board_is_pinched_and_panned_and_then_takes_one_tap() {
    let mut window = phone("gomoku");
    let (whole, spot) = (window.rect("e11"), window.centre("e11"));
    slide(&mut window, &[(spot - vec2(30.0, 0.0), vec2(-30.0, 0.0)), (spot + vec2(30.0, 0.0), vec2(30.0, 0.0))]);
    let zoomed = window.rect("e11");
    assert!((zoomed.width() / whole.width() - 2.0).abs() < 0.01 && zoomed.center().distance(spot) < 1.0);

    slide(&mut window, &[(spot, vec2(-24.0, -16.0))]);
    assert!(window.centre("e11").distance(spot - vec2(24.0, 16.0)) < 1.0);
    assert_eq!(window.record(), "gomoku");
    assert_eq!(tap(&mut window, "e11").record(), "gomoku e11");

    let board = window.rect("Board");
    assert!(!board.contains(window.centre("k5")));
    window.play("k5");
    assert!(["e11", "k5"].iter().all(|cell| board.contains(window.centre(cell))), "the last two moves are in sight");
    slide(&mut window, &[(board.center() - vec2(90.0, 0.0), vec2(80.0, 0.0)), (board.center(), Vec2::ZERO)]);
    assert_eq!(window.rect("e11"), whole);
}

#[test]
fn a_tap_meant_for_hint_does_not_start_a_new_round() {
    let mut window = Window::open(Saved::default(), [360.0, 640.0]);
    window.click("Friend").click("Play").play("a3 a1 b3 b1");
    let hint = window.centre("Hint");
    tap(&mut window, "c3").wait(0.5).sees(&["New round"]);
    tap_at(&mut window, hint).sees(&["Winner, X"]).wait(0.6);
    tap_at(&mut window, hint).sees(&["O starts"]);
}

#[test]
fn the_menu_shows_shortcuts_only_once_a_key_has_been_used() {
    let mut window = phone("classic b2");
    assert_eq!(tap(&mut window, "Menu").sees(&["Rules"]).place_of("F1"), None);
    assert!(window.key(Key::ArrowDown).place_of("F1").is_some());
}

#[test]
fn one_tap_plays_a_column_on_the_smallest_phone() {
    let mut window = Window::open(Saved::default(), [320.0, 480.0]);
    window.paste("four").wait(1.0);
    for (number, cell) in (1..).zip(["a6", "g1", "d3"]) {
        assert_eq!(tap(&mut window, cell).wait(0.5).move_count(), number);
    }
    assert_eq!(window.record(), "four a1 g1 d1");
}

#[test]
fn a_double_tap_on_a_column_drops_one_disc() {
    let mut window = phone("four");
    assert_eq!(tap(tap(&mut window, "d4").wait(0.1), "d4").record(), "four d1");
    assert_eq!(tap(window.wait(0.3), "d4").record(), "four d1 d2");
}
