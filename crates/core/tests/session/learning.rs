//! Lessons, the exam and the daily puzzle, as they are kept.

use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Day, DayResult, Exercise, Goal, Lesson, Moment, Rule, Source, Verdict};

use super::exercises::judge;

use super::*;

const HOUR: i64 = 3600;

#[test]
fn a_lesson_keeps_its_place_and_a_wrong_move_its_refutation() {
    let (mut session, lesson) = (friends(), Lesson::FirstReply);
    session.act(Action::Solve(Source::Lesson(lesson, 0), lesson.step(0).unwrap()));
    session.play("b3");
    assert_eq!(judge(&mut session), Some(Verdict::Wrong));
    let mut session = session.reopened();
    assert_eq!(
        (session.side().unwrap().sequel.len(), session.side().unwrap().refutation().unwrap().lines.len()),
        (2, 2)
    );
    assert_eq!(session.progress().steps_done(lesson), 0);
    session.act(Action::SolveAgain);
    session.play("b2");
    judge(&mut session);
    assert_eq!(session.reopened().progress().steps_done(lesson), 1);
}

#[test]
fn the_exam_goes_on_over_restarts_and_no_answer_can_be_taken_back() {
    let mut session = friends();
    session.act(Action::BeginExam);
    loop {
        assert!(!session.progress().is_unbeatable());
        let question = session.position().clone();
        session.act(Action::Play(Rule::for_position(&question).unwrap().moves(&question)[0]));
        session.refuses(Action::Undo, Refusal::NotNow);
        session = session.reopened();
        judge(&mut session);
        session.refuses(Action::SolveAgain, Refusal::NotNow);
        let Some(next) = session.reopened().progress().exam().unwrap().question() else { break };
        session.act(Action::Solve(Source::Exam, next));
    }
    session.act(Action::BeginExam);
    session.act(Action::TakeHint);
    let progress = session.reopened().progress().clone();
    assert!(progress.is_unbeatable() && !progress.exam().unwrap().is_flawless());
}

#[test]
fn an_introduction_is_offered_once() {
    let mut session = friends();
    assert_eq!(session.offered_lesson(), None);
    session.act(Action::PickGame(Game::Ultimate));
    assert_eq!(session.reopened().offered_lesson(), Some(Lesson::Ultimate));
    session.act(Action::PickGame(Game::GOMOKU));
    assert_eq!(session.offered_lesson(), Some(Lesson::FiveInARow));
    session.act(Action::Start);
    assert_eq!(session.offered_lesson(), None);
    session.act(Action::PickGame(Game::Ultimate));
    assert_eq!(session.reopened().offered_lesson(), None);
}

/// Any puzzle will do for the log.
fn try_daily(session: &mut Session, day: i32, moment: impl Into<Moment>, cell: &str) {
    session.act(Action::Solve(Source::Daily(Day(day)), Exercise { start: position("a1 b2 c3"), goal: Goal::Hold }));
    session.play(cell);
    let Some(Due::Judgement { exercise, now }) = session.due() else { panic!("no judgement is due") };
    session.apply(session.computer(), Action::Judge(exercise.judge(&now, &mut Budget::unlimited())), moment).unwrap();
}

fn noon(day: i32) -> i64 {
    (i64::from(day) * 24 + 12) * HOUR
}

#[test]
fn a_days_result_counts_its_misses_and_then_stays() {
    let mut session = friends();
    try_daily(&mut session, 9, 1, "a3");
    session.act(Action::Undo);
    session.act(Action::TakeHint);
    for (moment, cell) in [(2, "b1"), (3, "a3"), (4, "b1")] {
        try_daily(&mut session, 9, moment, cell);
    }
    assert_eq!(
        session.reopened().progress().daily_log().on(Day(9)),
        DayResult { misses: 1, is_hinted: true, solved_at: Some(2.into()), solved_in: Some(Game::CLASSIC) }
    );
}

#[test]
fn a_streak_ends_with_a_missed_day_but_not_with_a_changed_clock_or_zone() {
    let mut session = friends();
    (100..103).for_each(|day| try_daily(&mut session, day, noon(day), "b1"));
    assert_eq!([102, 103, 104].map(|day| streak(&session, noon(day))), [3, 3, 0]);
    // The clock is years out, and then put right.
    for day in [5000, -5000] {
        try_daily(&mut session, day, noon(day), "b1");
    }
    assert_eq!(streak(&session, noon(103)), 3);
    // A flight over the date line takes a day away, or skips one.
    let [east, west] =
        [-13, 14].map(|hours| Moment { seconds: noon(102) + hours.max(0) * 2 * HOUR, utc_offset: hours as i32 * 3600 });
    assert_eq!([east, west].map(|moment| (moment.day(), streak(&session, moment))), [(Day(101), 3), (Day(104), 3)]);
    try_daily(&mut session, 104, west, "b1");
    assert_eq!((streak(&session, west), session.progress().daily_log().longest_streak()), (4, 4));
}

fn streak(session: &Session, now: impl Into<Moment>) -> usize {
    session.reopened().progress().daily_log().streak(now.into())
}

#[test]
fn a_day_that_was_missed_or_solved_late_is_in_no_streak() {
    let mut session = friends();
    let wednesday_morning = noon(102) - 9 * HOUR / 2;
    try_daily(&mut session, 100, noon(100) + 9 * HOUR, "b1");
    assert_eq!(streak(&session, wednesday_morning), 0);
    try_daily(&mut session, 101, wednesday_morning, "b1");
    assert_eq!((streak(&session, wednesday_morning), session.progress().daily_log().has_solved(Day(101))), (0, true));
    try_daily(&mut session, 102, wednesday_morning, "b1");
    assert_eq!((streak(&session, wednesday_morning), session.progress().daily_log().longest_streak()), (1, 1));
}
