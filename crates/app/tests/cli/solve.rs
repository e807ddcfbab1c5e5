use super::*;

#[test]
fn the_value_is_for_the_player_to_move() {
    let records = "classic\nb2 b1\nb2 b1 a1\no-first b2 b1\n4x3k3\n4x3k3-misere\n4x4k4";
    assert_eq!(answers("solve -", records), "tie\nwin\nloss\nwin\nwin\nloss\ntie\n");
}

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
