//! Opening a lesson, the exam or a puzzle, and showing the progress in each.

use tictactoe_core::learn::{Day, Exam, Exercise, Lesson, Progress, PuzzleSet, Solved, Source, Topic};
use tictactoe_core::session::Action;
use tictactoe_text::pictures::sample;

use super::preview;
use crate::prelude::*;

pub fn open_step(lesson: Lesson, step: usize) -> Option<Effect> {
    Some(Action::Solve(Source::Lesson(lesson, step), lesson.step(step)?).into())
}

pub fn next_question(progress: &Progress) -> Option<Effect> {
    Some(Action::Solve(Source::Exam, progress.exam().and_then(Exam::question)?).into())
}

/// A lesson or the exam goes on where it was left, or starts again if it is finished.
pub fn open_topic(topic: Topic, progress: &Progress) -> Effect {
    match topic {
        Topic::Lesson(lesson) => {
            open_step(lesson, progress.steps_done(lesson) % lesson.length()).unwrap_or(Effect::NONE)
        }
        Topic::Exam => next_question(progress).unwrap_or(Action::BeginExam.into()),
        Topic::Puzzles(set) => set.puzzles().map_or(Route::Mistakes.into(), |puzzles| Effect::Solve(set, puzzles)),
    }
}

pub fn open_daily(day: Day, model: &Model) -> Effect {
    let (session, source) = (model.session(), Source::Daily(day));
    if session.progress().daily_log().has_solved(day) {
        return Effect::Open(Route::Reached(Milestone::Daily(day)));
    }
    let under_way = session.sides().iter().position(|side| side.source() == Some(source)).map(Action::ReturnToSide);
    under_way
        .or_else(|| Some(Action::Solve(source, session.daily_puzzles(day).into_iter().next()?)))
        .map_or(Effect::NONE, Effect::Do)
}

/// A lesson's first position that has a mark in it.
pub fn picture(lesson: Lesson, ems: f32) -> Figure<'static> {
    let start = (0..).map_while(|step| lesson.step(step)).map(|step| step.start).find(|it| !it.moves().is_empty());
    preview(start.unwrap_or_else(|| sample(lesson.game())), ems)
}

/// The progress through the lessons and the exam.
pub fn course_bar(progress: &Progress) -> Figure<'static> {
    let lessons = Lesson::COURSE.into_iter().filter(|&lesson| progress.has_finished(lesson)).count();
    let share = lessons as f32 / (Lesson::COURSE.len() + 1) as f32;
    progress_bar(vec![if progress.is_unbeatable() { (1.0, Tone::Reward) } else { (share, Tone::Good) }])
}

/// How much of a set of puzzles has been solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub solved: usize,
    /// How many of the solved ones needed a hint.
    pub hinted: usize,
    pub total: usize,
}

impl Count {
    pub fn of(set: PuzzleSet, puzzles: &[Exercise], progress: &Progress) -> Self {
        let solved: Vec<Solved> = puzzles.iter().filter_map(|puzzle| progress.solved(set, puzzle)).collect();
        let hinted = solved.iter().filter(|&&how| how == Solved::WithHint).count();
        Self { solved: solved.len(), hinted, total: puzzles.len() }
    }

    pub fn is_complete(self) -> bool {
        self.solved == self.total
    }

    pub fn bar(self) -> Figure<'static> {
        let share = |count: usize| count as f32 / self.total.max(1) as f32;
        progress_bar(vec![(share(self.solved - self.hinted), Tone::Good), (share(self.hinted), Tone::Reward)])
    }
}

/// Whether a milestone was reached with success.
pub fn is_earned(milestone: &Milestone, model: &Model) -> bool {
    let progress = model.session().progress();
    match milestone {
        Milestone::Lesson(_) | Milestone::Daily(_) => true,
        Milestone::Exam => progress.exam().is_some_and(Exam::is_passed),
        Milestone::Set(set, puzzles) => Count::of(*set, puzzles, progress).is_complete(),
    }
}
