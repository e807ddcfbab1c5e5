use tictactoe_core::rules::Game;
use tictactoe_ui::{Key, Shape};

use crate::window::{GOLD, Window, X_WINS};

#[test]
fn every_game_can_be_picked_and_played_against_the_computer() {
    let games = [
        ("Classic", "classic"),
        ("Four in a row", "four"),
        ("Vanishing", "vanishing"),
        ("Misère", "classic-misere"),
        ("5×5", "5x5k4"),
        ("Five in a row", "gomoku"),
        ("Ultimate", "ultimate"),
    ];
    assert_eq!(games.len(), Game::NAMED.len(), "add the picker's new game here");
    for (name, record) in games {
        let mut window = Window::new();
        window.click("Game").click(name).click("Play").play("b1").wait(0.4).key(Key::Char('H')).sees(&["Your turn"]);
        assert!(window.record().starts_with(&format!("{record} b1 ")), "{name}");
        assert!(window.heard().starts_with("Hint: "), "{name}");
    }
}

#[test]
fn a_change_of_game_puts_the_round_in_history_and_each_game_has_its_scores() {
    let mut window = Window::friends(X_WINS);
    window.click("New round").play("b2").click("Home").click("Game").click("5×5").sees(&["X wins: 0", "Play"]);
    assert_eq!(window.record(), "5x5k4");
    assert!(window.heard().starts_with("Your round is kept in History. Home."));
    let mut window = window.reopened();
    window.menu("History").click("Round 1, Unfinished · Guest – Frog, Classic · 1 Jan 1970, 00:16, play on");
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
    window.meet("Friend").click("Game").click("Misère").click("Play").play(X_WINS).sees(&["Winner, O", "O wins: 1"]);
    assert_eq!(window.heard(), "X played c3. O wins. X made a line, so O won.");
}

#[test]
fn ultimate_says_where_to_play_and_where_a_move_sends() {
    let mut window = Window::new();
    window.paste("ultimate d4").sees(&["Play in the bottom left board", "e5, empty, centre board, not playable"]);
    assert_eq!(window.focused(), "b2, empty, bottom left board, sends to the centre board");
    assert_eq!(window.play("e5").heard(), "X played a bottom left cell, so the move must be in the bottom left board.");
    window
        .play("b2 f6 h8 e5")
        .sees(&["e4, empty, centre board, won by X", "b5, empty, left-hand board, gives a free move"]);
    assert!(window.heard().starts_with("X played e5 and won the centre board."));
}

#[test]
fn a_move_in_the_wrong_board_shows_which_cell_sent_the_player() {
    let mut window = Window::new();
    let is_outlined = |window: &Window, name: &str| {
        window.shapes().any(|(shape, colour)| {
            colour == GOLD
                && matches!(shape, Shape::Rounded { rect, outline: Some(_), .. } if rect.contains(window.centre(name)))
        })
    };
    assert!(!is_outlined(window.paste("ultimate f5"), "f5"));
    window.play("a1").sees(&["X played a right-hand cell, so the move must be in the right-hand board."]);
    assert_eq!(["f5", "h5", "a1"].map(|cell| is_outlined(&window, cell)), [true, true, false]);
}

#[test]
fn the_rules_can_be_reached_from_home_and_start_with_the_game_chosen() {
    let mut window = Window::new();
    window.click("Game").click("Ultimate").menu("Rules");
    window.sees(&["Classic", "Misère", "Loser starts", "Forfeit", "Reset round", "Reset game", "F10: Menu"]);
    assert!(window.heard().starts_with("Rules and keys. There are nine small boards."));
}

#[test]
fn vanishing_names_the_mark_that_goes_next_and_says_when_it_has_gone() {
    let mut window = Window::new();
    window.paste("vanishing a3 a1 b3 c1 a2 c2").sees(&["a3, X, vanishes next", "a1, O, oldest of its marks"]);
    window.play("a3").sees(&["That mark vanishes only as you play. Pick an empty cell."]);
    window.play("c3").sees(&["a3, empty", "a1, O, vanishes next"]);
    assert_eq!(window.heard(), "X played c3. The mark on a3 vanished. O’s turn. The bottom left O vanishes next.");
    window.click("Undo").sees(&["a3, X, vanishes next", "c3, empty"]);
}

#[test]
fn a_tie_in_vanishing_says_that_the_moves_ran_out() {
    let lap = "a3 b3 c3 a2 b2 c2 c1 ".repeat(9);
    let moves: Vec<&str> = lap.split(' ').collect();
    let mut window = Window::new();
    window.paste(&format!("vanishing {}", moves[..59].join(" "))).play(moves[59]);
    assert!(window.heard().contains("No line in 60 moves"));
}

#[test]
fn a_line_that_is_too_long_says_why_it_has_not_won() {
    let mut window = Window::new();
    window.paste("gomoku-exact a1 a9 b1 c9 c1 e9 e1 g9 f1 i9");
    assert!(window.play("d1").heard().ends_with("Too long! Only exactly five wins."));
    assert!(window.play("k9").heard().contains("Too long!") && !window.play("k1").heard().contains("Too long!"));
}

#[test]
fn vanishing_has_a_daily_puzzle_of_its_own() {
    let mut window = Window::new();
    window.click("Game").click("Vanishing").click("Daily puzzle");
    assert!(window.record().starts_with("vanishing "));
}

#[test]
fn the_exact_rule_is_a_switch_on_five_in_a_row_and_in_custom() {
    let mut window = Window::new();
    assert!(!window.click("Game").has("Exactly five"));
    assert_eq!(window.click("Five in a row").click("Game").click("Exactly five").record(), "gomoku-exact");
    assert!(window.click("Game").is_on("Exactly five") && window.is_on("Five in a row"));
    assert_eq!(window.click("Exactly five").record(), "gomoku");
    window.click("Game").click("Custom").click("Misère").click("Exactly four");
    assert!(!window.is_on("Misère"));
    assert_eq!(window.click("Choose").record(), "7x6k4-exact");
}

#[test]
fn the_rule_goes_after_the_opening_unless_a_small_screen_would_then_not_give_it() {
    let shows = |record, rule| Window::new().paste(record).words().any(|it| it.text == rule);
    assert!(shows("gomoku a1 b1", "15×15, five in a row"));
    assert!(!shows("gomoku a1 b1 a2 b2 c5", "15×15, five in a row"));
    assert!(shows("7x6k4-exact a1 b1 a2 b2 c5", "7×6, exactly four in a row"));
}

#[test]
fn a_big_board_can_show_move_numbers_and_remembers_that() {
    let mut window = Window::new();
    window.paste("gomoku h8 i9 g7").menu("Move numbers");
    let mut window = window.reopened();
    assert!(window.click("Pasted game").sees(&["i9, O, move 2", "g7, X, move 3, last move"]).place_of("2").is_some());
    assert!(!window.paste("classic b2").sees(&["b2, X, last move"]).click("Menu").has("Move numbers"));
}
