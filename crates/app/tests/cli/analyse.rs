use serde_json::json;

use super::*;

#[test]
fn a_line_that_is_longer_than_needed_is_given_whole() {
    assert_eq!(json("analyse 5x3k3 a1 a3 b1 c3 d1 e3 e1 a2 c1")["lines"], json!([["a1", "b1", "c1", "d1", "e1"]]));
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
    assert!(hint.starts_with("Hint: Take the top left corner (a3). It wins"));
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
