use serde_json::json;

use super::*;

const LOST_AT_ONCE: &str = "review b2 b1 a1 c3 a3 a2 c1";

#[test]
fn the_json_comment_on_a_mistake_names_a_better_move() {
    let comment = &json(LOST_AT_ONCE)["moves"][1]["comment"];
    assert!(comment.as_str().unwrap().ends_with("O would have been safe with the bottom left corner (a1)."));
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
