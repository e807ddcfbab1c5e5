//! What earlier releases saved opens whole.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tictactoe_core::learn::{Goal, PuzzleSet, Solved, Source, Verdict};
use tictactoe_core::rules::Outcome;
use tictactoe_core::save::{self, Preferences, Theme};
use tictactoe_core::session::{FirstTo, Kind, Rival};

use super::*;

/// Written by hand, with every field. The other two were made by playing the released window.
pub const EVERY_FIELD: &str = include_str!("../fixtures/save-v1.json");
const FINISHED: &str = include_str!("../fixtures/save-v1-finished.json");
pub const VERSION_2: &str = include_str!("../fixtures/save-v2.json");
const SIDE_ROUNDS: &str = include_str!("../fixtures/save-v1-side-rounds.json");

/// The game as it is on the second start, once it has been written in the latest version.
#[track_caller]
pub fn migrated(text: &str) -> Saved {
    let opened = save::open(text.as_bytes()).unwrap();
    assert_eq!((opened.version < save::VERSION, opened.left_out), (true, vec![]));
    let again = save::open(opened.saved.to_text().as_bytes()).unwrap();
    assert_eq!((again.version, again.left_out, &again.saved), (save::VERSION, vec![], &opened.saved));
    again.saved
}

/// The solved puzzles of the first set, as they would be saved.
pub fn win_now_keys(session: &Session) -> Vec<String> {
    let mut document: Value = serde_json::from_str(&session.text()).unwrap();
    serde_json::from_value(document["solved_puzzles"]["win-now"].take()).unwrap()
}

#[track_caller]
fn walk(session: &mut Session, steps: &[(Action, &str)]) {
    for (action, record) in steps {
        session.act(action.clone());
        assert_eq!(session.record(), *record);
    }
}

#[test]
fn every_field_arrives() {
    let Saved { preferences, profile: Profile { mut session, details, .. }, .. } = migrated(EVERY_FIELD);
    assert!(details.move_values);
    let (theme, window) = (Theme::HighContrast, Some([900, 640]));
    assert_eq!(
        preferences,
        Preferences { theme, reduced_motion: Some(true), muted: true, window, ..Preferences::default() }
    );
    assert_eq!(win_now_keys(&session), ["classic a1b1/a2b2"]);
    let settings =
        Settings { opponent: Opponent::Computer, level: Level::Hard, first_move: FirstMove::Loser, player: Mark::O };
    assert_eq!((session.settings(), session.score()), (settings, [3, 5, 2]));

    let history = session.history();
    let rounds: Vec<_> = history.rounds().map(|it| (it.rival(), it.outcome().unwrap(), it.ended - NOW)).collect();
    let (master, friend) = (Rival::Computer(Level::Master), Rival::Friends(Default::default()));
    let won = Outcome::Won;
    assert_eq!(
        rounds,
        [(by_mark(), won(Mark::O), 300), (master.clone(), won(Mark::X), 200), (friend, Outcome::Tie, 100)]
    );
    assert_eq!(history.totals[&(Game::CLASSIC, master)].losses, 2);
    assert_eq!(history.totals[&(Game::GOMOKU, by_mark())].by_mark(Mark::O).o, 2);
    assert!(history.own_rounds().iter().all(|(record, own)| record.game() != Game::GOMOKU || own.is_empty()));

    assert_eq!((session.purpose(), session.record().as_str()), (Some(Purpose::Retry(None)), "classic b2"));
    walk(
        &mut session,
        &[
            (Action::CloseSide, "ultimate e5 d4"),
            (Action::CloseSide, "5x5k4 o-first c3 b2"),
            (Action::Undo, "5x5k4 o-first"),
            (Action::Undo, "5x5k4 o-first a1"),
            (Action::Redo, "5x5k4 o-first"),
            (Action::Redo, "5x5k4 o-first c3 b2"),
            (Action::Redo, "5x5k4 o-first c3 b2 c4 c2"),
        ],
    );
    session.act(Action::Redo);
    assert_eq!((session.round().forfeited_by(), session.score()), (Some(Mark::O), [4, 5, 2]));
}

#[test]
fn a_finished_round_can_still_be_undone_and_solved_puzzles_stay_solved() {
    let mut session = migrated(FINISHED).profile.session;
    assert_eq!((session.score(), session.kept().len()), ([1, 1, 2], 4));
    let (set, progress) = (PuzzleSet::WinNow, session.progress());
    let solved: Vec<Solved> = set.puzzles().unwrap().iter().filter_map(|it| progress.solved(set, it)).collect();
    assert_eq!((solved, progress.trainer().solved_count()), (vec![Solved::Alone], 1));
    session.act(Action::Undo);
    assert_eq!((session.record().as_str(), session.score(), session.kept().len()), ("classic a1 b2", [1, 1, 1], 3));
}

#[test]
fn side_rounds_and_a_cleared_board_arrive() {
    let mut session = migrated(SIDE_ROUNDS).profile.session;
    assert_eq!((session.record().as_str(), session.seats().player), ("classic b2 a1 c1", Mark::O));
    walk(
        &mut session,
        &[
            (Action::CloseSide, "classic b2 b1 a1"),
            (Action::CloseSide, "5x5k4 c3 e5 b4"),
            (Action::Redo, "5x5k4 c3 e5 b4 a5 b3"),
            (Action::Undo, "5x5k4 c3 e5 b4"),
            (Action::Undo, "5x5k4 c3"),
            (Action::Undo, "5x5k4 c3 a1 b4"),
        ],
    );
    assert_eq!(
        (session.score(), &session.kept()[..2]),
        ([1, 1, 2], &["classic b2 b1 a1", "classic b2 a1 c1"].map(String::from)[..])
    );
}

#[test]
fn the_scores_go_to_the_game_and_opponent_that_were_showing() {
    // The finished round was against Master, and the player has since chosen Easy.
    let mut session = migrated(&FINISHED.replacen("\"master\"", "\"easy\"", 1)).profile.session;
    assert_eq!((session.settings().level, session.score()), (Level::Easy, [1, 1, 2]));
    session.act(Action::NewRound);
    assert_eq!(session.score(), [1, 1, 2]);
    session.change(|settings| settings.player = Mark::O);
    assert_eq!(session.score(), [2, 1, 1]);
    session.change(|settings| settings.level = Level::Master);
    assert_eq!((session.score(), past(&session, 0).rival().level()), ([1, 0, 0], Some(Level::Master)));
}

#[test]
fn every_field_of_version_two_arrives() {
    let Saved { preferences, profile: Profile { mut session, online, details, .. }, .. } = migrated(VERSION_2);
    assert_eq!((preferences.theme, preferences.text_size.percent()), (Theme::Paper, 150));
    assert_eq!((details.name.as_typed(), online.seats.len(), online.seats[0].pending.is_some()), ("Ada", 2, true));
    assert_eq!((session.score(), session.dial(Game::Vanishing).strength.points()), ([3, 5, 3], 68));
    let progress = session.progress();
    assert_eq!((progress.is_unbeatable(), progress.daily_log().longest_streak()), (true, 1));
    assert!(win_now_keys(&session)[1].ends_with(" hinted"));

    let rounds: Vec<_> = session.history().rounds().cloned().collect();
    assert_eq!((rounds.len(), rounds[0].rival()), (6, Rival::Computer(Level::Master)));
    assert_eq!(rounds[1].kind, Kind::Retry { given: 1, goal: Some(Goal::Hold) });
    assert_eq!((rounds[3].strength.unwrap().points(), rounds[4].rival()), (42, by_mark()));
    assert_eq!(rounds[5].players.person(Mark::X), &guest("Ben"));

    let puzzle = session.side().unwrap();
    let purpose = Purpose::Puzzle(Source::Set(PuzzleSet::Block), Goal::Block);
    assert_eq!((puzzle.purpose, puzzle.verdict, puzzle.round.is_helped()), (purpose, Some(Verdict::Wrong), true));
    session.act(Action::CloseSide);
    walk(&mut session, &[(Action::ReturnToSide(0), "ultimate e5"), (Action::Redo, "ultimate e5 d4")]);

    // The friends' scores were shown under these names, so they stay with them.
    session.meet(Seat::Here);
    assert_eq!((session.person(Mark::X), session.score()), (&guest("Zoë"), [1, 0, 2]));
    session.act(Action::PlayTo(None));
    assert_eq!(session.score(), [1, 0, 4]);
}

/// Where rounds go whose opponent changed midway.
fn by_mark() -> Rival {
    Rival::Friends(["O", "X"].map(guest))
}

pub fn version_2(session: Value) -> Session {
    migrated(&json!({"version": 2, "session": session}).to_string()).profile.session
}

#[test]
fn a_match_that_a_shorter_length_had_hidden_comes_back() {
    let matches = json!([{"game": "classic", "against": "friend", "wins": 3, "losses": 2}]);
    let friends = json!({"first_to": 3, "matches": matches});
    let session = version_2(json!({"settings": {"opponent": "friend"}, "friends": friends}));
    assert_eq!((session.score(), session.first_to(&session.players())), ([3, 0, 2], Some(FirstTo::Five)));
}

#[test]
fn a_round_by_link_that_was_kept_as_a_pasted_game_goes_on() {
    let kept = json!({"kind": "pasted", "record": "classic b2 a1", "player": "x", "against": "friend", "ended": 5});
    let mut session = version_2(json!({"history": {"rounds": [kept]}}));
    session.act(Action::OpenLink(sent("b2 a1 c3")));
    assert_eq!((session.purpose(), session.seats().player, session.kept().len()), (Some(Purpose::Link), Mark::O, 0));
}

#[test]
fn a_link_that_was_open_and_answered_is_a_round_by_link() {
    let step = |cell, against| json!({"move": cell, "player": "x", "against": against});
    let round = json!({"start": "classic", "steps": [step("b2", "elsewhere"), step("a1", "friend")], "taken": 2});
    let mut session = version_2(json!({"sides": [{"kind": "pasted", "round": round}]}));
    session.act(Action::OpenLink(sent("b2")));
    assert_eq!(
        (session.record().as_str(), session.seats().player, session.kept().len()),
        ("classic b2 a1", Mark::O, 0)
    );
}

#[test]
fn the_moves_of_a_computer_that_stood_in_are_not_the_players_mistakes() {
    let record = "classic b2 b1 a1 c3 a3 a2 c1";
    let kept =
        json!({"kind": "scored", "record": record, "player": "x", "against": "friend", "stand_in": true, "ended": 5});
    let session = version_2(json!({"history": {"rounds": [kept]}}));
    assert_eq!(session.history().own_rounds(), [(position(record), vec![Mark::X])]);
}

const GAMES: [&str; 5] = ["classic", "classic-misere", "4x3k3", "gomoku", "ultimate"];
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "master"];
const MARKS: [&str; 2] = ["x", "o"];

fn seat() -> impl Strategy<Value = Value> {
    (select(&LEVELS), select(&MARKS)).prop_map(|(level, mark)| json!({"level": level, "mark": mark}))
}

/// A round as version 1 writes one, with the board and the result after the steps that are taken.
fn round() -> impl Strategy<Value = (Value, Position, Option<Outcome>)> {
    let steps = prop::collection::vec((0..400_usize, prop::option::of(seat())), 0..16);
    (select(&GAMES), select(&Mark::BOTH), steps, 0..4_usize).prop_map(|(game, first, picks, undone)| {
        let start = Position::new(game.parse().unwrap(), first);
        let (mut steps, mut states) = (Vec::new(), vec![(start.clone(), None)]);
        for (pick, computer) in picks {
            let (board, None) = states.last().unwrap().clone() else { break };
            let (mark, moves) = (Mark::BOTH[pick / 20 % 2], board.legal_moves());
            let (mut step, board, forfeit) = match pick % 20 {
                0 => (json!({"forfeit": mark}), board, Some(Outcome::Won(mark.other()))),
                1 => (json!({"clear": mark}), Position::new(board.game(), mark), None),
                _ => {
                    (json!({"move": moves[pick % moves.len()]}), board.after(moves[pick % moves.len()]).unwrap(), None)
                }
            };
            if let Some(computer) = computer {
                step["computer"] = computer;
            }
            steps.push(step);
            states.push((board.clone(), forfeit.or(board.outcome())));
        }
        let taken = steps.len().saturating_sub(undone / 2 * undone);
        let (board, outcome) = states.swap_remove(taken);
        (json!({"start": start, "steps": steps, "taken": taken}), board, outcome)
    })
}

fn history() -> impl Strategy<Value = Value> {
    let others = || select(vec![json!("friend"), json!("mixed")]);
    let against = prop_oneof![others(), seat().prop_map(|seat| json!({"computer": seat}))];
    let past = (round(), against, any::<i64>()).prop_map(|((_, record, _), against, ended)| match record.is_over() {
        true => json!({"record": record, "against": against, "ended": ended}),
        false => json!({"record": record, "against": against, "ended": ended, "forfeited_by": "o"}),
    });
    let rivals = LEVELS.map(|level| json!({"computer": level})).into_iter().chain([json!("friend"), json!("mixed")]);
    let headings: Vec<_> = rivals.flat_map(|against| GAMES.map(|game| (game, against.clone()))).collect();
    let totals = (prop::sample::subsequence(headings, 0..8), any::<[u32; 3]>()).prop_map(|(headings, counts)| {
        let total = |(game, against)| json!({"game": game, "against": against, "wins": counts[0], "ties": counts[1], "losses": counts[2]});
        headings.into_iter().map(total).collect::<Vec<_>>()
    });
    (totals, prop::collection::vec(past, 0..6)).prop_map(|(totals, rounds)| json!({"totals": totals, "rounds": rounds}))
}

/// Turns the seats of a past round back into version 1's form.
fn seat_in_v1(entry: &Value) -> Value {
    match entry["against"].get("computer") {
        Some(level) => json!({"level": level, "mark": if entry["player"] == "x" { "o" } else { "x" }}),
        None => Value::Null,
    }
}

#[track_caller]
fn assert_same_round(old: &Value, new: &Value) {
    assert_eq!((&old["start"], &old["taken"]), (&new["start"], &new["taken"]));
    let steps = |round: &Value| -> Vec<_> {
        let step = |it: &Value| [it["move"].clone(), it["forfeit"].clone(), it["clear"].clone()];
        round["steps"].as_array().unwrap().iter().map(step).collect()
    };
    assert_eq!(steps(old), steps(new));
}

#[track_caller]
fn assert_same_history(old: &Value, new: &Value) {
    let list = |history: &Value, name: &str| history[name].as_array().unwrap().clone();
    let (old_totals, new_totals) = (list(old, "totals"), list(new, "totals"));
    let migrated = |total: &Value| match total["against"] == "mixed" {
        true => {
            json!({"game": total["game"], "against": "friend", "names": ["O", "X"], "wins": total["losses"], "ties": total["ties"], "losses": total["wins"]})
        }
        false => total.clone(),
    };
    assert!(
        old_totals.len() == new_totals.len() && old_totals.iter().all(|total| new_totals.contains(&migrated(total)))
    );
    assert_eq!(list(old, "rounds").len(), list(new, "rounds").len());
    for (old, new) in list(old, "rounds").iter().zip(&list(new, "rounds")) {
        assert!(["record", "forfeited_by", "ended"].iter().all(|field| old[field] == new[field]), "{old} {new}");
        assert!(
            old["against"] == new["against"]
                || old["against"] == "mixed" && new["names"] == json!(["X", "O"])
                || old["against"]["computer"] == seat_in_v1(new) && !seat_in_v1(new).is_null()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_document_migrates_and_loses_nothing(
        (theme, switches, window) in (select(&["night", "paper", "high-contrast"]), any::<[bool; 3]>(), any::<Option<[u16; 2]>>()),
        (opponent, level, first_move, player) in (select(&["friend", "computer"]), select(&LEVELS), select(&["x", "o", "loser"]), select(&MARKS)),
        (banked, starter, ended) in (any::<[u16; 3]>(), select(&Mark::BOTH), any::<i64>()),
        (scored, board, outcome) in round(),
        (pasted, retry) in (prop::option::of(round()), prop::option::of(round())),
        history in history(),
        solved in prop::collection::btree_map(select(&["block", "gomoku", "mistakes"]), prop::collection::btree_set("classic [a-c][1-3]/[a-c][1-3]", 1..5), 0..3),
    ) {
        let old = json!({
            "version": 1,
            "preferences": {"theme": theme, "reduced_motion": switches[0], "move_values": switches[1], "muted": switches[2], "window": window},
            "session": {
                "settings": {"opponent": opponent, "level": level, "first_move": first_move, "player": player},
                "banked_scores": {"x": banked[0], "ties": banked[1], "o": banked[2]},
                "loser_starter": starter,
                "round": scored,
                "ended": outcome.map(|_| ended),
                "pasted": pasted.as_ref().map(|it| &it.0),
                "retry": retry.as_ref().map(|it| json!({"round": it.0, "player": it.1.first()})),
                "history": history,
            },
            "solved_puzzles": solved,
        });
        let saved = migrated(&old.to_string());
        let (mut session, new): (Session, Value) = (saved.profile.session.clone(), serde_json::from_str(&saved.to_text())?);
        let mut preferences = new["preferences"].clone();
        preferences["move_values"] = new["player"]["move_values"].clone();
        prop_assert_eq!(&old["preferences"], &preferences);
        let mut sets = new["solved_puzzles"].clone();
        if new["trainer"] != Value::Null {
            sets["gomoku"] = new["trainer"]["solved"].clone();
        }
        prop_assert_eq!(&old["solved_puzzles"], &sets);
        for pointer in ["/session/settings", "/session/ended"] {
            prop_assert_eq!(old.pointer(pointer), new.pointer(pointer));
        }
        assert_same_round(&old["session"]["round"], &new["session"]["round"]);
        assert_same_history(&old["session"]["history"], &new["session"]["history"]);
        let sides: Vec<_> = pasted.iter().chain(&retry).collect();
        prop_assert_eq!(sides.len(), new["session"]["sides"].as_array().unwrap().len());
        for (index, side) in sides.iter().enumerate() {
            assert_same_round(&side.0, &new["session"]["sides"][index]["round"]);
        }
        prop_assert_eq!(session.position(), sides.last().map_or(&board, |side| &side.1));

        // Version 1 showed the banked scores with the result of the round, and they stay when that is left.
        let mut results = [Outcome::Won(Mark::X), Outcome::Tie, Outcome::Won(Mark::O)];
        // If the player has since changed marks against the same level, the result follows the player.
        let (played, chosen) = (session.scored_round().players(), session.chosen_players());
        if played.rival() == chosen.rival() && played.scorer() != chosen.scorer() {
            results.reverse();
        }
        let shown: Vec<u32> = (0..3).map(|it| u32::from(banked[it]) + u32::from(outcome == Some(results[it]))).collect();
        for _ in 0..2 {
            let scores = session.scores(&session.chosen_players());
            prop_assert_eq!(&[scores.x, scores.ties, scores.o][..], &shown);
            session.act(Action::PickGame(board.game()));
        }
        if first_move == "loser" && outcome.is_none() {
            prop_assert_eq!(session.position().first(), starter);
        }
    }
}
