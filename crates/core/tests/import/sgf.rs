use tictactoe_core::import::{MAX_DEPTH, MAX_SIZE};

use super::*;

fn sgf(root: &str, moves: &str) -> String {
    let node = |((col, row), colour)| format!(";{colour}[{}{}]\n", char::from(b'a' + col), char::from(b'a' + row));
    format!("(;{root}\n{})", points(moves).zip(["B", "W"].into_iter().cycle()).map(node).collect::<String>())
}

#[test]
fn the_first_variation_of_the_first_game_is_read() {
    opens(SGF, &format!("gomoku {FIVE}"), &[]);
    for text in [
        "(;B[hh];W[ig])",
        "(;20240101;B[hh]W[ig];)",
        "(;GM[1]SZ[15];;B[hh]LB[aa:B\\[cc\\]][bb:x]C[;W[aa\\]\\\\](;W[ig](;B[]))(;W[aa];B[bb]))",
        "From: Ada (;\n( ; GaMe [11] SiZe [15:15] ; Black [hh] ; White [ig] ; B [tt] )\n-- \nAda",
        "(;GM[5]AB[hh][aa]AE[aa];W[ig])",
    ] {
        opens(text, "gomoku h8 i9", &[]);
    }
    opens("(;GM[4]SZ[20:7];W[tg];B[aa])", "20x7k5 o-first t1 a7", &[]);
    opens("(;B[hh]C[(;B[aa\\])])\n(;B[aa])(;B[bb]", "gomoku h8", &[Remark::FirstOfSeveral(3)]);
}

/// A game of two moves, each with this comment.
fn commented(root: &str, comment: &[u8]) -> Result<String, ImportError> {
    let file = [b"(;", root.as_bytes(), b";B[hh]C[", comment, b"];W[ig]C[", comment, b"])"].concat();
    import::read(&file).map(|it| it.record.to_string())
}

#[test]
fn a_comment_may_be_in_any_encoding_that_keeps_ascii() {
    for root in ["", "CA[UTF-8]", "CA[unheard-of]", "CA[GB2312]"] {
        for comment in [&b"caf\xe9"[..], b"\\[\xba\xda\\] 1", b"\xff\0"] {
            assert_eq!(commented(root, comment).as_deref(), Ok("gomoku h8 i9"), "{root} {comment:?}");
        }
    }
}

#[test]
fn half_a_character_that_looks_like_a_bracket_or_an_escape_needs_its_encoding_named() {
    for (encoding, comment) in [
        ("Shift_JIS", &b"\x95\x5c"[..]),
        ("SJIS", b"\x89\xc2\x94\x5c"),
        ("Shift_JIS", b"\x83\x5d\x83\x5d."),
        ("Shift_JIS", b"(\x83\x5d)\n1"),
        ("gb2312", b"\xd5\x5c"),
        ("Big5", b"\xb3\x5c"),
    ] {
        assert_eq!(commented(&format!("CA[{encoding}]"), comment).as_deref(), Ok("gomoku h8 i9"), "{comment:?}");
        for root in ["", "CA[UTF-8]", "CA[ISO-8859-1]"] {
            assert_eq!(commented(root, comment), Err(ImportError::UnclearEncoding), "{root} {comment:?}");
        }
    }
    let named = import::read(b"(;GM[4]CA[Shift_JIS]GN[\x94\x5c]SZ[19];B[jj])");
    assert_eq!(named.unwrap().record.to_string(), "19x19k5 j10", "the name must not swallow the size");
    // Some programs escape the second half as if it were a backslash.
    assert_eq!(commented("CA[Shift_JIS]", b"\x95\x5c\\"), Err(ImportError::UnclearEncoding));
}

#[test]
fn pasted_text_is_not_decoded_again_as_its_file_was() {
    opens("(;CA[GB2312];B[hh]C[黑];W[ig]C[\\[白\\] Ada [5k\\]])", "gomoku h8 i9", &[]);
}

#[test]
fn stones_that_are_set_up_get_an_order() {
    opens("(;AB[aa:ba]AW[ao][bo];B[hh])", "gomoku a15 a1 b15 b1 h8", &[Remark::OrderMadeUp]);
    opens("(;AB[aa]AW[ao]PL[W])", "gomoku o-first a1 a15", &[]);
    refuses("(;AB[aa:ca];W[hh])", ImportError::Unreachable);
    refuses("(;AB[aa];B[hh])", ImportError::OutOfTurn { number: 2 });
    refuses("(;B[hh];AE[hh])", ImportError::Edited);
}

#[test]
fn the_rule_and_the_result_are_heeded() {
    opens(&sgf("RU[1]", SIX), &format!("gomoku-exact {SIX}"), &[]);
    opens(&sgf("RU[Freestyle]RE[B+1]", SIX), &format!("gomoku {SIX}"), &[]);
    opens(&sgf("RE[W+]", SIX), &format!("gomoku {SIX}"), &[Remark::LongLineWon, Remark::ResultDiffers]);
    for (result, remarks) in [("黑胜", &[][..]), ("白胜", &[Remark::ResultDiffers])] {
        opens(&sgf(&format!("RE[{result}]"), FIVE), &format!("gomoku {FIVE}"), remarks);
    }
    for (name, rule) in [
        ("Renju", "Renju"),
        ("4", "Renju"),
        ("6", "Renju"),
        ("9", "Caro"),
        ("Gomoku Swap2", "Swap2"),
        ("Taraguchi-10", "Taraguchi"),
    ] {
        refuses(&sgf(&format!("RU[{name}]"), FIVE), ImportError::UnplayedRule(rule));
    }
}

#[test]
fn other_games_are_refused() {
    refuses("(;GM[2]SZ[8];B[dc])", ImportError::OtherGame);
    refuses("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])", ImportError::LooksLikeGo);
    let five = ";B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])";
    refuses(&format!("(;SZ[9]KM[7.5]{five}"), ImportError::LooksLikeGo);
    opens(&format!("(;SZ[9]KM[]HA[0]{five}"), "9x9k5 a9 b9 a8 b8 a7 b7 a6 b6 a5", &[]);
    refuses("(;B[pd];W[dp])", ImportError::LooksLikeGo);
    refuses("(;SZ[9];B[aa];W[ab];B[aa])", ImportError::LooksLikeGo);
    opens("(;GM[1]SZ[19];B[jj])", "19x19k5 j10", &[Remark::MayBeGo]);
    opens("(;GM[1];B[dd])", "gomoku d12", &[Remark::MayBeGo]);
    opens("(;GM[1]SZ[15]KM[7.5];B[hh])", "gomoku h8", &[]);
    refuses("(;GM[11]SZ[11];B[f6];W[swap-pieces])", ImportError::LooksLikeHex);
    refuses("(;5A[]SZ[15];B[hh])", ImportError::UnplayedRule("Renju"));
    refuses("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])", ImportError::UnplayedRule("Renju"));
    refuses("(;GM[4];B[pd];W[dp])", ImportError::NoBoardSize);
    refuses("(;GM[4]SZ[25];B[aa])", ImportError::BoardSize);
    assert!(read(&sgf("GM[1]SZ[19]", FIVE)).is_ok_and(|it| it.record.is_over()));
}

#[test]
fn damage_is_named() {
    for text in ["(;B[hh];W[i", "(;B[hh];W", "(;B[hh](;W[ig])"] {
        refuses(text, ImportError::CutShort);
    }
    refuses("(;B[h8])", ImportError::Garbled("h8".into()));
    refuses("(;B[hh];W[];B[ig])", ImportError::OutOfTurn { number: 2 });
    refuses("(;GM[4])", ImportError::NoMoves);
    assert!(read("(;SZ[15];B[hh];W[zz])").is_ok_and(|it| it.breach.is_some()));
}

#[test]
fn depth_and_size_have_limits() {
    let nested = |depth: usize| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    opens(&nested(MAX_DEPTH), "gomoku h8", &[]);
    refuses(&nested(MAX_DEPTH + 1), ImportError::TooDeep);
    assert_eq!(import::read(&vec![b'('; MAX_SIZE]), Err(ImportError::TooDeep));
    let padded = |size: usize| import::read((SGF.to_owned() + &" ".repeat(size - SGF.len())).as_bytes()).err();
    assert_eq!([MAX_SIZE, MAX_SIZE + 1].map(padded), [None, Some(ImportError::TooLarge)]);
}
