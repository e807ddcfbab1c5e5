//! The messages as a whole. The coach's are checked against the board by the core's tests.

use std::fs;
use std::path::Path;

use tictactoe_text::t;

/// Every file under a folder that has this ending, without its white space.
fn text_under(folder: &Path, ending: &str) -> String {
    let text_of = |path: &Path| match path.extension() {
        _ if path.is_dir() => text_under(path, ending),
        Some(found) if found == ending => fs::read_to_string(path).unwrap().split_whitespace().collect(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| text_of(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let (code, messages) = (text_under(crates, "rs"), text_under(crates, "ftl"));
    let signatures = include_str!(concat!(env!("OUT_DIR"), "/signatures.rs"));
    let ids: Vec<&str> = signatures.lines().map(|line| line.split(' ').nth(2).unwrap()).collect();
    assert!(ids.len() > 400);
    let is_used = |id: &&str| {
        [",", ")"].iter().any(|end| code.contains(&format!("!({id}{end}"))) || messages.contains(&format!("{{{id}}}"))
    };
    assert_eq!(ids.into_iter().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn numbers_choose_their_wording() {
    let won = |moves: u16| t!(ending_won, winner = "X", moves);
    assert_eq!([0, 1, 3].map(won), ["X won", "X won in 1 move", "X won in 3 moves"]);
    assert_eq!(t!(score_of_ties, score = u32::MAX), "Ties: 4294967295");
}

#[test]
fn an_argument_is_only_ever_text() {
    assert_eq!(t!(hint_is, reason = "{ title } { $reason }"), "Hint: { title } { $reason }");
}
