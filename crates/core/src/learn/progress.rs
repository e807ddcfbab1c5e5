//! All that the player has learnt and solved.

use std::collections::{BTreeMap, BTreeSet};

use super::daily::has_own_puzzles;
use super::trainer::Attempt;
use super::{DailyLog, Exam, Exercise, Lesson, Moment, PuzzleSet, Source, Trainer, Verdict};
use crate::engine::Level;
use crate::rules::{Game, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    WithHint,
    Alone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By [`Position::key`], so that they stay solved when a set changes. The oldest is first.
    pub(crate) puzzles: BTreeMap<PuzzleSet, Vec<(String, Solved)>>,
    /// The keys of the puzzles that have had a hint, and have not been solved since. The oldest is first.
    pub(crate) hinted: Vec<String>,
    /// How many steps of each have been done.
    pub(crate) lessons: BTreeMap<Lesson, usize>,
    /// The introductions that the player has passed over or opened.
    pub(crate) offered: BTreeSet<Lesson>,
    /// The exam that is under way, or else the last one.
    pub(crate) exam: Option<Exam>,
    pub(crate) is_unbeatable: bool,
    pub(crate) daily_log: DailyLog,
    pub(crate) trainer: Trainer,
    /// The levels whose stars have been earned.
    pub(crate) beaten: BTreeSet<(Game, Level)>,
}

impl Progress {
    pub(crate) const MOST_HINTED: usize = 500;

    /// A save must stay small enough to be read, so the oldest keys are dropped past this many.
    pub fn most_keys(set: PuzzleSet) -> usize {
        if set == PuzzleSet::Mistakes { 4000 } else { 100 }
    }

    pub fn solved(&self, set: PuzzleSet, puzzle: &Exercise) -> Option<Solved> {
        let keys = self.puzzles.get(&set)?;
        let key = puzzle.start.key();
        keys.iter().find(|(other, _)| *other == key).map(|&(_, how)| how)
    }

    pub fn steps_done(&self, lesson: Lesson) -> usize {
        self.lessons.get(&lesson).copied().unwrap_or(0)
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.steps_done(lesson) >= lesson.length()
    }

    /// The first of the course that is not finished.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::COURSE.into_iter().find(|&lesson| !self.has_finished(lesson))
    }

    pub fn exam(&self) -> Option<&Exam> {
        self.exam.as_ref()
    }

    /// Whether the exam has ever been passed.
    pub fn is_unbeatable(&self) -> bool {
        self.is_unbeatable
    }

    pub fn daily_log(&self) -> &DailyLog {
        &self.daily_log
    }

    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub(crate) fn add(&mut self, set: PuzzleSet, key: String, how: Solved) {
        let keys = self.puzzles.entry(set).or_default();
        match keys.iter_mut().find(|(other, _)| *other == key) {
            Some((_, best)) => *best = how.max(*best),
            None => keys.push((key, how)),
        }
        if keys.len() > Self::most_keys(set) {
            keys.remove(0);
        }
    }

    /// Adds what the same player has done on another device.
    pub(crate) fn merge(&mut self, other: Self) {
        for (set, keys) in other.puzzles {
            keys.into_iter().for_each(|(key, how)| self.add(set, key, how));
        }
        for (lesson, steps) in other.lessons {
            self.lessons.insert(lesson, self.steps_done(lesson).max(steps));
        }
        for (day, result) in other.daily_log.0.into_iter().filter(|(_, result)| result.solved_at.is_some()) {
            self.daily_log.write(day, |own| *own = result);
        }
        self.trainer.merge(other.trainer);
        self.offered.extend(other.offered);
        self.beaten.extend(other.beaten);
        self.exam = self.exam.take().or(other.exam);
        self.is_unbeatable |= other.is_unbeatable;
    }

    /// Whether a puzzle was left unsolved after a hint.
    pub(crate) fn has_had_hint(&self, source: Source, start: &Position) -> bool {
        matches!(source, Source::Set(_)) && self.hinted.contains(&start.key())
    }

    pub(crate) fn note_hint(&mut self, source: Source, puzzle: &Exercise, now: Moment) {
        match (source, &mut self.exam) {
            (Source::Exam, Some(exam)) => exam.take_hint(),
            (Source::Daily(day), _) => self.daily_log.write(day, |entry| entry.is_hinted = true),
            (Source::Trainer(rating), _) => self.trainer.note_answer(puzzle, rating, Attempt::Hinted, now.day()),
            (Source::Set(_), _) => {
                self.hinted.push(puzzle.start.key());
                self.hinted.drain(..self.hinted.len().saturating_sub(Self::MOST_HINTED));
            }
            _ => {}
        }
    }

    /// `answer` is the position after the player's first move.
    pub(crate) fn note_verdict(
        &mut self,
        (source, puzzle): (Source, &Exercise),
        answer: &Position,
        verdict: Verdict,
        how: Solved,
        now: Moment,
    ) {
        match (source, &mut self.exam) {
            (Source::Set(set), _) if verdict.solves() => {
                let key = puzzle.start.key();
                self.hinted.retain(|other| *other != key);
                self.add(set, key, how);
            }
            (Source::Lesson(lesson, step), _) if verdict.solves() => {
                self.lessons.insert(lesson, self.steps_done(lesson).max(step + 1));
            }
            (Source::Trainer(rating), _) if verdict.solves() => {
                self.trainer.note_answer(puzzle, rating, Attempt::Right, now.day());
                self.trainer.add_solved(puzzle.start.key());
            }
            (Source::Trainer(rating), _) if verdict == Verdict::Wrong => {
                self.trainer.note_answer(puzzle, rating, Attempt::Wrong, now.day());
            }
            (Source::Exam, Some(exam)) => {
                exam.answer(answer);
                self.is_unbeatable |= exam.is_passed();
            }
            (Source::Daily(day), _) if verdict.solves() => self.daily_log.write(day, |entry| {
                entry.solved_at = Some(now);
                entry.solved_in = Some(answer.game()).filter(|&game| has_own_puzzles(game));
            }),
            (Source::Daily(day), _) if verdict == Verdict::Wrong => {
                self.daily_log.write(day, |entry| entry.misses = entry.misses.saturating_add(1));
            }
            _ => {}
        }
    }
}
