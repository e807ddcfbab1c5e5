use super::*;

#[test]
fn what_time_cuts_short_is_unknown() {
    assert_eq!(answer("solve gomoku --time 20"), "unknown");
    assert_eq!(answer("solve ultimate --time 20"), "unknown");
    assert_eq!(answer("solve --time 18446744073709551615"), "tie");
}

#[test]
fn a_finished_game_is_an_error() {
    assert_eq!(refusal("solve a1 b1 a2 b2 a3"), "the game is already over");
}
