//! What the board shows to someone who cannot read. A cell's name says what is drawn on it.

use tictactoe_core::engine::Level;
use tictactoe_text::Language;

use crate::window::Window;

fn cells_with(window: &Window, words: &str) -> String {
    let names = window.names().into_iter().filter(|name| name.split(", ").skip(1).any(|part| part == words));
    names.filter_map(|name| Some(name.split_once(',')?.0.to_owned())).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_first_hint_lights_where_to_look_and_the_second_shows_the_move() {
    for (moves, lit, hint) in [("a1 b2 c3 a3", "a3 b2", "c1"), ("a3 a1 b3 b1", "a3 b3", "c3"), ("", "a2 b2 c2", "b2")] {
        let mut window = Window::friends(moves);
        window.click("Hint").wait(0.2);
        assert_eq!([cells_with(&window, "look here"), cells_with(&window, "hint")], [lit, ""], "{moves}");
        window.click("Hint").wait(0.2);
        assert_eq!([cells_with(&window, "look here"), cells_with(&window, "hint")], ["", hint], "{moves}");
    }
}

#[test]
fn a_round_between_friends_offers_its_review() {
    Window::friends("b2 b1 a1 c3 a3 a2 c1").click("Review").sees(&["Review · Move 2 of 7"]);
}

#[test]
fn every_hint_calls_the_opponent_by_its_character_in_every_language() {
    use tictactoe_core::coach::advise;
    use tictactoe_core::engine::Budget;
    use tictactoe_text::coach::{Medium, hint_against, nudge};

    let records =
        ["a1 b2 c3 a3", "a1 b2 c3", "b2 b1", "misere b2 a1 c3", "vanishing a1 a3 c1 b1 b3 a2", "ultimate e5 d4"];
    let hints = records.map(|record| {
        let position = record.parse().unwrap();
        (advise(&position, &mut Budget::of_nodes(20_000)).hint.unwrap(), position.game())
    });
    for language in Language::all() {
        let say = |level| -> String {
            let both = |(reason, game): &(_, _)| {
                nudge(reason, *game, level) + &hint_against(level, reason, *game, Medium::Window)
            };
            language.say(|| hints.iter().map(both).collect())
        };
        assert!(
            !say(Some(Level::Medium)).contains("medium") && say(Some(Level::Medium)) != say(None),
            "{}",
            language.tag()
        );
    }
}

#[test]
fn after_a_wrong_move_in_a_lesson_the_ticked_cell_can_be_played_and_no_other() {
    let mut window = Window::new();
    window.click("Learn").click("Finish your line").play("a2").wait(2.0).sees(&["Not that one"]);
    window.click("a2").click("c1").sees(&["Not that one"]);
    window.click("c3").wait(0.5).sees(&["Yes!", "a2, empty"]);
}

#[test]
fn pressing_a_lit_mark_shows_the_move() {
    let mut window = Window::friends("a1 b2 c3 a3");
    assert_eq!(cells_with(window.click("Hint").wait(0.2).click("b2"), "hint"), "c1");
}
