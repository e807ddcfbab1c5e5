use serde_json::json;

use super::*;

const LOST_AT_ONCE: &str = "review b2 b1 a1 c3 a3 a2 c1";

#[test]
fn json_flags_exactly_the_move_that_lowered_the_value() {
    let mut report = json(LOST_AT_ONCE);
    assert_eq!([&report["record"], &report["status"]], ["classic b2 b1 a1 c3 a3 a2 c1", "x-won"]);
    let moves = report["moves"].as_array_mut().unwrap();
    assert!(
        moves[1]["comment"]
            .take()
            .as_str()
            .unwrap()
            .ends_with("O would have been safe with the bottom left corner (a1).")
    );
    let mistake = json!({
        "cell": "b1", "mark": "o", "before": "tie", "after": "loss", "better": ["a1", "c1", "a3", "c3"], "comment": null,
    });
    assert_eq!(moves.remove(1), mistake);
    assert_eq!(moves.len(), 6);
    assert!(moves.iter().all(|note| note["before"] == note["after"] && note["better"] == json!([])));
}

#[test]
fn the_page_names_the_deciding_move_or_says_that_there_is_none() {
    let page = answer(LOST_AT_ONCE);
    assert_in_order(&page, &["X wins with a line", "1. X b2", "2. O b1  ??", "7. X c1", "Move 2 decided"]);
    assert_eq!(page.matches("??").count(), 1);
    assert!(answer("review b2 a1 c1 a3 a2 c2 b1 b3 c3").contains("Nobody made a mistake"));
    assert!(answer("review").ends_with("There are no moves to review."));
}

#[test]
fn what_is_not_proven_is_unknown_and_not_flagged() {
    let note = &json("review gomoku h8 h9 --time 10")["moves"][0];
    assert_eq!([&note["before"], &note["after"]], ["unknown", "unknown"]);
    assert_eq!(note["better"], json!([]));
}
