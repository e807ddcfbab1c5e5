use accesskit::Role;
use tictactoe_ui::{InputEvent, Key, Keystroke, Modifiers};

use crate::window::{Window, X_WINS, ancestors, stroke};

/// The names that Tab visits, up to their first comma, until it comes round again.
fn tab_stops(window: &mut Window) -> Vec<String> {
    let mut stops = vec![window.focused()];
    while !stops.contains(&window.key(Key::Tab).focused()) {
        stops.push(window.focused());
        assert!(stops.len() < 60, "{stops:?}");
    }
    stops.iter().map(|name| name.split(',').next().unwrap().to_string()).collect()
}

/// Tabs to a control, and presses it.
fn press(window: &mut Window, name: &str) {
    for _ in 0..30 {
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
    assert_eq!(window.key(Key::Tab).key(Key::Tab).focused(), "Friend");
    window.key(Key::Enter).key(Key::Enter);
    assert_eq!(window.focused(), "b2, empty");
    window.key(Key::Space).key(Key::ArrowLeft).key(Key::ArrowLeft).key(Key::ArrowUp).key(Key::Enter);
    assert_eq!(window.focused(), "a3, O, last move");
    assert_eq!(
        window.key(Key::Char('N')).key(Key::Char('2')).key(Key::Char('9')).key(Key::Char('8')).record(),
        "classic b2 a3 b3 c1 b1"
    );
    assert_eq!(window.wait(0.5).focused(), "New round");
    window
        .key(Key::Char('N'))
        .sees(&["O starts"])
        .key(Key::Escape)
        .sees(&["Play"])
        .chord(Modifiers::COMMAND, Key::Char('Q'));
    assert!(window.fake.output.has_quit);
}

#[test]
fn the_board_is_one_tab_stop_and_the_arrows_return_to_it() {
    let mut window = Window::friends("a1");
    assert_eq!(tab_stops(&mut window).join("|"), "a1|Undo|Hint|Reset round|Forfeit|Home|Menu");
    assert_eq!(window.chord(Modifiers::SHIFT, Key::Tab).focused(), "Menu");
    assert_eq!(window.key(Key::ArrowUp).key(Key::ArrowUp).focused(), "a2, empty");
}

/// The role of the group that the focus is in, unless that is the board.
fn group_with_focus(window: &Window) -> Option<Role> {
    let mut groups = ancestors(&window.fake, window.fake.focus()?);
    let group = groups.find(|node| matches!(node.role(), Role::Group | Role::RadioGroup))?;
    (group.label()? != "Board").then(|| group.role())
}

#[test]
fn tab_and_the_arrows_reach_every_control_of_every_screen() {
    let mut window = Window::friends(X_WINS);
    let visits = "Menu|Review|Close|Menu|Reset game|Cancel|Home|Menu|History|Close|Menu|Settings|Language|Close|Close|Menu|Rules|\
                  Close|Game|Custom|Back|Close|Opponent|Close|First move|X starts|Stars|Close|Player|Add a player|OK|\
                  Player|Close|Learn|Block|Close|Puzzle trainer";
    let [up, down, left, right] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let row_by_row = [vec![left; 6], vec![right; 6], vec![down]].concat().repeat(8);
    let zigzag = [row_by_row, vec![up; 7]].concat();
    for name in visits.split('|') {
        let mut unreached = window.click(name).controls();
        for _ in 0..tab_stops(&mut window).len() {
            let start = window.focused();
            let group = group_with_focus(&window);
            let keys = match group {
                Some(Role::RadioGroup) => vec![Key::ArrowRight; 100],
                Some(_) => zigzag.clone(),
                None => Vec::new(),
            };
            unreached.retain(|control| !start.starts_with(control));
            for key in keys {
                let focused = window.key(key).focused();
                unreached.retain(|control| !focused.starts_with(control));
                // A choice goes right round, back to where it was.
                if group == Some(Role::RadioGroup) && focused == start || focused.starts_with("Puzzle trainer") {
                    break;
                }
            }
            window.focus(&start).key(Key::Tab);
        }
        assert_eq!(unreached, [""; 0], "after {name}");
    }
}

#[test]
fn a_choice_is_one_tab_stop_with_a_name_and_the_arrows_choose() {
    let mut window = Window::new();
    let stops = "Play|Game|Friend|Learn|Daily puzzle|Stars|Player|Menu|Opponent|First move";
    assert_eq!(tab_stops(&mut window).join("|"), stops);
    assert_eq!(group_with_focus(window.menu("Settings").focus("Night")), Some(Role::RadioGroup));
    assert_eq!(window.click("Night").key(Key::ArrowRight).key(Key::ArrowDown).focused(), "High contrast");
    assert!(window.is_on("High contrast") && window.key(Key::ArrowRight).is_on("Night"));
}

#[test]
fn the_arrows_move_among_the_opponents_and_enter_chooses() {
    let mut window = Window::new();
    assert!(window.click("Opponent").key(Key::ArrowDown).key(Key::ArrowDown).is_on("Easy"));
    window.key(Key::Enter).sees(&["Opponent, Hard", "Play"]);
}

#[test]
fn the_menu_has_keys_of_its_own_and_shows_those_of_its_items() {
    let mut window = Window::friends("b2 a1");
    assert_eq!(window.chord(Modifiers::COMMAND, Key::Char('Z')).key(Key::F10).focused(), "Redo");
    assert!(window.place_of("Ctrl+Y").is_some() && !window.has("b2"));
    assert_eq!(window.chord(Modifiers::COMMAND, Key::Char('Y')).sees(&["a1, O"]).focused(), "a1, O, last move");
    window.key(Key::ContextMenu).key(Key::ArrowDown).key(Key::Enter).sees(&["Next mistake"]);
    assert!(!window.key(Key::Escape).key(Key::F10).key(Key::F10).has("Redo"));
    window.key(Key::Char('R')).sees(&["Next mistake"]);
}

#[test]
fn text_grows_to_twice_its_size_and_stays_so() {
    let mut window = Window::new();
    let usual = window.place_of("Classic").unwrap().width();
    for _ in 0..5 {
        window.send([stroke("+", "Equal", Modifiers { shift: true, ..Modifiers::COMMAND })]);
    }
    assert_eq!(window.heard(), "Text size 200%");
    let mut window = window.reopened();
    assert!((window.place_of("Classic").unwrap().width() / usual - 2.0).abs() < 0.05);
    window.chord(Modifiers::COMMAND, Key::Char('-')).menu("Settings").sees(&["175%"]);
    assert!(window.chord(Modifiers::COMMAND, Key::Char('0')).is_disabled("Smaller text"));
}

#[test]
fn a_question_holds_the_keyboard_and_leads_with_cancel() {
    let mut window = Window::friends("b2");
    window.click("Forfeit").key(Key::Char('1'));
    assert_eq!(tab_stops(&mut window), ["Cancel", "X forfeits", "O forfeits"]);
    assert_eq!(window.key(Key::Escape).sees(&["O’s turn"]).record(), "classic b2");
}

#[test]
fn undo_redo_and_rules_have_keys() {
    let mut window = Window::friends("b2 a1");
    assert_eq!(
        window.chord(Modifiers::COMMAND, Key::Char('Z')).chord(Modifiers::COMMAND, Key::Char('Z')).record(),
        "classic"
    );
    window
        .chord(Modifiers::COMMAND, Key::Char('Y'))
        .chord(Modifiers { shift: true, ..Modifiers::COMMAND }, Key::Char('Z'));
    assert_eq!(window.record(), "classic b2 a1");
    window.key(Key::F1).sees(&["Rules and keys"]).key(Key::Escape).sees(&["X’s turn"]);
    window.send([stroke("?", "Slash", Modifiers::SHIFT)]).sees(&["H: Hint"]);
}

#[test]
fn closing_a_screen_returns_to_the_control_that_opened_it() {
    let mut window = Window::new();
    press(&mut window, "Learn");
    window.key(Key::ArrowDown).key(Key::ArrowDown).key(Key::Enter).sees(&["Step 1 of 3"]);
    assert!(window.key(Key::Escape).focused().starts_with("Two threats at once"));
    assert_eq!(window.key(Key::Escape).focused(), "Learn, Never lose again");
}

#[test]
fn a_held_enter_presses_once() {
    let mut window = Window::new();
    let enter = |is_repeat| InputEvent::Key(Keystroke { is_repeat, ..Keystroke::of(Key::Enter, Modifiers::NONE) });
    window.send([enter(false)]).send([enter(true)]).send([enter(true)]).sees(&["You start"]);
}

#[test]
fn a_digit_goes_by_the_keys_position_whatever_it_types() {
    let mut window = Window::friends("");
    // A French keyboard's 4 and 6, and a Russian one's Shift+7.
    for (key, code) in [("'", "Digit4"), ("-", "Digit6"), ("?", "Digit7")] {
        window.send([stroke(key, code, Modifiers::NONE)]);
    }
    window.sees(&["Rules and keys"]).key(Key::Escape);
    assert_eq!(window.chord(Modifiers::COMMAND, Key::Char('1')).record(), "classic a2 c2");
}

#[test]
fn in_ultimate_a_digit_plays_the_one_small_board_that_is_open() {
    let mut window = Window::new();
    assert_eq!(window.paste("ultimate").key(Key::Char('5')).record(), "ultimate");
    assert_eq!(window.play("d4").key(Key::Char('3')).key(Key::Char('7')).record(), "ultimate d4 c3 g7");
}
