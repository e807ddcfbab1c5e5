//! A tick, a colour, a heading and a name claim no more than is proven.

use tictactoe_core::learn::{Exercise, Goal, PuzzleSet, Source};
use tictactoe_core::save::Saved;
use tictactoe_core::session::{Action, Author};
use tictactoe_ui::DEFAULT_SIZE;
use tictactoe_ui::Key;

use crate::window::Window;

impl Window {
    fn solving(record: &str, goal: Goal) -> Self {
        let (mut saved, puzzle) = (Saved::default(), Exercise { start: record.parse().unwrap(), goal });
        saved.profile.session.apply(Author::Here, Action::Solve(Source::Set(PuzzleSet::Mistakes), puzzle), 0).unwrap();
        let mut window = Self::open(saved, DEFAULT_SIZE);
        window.click("Your puzzle");
        window
    }
}

#[test]
fn a_move_that_only_looks_better_is_not_called_right() {
    let mut window = Window::new();
    window.paste("gomoku h8 i9 f8 i8 i10 h10 f12 j9 h7 j8 k7 h9 k9 j7 j6 k6 g10 l5").key(Key::Char('R')).key(Key::Home);
    let mut estimates = 0;
    for _ in 0..18 {
        if window.mentions("The best try looks to be") {
            assert!(window.mentions(", looks best") && !window.mentions("right move") && !window.mentions("green"));
            assert!(!window.heard().contains("lets"), "{}", window.heard());
            estimates += 1;
        }
        window.key(Key::ArrowRight);
    }
    assert!(estimates > 0);
}

#[test]
fn a_best_try_is_not_called_solved() {
    let mut window = Window::solving("gomoku h8 h9 i8", Goal::BestTry);
    window.click("Hint").click("Hint");
    assert!(window.mentions("It looks best") && !window.mentions("green"));
    assert!(!window.key(Key::Enter).wait(0.5).sees(&["Looks good"]).has("Solved"));
}

#[test]
fn a_reply_that_is_on_the_board_is_told_as_played() {
    let mut window = Window::new();
    window.click("Learn").click("Finish your line").play("c3").wait(0.5).click("Next").play("a3").wait(0.5);
    assert!(window.sees(&["a2, O"]).mentions("O played the left edge") && !window.mentions("can take"));
}

#[test]
fn your_mistakes_are_all_there_after_a_restart_and_after_history_is_cleared() {
    let mut window = Window::new();
    window
        .first_move("X starts")
        .click("Play")
        .against("a1 b2 a2 a3 b1 c1")
        .click("New round")
        .against("a3 b2 c1 a1 b3 c3");
    window.click("Home").menu("History").menu("Clear").click("Confirm").click("Close");
    window.click("Learn").click("Puzzles").click("Your mistakes").sees(&["Puzzle 1 of 2"]);
    window.reopened().click("Your puzzle").sees(&["Puzzle 1 of 2", "Next"]);
}

#[test]
fn a_double_tap_on_next_goes_on_by_one_puzzle() {
    let mut window = Window::new();
    window.click("Learn").click("Puzzles").click("Win now");
    let position = window.position();
    let next = window.play(&position.completing_cells(position.turn())[0].to_string()).wait(2.0).centre("Next");
    window.click_at(next).click_at(next).sees(&["Puzzle 2 of 12"]);
}
