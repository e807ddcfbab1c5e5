use egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use crate::window::{Window, pointer};

#[test]
fn a_held_drag_places_no_trail_of_marks() {
    let mut window = Window::friends("");
    let path = ["a1", "b1", "c1"].map(|cell| window.centre(cell));
    window.send([Event::PointerMoved(path[0]), pointer(path[0], true)]);
    window.send([Event::PointerMoved(path[1])]).send([Event::PointerMoved(path[2]), pointer(path[2], false)]);
    assert_eq!(window.record(), "classic");
}

#[test]
fn clicks_within_one_frame_all_count_where_they_fell() {
    let mut window = Window::friends("");
    let (first, second) = (window.centre("a1"), window.centre("b2"));
    let clicks = [first, second].into_iter().flat_map(|pos| [pointer(pos, true), pointer(pos, false)]);
    window.send(clicks.chain([Event::PointerMoved(Pos2::ZERO)]));
    assert_eq!(window.record(), "classic a1 b2");
}

#[test]
fn a_slow_and_shaky_press_is_a_click() {
    let mut window = Window::friends("");
    let start = window.centre("b2");
    window.send([pointer(start, true)]).wait(2.0).send([pointer(start + vec2(25.0, 20.0), false)]);
    assert_eq!(window.record(), "classic b2");
}

#[test]
fn a_click_on_a_taken_cell_keeps_the_turn() {
    let mut window = Window::friends("b2");
    let taken = window.centre("b2");
    assert_eq!(window.click_at(taken).sees(&["O’s turn", "b2, X"]).heard(), "That cell is taken.");
}

#[test]
fn the_second_half_of_a_double_click_misses_what_has_just_appeared() {
    let mut window = Window::new();
    let play = window.click("Friend").find("Play").rect().center_bottom() - vec2(0.0, 4.0);
    assert_eq!(window.click_at(play).click_at(play).record(), "classic");
    assert_eq!(window.wait(0.4).click_at(play).record(), "classic b3");

    let mut window = Window::friends("a1 a2 c1 b2");
    let (forfeit, winning) = (window.find("Forfeit").rect(), window.find("b1").rect().center_bottom() - vec2(0.0, 1.0));
    window.click_at(winning).wait(0.2).click_at(winning).wait(1.0).sees(&["Winner, X"]);
    let shared = window.find("New round").rect().intersect(forfeit);
    assert!(shared.is_positive(), "this test needs Forfeit to appear where New round was");
    window.click_at(shared.center()).click_at(shared.center()).sees(&["O starts", "Forfeit"]);
}

#[test]
fn a_control_that_stays_put_takes_quick_clicks() {
    let mut window = Window::friends("a1 b2 c3");
    let undo = window.centre("Undo");
    assert_eq!(window.click_at(undo).click_at(undo).record(), "classic a1");
}

fn tap(window: &mut Window, cell: &str) {
    let pos = window.centre(cell);
    let touch = |phase| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
    window.send([touch(TouchPhase::Start), pointer(pos, true)]).send([touch(TouchPhase::End), pointer(pos, false)]);
}

#[test]
fn on_small_cells_the_first_tap_aims() {
    let mut window = Window::friends("");
    tap(&mut window, "b2");
    assert_eq!(window.record(), "classic b2");
    window.paste("gomoku");
    for cell in ["h8", "h9"] {
        tap(&mut window, cell);
        assert_eq!(window.record(), "gomoku");
    }
    tap(&mut window, "h9");
    assert_eq!(window.record(), "gomoku h9");
}
