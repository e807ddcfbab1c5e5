use serde_json::json;

use super::*;

#[test]
fn the_result_names_both_levels() {
    assert_eq!(
        answer("match --x hard --o master --rounds 3"),
        "Hard (X) against Master (O). X wins: 0, O wins: 0, ties: 3"
    );
}

#[test]
fn in_misere_a_round_counts_for_the_player_who_made_no_line() {
    assert_eq!(json("match misere a1 --x easy --o master --rounds 20"), json!({"x": 0, "o": 20, "ties": 0}));
}

#[test]
fn a_seed_repeats_a_match_of_differing_rounds() {
    let scores = json("match --x easy --o easy --seed 3");
    assert_eq!(scores, json("match --x easy --o easy --seed 3"));
    assert!(["x", "o", "ties"].iter().all(|key| scores[key].as_u64() > Some(0)), "{scores}");
}

#[test]
fn big_games_are_played_to_the_end() {
    for game in ["gomoku", "ultimate"] {
        let scores = json(&format!("match {game} --x master --o easy --rounds 2 --time 2"));
        assert_eq!(["x", "o", "ties"].iter().filter_map(|key| scores[key].as_u64()).sum::<u64>(), 2);
    }
}

#[test]
fn a_finished_game_is_an_error() {
    assert_eq!(refusal("match a1 b1 a2 b2 a3 --x easy --o easy"), "the game is already over");
}

#[test]
fn a_level_may_be_a_strength_but_not_auto() {
    assert_eq!(
        answer("match vanishing --x 100 --o 0 --rounds 5"),
        "Strength 100 (X) against Strength 0 (O). X wins: 5, O wins: 0, ties: 0"
    );
    for level in ["101", "4.5", "auto"] {
        let refused = run_command(tictactoe(&format!("match --x easy --o {level}")), "");
        assert!(refused.err.contains("easy, medium, hard, master, or a strength from 0 to 100"), "{}", refused.err);
    }
}
