use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_engine::record::MAX_LENGTH;
use tictactoe_engine::rules::Position;
use tictactoe_text::errors;

fn read(text: &str) -> Result<String, String> {
    text.parse::<Position>().map(|position| position.to_string()).map_err(|error| errors::record(&error))
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in [
        "b2 a1 c3",
        "CLASSIC B2 A1 C3",
        "b2a1c3",
        "b2,a1; c3,",
        "\tb2\ta1  c3 ",
        "1. b2 a1 2. c3",
        "1.b2 a1 2.c3",
        "3×3 b2 a1 c3",
        "3X3K3, b2a1 c3",
        "\u{feff}classic b2 a1 c3\r\n",
        "classic\u{a0}b2\u{202f}a1\u{a0}c3",
        "\"classic b2 a1 c3\"\n",
        "'b2 a1 c3'",
        "“ b2 a1 c3 ”",
        "\u{feff}‘b2 a1 c3’",
    ] {
        assert_eq!(read(typed).as_deref(), Ok("classic b2 a1 c3"), "{typed:?}");
    }
}

#[test]
fn where_marks_fall_a_move_may_be_a_column() {
    for typed in ["d1 d2 e1", "d d e", "445", "4 4 5", "DDE", "4,4,5", "d1 d e", "d1d2e1"] {
        assert_eq!(read(&format!("four {typed}")).as_deref(), Ok("four d1 d2 e1"), "{typed:?}");
    }
    for (typed, cause) in [
        ("d1 d3", "move 2 (d3): nothing is under that cell, so the disc would fall to d2"),
        ("d1 d1", "move 2 (d1): that cell is taken"),
        ("4444444", "move 7 (d6): that column is full"),
    ] {
        assert_eq!(read(&format!("four {typed}")), Err(cause.into()));
    }
    for (typed, place) in
        [("4 8", "2 (8)"), ("3 30", "3 (0)"), ("d h", "2 (h)"), ("d 4", "2 (4)"), ("4 é4", "2 (é4)"), ("é4", "1 (é4)")]
    {
        assert!(read(&format!("four {typed}")).unwrap_err().starts_with(&format!("move {place}: write every move as")));
    }
    assert!(read("four-misere").is_err() && read("7x6k4 d").is_err());
}

#[test]
fn a_game_is_written_by_its_word() {
    for (typed, written) in [
        ("", "classic"),
        ("O-First b2", "classic o-first b2"),
        ("misere", "classic-misere"),
        ("MISÈRE", "classic-misere"),
        ("3x3-mise\u{300}re", "classic-misere"),
        ("15×15k5 h8h10o15", "gomoku h8 h10 o15"),
        ("15x15k5-misère", "gomoku-misere"),
        ("15x15k5-EXACT", "gomoku-exact"),
        ("Vanishing b2", "vanishing b2"),
        ("Ultimate o-first e5 d4", "ultimate o-first e5 d4"),
        ("20x3k6 i1 t3", "20x3k6 i1 t3"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(written));
    }
}

#[test]
fn anything_else_is_refused_with_the_move_and_the_cause() {
    const NOT_A_MOVE: &str = "a move is a column letter and a row number, such as b2";
    const BAD_SUFFIX: &str = "-misere and -exact cannot go together, or with Four in a row, Ultimate or Vanishing";
    const MISPLACED: &str = "name the game first and only once, then o-first if O started, then the moves";
    for (typed, place, cause) in [
        ("b2 a1 b2", "move 3 (b2)", "that cell is taken"),
        ("1. b2 a1 2. a1", "move 3 (a1)", "that cell is taken"),
        ("b2 d1", "move 2 (d1)", "that cell is off the board, which runs from a1 to c3"),
        ("a1 a2 b1 b2 c1 c2", "move 6 (c2)", "the game is already over"),
        ("ultimate e5 a1", "move 2 (a1)", "the move must be in the centre board"),
        ("ultimate e4 e2 e6 e8 e5 d5", "move 6 (d5)", "that small board is closed"),
        ("b2 5", "move 2 (5)", NOT_A_MOVE),
        ("b0", "move 1 (b0)", NOT_A_MOVE),
        ("b2 a999", "move 2 (a999)", NOT_A_MOVE),
        ("b2 é1", "move 2 (é1)", NOT_A_MOVE),
        ("b2 \u{1b}[2j", "move 2 (\\u{1b}[2j)", NOT_A_MOVE),
        ("b2 o-first", "“o-first” stands where move 2 should be", MISPLACED),
        ("o-first gomoku", "“gomoku” stands where move 1 should be", MISPLACED),
        ("4x4", "“4x4” is not a game that can be played", "say how many in a row win, as in 4x4k4"),
        (
            "15x15-misere",
            "“15x15-misere” is not a game that can be played",
            "say how many in a row win, as in 15x15k5-misere",
        ),
        ("21x5k4", "“21x5k4” is not a game that can be played", "the width must be from 3 to 20"),
        ("5x2k3", "“5x2k3” is not a game that can be played", "the height must be from 3 to 20"),
        ("5x99999999999k3", "“5x99999999999k3” is not a game that can be played", "the height must be from 3 to 20"),
        ("9x9k7", "“9x9k7” is not a game that can be played", "the line must be from 3 to 6 marks long"),
        ("4x3k5", "“4x3k5” is not a game that can be played", "the line must be at most as long as the longer side, 4"),
        ("ultimate-misere", "“ultimate-misere” is not a game that can be played", BAD_SUFFIX),
        ("vanishing-exact", "“vanishing-exact” is not a game that can be played", BAD_SUFFIX),
        ("5x5k4-misere-exact", "“5x5k4-misere-exact” is not a game that can be played", BAD_SUFFIX),
        (
            "chess e4",
            "“chess” is not a game that can be played",
            "the games are classic, four, vanishing, gomoku, ultimate, and boards such as 4x4k4, which is 4×4 with four in a row",
        ),
    ] {
        assert_eq!(read(typed), Err(format!("{place}: {cause}")));
    }
}

#[test]
fn a_record_may_be_16_kib_long() {
    assert_eq!(read(&format!("{:MAX_LENGTH$}", "b2")).as_deref(), Ok("classic b2"));
    assert_eq!(read(&" ".repeat(16_385)), Err("the record is longer than 16 KiB".into()));
}

fn text() -> impl Strategy<Value = String> {
    let pieces = ["a", "b2", "1", "0", "20", "x", "k", ".", " ", "-misere", "o-first", "ultimate", "è", "İ", "“", "\0"];
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..80).prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..8).prop_map(|pieces| pieces.concat()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_gets_a_short_printable_message(text in text()) {
        match read(&text) {
            Ok(written) => prop_assert_eq!(read(&written), Ok(written)),
            Err(message) => prop_assert!(message.len() < 400 && !message.contains(char::is_control)),
        }
    }
}
