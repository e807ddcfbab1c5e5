//! The trainer's rating, and the puzzles that come back.

use std::collections::HashSet;

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::learn::{Day, Exercise, Judgement, Moment, Selection, Source, Verdict};

use super::*;

const CLASSIC: Selection = Selection::Only(Game::CLASSIC);

fn on(days_later: i64) -> Moment {
    (NOW + days_later * 86_400).into()
}

/// Gives the puzzle and its rating.
fn open(session: &mut Session, now: Moment) -> (Exercise, Option<u16>) {
    session.act(session.next_in_trainer(now.day()).unwrap());
    let Some(Source::Trainer(rating)) = session.source() else { panic!("{:?}", session.source()) };
    (session.side().unwrap().exercise().unwrap(), rating)
}

/// The verdict is given, so the move does not matter.
fn answer(session: &mut Session, verdict: Verdict, now: Moment) {
    session.act(Action::SolveAgain);
    session.act(Action::Play(session.position().legal_moves()[0]));
    let judgement = Action::Judge(Judgement { verdict: Some(verdict), moves: Vec::new() });
    session.apply(session.computer(), judgement, now).unwrap();
}

fn rating(session: &Session) -> u16 {
    session.progress().trainer().rating(CLASSIC)
}

#[test]
fn only_the_first_answer_moves_the_rating_and_a_hint_lowers_it() {
    let mut session = Session::default();
    let (first, _) = open(&mut session, on(0));
    assert_eq!(open(&mut session.reopened(), on(0)).0, first, "closing a puzzle does not skip it");
    answer(&mut session, Verdict::Right, on(0));
    let risen = rating(&session);
    [Verdict::Wrong, Verdict::Right].into_iter().for_each(|verdict| answer(&mut session, verdict, on(0)));
    assert!(risen > 800 && rating(&session) == risen);

    assert_ne!(open(&mut session, on(0)).0, first);
    session.act(Action::TakeHint);
    let fallen = rating(&session);
    session = session.reopened();
    answer(&mut session, Verdict::Right, on(0));
    assert!(fallen < risen && rating(&session) == fallen);
    assert_eq!(session.progress().trainer().solved_count(), 2);
    assert_eq!(session.progress().trainer().rating(Selection::Only(Game::Ultimate)), 800);
}

#[test]
fn a_miss_comes_back_after_three_days_until_it_is_solved_at_the_first_try() {
    let mut session = Session::default();
    let (missed, _) = open(&mut session, on(0));
    [Verdict::Wrong, Verdict::Right].into_iter().for_each(|verdict| answer(&mut session, verdict, on(0)));
    let before = rating(&session);
    for (day, verdict) in [(3, Verdict::Wrong), (6, Verdict::Right)] {
        assert_ne!(open(&mut session, on(day - 1)).0, missed);
        session = session.reopened();
        assert_eq!(open(&mut session, on(day)), (missed.clone(), None));
        answer(&mut session, verdict, on(day));
    }
    assert_eq!((rating(&session), session.progress().trainer().due(Selection::Mixed, Day(i32::MAX))), (before, None));
}

#[test]
fn misses_take_turns_with_new_puzzles_and_keep_to_the_chosen_game() {
    let mut session = Session::default();
    let mut are_new = |now, count| -> Vec<bool> {
        let mut miss =
            || Some(open(&mut session, now).1.is_some()).inspect(|_| answer(&mut session, Verdict::Wrong, now));
        (0..count).filter_map(|_| miss()).collect()
    };
    assert_eq!([are_new(on(0), 2), are_new(on(3), 5)].concat(), [true, true, false, true, false, true, true]);
    session.act(Action::Select(Selection::Only(Game::Four)));
    assert_eq!(open(&mut session.reopened(), on(9)).0.start.game(), Game::Four);
}

/// This solver's chance follows the ratings exactly. The lab's benchmark has solvers that really play.
#[test]
fn the_rating_settles_where_three_in_four_are_solved_and_a_mix_has_every_game() {
    for strength in [900.0, 1150.0, 1400.0] {
        let (mut session, mut random) = (Session::default(), Random::seed_from_u64(0));
        session.act(Action::Select(Selection::Mixed));
        let (mut solved, mut seen, mut games) = (0, HashSet::new(), HashSet::new());
        for count in 0..600 {
            let (puzzle, rating) = open(&mut session, on(0));
            let is_right =
                random.random_bool(1.0 / (1.0 + 10_f64.powf((f64::from(rating.unwrap()) - strength) / 400.0)));
            answer(&mut session, if is_right { Verdict::Right } else { Verdict::Wrong }, on(0));
            solved += usize::from(is_right && count >= 200);
            games.insert(puzzle.start.game());
            assert!(seen.insert(puzzle.start.key()) || count > 100, "{} came again soon", puzzle.start);
        }
        let rating = f64::from(session.progress().trainer().rating(Selection::Mixed));
        assert!((280..=325).contains(&solved) && (rating - strength).abs() < 80.0, "{strength}: {solved}, {rating}");
        assert_eq!(games, Selection::GAMES.into());
        assert_eq!(session.reopened().progress(), session.progress());
    }
}

#[test]
fn puzzles_of_the_former_sets_stay_solved_and_one_that_was_open_stays_open() {
    let (solved, _) = open(&mut Session::starting_from(&position("gomoku"), Settings::default()), on(0));
    let old = serde_json::json!({
        "version": 2,
        "solved_puzzles": {"gomoku": [solved.start.key() + " hinted"], "ultimate": ["ultimate a1/"], "block": []},
        "session": {
            "round": {"start": "gomoku", "steps": [], "taken": 0},
            "sides": [{"kind": "puzzle", "set": "vanishing", "goal": "win-within-1",
                "round": {"start": "vanishing c2 b3 b2 b1 a1 a2", "steps": [], "taken": 0}}],
        },
    });
    let mut session = migration::migrated(&old.to_string()).profile.session;
    assert_eq!(session.source(), Some(Source::Trainer(None)));
    assert_eq!(session.progress().trainer().solved_count(), 2);
    let (next, _) = open(&mut session, on(0));
    assert!(next.start.game() == Game::GOMOKU && next != solved);
}
