use tictactoe_ui::Key;

use crate::window::{Window, X_WINS};

fn against_auto() -> Window {
    let mut window = Window::new();
    window.click("Opponent").click("Auto, strength 30").first_move("X starts").click("Play");
    window
}

#[test]
fn its_strength_follows_the_results_and_history_plots_it() {
    let mut window = against_auto();
    window.against(X_WINS).sees(&["The robot will play better", "O wins: 0, Auto"]);
    window.click("New round").against("a1 a3 b1 b3 b2 c3").sees(&["The robot will go easier", "See why"]);
    let mut window = window.reopened();
    window.click("Opponent").click("Auto, strength 32").menu("History");
    window.sees(&["Auto in Classic: strength 32. In the latest rounds it was 30, 50.", "Round 1, You lost · Auto"]);
}

#[test]
fn move_values_can_be_switched_off_before_a_round_which_then_counts() {
    let mut window = against_auto();
    window.menu("Move values").against("a3 a1 b3 b1 c3").click("Home").menu("Move values");
    assert!(!window.click("Menu").has("Move values"));
    window.key(Key::Escape).click("Play");
    assert!(window.move_count() < 2 && window.session().is_unhelped());
}

#[test]
fn a_hint_move_values_or_an_early_review_keeps_it_still() {
    let helps: [fn(&mut Window) -> &mut Window; 4] = [
        |it| it.key(Key::Char('H')),
        |it| it.menu("Move values"),
        |it| it.menu("Move values").menu("Move values"),
        |it| it.key(Key::Char('R')).key(Key::Escape),
    ];
    for help in helps {
        let mut window = against_auto();
        help(window.against("a3 a1")).against("b3 b1 c3").sees(&["You had help, so the robot plays as before"]);
        window.click("Home").click("Opponent").sees(&["Auto, strength 30"]);
    }
}
