use egui::{Key, Rect, Shape};
use tictactoe::ui::MIN_SIZE;
use tictactoe_core::save::Saved;

use crate::window::{Window, X_WINS};

#[test]
fn every_game_can_be_picked_and_played_against_the_computer() {
    let games = [
        ("Misère", "classic-misere"),
        ("4×4", "4x4k4"),
        ("5×5", "5x5k4"),
        ("Five in a row", "gomoku"),
        ("Ultimate", "ultimate"),
    ];
    for (name, record) in games {
        let mut window = Window::new();
        window.click("Game").click(name).click("Play").play("b2").wait(0.4).key(Key::H).sees(&["Your turn"]);
        assert!(
            window.record().starts_with(&format!("{record} b2 ")) && window.heard().starts_with("Hint: "),
            "{name}"
        );
    }
}

#[test]
fn a_change_of_game_puts_the_round_in_history_and_each_game_has_its_scores() {
    let mut window = Window::friends(X_WINS);
    window.click("New round").play("b2").click("Home").click("Game").click("4×4").sees(&["X wins: 0", "Play"]);
    assert_eq!((window.record(), window.heard()), ("4x4k4 o-first".into(), "Your round is kept in History".into()));
    let mut window = window.reopened();
    window.click("History").click("Round 1, Unfinished · Friend, Classic · second 1000, play on");
    window.sees(&["b2, O", "X’s turn", "X wins: 1"]);
}

#[test]
fn a_custom_game_stays_within_the_limits() {
    let mut window = Window::new();
    window.click("Game").click("Custom");
    for _ in 0..5 {
        window.click("Decrease width").click("Decrease height");
    }
    assert!(window.is_disabled("Decrease width") && window.is_disabled("Increase line"));
    assert_eq!(window.click("Increase height").click("Misère").click("Choose").record(), "3x4k3-misere");
}

#[test]
fn misere_names_the_right_winner() {
    let mut window = Window::new();
    window.click("Friend").click("Game").click("Misère").click("Play").play(X_WINS).sees(&["Winner, O", "O wins: 1"]);
    assert_eq!(window.heard(), "X played c3. O wins. X made a line, so O won.");
}

#[test]
fn ultimate_says_where_to_play_and_where_a_move_sends() {
    let mut window = Window::new();
    window.paste("ultimate d4").sees(&["Play in the bottom left board", "e5, empty, centre board, not playable"]);
    assert_eq!(window.focused(), "b2, empty, bottom left board, sends to the centre board");
    assert_eq!(window.play("e5").heard(), "The move must be in the bottom left board.");
    window.play("b2 f6 h8 e5").sees(&["e4, empty, centre board, won by X", "b5, empty, left board, gives a free move"]);
    assert!(window.heard().starts_with("X played e5 and won the centre board."));
}

#[test]
fn the_board_stays_still_while_a_round_is_in_play() {
    let mut window = Window::friends("");
    let place = window.find("a1").rect();
    assert_eq!(window.play("a1 b2 c3 a3").click("Hint").click("Move values").find("a1").rect(), place);
}

#[test]
fn no_words_leave_the_window_or_collide_at_any_size() {
    for size in [MIN_SIZE, [360.0, 640.0], [640.0, 360.0], [580.0, 480.0], [1280.0, 720.0], [320.0, 1000.0]] {
        let mut window = Window::open(Saved::default(), size);
        for name in ["Friend", "Play", "a1", "b2", "c3", "a3", "Hint", "c1", "c2", "b1", "Review", "Try again"] {
            let shapes = &window.click(name).wait(0.8).harness.output().shapes;
            let words: Vec<(Rect, &str)> = (shapes.iter())
                .filter_map(|clipped| match &clipped.shape {
                    Shape::Text(text) if !text.galley.text().is_empty() => {
                        Some((text.visual_bounding_rect(), text.galley.text()))
                    }
                    _ => None,
                })
                .collect();
            assert!(words.len() > 5);
            for (index, &(rect, text)) in words.iter().enumerate() {
                assert!(Rect::from_min_size(egui::Pos2::ZERO, size.into()).contains_rect(rect), "{size:?}: {text}");
                let hit =
                    words[..index].iter().find(|&&(other, same)| same != text && other.shrink(1.0).intersects(rect));
                assert_eq!(hit, None, "{size:?} after {name}: {text}");
            }
        }
    }
}
