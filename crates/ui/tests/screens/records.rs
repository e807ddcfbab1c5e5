//! Other programs' records, pasted and dropped.

use crate::window::{Window, X_WINS};

const PSQ: &str = include_str!("../../../core/tests/fixtures/records/game.psq");

impl Window {
    fn drop_file(&mut self, contents: impl Into<Vec<u8>>) -> &mut Self {
        self.host.borrow_mut().dropped = Some(contents.into());
        self.wait(0.1)
    }
}

#[test]
fn a_file_opens_as_a_side_round_whether_it_is_pasted_or_dropped() {
    for window in [Window::new().paste(PSQ), Window::friends("b2").click("Menu").drop_file(PSQ)] {
        window.sees(&["Winner, X", "g7, X", "This round does not count"]);
    }
}

#[test]
fn a_diagram_opens_with_no_question() {
    let mut window = Window::new();
    assert!(window.paste("XO.\n.X.\n..O").heard().contains("is a guess"));
    window.sees(&["a3, X", "b3, O", "X’s turn"]).play("a1").sees(&["a1, X"]);
}

#[test]
fn the_first_of_several_games_opens_up_to_its_illegal_move_and_says_so() {
    let mut window = Window::new();
    assert!(window.drop_file("(;B[hh];W[ig];B[hh])(;B[aa])").heard().contains(
        "It holds 2 games. This is the first. Move 3 (h8) breaks the rules, so the game is opened up to it. That cell \
         is taken."
    ));
    assert_eq!(window.click("OK").sees(&["X’s turn"]).record(), "gomoku h8 i9");
}

#[test]
fn a_dropped_file_that_is_refused_changes_nothing() {
    let mut window = Window::friends("b2");
    for (file, cause) in [
        ("Your move!".into(), "“your” is not a move"),
        (PSQ.replace("Freestyle", "Renju"), "Renju"),
        (" ".repeat(2 << 20), "larger than 1 MiB"),
        (r#"{"version": 9}"#.into(), "newer version"),
    ] {
        assert!(window.drop_file(file).heard().contains(cause), "{cause}");
        assert_eq!(window.click("OK").record(), "classic b2");
    }
}

#[test]
fn a_dropped_save_is_imported_even_if_it_is_larger_than_any_record() {
    let save = Window::friends(X_WINS).host.borrow().saved.to_text() + &" ".repeat(2 << 20);
    Window::new().drop_file(save).sees(&["Import this save?"]).click("Confirm").sees(&["X wins: 1"]);
}

#[test]
fn a_game_beside_a_broken_invitation_is_refused_once() {
    let text = "https://example.org/#classic,b2 https://example.org/#room=1";
    assert!(tictactoe_core::import::read(text.as_bytes()).is_ok());
    let mut window = Window::new();
    assert!(window.paste(text).heard().contains("eight letters and digits"));
}
