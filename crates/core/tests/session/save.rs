use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tictactoe_core::coach::PuzzleSet;
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::save::{LoadError, MAX_SIZE, Preferences, Saved, Theme};
use tictactoe_core::session::{FirstMove, Rival, Side};

use super::*;

const FIXTURE: &str = include_str!("../fixtures/save-v1.json");

fn load(text: &str) -> Result<Saved, LoadError> {
    Saved::from_bytes(text.as_bytes())
}

fn document() -> Value {
    serde_json::from_str(FIXTURE).unwrap()
}

fn with(pointer: &str, value: Value) -> Result<Saved, LoadError> {
    let mut document = document();
    *document.pointer_mut(pointer).unwrap() = value;
    load(&document.to_string())
}

#[test]
fn version_one_opens_with_everything_in_it() {
    let Saved { preferences, mut session, solved_puzzles } = load(FIXTURE).unwrap();
    let (theme, window) = (Theme::HighContrast, Some([900, 640]));
    assert_eq!(preferences, Preferences { theme, reduced_motion: true, move_values: true, muted: true, window });
    assert!(solved_puzzles[&PuzzleSet::WinNow].contains("classic a1b1/a2b2"));
    let settings =
        Settings { opponent: Opponent::Computer, level: Level::Hard, first_move: FirstMove::Loser, player: Mark::O };
    assert_eq!((session.settings(), session.score()), (settings, [3, 5, 2]));

    let history = session.history();
    let rounds: Vec<_> = history.rounds.iter().map(|it| (it.against.rival(), it.winner(), it.ended - NOW)).collect();
    let master = Rival::Computer(Level::Master);
    assert_eq!(rounds, [(Rival::Mixed, Some(Mark::O), 300), (master, Some(Mark::X), 200), (Rival::Friend, None, 100)]);
    assert_eq!((history.totals[1].against, history.totals[1].losses), (master, 2));

    assert_eq!((session.side(), session.record().as_str()), (Some(Side::Retry), "classic b2"));
    for (action, record) in [
        (Action::CloseSide, "ultimate e5 d4"),
        (Action::CloseSide, "5x5k4 o-first c3 b2"),
        (Action::Undo, "5x5k4 o-first"),
        (Action::Undo, "5x5k4 o-first a1"),
        (Action::Redo, "5x5k4 o-first"),
        (Action::Redo, "5x5k4 o-first c3 b2"),
        (Action::Redo, "5x5k4 o-first c3 b2 c4 c2"),
    ] {
        session.act(action);
        assert_eq!(session.record(), record);
    }
    session.act(Action::Redo);
    assert_eq!((session.round().forfeited_by(), session.score()), (Some(Mark::O), [4, 5, 2]));
}

#[test]
fn version_one_is_what_gets_written() {
    let written = load(FIXTURE).unwrap().to_text().unwrap();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), document());
}

#[test]
fn a_file_that_an_editor_saved_again_opens_as_before() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{FIXTURE}").encode_utf16().flat_map(unit).collect();
    let copies: [Vec<u8>; 6] = [
        format!("\u{feff}{FIXTURE}").into(),
        FIXTURE.replace('\n', "\r\n").into(),
        format!("\n{}\n\n", FIXTURE.replace("  ", "\t")).into(),
        // On one line, with the keys sorted.
        document().to_string().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for copy in copies {
        assert_eq!(Saved::from_bytes(&copy), Ok(load(FIXTURE).unwrap()));
    }
}

#[test]
fn a_newer_version_is_told_from_damage() {
    assert_eq!(load(r#"{"session": "anything", "version": 2}"#), Err(LoadError::Newer(2)));
    assert_eq!(Saved::from_bytes(&vec![b' '; MAX_SIZE as usize + 1]), Err(LoadError::TooLarge));
    let deep = format!(r#"{{"version": 1, "session": {}"#, "[".repeat(100_000));
    for text in ["", "[2]", "{}", r#"{"version": 0}"#, r#"{"version": 1}"#, r#"{"version": "2"}"#, &deep] {
        assert!(matches!(load(text), Err(LoadError::Damaged(_))), "{text}");
    }
    for length in 0..FIXTURE.trim_end().len() {
        assert!(matches!(load(&FIXTURE[..length]), Err(LoadError::Damaged(_))));
    }
}

#[test]
fn rounds_are_checked_by_replaying_them() {
    for (pointer, value, cause) in [
        ("/session/round/steps/5/move", json!("c3"), "that cell is taken"),
        ("/session/round/steps/0", json!({"forfeit": "x"}), "the game is already over"),
        ("/session/round/taken", json!(8), "there is nothing to redo"),
        ("/session/pasted/steps/1/move", json!("a1"), "the move must be in the centre board"),
        ("/session/history/rounds/0/record", json!("21x3k3"), "the width must be from 3 to 20"),
    ] {
        let message = with(pointer, value).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_message_about_damage_is_short_and_plain() {
    let message = with("/preferences/theme", json!("\u{1b}[2J".repeat(999))).unwrap_err().to_string();
    assert!(message.len() <= 200 && !message.contains('\u{1b}'), "{message}");
    assert_eq!(load(&FIXTURE[..40]).unwrap_err().to_string(), "it is cut short");
    assert_eq!(load("{\n  oops").unwrap_err().to_string(), "it is garbled at line 2, column 3");
}

fn pointers(value: &Value, path: String) -> Vec<String> {
    let inner: Vec<String> = match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| pointers(it, format!("{path}/{key}"))).collect(),
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(it, at)| pointers(it, format!("{path}/{at}"))).collect()
        }
        _ => Vec::new(),
    };
    [inner, vec![path]].concat()
}

/// Goes through every kind of action, and checks after each that the session can be saved and opened again.
fn exercise(mut saved: Saved) {
    let first_move = |first_move| Action::Configure(Settings { first_move, ..Settings::default() });
    for _ in 0..3 {
        let actions = [
            first_move(FirstMove::X),
            Action::Undo,
            Action::Redo,
            Action::Play(saved.session.position().legal_moves().pop().unwrap_or(cell("a1"))),
            Action::ResetRound,
            first_move(FirstMove::O),
            Action::Undo,
            Action::Forfeit(Mark::X),
            Action::CloseSide,
            Action::NewRound,
        ];
        for action in actions {
            if saved.session.apply(action, i64::MAX).is_ok() {
                let reloaded = load(&saved.to_text().unwrap()).unwrap().session;
                assert_eq!((reloaded.round(), reloaded.history()), (saved.session.round(), saved.session.history()));
            }
        }
    }
    saved.session.act(Action::PickGame(Game::CLASSIC));
    saved.session.play(TIE);
}

#[test]
fn absurd_values_are_refused_or_played_on_from() {
    let numbers = [json!(0), json!(-1), json!(u32::MAX), json!(u64::MAX), json!(i64::MIN), json!(1e300)];
    let others = [json!(null), json!([]), json!({}), json!("x"), json!("z255"), json!(TIE), json!("5x5k4 e5 e4")];
    let mut opened = 0;
    for pointer in pointers(&document(), String::new()) {
        for value in numbers.iter().chain(&others) {
            if let Ok(saved) = with(&pointer, value.clone()) {
                exercise(saved);
                opened += 1;
            }
        }
    }
    assert!(opened > 50, "{opened}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..200), mark in 0..4_usize) {
        let marks: [&[u8]; 4] = [b"", b"{", b"\xff\xfe", b"\xfe\xff"];
        let is_damaged = matches!(Saved::from_bytes(&[marks[mark], &bytes].concat()), Err(LoadError::Damaged(_)));
        prop_assert!(is_damaged);
    }

    #[test]
    fn a_changed_byte_is_refused_or_played_on_from(at in 0..FIXTURE.len(), byte in any::<u8>()) {
        let mut bytes = FIXTURE.as_bytes().to_vec();
        bytes[at] = byte;
        Saved::from_bytes(&bytes).into_iter().for_each(exercise);
    }
}
