use egui::{Event, Key, Modifiers};

use crate::window::{Window, X_WINS};

/// The names that Tab visits, up to their first comma, until it comes round again.
fn tab_stops(window: &mut Window) -> Vec<String> {
    let mut stops = vec![window.focused()];
    while window.key(Key::Tab).focused() != stops[0] {
        stops.push(window.focused());
        assert!(stops.len() < 60, "{stops:?}");
    }
    stops.iter().map(|name| name.split(',').next().unwrap().to_string()).collect()
}

fn press(window: &mut Window, name: &str) {
    for _ in 0..60 {
        if window.focused().split(',').next() == Some(name) {
            window.key(Key::Enter);
            return;
        }
        window.key(Key::Tab);
    }
    panic!("Tab never reached {name}");
}

#[test]
fn a_round_needs_only_keys() {
    let mut window = Window::new();
    press(&mut window, "Friend");
    press(&mut window, "Play");
    assert_eq!(window.focused(), "b2, empty");
    window.key(Key::Space).key(Key::ArrowLeft).key(Key::ArrowLeft).key(Key::ArrowUp).key(Key::Enter);
    assert_eq!(window.focused(), "a3, O, last move");
    assert_eq!(window.key(Key::N).key(Key::Num2).key(Key::Num9).key(Key::Num8).record(), "classic b2 a3 b3 c1 b1");
    assert_eq!(window.wait(0.5).focused(), "New round");
    window.key(Key::N).sees(&["O starts"]).key(Key::Escape).sees(&["Play"]).chord(Modifiers::COMMAND, Key::Q);
    assert!(window.has_quit);
}

#[test]
fn the_board_is_one_tab_stop_and_the_arrows_return_to_it() {
    let mut window = Window::friends("a1");
    assert_eq!(
        tab_stops(&mut window).join("|"),
        "a1|Undo|Redo|Hint|Forfeit|Home|Reset round|Reset game|Copy game|Paste|Move values|Rules"
    );
    assert_eq!(window.chord(Modifiers::SHIFT, Key::Tab).focused(), "Rules");
    assert_eq!(window.key(Key::ArrowUp).key(Key::ArrowUp).focused(), "a2, empty");
}

#[test]
fn tab_reaches_every_control_of_every_screen() {
    let mut window = Window::friends(X_WINS);
    let visits = ["Review", "Close", "Reset game", "Cancel", "Home", "History", "Close", "Settings", "Rules and keys"];
    for name in visits.into_iter().chain(["Close", "Close", "Game", "Custom", "Back", "Close", "Puzzles", "Block"]) {
        press(&mut window, name);
        let stops = tab_stops(&mut window);
        for (found, node) in window.nodes() {
            use egui_kittest::kittest::NodeT;
            let control = found.split(',').next().unwrap().to_string();
            let is_control = node.accesskit_node().data().supports_action(egui::accesskit::Action::Click);
            let is_cell = tictactoe_core::rules::Cell::parse(&control).is_some();
            assert!(
                !is_control || is_cell || control.is_empty() || stops.contains(&control),
                "after {name}: {control} in {stops:?}"
            );
        }
    }
}

#[test]
fn a_question_holds_the_keyboard_and_leads_with_cancel() {
    let mut window = Window::friends("b2");
    window.click("Forfeit").key(Key::Num1);
    assert_eq!(tab_stops(&mut window), ["Cancel", "X forfeits", "O forfeits"]);
    assert_eq!(window.key(Key::Escape).sees(&["O’s turn"]).record(), "classic b2");
}

#[test]
fn undo_redo_and_rules_have_keys() {
    let mut window = Window::friends("b2 a1");
    assert_eq!(window.chord(Modifiers::COMMAND, Key::Z).chord(Modifiers::COMMAND, Key::Z).record(), "classic");
    window.chord(Modifiers::COMMAND, Key::Y).chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.record(), "classic b2 a1");
    window.key(Key::F1).sees(&["Rules and keys"]).key(Key::Escape).sees(&["X’s turn"]);
    window.send([Event::Text("?".into())]).sees(&["H: Hint"]);
}

#[test]
fn closing_a_screen_returns_to_the_control_that_opened_it() {
    let mut window = Window::new();
    press(&mut window, "Puzzles");
    press(&mut window, "Make a fork");
    assert!(window.key(Key::Escape).focused().starts_with("Make a fork"));
    assert_eq!(window.key(Key::Escape).focused(), "Puzzles");
}

#[test]
fn a_held_enter_presses_once() {
    let mut window = Window::new();
    let enter =
        Event::Key { key: Key::Enter, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    window.send([enter.clone()]).send([enter.clone()]).send([enter]).sees(&["You start"]);
}

#[test]
fn a_digit_goes_by_the_keys_position_whatever_it_types() {
    let mut window = Window::friends("");
    // A French keyboard's 4 and 6, and a Russian one's Shift+7.
    for (key, position) in [(Key::Quote, Key::Num4), (Key::Minus, Key::Num6), (Key::Questionmark, Key::Num7)] {
        let (physical_key, modifiers) = (Some(position), Modifiers::NONE);
        window.send([true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers }));
    }
    assert_eq!(window.chord(Modifiers::COMMAND, Key::Num1).record(), "classic a2 c2");
}

#[test]
fn in_ultimate_a_digit_plays_the_one_small_board_that_is_open() {
    let mut window = Window::new();
    assert_eq!(window.paste("ultimate").key(Key::Num5).record(), "ultimate");
    assert_eq!(window.play("d4").key(Key::Num3).key(Key::Num7).record(), "ultimate d4 c3 g7");
}
