use emath::{Pos2, vec2};
use tictactoe_ui::InputEvent;

use crate::window::{Window, X_WINS, pointer};

#[test]
fn a_held_drag_places_no_trail_of_marks() {
    let mut window = Window::friends("");
    let path = ["a1", "b1", "c1"].map(|cell| window.centre(cell));
    window.send([InputEvent::MouseAt(Some(path[0])), pointer(path[0], true)]);
    window
        .send([InputEvent::MouseAt(Some(path[1]))])
        .send([InputEvent::MouseAt(Some(path[2])), pointer(path[2], false)]);
    assert_eq!(window.record(), "classic");
}

#[test]
fn clicks_within_one_frame_all_count_where_they_fell() {
    let mut window = Window::friends("");
    let (first, second) = (window.centre("a1"), window.centre("b2"));
    let clicks = [first, second].into_iter().flat_map(|pos| [pointer(pos, true), pointer(pos, false)]);
    window.send(clicks.chain([InputEvent::MouseAt(Some(Pos2::ZERO))]));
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
fn the_second_half_of_a_double_click_on_play_makes_no_move() {
    let mut window = Window::new();
    let play = window.click("Friend").centre("Play");
    assert_eq!(window.click_at(play).wait(0.2).click_at(play + vec2(12.0, 0.0)).record(), "classic");
    assert_eq!(window.wait(0.3).click_at(play).move_count(), 1);
}

#[test]
fn a_click_that_is_aimed_at_something_new_counts_at_once() {
    let mut window = Window::new();
    let play = window.click("Friend").centre("Play");
    let corner = window.click_at(play).centre("a1");
    assert_eq!(window.click_at(corner).record(), "classic a1");
}

#[test]
fn in_a_new_window_a_quick_player_can_press_play_and_take_the_centre() {
    let mut window = Window::new();
    let play = window.centre("Play");
    let centre = window.click_at(play).centre("b2");
    assert!(window.click_at(centre).record().starts_with("classic b2"), "Play is at {play}, and b2 at {centre}");
}

#[test]
fn a_slow_second_click_on_new_round_does_not_forfeit() {
    let mut window = Window::friends("");
    let forfeit = window.centre("Forfeit");
    window.play(X_WINS).wait(1.0).click_at(forfeit).sees(&["O starts"]);
    window.wait(1.1).click_at(forfeit - vec2(8.0, 8.0)).sees(&["O starts"]);
    window.wait(0.4).click_at(forfeit).sees(&["Who gives up?"]);
}

#[test]
fn a_click_outside_closes_the_menu_and_does_nothing_else() {
    let mut window = Window::friends("");
    let corner = window.centre("a1");
    assert_eq!(window.click("Menu").click_at(corner).sees(&["Hint"]).record(), "classic");
}

#[test]
fn a_control_that_stays_put_takes_quick_clicks() {
    let mut window = Window::friends("a1 b2 c3");
    let undo = window.centre("Undo");
    assert_eq!(window.click_at(undo).click_at(undo).record(), "classic a1");
}
