//! Where an exercise stands in its set, its lesson or the exam, and what comes before and after it.

use tictactoe_core::learn::{Exam, Exercise, PuzzleSet, Selection, Solved, Source, Topic};
use tictactoe_core::session::Action;
use tictactoe_core::task::Task;
use tictactoe_text::{dates, games, learn};

use super::solving::Solving;
use crate::host::Sound;
use crate::parts::learning::{self, Count};
use crate::prelude::*;

pub struct Series {
    /// The puzzles of the set, or of the day.
    puzzles: Vec<Exercise>,
    /// After a restart, the player's other mistakes have to be found again.
    search: Option<Task>,
    /// These two take too long to work out for every frame.
    count: Count,
    exam_progress: (usize, usize),
    /// The trainer's puzzle that is showing, and the player's rating when it came.
    rated_at: Option<(Exercise, u16)>,
}

impl Series {
    pub fn new(puzzles: Vec<Exercise>, model: &Model) -> Self {
        let mut series = Self { puzzles, search: None, count: Count::default(), exam_progress: (0, 1), rated_at: None };
        series.follow(model);
        series
    }

    pub fn follow(&mut self, model: &Model) {
        let progress = model.session().progress();
        match Solving::of(model) {
            Some(Solving { source: Source::Set(set), puzzle, .. }) => {
                if !self.puzzles.contains(&puzzle) {
                    self.search = (set == PuzzleSet::Mistakes).then(|| Task::FindMistakes(model.history.own_rounds()));
                    self.puzzles = set.puzzles().filter(|all| all.contains(&puzzle)).unwrap_or(vec![puzzle]);
                }
                self.count = Count::of(set, &self.puzzles, progress);
            }
            Some(Solving { source: Source::Exam, .. }) => {
                self.exam_progress = progress.exam().map_or((0, 1), Exam::progress);
            }
            Some(Solving { source: Source::Daily(day), .. }) => self.puzzles = model.session().daily_puzzles(day),
            Some(Solving { source: Source::Trainer(_), puzzle, .. }) => {
                let rating = progress.trainer().rating(Selection::Only(puzzle.start.game()));
                self.rated_at = self.rated_at.take().filter(|(other, _)| *other == puzzle).or(Some((puzzle, rating)));
            }
            _ => {}
        }
    }

    /// The day's other puzzle, which would solve it as well.
    pub fn alternative(&self, solving: &Solving) -> Option<&Exercise> {
        self.puzzles.iter().find(|&other| matches!(solving.source, Source::Daily(_)) && *other != solving.puzzle)
    }

    pub fn task(&self) -> Option<&Task> {
        self.search.as_ref()
    }

    /// The puzzle that is showing stays in the set, even if the search has not found it again.
    pub fn add_found(&mut self, found: Vec<Exercise>, model: &Model) {
        self.puzzles.retain(|showing| !found.contains(showing));
        self.puzzles.extend(found);
        self.search = None;
        self.follow(model);
    }

    pub fn title(solving: &Solving) -> String {
        match solving.source {
            Source::Set(set) => learn::set_name(set),
            Source::Lesson(lesson, _) => t!(lesson_title, lesson),
            Source::Exam => t!(exam),
            Source::Daily(_) => t!(daily),
            Source::Trainer(_) => t!(trainer),
        }
    }

    pub fn index(&self, solving: &Solving) -> usize {
        self.puzzles.iter().position(|other| *other == solving.puzzle).unwrap_or(0)
    }

    pub fn place(&self, model: &Model, solving: &Solving) -> String {
        let (progress, is_judged) = (model.session().progress(), solving.side.verdict.is_some());
        let game = solving.puzzle.start.game();
        match solving.source {
            Source::Set(_) if self.search.is_some() => t!(set_looking),
            Source::Set(set) => {
                let (number, total) = (self.index(solving) + 1, self.count.total);
                match progress.solved(set, &solving.puzzle) {
                    Some(Solved::WithHint) => t!(puzzle_place_hinted, number, total),
                    Some(Solved::Alone) if !is_judged => t!(puzzle_place_solved, number, total),
                    _ => t!(puzzle_place, number, total),
                }
            }
            Source::Lesson(lesson, step) => t!(lesson_place, number = step + 1, total = lesson.length()),
            Source::Exam => {
                let (answered, total) = self.exam_progress;
                let number = (answered + usize::from(!solving.is_solved())).min(total);
                let is_flawless = progress.exam().is_none_or(Exam::is_flawless);
                if is_flawless { t!(exam_place, number, total) } else { t!(exam_place_spoilt, number, total) }
            }
            Source::Daily(day) => match model.date_of(day).filter(|_| day != model.today()) {
                Some(date) => format!("{} · {}", dates::date(date), games::name(game)),
                None => t!(daily_place, weekday = day.weekday(), game = games::name(game)),
            },
            Source::Trainer(None) => format!("{} · {}", games::name(game), t!(trainer_again)),
            Source::Trainer(Some(_)) => {
                let rating = progress.trainer().rating(Selection::Only(game));
                let change = self.rated_at.as_ref().map_or(0, |&(_, before)| i32::from(rating) - i32::from(before));
                let change = if change == 0 { String::new() } else { format!(" ({change:+})").replace('-', "−") };
                format!("{} · {}{change}", games::name(game), t!(trainer_rating, rating))
            }
        }
    }

    pub fn progress(&self, solving: &Solving) -> Option<Figure<'static>> {
        let share = match solving.source {
            Source::Set(_) if self.search.is_some() => 0.0,
            Source::Set(_) => return Some(self.count.bar()),
            Source::Lesson(lesson, step) => (step + usize::from(solving.is_solved())) as f32 / lesson.length() as f32,
            Source::Exam => self.exam_progress.0 as f32 / self.exam_progress.1 as f32,
            Source::Daily(_) | Source::Trainer(_) => return None,
        };
        Some(progress_bar(vec![(share, Tone::Good)]))
    }

    /// Whether Next leads past the last puzzle.
    pub fn finishes(&self, solving: &Solving) -> bool {
        match solving.source {
            Source::Set(_) => self.search.is_none() && self.index(solving) + 1 >= self.puzzles.len(),
            Source::Daily(_) => true,
            Source::Lesson(..) | Source::Exam | Source::Trainer(_) => false,
        }
    }

    pub fn may_skip(model: &Model, solving: &Solving) -> bool {
        let progress = model.session().progress();
        match solving.source {
            Source::Set(_) => true,
            Source::Lesson(lesson, step) => step < progress.steps_done(lesson),
            Source::Exam => false,
            Source::Daily(day) => progress.daily_log().has_solved(day),
            Source::Trainer(_) => progress.trainer().has_answered(&solving.puzzle, model.today()),
        }
    }

    fn puzzle(&self, solving: &Solving, index: usize) -> Option<Effect> {
        Some(Action::Solve(solving.source, self.puzzles.get(index)?.clone()).into())
    }

    pub fn previous(&self, solving: &Solving) -> Option<Effect> {
        self.puzzle(solving, self.index(solving).checked_sub(1)?)
    }

    pub fn next_effect(&self, model: &Model, solving: &Solving) -> Effect {
        let (next, milestone) = match solving.source {
            Source::Set(set) => {
                (self.puzzle(solving, self.index(solving) + 1), Milestone::Set(set, self.puzzles.clone()))
            }
            Source::Lesson(lesson, step) => (learning::open_step(lesson, step + 1), Milestone::Lesson(lesson)),
            Source::Exam => (learning::next_question(model.session().progress()), Milestone::Exam),
            Source::Daily(day) => {
                return Effect::All(vec![
                    Action::CloseSide.into(),
                    Effect::OpenDaily(day),
                    Effect::Sound(Sound::Match),
                ]);
            }
            Source::Trainer(_) => return Effect::Train,
        };
        next.unwrap_or_else(|| {
            let is_earned = learning::is_earned(&milestone, model);
            // A class is told that the exam was finished, and not how it went.
            let finished = Topic::of(solving.source).filter(|&topic| is_earned || topic == Topic::Exam);
            let effects = [
                Some(Action::CloseSide.into()),
                Some(Route::Reached(milestone).into()),
                is_earned.then_some(Effect::Sound(Sound::Match)),
                finished.map(|topic| RoomRequest::Finished(topic).into()),
            ];
            effects.into_iter().flatten().collect()
        })
    }
}
