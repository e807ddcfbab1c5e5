use serde_json::json;

use super::*;

#[test]
fn json_gives_every_move_with_its_value_and_distance() {
    let mut report = json("analyse A1B1 a2,b2");
    assert!(report["reason"].take().as_str().unwrap().starts_with("Take the top left corner (a3). It wins"));
    let moves = json!([
        {"cell": "c1", "value": "loss", "plies": 2},
        {"cell": "c2", "value": "loss", "plies": 2},
        {"cell": "a3", "value": "win", "plies": 1},
        {"cell": "b3", "value": "tie", "plies": null},
        {"cell": "c3", "value": "loss", "plies": 2},
    ]);
    let expected = json!({
        "record": "classic a1 b1 a2 b2", "status": "playing", "turn": "x", "lines": [],
        "value": "win", "best": "a3", "reason": null, "moves": moves,
    });
    assert_eq!(report, expected);
}

#[test]
fn a_finished_game_has_lines_and_nothing_to_advise() {
    let expected = json!({
        "record": "classic-misere a1 b1 a2 b2 a3", "status": "o-won", "turn": null, "lines": [["a1", "a2", "a3"]],
        "value": null, "best": null, "reason": null, "moves": [],
    });
    assert_eq!(json("analyze misère a1 b1 a2 b2 a3"), expected);
    assert_eq!(json("analyse 5x3k3 a1 a3 b1 c3 d1 e3 e1 a2 c1")["lines"], json!([["a1", "b1", "c1", "d1", "e1"]]));
    assert_eq!(json(&format!("analyse {ULTIMATE_WIN}"))["lines"], json!([["b2", "e2", "h2"]]));
    assert_eq!(json("analyse b2 a1 c1 a3 a2 c2 b1 b3 c3")["status"], "tie");
}

#[test]
fn no_time_gives_only_the_rules_even_with_a_win_in_sight() {
    let unknown = |cell| json!({"cell": cell, "value": "unknown", "plies": null});
    let expected = json!({
        "record": "classic o-first a1 b1 a2 b2", "status": "playing", "turn": "o", "lines": [],
        "value": "unknown", "best": null, "reason": null, "moves": (["c1", "c2", "a3", "b3", "c3"].map(unknown)),
    });
    assert_eq!(json("analyse o-first a1 b1 a2 b2 --time 0"), expected);
}

#[test]
fn the_board_shows_each_value_and_the_same_sentence_as_json_and_play() {
    let hint = format!("Hint: {}", json("analyse a1 b1 a2 b2")["reason"].as_str().unwrap());
    let page = [
        "classic a1 b1 a2 b2",
        "         a          b          c",
        " 3   Wins in 1     Tie       Loses",
        " 2       X          O        Loses",
        " 1       X          O        Loses",
        "X to move. X can force a win.",
        &hint,
    ];
    assert_eq!(answer("analyse a1 b1 a2 b2"), page.join("\n"));
    assert!(answers("play a1 b1 a2 b2", "hint").contains(&hint));
}

#[test]
fn a_wide_board_uses_symbols_and_fits_a_terminal() {
    let page = answer("analyse 20x20k5 a1 t20 --time 0");
    assert_in_order(&page, &["a b c", "s t\n20  ? ?", "? O\n", " 1  X ?", "Key:", "The result is not proven."]);
    assert!(page.lines().all(|line| line.len() <= 80));
}
