use tictactoe_text::records;

use super::*;

#[test]
fn moves_are_read_whatever_stands_between_them() {
    for text in [
        "h8i9g7j10",
        "gomoku h8_i9_g7_j10",
        "gomoku_h8_i9_g7_j10",
        "h8-i9-g7-j10",
        "Gomoku: h8 → i9 → g7 → j10.",
        "1) h8 i9\n2) g7 j10",
        "1. h8 1... i9! 2. g7?! {a comment, with a1} 2...j10 $4 *",
        "1. h8 i9 2. g7 white 3. -- j10",
        "# From Tuesday\n```\ngomoku h8 i9\ng7 j10\n```",
        "gomoku%2Ch8%20i9%2cg7,j10",
        "#gomoku,h8,i9,g7,j10",
    ] {
        opens(text, "gomoku h8 i9 g7 j10", &[]);
    }
    opens("o-first b2_a1", "classic o-first b2 a1", &[]);
    assert!(read("gomoku h8 -- i9").is_err(), "a pass is not dropped");
}

#[test]
fn a_game_may_go_by_its_everyday_name() {
    opens("Five in a row: h8 i9", "gomoku h8 i9", &[]);
    opens("Exactly five h8", "gomoku-exact h8", &[]);
    opens("gomoku exact h8", "gomoku-exact h8", &[]);
    opens("Ultimate Tic-Tac-Toe: e5 d4", "ultimate e5 d4", &[]);
    opens("Tic-tac-toe:\nX..\n...\n...", "classic a3", &[]);
}

#[test]
fn each_move_may_name_its_mover_if_they_take_turns() {
    opens("X: b2, O: a1", "classic b2 a1", &[]);
    opens("vanishing\nO: 5\nX: 1", "vanishing o-first b2 a3", &[]);
    assert!(read("X: b2, X: a1").is_err() && read("X: b2 c3, O: a1").is_err());
}

#[test]
fn with_no_game_named_only_clear_five_in_a_row_is_taken_for_it() {
    opens("a1 b2 c3 f1", "gomoku a1 b2 c3 f1", &[]);
    opens("e5 d4 a1 b2 f6", "gomoku e5 d4 a1 b2 f6", &[Remark::MayBeUltimate]);
    for (text, number, cell) in
        [("b2 d1", 2, "d1"), ("h8 i9 g7", 1, "h8"), ("a1 b2 e5 d4", 3, "e5"), ("a1a2h8p1", 3, "h8")]
    {
        refuses(text, ImportError::UnnamedGame { number, cell: cell.parse().unwrap() });
    }
    assert_eq!(records::refusal(&read("h8 i9 g7 j10 i9").unwrap_err()), "move 5 (i9): that cell is taken");
}

#[test]
fn a_result_is_checked_against_the_board() {
    let record = format!("gomoku {FIVE}");
    for result in ["1-0", "1–0", "(1:0)", "X wins!", "*", "resigns"] {
        opens(&format!("{record} {result}"), &record, &[]);
    }
    opens(&format!("{record} 0-1"), &record, &[Remark::ResultDiffers]);
    for result in ["0-1", "1/2-1/2", "½-½", "draw"] {
        opens(&format!("b2 a1 {result}"), "classic b2 a1", &[Remark::EndedEarly]);
    }
    refuses("1-0", ImportError::NoMoves);
    refuses("?!", ImportError::NoMoves);
}

#[test]
fn of_several_games_the_first_is_opened() {
    opens("classic b2 a1\ngomoku h8\nclassic a1", "classic b2 a1", &[Remark::FirstOfSeveral(3)]);
    opens("b2 a1 *\nc3 a1 *", "classic b2 a1", &[Remark::FirstOfSeveral(2)]);
}

#[test]
fn digits_play_a_three_by_three_board_in_reading_order() {
    for text in ["5 1 9", "519", "5,1,9", "5-1-9", "5 1 9.", "1. 5 1 2. 9", "1.5 1\n2.9", "classic 5 1 9"] {
        opens(text, "classic b2 a3 c1", &[]);
    }
    opens("misere o-first 1 2", "classic-misere o-first a3 b3", &[]);
    opens("vanishing 5 1", "vanishing b2 a3", &[]);
    for text in ["4 0 8", "gomoku 7,7 8,8", "4x4k4 1 2", "(1,1) (2,3)", "7,8 6,9", "2,1, 3,4", "2 1, 3 4", "2, 1\n3, 4"]
    {
        refuses(text, ImportError::Numbers);
    }
    assert!(read("b2 5").is_err() && read("5 5").is_err() && read("123456789").is_err());
}

#[test]
fn other_notations_of_ultimate_are_refused() {
    for text in ["ultimate 55 51 15", "55 51 15", "ultimate 1. 5/5 5/1", "ultimate 4,4 4,0"] {
        refuses(text, ImportError::DigitPairs);
    }
    for text in ["ultimate 1. A1b2 B2a3", "ultimate a1-b2", "ultimate C/NW NW/C", "1. C/NW NW/C"] {
        refuses(text, ImportError::BoardThenCell);
    }
    opens("ultimate a1b2", "ultimate a1 b2", &[]);
}

#[test]
fn rules_that_are_not_played_are_named() {
    for (text, rule) in [("renju h8 i9", "Renju"), ("gomoku-swap2 h8", "Swap2"), ("gomoku soosorv-8 h8", "Soosorv")] {
        refuses(text, ImportError::UnplayedRule(rule));
    }
}

#[test]
fn what_is_no_record_is_told_so_in_a_players_words() {
    let words = records::refusal(&read("Your move!").unwrap_err());
    assert!(words.starts_with("“your” is not a move or the name of a game.") && words.contains("classic b2 a1"));
    refuses("Hi there", ImportError::NotARecord("hi".into()));
    refuses("[[1, 0, 2]]", ImportError::NotARecord("[[1".into()));
    refuses(" \n", ImportError::Empty);
    refuses(r#"{"version": 2}"#, ImportError::Save);
    let utf16: Vec<u8> = "b2 a1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import::read(&utf16), Err(ImportError::NotText));
}

#[test]
fn what_could_be_taken_for_a_game_is_refused_with_the_cause() {
    for (text, cause) in [
        ("https://www.playok.com/p/?g=gm100000001#38", "link holds no moves"),
        ("(;FF[4]GM[1]KM[6.5]RU[Japanese];B[dd];W[ll];B[dl];W[ld])", "looks like Go"),
        ("(;FF[4]GM[11]AP[HexGui]SZ[15];B[hh];W[ig];B[gg];W[hi])", "looks like Hex"),
        ("(;FF[4]GM[4]SZ[15]RU[5];B[hh];W[ig])", "Renju"),
        ("classic \u{430}1 b2", "is a Cyrillic letter. Type a Latin one, as in a1."),
        ("15\n15\n2\n7 7\n6 8", "from Yixin, which cannot be read here. Use a PSQ or SGF file"),
    ] {
        let words = records::refusal(&read(text).unwrap_err());
        assert!(words.contains(cause), "{text}: {words}");
    }
}

#[test]
fn a_cyrillic_letter_is_named_with_the_latin_one_to_type() {
    for (text, place, example) in
        [("С3", "1 (с3)", "c3"), ("gomoku h8 Н10i9", "2 (н10i9)", "h10"), ("б1", "1 (б1)", "b2")]
    {
        let words = records::refusal(&read(text).unwrap_err());
        assert!(
            words.starts_with(&format!("move {place}")) && words.ends_with(&format!("as in {example}.")),
            "{words}"
        );
    }
    assert!(!records::refusal(&read("b2 ход").unwrap_err()).contains("Cyrillic"));
}

#[test]
fn our_own_json_gives_its_record() {
    let answer = "{\"record\":\"gomoku h8\",\"moves\":[{\"cell\":\"a1\"}]}\n";
    opens(&answer.replace(',', ",\n  "), "gomoku h8", &[]);
    opens(&format!("{answer}{{\"error\":\"…\"}}\n{answer}"), "gomoku h8", &[Remark::FirstOfSeveral(2)]);
}

#[test]
fn digits_on_lines_are_not_taken_for_a_save_of_yixin() {
    refuses("20\n20\n1\n9 9", ImportError::YixinSave);
    opens("5\n9\n1\n2 3", "classic b2 c1 a3 b3 c3", &[]);
}

#[test]
fn four_in_a_row_is_read_by_its_everyday_names_and_in_columns() {
    for text in [
        "Four in a row: 445",
        "Connect Four d d e",
        "Four\u{a0}in\u{a0}a\u{a0}row\u{a0}445",
        "connect4 d1-d2-e1",
        "Connect 4: 4-4-5",
        "four\n1. d d\n2. e!",
        "four 445.",
        "four 1. d d 2. e",
        "four: 1) 4 4 2) 5.",
        "four: X: d, O: d, X: e",
        "https://example.org/#four,d1,d2,e1",
        "https://example.org/#four,445",
    ] {
        opens(text, "four d1 d2 e1", &[]);
    }
    opens("four 4, 4, 1.", "four d1 d2 a1", &[]);
    assert!(["four d 1 d 2", "four 5. d1"].map(read).iter().all(Result::is_err));
    refuses("four 4,1 4,2", ImportError::Numbers);
    opens("four 1212121 1-0", "four a1 b1 a2 b2 a3 b3 a4", &[]);
}
