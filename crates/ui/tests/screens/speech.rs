//! What a screen reader is told. `.ci/by_ear.py` checks the same against a real one.

use accesskit::Role;
use tictactoe_ui::Key;
use tictactoe_ui::host::Speech;

use crate::window::{Window, ancestors};

/// The news exactly as it stands, since only a change is spoken.
fn news(window: &Window) -> String {
    window.nodes().find(|(_, node)| node.role() == Role::Status).unwrap().0
}

fn descriptions(window: &Window) -> Vec<(String, String)> {
    window.nodes().filter_map(|(name, node)| Some((name, node.description()?.into()))).collect()
}

#[test]
fn old_news_is_not_repeated_after_a_toast_a_menu_or_a_question() {
    let mut window = Window::friends("b2");
    assert_eq!(window.key(Key::Char('M')).wait(3.0).heard(), "Sound off");
    assert_eq!(window.click("Menu").key(Key::Escape).heard(), "Menu");
    assert!(window.click("Forfeit").click("Cancel").heard().starts_with("Who gives up?"));
    assert_eq!(window.key(Key::F1).key(Key::Escape).heard(), "X played b2. O’s turn.");
}

#[test]
fn a_repeated_refusal_or_hint_is_spoken_again() {
    let mut window = Window::friends("b2");
    window.key(Key::Char('H')).key(Key::Char('H'));
    for key in [Key::Char('5'), Key::Char('H')] {
        let said = [(); 3].map(|()| news(window.key(key)));
        assert!(said[0] != said[1] && said[1] != said[2] && said[0] == said[1].trim_end(), "{said:?}");
    }
}

#[test]
fn the_verdict_of_a_retry_is_spoken_once() {
    let mut window = Window::friends("a1 b2 c3 a3 c1 c2 b1");
    window.menu("Review").click("Try again");
    assert_eq!(window.play("b1").heard(), "O played b1. The owl is thinking.");
    assert!(window.wait(0.8).heard().ends_with("Keep going."));
    let later = window.play("a3").wait(0.8).heard();
    assert!(later.contains("Your turn") && !later.contains("Well found"), "{later}");
}

#[test]
fn news_goes_by_one_way_only_and_leaves_with_the_focus() {
    let mut window = Window::friends("b2");
    assert_eq!(descriptions(&window), []);
    window.host.borrow_mut().speech = Speech::FocusDescription;
    assert_eq!(
        descriptions(window.play("a1").wait(0.7)),
        [("a1, O, last move".into(), "O played a1. X’s turn.".into())]
    );
    assert!(window.nodes().all(|(_, node)| node.live().is_none()));
    assert_eq!(descriptions(window.key(Key::ArrowUp).key(Key::ArrowDown)), []);
    let result = ("New round".into(), "X played b3. X wins. X won in 3 moves.".into());
    assert_eq!(descriptions(window.play("b1 a2 b3")), [result]);
}

#[test]
fn a_dialog_holds_its_question_and_its_buttons() {
    let mut window = Window::friends("b2");
    window.click("Forfeit");
    let (name, _) = window.nodes().find(|(_, node)| node.role() == Role::AlertDialog).unwrap();
    let buttons = window.fake.nodes().iter().filter(|(_, node)| node.role() == Role::Button);
    let inside: Vec<_> =
        buttons.filter(|(id, _)| ancestors(&window.fake, *id).any(|it| it.role() == Role::AlertDialog)).collect();
    assert_eq!((&*name, inside.len(), window.controls().len()), ("Who gives up?", 3, 3));
    assert_eq!(window.heard(), "Who gives up? It counts as a win for the other side.");
}
