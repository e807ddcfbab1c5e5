use tictactoe_ui::{Key, Modifiers, Shape};

use crate::window::{TIE, Window};

#[test]
fn the_first_hint_nudges_and_the_second_is_one_enter_away() {
    let mut window = Window::friends("a1 b2 c3 a3");
    assert_eq!(window.key(Key::Char('H')).heard(), "Hint: O is about to win: where?");
    assert!(!window.sees(&["Press Hint again to see the move"]).has("c1, empty, hint"));
    window.key(Key::Char('H')).sees(&["c1, empty, hint"]);
    let hint = "Hint: Take the bottom right corner. It blocks O and makes two threats at once. That wins in 2 moves.";
    assert_eq!(window.heard(), hint);
    assert_eq!(window.key(Key::Enter).heard(), "X played c1. O’s turn.");
}

#[test]
fn a_hint_takes_the_focus_from_any_button() {
    let mut window = Window::friends("a1 b2 c3 a3 b1");
    assert_eq!(window.click("Undo").key(Key::Char('H')).key(Key::Char('H')).focused(), "c1, empty, hint");
    assert_eq!(window.click("Hint").key(Key::Enter).record(), "classic a1 b2 c3 a3 c1");
}

#[test]
fn move_values_are_off_until_switched_on() {
    let mut window = Window::friends("a1 b2 c3 a3");
    assert!(!window.has("c1, empty, Wins in 2") && !window.click("Menu").is_on("Move values"));
    window.click("Move values").sees(&["c1, empty, Wins in 2", "b1, empty, Loses"]);
    window.click("Undo").sees(&["b1, empty, Tie"]);
}

#[test]
fn review_opens_at_the_deciding_move_and_steps_every_way() {
    let mut window = Window::friends("a1 b2 c3 a3 c1 c2 b1");
    window.menu("Review");
    window.sees(&["Review · Move 4 of 7", "This move lets X win", "Move 4, O a3, This move lets X win", "c1, empty"]);
    window
        .sees(&["a3, empty, played next, Loses", "b1, empty, right move, Tie"])
        .click("Forward")
        .sees(&["a3, O"])
        .key(Key::ArrowLeft)
        .key(Key::ArrowLeft)
        .sees(&["Review · Move 3 of 7"]);
    assert!(window.click("Move 1").is_disabled("Back"));
    assert!(Window::friends(TIE).menu("Review").heard().starts_with("Nobody made a mistake"));
}

#[test]
fn try_again_is_a_side_round_against_master_with_the_answer_hidden() {
    let mut window = Window::friends("a1 b2 c3 a3 c1 c2");
    window.menu("Move values").play("b1").menu("Review").click("Try again").sees(&["Your turn", "a3, empty"]);
    assert!(!window.sees(&["Move 4 again. Find a move that does not lose."]).has("b1, empty, Tie"));
    assert!(
        !window
            .reopened()
            .click("Your retry")
            .sees(&["Move 4 again. Find a move that does not lose."])
            .has("b1, empty, Tie")
    );
    assert_eq!(window.play("b1").wait(0.8).record(), "classic a1 b2 c3 b1 b3");
    window.sees(&["Well found! That move is safe. Keep going."]);
    window.click("Close").sees(&["Review · Move 4 of 7"]);
    window.click("Close").wait(0.5).sees(&["Winner, X", "X wins: 1"]);
}

#[test]
fn a_retry_of_a_retry_closes_onto_the_first_review() {
    let mut window = Window::friends("a1 b2 c3 a3 c1 c2 b1");
    window.menu("Review").click("Try again").play("c1").wait(0.8).menu("Review").click("Try again");
    window.click("Close").sees(&["Review · Move 4 of 7"]);
}

#[test]
fn a_review_says_when_a_won_round_was_given_up() {
    for moves in ["b2 b1", "b2 b1 a1"] {
        let mut window = Window::friends(moves);
        window.click("Forfeit").click("X forfeits").wait(0.5).menu("Review");
        window.sees(&["X forfeited, but could have forced a win. The last slip was move 2."]);
    }
}

#[test]
fn a_puzzle_says_why_a_move_is_refused() {
    let mut window = Window::new();
    window.click("Learn").click("Puzzle trainer").click("Games").click("Ultimate");
    let barred = window.names().into_iter().find(|name| name.contains(", empty,") && name.contains("won by"));
    window.play(&barred.unwrap()[..2]).sees(&["Not there"]);
    assert!(window.heard().contains("board"), "{}", window.heard());
    assert!(!window.solve().has("Not there"));
}

#[test]
fn a_puzzle_reads_out_only_the_marks_that_are_there() {
    let mut window = Window::guests("b2 b1 a1 c3 a3 a2 c1");
    window.click("Home").click("Learn").click("Puzzles").click("Your mistakes");
    assert!(window.heard().ends_with(" X has b2."), "{}", window.heard());
}

#[test]
fn a_review_names_a_forfeit_and_skips_from_mistake_to_mistake() {
    let mut window = Window::friends("b2 b1 b3");
    window
        .click("Forfeit")
        .click("X forfeits")
        .wait(0.5)
        .menu("Review")
        .sees(&["X forfeited. The last slip was move 3."]);
    window.click("Next mistake").sees(&["Review · Move 2 of 3"]);
}

#[test]
fn a_puzzle_has_a_hint_and_the_rules_of_its_own_game() {
    let mut window = Window::new();
    window.click("Learn").click("Puzzle trainer").click("Games").click("5×5").key(Key::Char('H')).key(Key::Char('H'));
    assert!(window.heard().starts_with("Hint: ") && window.focused().ends_with(", hint"));
    window.key(Key::F1).sees(&["5×5"]);
}

#[test]
fn a_long_review_shows_its_progress_and_can_be_left() {
    let mut window = Window::new();
    window.host.borrow_mut().is_slow = true;
    window.paste("gomoku h8 h9 i8").menu("Review").sees(&["Checked 0 of 3 moves…"]).key(Key::Escape);
    assert!(!window.host.borrow().is_thinking);
}

#[test]
fn an_own_mistake_becomes_a_puzzle_that_is_refuted_retried_and_remembered() {
    let mut window = Window::guests("a1 b2 c3 a3 c1 c2 b1");
    window
        .click("Home")
        .click("Learn")
        .click("Puzzles")
        .sees(&["Your mistakes, From your rounds in History, 1 waiting"]);
    window.click("Your mistakes").sees(&["Puzzle 1 of 1"]);
    window.play("a3").wait(0.4).sees(&["Not that one", "c1, X, last move"]).key(Key::Enter).sees(&["a3, empty"]);
    window.play("b1").wait(0.4).sees(&["Solved"]).click("Finish").sees(&["All solved!"]);
    window
        .reopened()
        .click("Learn")
        .click("Puzzles")
        .sees(&["Your mistakes, From your rounds in History, None waiting"]);
}

#[test]
fn the_computer_defends_a_puzzle_until_the_point_is_made() {
    let mut window = Window::new();
    window.click("Learn").click("Puzzles").click("Make a fork");
    let set = tictactoe_core::learn::PuzzleSet::MakeFork;
    let budget = &mut tictactoe_core::engine::Budget::unlimited();
    let mut position = set.puzzles().unwrap().remove(0).start;
    for heading in ["Right so far", "Solved"] {
        let cell = tictactoe_core::coach::advise(&position, budget).hint.unwrap().cell;
        window.play(&cell.to_string()).wait(0.4).sees(&[heading]).chord(Modifiers::COMMAND, Key::Char('C'));
        position = window.host.borrow().clipboard.parse().unwrap();
    }
    window.click("Next").sees(&["Puzzle 2 of 12"]);
    window.reopened().click("Learn").click("Puzzles").click("Make a fork").sees(&["Puzzle 2 of 12"]);
}

#[test]
fn a_verdict_outlives_a_restart() {
    let mut window = Window::guests("a1 b2 c3 a3 c1 c2 b1");
    window.menu("Review").click("Try again").play("c1").wait(0.8);
    let verdict = "That lets X win for sure. Undo, and look again.";
    window.sees(&[verdict]).reopened().click("Your retry").sees(&[verdict]);

    window.click("Home").click("Learn").click("Puzzles").click("Your mistakes").play("a3").wait(0.4);
    let mut window = window.reopened();
    window.click("Your puzzle").sees(&["X played the bottom right corner. That makes two threats at once."]);
    window.chord(Modifiers::COMMAND, Key::Char('Z')).sees(&["Your move", "a3, empty"]).key(Key::Escape);
    assert!(!window.click("Menu").sees(&["Last round"]).has("Your puzzle"));
}

#[test]
fn try_again_after_beating_the_computer_is_the_players_own_move() {
    let mut window = Window::new();
    window.click("Play").against("b2 b1 a1 c3 a3 a2 c1").menu("Review");
    window.sees(&["Review · Move 2 of 7", "This move lets you win"]).click("Try again");
    assert_eq!(
        window.sees(&["Try again as X", "Move 2 was O’s. Move 3 again. Find a move that wins."]).record(),
        "classic b2 b1"
    );
}

#[test]
fn show_me_plays_a_win_out_and_says_it() {
    let mut window = Window::friends("b2 b1 c2 a2 b3");
    window.menu("Review").sees(&["X had a win, but this move loses"]).click("Show me").sees(&["How this move wins"]);
    assert!(window.heard().matches(" played ").count() == 3 && !window.mentions("in the line"));
    assert_eq!(window.wait(1.7).names().iter().filter(|name| name.ends_with("in the line")).count(), 3);
    assert!(window.click("Move 1").is_disabled("Show me"));
}

#[test]
fn a_big_review_has_a_graph_one_marked_cell_and_no_specks() {
    let mut window = Window::new();
    window.paste("gomoku h8 h9 i8 i9 j8 a1 g8 f8 k8").menu("Review");
    window.sees(&["Who seems to be winning: X", "This move lets X win quickly"]);
    assert_eq!(window.names().iter().filter(|name| name.ends_with("right move")).count(), 1);
    let board = window.rect("Board");
    let is_triangle = |shape: &Shape| matches!(shape, Shape::Polygon(points) if board.contains(points[0]));
    assert_eq!(window.shapes().filter(|(shape, _)| is_triangle(shape)).count(), 0);
    let graph = window.rect("Who seems to be winning: X");
    window.wait(1.0).click_at(graph.right_top() + emath::vec2(-6.0, -12.0)).sees(&["Review · Move 9 of 9"]);
}

#[test]
fn a_long_review_goes_on_under_the_rules_and_try_again_waits_for_it() {
    let mut window = Window::new();
    window.paste("gomoku h8 h9 i8 i9 j8 a1 g8 f8 k8").host.borrow_mut().is_slow = true;
    let started = window.menu("Review").host.borrow().tasks_started;
    window.key(Key::F1).sees(&["Keys"]).key(Key::Escape).key(Key::ArrowLeft).click("Try again");
    assert_eq!(window.sees(&["Looking for the move to try again…"]).host.borrow().tasks_started, started);
    window.host.borrow_mut().is_slow = false;
    window.wait(0.1).sees(&["Try again as O"]);
    assert!(
        window
            .heard()
            .ends_with("By move 8 it was too late. Move 6 again. X has an attack. Find a move that stops it.")
    );
    assert_eq!(window.move_count(), 5);
}
