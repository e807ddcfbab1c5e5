//! Records as people and other programs write them.

mod any_input;
mod diagrams;
mod links;
mod moves;
mod psq;
mod sgf;
mod tags;

use tictactoe_core::import::{self, ImportError, Imported, Remark};

const PSQ: &str = include_str!("../fixtures/records/game.psq");
const SGF: &str = include_str!("../fixtures/records/game.sgf");
const PLAYOK: &str = include_str!("../fixtures/records/playok.txt");
const UPGN: &str = include_str!("../fixtures/records/ultimate.upgn");

/// The moves of the first three, with which X wins.
const FIVE: &str = "c3 c12 d4 d12 e5 e12 f6 f12 g7";
/// X's last move makes six in a row.
const SIX: &str = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1";

/// Also checks that the text reads the same however it was saved.
#[track_caller]
fn read(text: &str) -> Result<Imported, ImportError> {
    let reading = import::read(text.as_bytes());
    let lf = text.replace("\r\n", "\n");
    for variant in [
        lf.replace('\n', "\r\n"),
        lf.replace('\n', "\r"),
        lf.replace('\n', "\n\n"),
        format!("\n\n{lf}\n\n"),
        format!("{lf}\n  \n"),
        format!("\u{feff}{text}"),
        text.to_uppercase(),
        text.to_lowercase(),
    ] {
        let other = import::read(variant.as_bytes());
        assert_eq!(other.as_ref().ok(), reading.as_ref().ok(), "{variant:?}: {other:?}");
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
        assert_eq!(import::read(&utf16), reading, "in UTF-16: {text:?}");
    }
    reading
}

#[track_caller]
fn opens(text: &str, record: &str, remarks: &[Remark]) {
    let imported = read(text).and_then(Imported::whole).map(|it| (it.record.to_string(), it.remarks));
    assert_eq!(imported, Ok((record.into(), remarks.into())), "{text:?}");
}

#[track_caller]
fn refuses(text: &str, error: ImportError) {
    assert_eq!(read(text), Err(error), "{text:?}");
}

/// Each move on 15×15 as its column and its row from the top, from 0.
fn points(moves: &str) -> impl Iterator<Item = (u8, u8)> {
    moves.split(' ').map(|name| name.parse::<tictactoe_core::rules::Cell>().unwrap()).map(|it| (it.col, 14 - it.row))
}
