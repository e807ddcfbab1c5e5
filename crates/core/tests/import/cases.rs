//! Files that could be taken for another game than the one they hold.

use tictactoe_text::records;

use super::*;

fn read_case(name: &str) -> Result<Imported, ImportError> {
    import::read(&std::fs::read(format!("{}/tests/fixtures/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

#[test]
fn each_opens_as_the_game_that_it_holds() {
    for (name, record) in [
        ("playok-link.txt", "gomoku-exact h8 i9 g7 j10 g9"),
        ("gomocalc-short.txt", "gomoku h8 i9 g7"),
        ("shift-jis-comment.sgf", &format!("gomoku {FIVE}")),
        ("shift-jis-name.sgf", "19x19k5 j10 k9"),
        ("utf16.txt", "classic b2 a1 c3"),
        ("our-own-json.txt", "classic b2 a1"),
    ] {
        assert_eq!(read_case(name), Ok(Imported::of(record.parse().unwrap())), "{name}");
    }
}

#[test]
fn or_is_refused_with_the_cause() {
    for (name, cause) in [
        ("playok-stored-game.txt", "link holds no moves"),
        ("unrelated-link.txt", "link holds no moves"),
        ("go.sgf", "looks like Go"),
        ("hex.sgf", "looks like Hex"),
        ("rule-number.sgf", "Renju"),
        ("cyrillic-a.txt", "is a Cyrillic letter. Type a Latin one, as in a1."),
        ("yixin.sav", "from Yixin, which cannot be read here. Use a PSQ or SGF file"),
    ] {
        let words = records::refusal(&read_case(name).unwrap_err());
        assert!(words.contains(cause), "{name}: {words}");
    }
}
