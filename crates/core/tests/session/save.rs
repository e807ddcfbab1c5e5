use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tictactoe_core::learn::{DailyLog, Progress, PuzzleSet, Trainer};
use tictactoe_core::save::{self, Damage, LeftOut, LoadError, MAX_SIZE, Opened, Theme};
use tictactoe_core::session::{MOST_STEPS, ROUNDS_KEPT};

use super::*;
use crate::migration::{EVERY_FIELD, VERSION_2, win_now_keys};

const FIXTURE: &str = include_str!("../fixtures/save-v3.json");

fn load(text: &str) -> Result<Opened, LoadError> {
    save::open(text.as_bytes())
}

fn document(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn with(text: &str, pointer: &str, value: Value) -> Result<Opened, LoadError> {
    let mut document = document(text);
    *document.pointer_mut(pointer).unwrap() = value;
    load(&document.to_string())
}

#[test]
fn version_three_opens_with_everything_in_it_and_is_what_gets_written() {
    let Opened { saved, version, left_out } = load(FIXTURE).unwrap();
    assert_eq!((version, left_out, document(&saved.to_text())), (3, vec![], document(FIXTURE)));
    let mut session = saved.profile.session;
    assert_eq!((session.score(), session.history().rounds().len()), ([2, 5, 3], 8));
    session.act(Action::CloseSide);
    session.act(Action::ReturnToSide(0));
    assert_eq!((session.purpose(), session.can_change_move()), (Some(Purpose::Link), true));
    session.meet(Seat::Here);
    assert_eq!((session.record().as_str(), session.score()), ("classic b2 c3", [1, 0, 2]));
}

#[test]
fn a_secret_can_be_taken_out_of_a_save_even_if_it_is_cut_short() {
    let secret = "000102030405060708090a0b0c0d0e0f";
    let cut_short = &FIXTURE[..FIXTURE.find(secret).unwrap() + 20];
    for text in [FIXTURE, cut_short] {
        assert!(save::has_secrets(text) && !save::without_secrets(text).contains(&secret[..8]));
    }
    assert_eq!(
        load(&save::without_secrets(FIXTURE)).unwrap().saved.profile.session,
        load(FIXTURE).unwrap().saved.profile.session
    );
}

/// Safari allows a site 5 MB, and may count two bytes to a character.
#[test]
fn a_full_history_of_long_rounds_fits_in_a_browsers_storage() {
    let moves = longest_record().moves()[..60].iter().map(|cell| format!(" {cell}")).collect::<String>();
    let record = format!("20x20k6 o-first{moves}");
    let past = json!({"record": record, "forfeited_by": "x", "player": "x", "against": "friend", "names": ["Александра", "Konstantin"], "ended": NOW});
    let full = json!({"version": 3, "session": {"history": {"rounds": vec![past; ROUNDS_KEPT]}}});
    let Opened { saved, left_out, .. } = load(&full.to_string()).unwrap();
    assert_eq!((left_out, saved.profile.session.history().rounds().len()), (vec![], 5000));
    assert!(2 * saved.to_text().chars().count() < 4_000_000);
}

#[test]
fn a_file_that_an_editor_saved_again_opens_as_before() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{FIXTURE}").encode_utf16().flat_map(unit).collect();
    let copies: [Vec<u8>; 6] = [
        format!("\u{feff}{FIXTURE}").into(),
        FIXTURE.replace('\n', "\r\n").into(),
        format!("\n{}\n\n", FIXTURE.replace("  ", "\t")).into(),
        // On one line, with the keys sorted.
        document(FIXTURE).to_string().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for copy in copies {
        assert_eq!(save::open(&copy), Ok(load(FIXTURE).unwrap()));
    }
}

#[test]
fn a_newer_version_is_told_from_damage() {
    assert_eq!(load(r#"{"session": "anything", "version": 4}"#), Err(LoadError::Newer));
    assert_eq!(save::open(&vec![b' '; MAX_SIZE as usize + 1]), Err(LoadError::Damaged(Damage::TooLarge)));
    let deep = format!(r#"{{"version": 1, "session": {}"#, "[".repeat(100_000));
    for text in ["", "[2]", "{}", r#"{"version": 0}"#, r#"{"version": 1}"#, r#"{"version": "2"}"#, &deep] {
        assert!(matches!(load(text), Err(LoadError::Damaged(_))), "{text}");
    }
    for length in 0..FIXTURE.trim_end().len() {
        assert!(matches!(load(&FIXTURE[..length]), Err(LoadError::Damaged(_))));
    }
}

#[test]
fn of_a_field_given_twice_the_last_counts() {
    assert_eq!(load(&FIXTURE.replace(r#""theme":"#, r#""theme": "night", "theme":"#)), load(FIXTURE));
}

#[test]
fn damage_is_named() {
    assert_eq!(load(&FIXTURE[..40]), Err(LoadError::Damaged(Damage::CutShort)));
    assert_eq!(load("{\n  oops"), Err(LoadError::Damaged(Damage::Garbled { line: 2, column: 3 })));
    assert_eq!(save::open(b"\xff\x00\x80"), Err(LoadError::Damaged(Damage::NotText)));
}

#[test]
fn one_bad_part_is_left_out_and_named_and_the_rest_is_kept() {
    for (pointer, value, part) in [
        ("/preferences/theme", json!("NIGHT"), LeftOut::Theme),
        ("/preferences/muted", json!("yes"), LeftOut::Preferences),
        ("/preferences/window", json!([1]), LeftOut::WindowSize),
        ("/session/settings/first_move", json!(3), LeftOut::Choices),
        ("/session/round/steps/5/move", json!("c3"), LeftOut::Round),
        ("/session/round/steps/6", json!({"forfeit": "z"}), LeftOut::Round),
        ("/session/pasted/steps/1/move", json!("a1"), LeftOut::SideRound),
        ("/session/retry", json!(7), LeftOut::SideRound),
        ("/session/history/totals/0/game", json!("chess"), LeftOut::Totals),
        ("/session/history/rounds/0/record", json!("21x3k3"), LeftOut::PastRounds),
        ("/solved_puzzles/five-by-five", json!(["\u{1b}"]), LeftOut::SolvedPuzzles),
    ] {
        let Opened { saved: Saved { preferences, profile: Profile { session, details, .. }, .. }, left_out, .. } =
            with(EVERY_FIELD, pointer, value).unwrap();
        assert_eq!(left_out, [part], "{pointer}");
        let lost = |it| usize::from(part == it);
        let history = session.history();
        assert_eq!(
            [history.totals.len() + lost(LeftOut::Totals), history.rounds().len() + lost(LeftOut::PastRounds)],
            [3, 3]
        );
        assert_eq!(session.scored_round().position().to_string(), "5x5k4 o-first c3 b2");
        assert_eq!((session.score(), win_now_keys(&session).len()), ([3, 5, 2], 1));
        assert_eq!((preferences.theme == Theme::Night, details.move_values), (part == LeftOut::Theme, true));
    }
}

#[test]
fn a_bad_cursor_or_an_absurd_window_keeps_the_scores_and_the_round() {
    let opened = |text: &str| {
        let Opened { saved, left_out, .. } = load(text).unwrap();
        assert_eq!((saved.profile.session.score(), saved.profile.session.record().as_str()), ([2, 0, 1], "classic b2"));
        (left_out, saved.preferences.window)
    };
    assert_eq!(opened(include_str!("../fixtures/save-bad-cursor.json")), (vec![LeftOut::PlaceInRound], None));
    assert_eq!(opened(include_str!("../fixtures/save-bad-window.json")), (vec![], Some([u16::MAX, 500])));
}

#[test]
fn a_round_that_cannot_be_read_at_all_spares_the_scores_and_history() {
    let Opened { saved, left_out, .. } = with(EVERY_FIELD, "/session/round/start", json!("chess")).unwrap();
    assert_eq!(
        (left_out, saved.profile.session.score(), saved.profile.session.kept().len()),
        (vec![LeftOut::Round], [3, 5, 2], 3)
    );
}

/// A full 20×20 board, laid like bricks so that no line is made.
fn longest_record() -> Position {
    let mut record = position("20x20k6-misere o-first");
    let (xs, os): (Vec<Cell>, Vec<Cell>) = record.game().cells().partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    xs.into_iter().zip(os).flat_map(|(x, o)| [x, o]).for_each(|cell| record.play(cell).unwrap());
    record
}

#[test]
fn limits_are_applied_on_loading() {
    let mut old = document(EVERY_FIELD);
    let session = &mut old["session"];
    let (past, total) = (session["history"]["rounds"][0].clone(), session["history"]["totals"][0].clone());
    session["history"] = json!({"rounds": vec![past; 20_000], "totals": vec![total; 20_000]});
    let steps: Vec<Value> = (0..9000).flat_map(|_| [json!({"clear": "x"}), json!({"move": "b2"})]).collect();
    session["round"] = json!({"start": "classic", "taken": steps.len() - 4000, "steps": steps});
    let Opened { saved, left_out, .. } = load(&old.to_string()).unwrap();
    assert_eq!(left_out, [LeftOut::Round, LeftOut::PastRounds]);
    let history = saved.profile.session.history();
    assert_eq!((history.rounds().len(), history.totals.values().next().unwrap().wins), (ROUNDS_KEPT, 20_000));
    assert_eq!(saved.profile.session.scored_round().position().to_string(), "classic b2");
    assert!(saved.to_text().len() < 700_000);
}

#[test]
fn the_largest_save_within_the_limits_can_be_read_again() {
    let (record, master) = (longest_record(), json!({"computer": "master"}));
    let games: Vec<Game> = grids().chain([Game::Four, Game::Ultimate, Game::Vanishing]).collect();
    let levels = ["auto", "easy", "medium", "hard", "master"].map(|level| json!({"computer": level}));
    let tallies = |others: &[&str]| -> Vec<Value> {
        let rivals = levels.iter().cloned().chain(others.iter().map(|name| json!(name)));
        let tally = |game, against| json!({"game": game, "against": against, "wins": u32::MAX, "ties": u32::MAX, "losses": u32::MAX});
        rivals.flat_map(|against| games.iter().map(move |game| tally(game, against.clone()))).collect()
    };
    let round = json!({"start": record.truncated(399), "steps": vec![json!({"clear": "x", "player": "x", "against": master}); MOST_STEPS]});
    let past = json!({"kind": "retry", "record": record, "forfeited_by": "x", "player": "x", "against": master, "ended": i64::MIN, "given": 399, "goal": "win-within-65535"});
    let names = ["mistakes", "win-now", "block", "make-fork", "stop-fork", "win-in-three"];
    let longest_key = record.truncated(399).key();
    let keys =
        |set| (0..Progress::most_keys(set)).map(|number| format!("{longest_key}{number:04} hinted")).collect::<Value>();
    let solved: serde_json::Map<_, _> = names.into_iter().map(String::from).zip(PuzzleSet::ALL.map(keys)).collect();
    let days = (0..DailyLog::MOST_DAYS as i32).map(
        |day| json!({"day": i32::MIN + day, "misses": 255, "hinted": false, "solved": i64::MIN, "game": "vanishing"}),
    );
    let learning = json!({"daily": days.collect::<Value>()});
    let largest = json!({"version": 2, "solved_puzzles": solved, "learning": learning, "session": {
        "scoreboards": tallies(&["friend", "elsewhere"]),
        "round": round,
        "dials": games.iter().map(|game| json!({"game": game, "strength": 100, "turns": 255})).collect::<Value>(),
        "sides": [{"kind": "pasted", "round": round}, {"kind": "retry", "round": round}],
        "history": {"totals": tallies(&["friend", "elsewhere"]), "rounds": vec![past; ROUNDS_KEPT]},
    }});
    let opened = load(&largest.to_string()).unwrap();
    assert_eq!(opened.left_out, []);
    let mut latest: Value = serde_json::from_str(&opened.saved.to_text()).unwrap();
    latest["trainer"] = json!({
        "solved": (0..Trainer::MOST_SOLVED).map(|number| format!("{longest_key}{number:04}")).collect::<Value>(),
        "missed": vec![format!("0 block {}", record.truncated(399)); Trainer::MOST_MISSED],
    });
    let opened = load(&latest.to_string()).unwrap();
    let again = load(&opened.saved.to_text()).unwrap();
    assert!(opened.left_out.is_empty() && again.left_out.is_empty() && again.saved == opened.saved);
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
fn exercise(Opened { mut saved, .. }: Opened) {
    let first_move = |first_move| Action::Configure(Settings { first_move, ..Settings::default() });
    for _ in 0..3 {
        let actions = [
            first_move(FirstMove::X),
            Action::Undo,
            Action::Redo,
            Action::Play(saved.profile.session.position().legal_moves().pop().unwrap_or(cell("a1"))),
            Action::ResetRound,
            first_move(FirstMove::O),
            Action::Undo,
            Action::Forfeit(Mark::X),
            Action::CloseSide,
            Action::NewRound,
            Action::OpenLink(sent("ultimate e5 d4 a1")),
            Action::Start,
            saved.profile.session.history().rounds().next().cloned().map_or(Action::Undo, Action::ResumeFromHistory),
        ];
        for action in actions {
            if saved.profile.session.apply(Author::Here, action, i64::MAX).is_ok() {
                let reloaded = saved.profile.session.reopened();
                assert_eq!(
                    (reloaded.round(), reloaded.history()),
                    (saved.profile.session.round(), saved.profile.session.history())
                );
            }
            if let Some(side) = saved.profile.session.side() {
                assert!(side.refutation().is_none() || side.is_settled());
            }
        }
    }
    saved.profile.session.act(Action::PickGame(Game::CLASSIC));
    saved.profile.session.play(TIE);
}

#[test]
fn absurd_values_are_refused_or_played_on_from() {
    let numbers = [json!(0), json!(-1), json!(u32::MAX), json!(u64::MAX), json!(i64::MIN), json!(1e300)];
    let others = [json!(null), json!([]), json!({}), json!("x"), json!("z255"), json!(TIE), json!("5x5k4 e5 e4")];
    let (mut opened, mut exercised) = (0, HashSet::new());
    for (text, pointer) in [EVERY_FIELD, VERSION_2, FIXTURE]
        .into_iter()
        .flat_map(|text| pointers(&document(text), String::new()).into_iter().map(move |it| (text, it)))
    {
        for value in numbers.iter().chain(&others) {
            if let Ok(saved) = with(text, &pointer, value.clone()) {
                opened += 1;
                // Most bad values are left out, which gives the same game as another bad value did.
                if exercised.insert(format!("{:?}", saved.saved)) {
                    exercise(saved);
                }
            }
        }
    }
    assert!(opened > 2000, "{opened}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..200), mark in 0..4_usize) {
        let marks: [&[u8]; 4] = [b"", b"{", b"\xff\xfe", b"\xfe\xff"];
        let is_damaged = matches!(save::open(&[marks[mark], &bytes].concat()), Err(LoadError::Damaged(_)));
        prop_assert!(is_damaged);
    }

    #[test]
    fn a_changed_byte_is_refused_or_played_on_from(at in 0..FIXTURE.len(), byte in any::<u8>()) {
        let mut bytes = FIXTURE.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(opened) = save::open(&bytes) {
            exercise(opened);
        }
    }
}
