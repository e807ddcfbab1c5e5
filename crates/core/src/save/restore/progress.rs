//! What has been learnt and solved.

use std::collections::BTreeMap;

use super::{LeftOut, Reader};
use crate::collect::CollectByInserting;
use crate::learn::{DailyLog, Day, DayResult, Exam, Exercise, Moment, Progress, Rating, Solved, Trainer};
use crate::rules::{Game, Mark, Position};
use crate::save::part::{List, Part};
use crate::save::{names, v3};

/// A full 20×20 board's key is a little shorter.
const LONGEST_KEY: usize = 1100;
/// There are 52 traps and one opening.
const MOST_QUESTIONS: usize = 53;

type SolvedPuzzles = Part<BTreeMap<String, List<String>>>;

impl Reader {
    pub(super) fn progress(
        &mut self,
        solved: SolvedPuzzles,
        hinted: List<String>,
        learning: Part<v3::Learning>,
    ) -> Progress {
        const WHAT: LeftOut = LeftOut::Learning;
        let found = self.read(learning, WHAT).unwrap_or_default();
        let lessons = self.list(found.lessons, WHAT, |_, it| Some((names::lesson_named(&it.name)?, it)));
        let hinted = self.keys(hinted);
        let begun = lessons.iter().filter(|(_, found)| found.steps_done > 0);
        Progress {
            lessons: begun
                .map(|(lesson, found)| (*lesson, found.steps_done.min(lesson.length())))
                .collect_by_inserting(),
            offered: lessons
                .iter()
                .filter(|(_, found)| found.offered)
                .map(|&(lesson, _)| lesson)
                .collect_by_inserting(),
            exam: self.convert(found.exam, WHAT, exam),
            is_unbeatable: self.read_or(found.unbeatable, WHAT, false),
            daily_log: self.daily_log(found.daily),
            hinted: hinted.into_iter().take(Progress::MOST_HINTED).collect(),
            ..self.puzzles(solved)
        }
    }

    /// Only plain ASCII is kept, since a character that JSON must escape would make the save grow when it is written.
    fn keys(&mut self, list: List<String>) -> Vec<String> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" /-".contains(&byte);
        let is_key = |key: &String| key.len() <= LONGEST_KEY && key.bytes().all(is_plain);
        self.list(list, LeftOut::SolvedPuzzles, |_, key| Some(key).filter(is_key))
    }

    fn puzzles(&mut self, part: SolvedPuzzles) -> Progress {
        const WHAT: LeftOut = LeftOut::SolvedPuzzles;
        let mut progress = Progress::default();
        for (name, keys) in self.read(part, WHAT).unwrap_or_default() {
            let Some(set) = self.require(names::set_named(&name), WHAT) else { continue };
            let keys = self.keys(keys);
            let excess = keys.len().saturating_sub(Progress::most_keys(set));
            if excess > 0 {
                self.left_out.insert(WHAT);
            }
            for key in keys.into_iter().skip(excess) {
                let how = if key.ends_with(v3::HINTED) { Solved::WithHint } else { Solved::Alone };
                progress.add(set, key.trim_end_matches(v3::HINTED).into(), how);
            }
        }
        progress
    }

    pub(super) fn trainer(&mut self, part: Part<v3::Trainer>) -> Trainer {
        const WHAT: LeftOut = LeftOut::SolvedPuzzles;
        let found = self.read(part, WHAT).unwrap_or_default();
        let ratings = self.list(found.ratings, WHAT, |_, v3::Rating { game, rating, results }| {
            Some((game.parse().ok()?, Rating { points: rating, results }))
        });
        let solved = self.keys(found.solved);
        let missed = self.list(found.missed, WHAT, |_, line| {
            let (day, puzzle) = line.split_once(' ')?;
            Some((Exercise::parse(puzzle).filter(|it| !it.start.is_over())?, Day(day.parse().ok()?)))
        });
        if solved.len() > Trainer::MOST_SOLVED || missed.len() > Trainer::MOST_MISSED {
            self.left_out.insert(WHAT);
        }
        Trainer {
            ratings: ratings.into_iter().collect_by_inserting(),
            selection: self.convert(found.games, WHAT, |name| names::selection_named(&name)),
            solved: solved.into_iter().take(Trainer::MOST_SOLVED).collect(),
            missed: missed.into_iter().take(Trainer::MOST_MISSED).collect(),
        }
    }

    fn daily_log(&mut self, list: List<v3::Daily>) -> DailyLog {
        let entries = self.list(list, LeftOut::Learning, |_, found| {
            let (day, solved_in) = (Day(found.day), found.game.and_then(|name| name.parse().ok()));
            let solved_at = found.solved.map(|seconds| match found.utc_offset {
                Some(utc_offset) => Moment { seconds, utc_offset },
                None => Moment::likely_on(day, seconds),
            });
            Some((day, DayResult { misses: found.misses, is_hinted: found.hinted, solved_at, solved_in }))
        });
        if entries.len() > DailyLog::MOST_DAYS {
            self.left_out.insert(LeftOut::Learning);
        }
        DailyLog(entries.into_iter().take(DailyLog::MOST_DAYS).collect_by_inserting())
    }
}

/// An exam is kept whole or not at all, so that losing a part cannot turn it into a pass.
fn exam(v3::Exam { seed, answers, missed, misses, hints }: v3::Exam) -> Option<Exam> {
    let positions = |records: Vec<String>| -> Option<Vec<Position>> {
        let is_classic = |it: &Position| it.game() == Game::CLASSIC && it.first() == Mark::X;
        let positions = records.iter().map(|record| record.parse().ok().filter(is_classic));
        positions.collect::<Option<Vec<_>>>().filter(|all| all.len() <= MOST_QUESTIONS)
    };
    Some(Exam { seed, answers: positions(answers)?, missed: positions(missed)?, misses, hints })
}
