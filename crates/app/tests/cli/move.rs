use std::collections::BTreeSet;

use tictactoe_core::rules::Position;

use super::*;

#[test]
fn master_is_the_default_and_takes_the_only_move_that_holds() {
    assert_eq!(answers("move -", "a1\n".repeat(30)), "b2\n".repeat(30));
}

#[test]
fn a_record_may_be_one_argument_or_several_around_the_options() {
    let mut one = tictactoe("move");
    one.arg("1. A1 b1, 2. a2 b2");
    assert_eq!(run_command(one, "").out, "a3\n");
    assert_eq!(answer("move a1 b1 --level HARD a2 b2"), "a3");
}

#[test]
fn every_level_moves_legally_in_every_game_even_with_no_time() {
    let records = [
        "b2",
        "misere b2",
        "4x4k4 o-first",
        "20x3k6-misere t3",
        "gomoku h8",
        "ultimate e5 d4",
        "vanishing b2",
        "gomoku-exact h8",
    ];
    for (level, time) in
        ["easy", "medium", "hard", "master", "0", "45", "100"].into_iter().flat_map(|level| [(level, 0), (level, 10)])
    {
        let moves = answers(&format!("move - --level {level} --time {time}"), records.join("\n"));
        assert_eq!(moves.lines().count(), records.len());
        for (record, cell) in records.iter().zip(moves.lines()) {
            assert!(format!("{record} {cell}").parse::<Position>().is_ok(), "{level}: {record} {cell}");
        }
    }
}

#[test]
fn a_seed_repeats_a_run_and_no_seed_does_not() {
    let moves = |seed: &str| answers(&format!("move - --level easy {seed}"), "classic\n".repeat(200));
    assert_eq!(moves("--seed 7"), moves("--seed 7"));
    assert_ne!(moves("--seed 7"), moves("--seed 8"));
    assert_ne!(moves(""), moves(""));
    assert_eq!(moves("--seed 7").lines().collect::<BTreeSet<_>>().len(), 9);
}

#[test]
fn bad_records_and_finished_games_are_errors() {
    assert_eq!(refusal("move b2 a1 b2"), "move 3 (b2): that cell is taken");
    assert_eq!(refusal("move a1 b1 a2 b2 a3"), "the game is already over");
    assert!(refusal("move 4x4").contains("4x4k4"));
    assert!(refusal("move 21x3k3").contains("3 to 20"));
}
