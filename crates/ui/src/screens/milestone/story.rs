//! What each ending says, and where it leads.

use tictactoe_core::learn::{Day, Exam, Exercise, Lesson, PuzzleSet, Selection, Source, Topic};
use tictactoe_core::rules::Game;
use tictactoe_core::session::Action;
use tictactoe_text::{games, learn, sentences};

use crate::parts::learning::{self, Count};
use crate::parts::stars;
use crate::prelude::*;

pub struct Story {
    pub title: String,
    pub heading: String,
    pub text: String,
    /// The first is the primary button.
    pub next_steps: Vec<(String, Icon, Effect)>,
}

impl Story {
    pub fn of(milestone: &Milestone, model: &Model) -> Self {
        match milestone {
            Milestone::Lesson(lesson) => lesson_story(*lesson, model),
            Milestone::Exam if learning::is_earned(milestone, model) => pass_story(model),
            Milestone::Exam => miss_story(model),
            Milestone::Set(set, puzzles) => set_story(*set, puzzles, model),
            Milestone::Daily(day) => daily_story(*day, model),
        }
    }
}

/// Closes this screen first, so that what the effect opens takes its place.
fn instead(effect: Effect) -> Effect {
    Effect::All(vec![Effect::Back, effect])
}

fn lesson_story(lesson: Lesson, model: &Model) -> Story {
    let onwards = match (lesson.next(), lesson.game()) {
        (Some(next), _) => Some(Effect::Learn(Topic::Lesson(next))),
        (None, Game::CLASSIC) => Some(Effect::Learn(Topic::Exam)),
        (None, Game::Four) => {
            Some(Effect::All(vec![Action::Select(Selection::Only(Game::Four)).into(), Effect::Train]))
        }
        (None, _) => None,
    };
    let onwards = onwards.map(|effect| (t!(next), Icon::Forward, instead(effect)));
    let play =
        (lesson.game() != Game::CLASSIC).then(|| (t!(play_this_game), Icon::Play, stars::play(lesson.game(), model)));
    let (heading, ways) = if Lesson::INTRODUCTIONS.contains(&lesson) {
        (t!(introduction_finished), [play, onwards])
    } else {
        (t!(lesson_finished), [onwards, play])
    };
    let next_steps = ways.into_iter().flatten().collect();
    Story { title: t!(lesson_title, lesson), heading, text: t!(lesson_rule, lesson), next_steps }
}

fn pass_story(model: &Model) -> Story {
    let next = stars::next(model)
        .map(|star| (stars::task_and_game(star, model), stars::icon_of(star), instead(stars::try_for(star, model))));
    Story {
        title: t!(exam),
        heading: t!(exam_passed),
        text: t!(exam_passed_text, questions = model.session().progress().exam().map_or(0, Exam::asked)),
        next_steps: next.into_iter().chain([(t!(stars), Icon::Star(true), instead(Route::Stars.into()))]).collect(),
    }
}

fn miss_story(model: &Model) -> Story {
    let progress = model.session().progress();
    let exam = progress.exam().cloned().unwrap_or_default();
    let (misses, hints) = (exam.misses(), exam.hints());
    let faults = [(misses > 0).then(|| t!(exam_misses, misses)), (hints > 0).then(|| t!(exam_hints, hints))];
    let lessons = exam.lessons_missed().into_iter().map(|lesson| {
        (t!(lesson_named, lesson), Icon::Cap, instead(learning::open_step(lesson, 0).unwrap_or(Effect::NONE)))
    });
    Story {
        title: t!(exam),
        heading: t!(exam_failed),
        text: sentences(faults.into_iter().chain([Some(t!(exam_failed_text))])),
        next_steps: [(t!(exam_again), Icon::Reset, instead(Action::BeginExam.into()))]
            .into_iter()
            .chain(lessons)
            .collect(),
    }
}

fn set_story(set: PuzzleSet, puzzles: &[Exercise], model: &Model) -> Story {
    let count @ Count { solved, hinted, total } = Count::of(set, puzzles, model.session().progress());
    let rest =
        (!count.is_complete()).then(|| (t!(set_try_the_rest), Icon::Reset, Effect::Solve(set, puzzles.to_vec())));
    let open_next = set.next().and_then(|next| Some(Effect::Solve(next, next.puzzles()?)));
    let next = match open_next {
        Some(effect) => (t!(next_set), Icon::Forward, effect),
        None => (t!(trainer), Icon::Puzzle, Effect::Train),
    };
    let next_steps = rest.into_iter().chain([next]).map(|(words, picture, effect)| (words, picture, instead(effect)));
    Story {
        title: learn::set_name(set),
        heading: if count.is_complete() { t!(set_finished) } else { t!(set_unfinished) },
        text: sentences([Some(t!(set_result, solved, total)), (hinted > 0).then(|| t!(set_result_hinted, hinted))]),
        next_steps: next_steps.chain([(t!(ok), Icon::Tick, Effect::Back)]).collect(),
    }
}

fn daily_story(day: Day, model: &Model) -> Story {
    // The puzzle of an earlier day adds nothing to the streak.
    let (daily_log, is_todays) = (model.session().progress().daily_log(), day == model.today());
    let streak = if is_todays { model.streak() } else { 0 };
    let (entry, longest) = (daily_log.on(day), daily_log.longest_streak());
    let copy = Effect::Copy { text: learn::daily_result(day, entry, streak), remark: t!(result_copied) };
    let solved = day.puzzle(entry.solved_in);
    let puzzles = model.session().daily_puzzles(day).into_iter().map(|puzzle| {
        let (words, picture) = if Some(&puzzle) == solved.as_ref() {
            (t!(play_it_again), Icon::Reset)
        } else {
            (t!(daily_other, game = games::name(puzzle.start.game())), Icon::Puzzle)
        };
        (words, picture, instead(Action::Solve(Source::Daily(day), puzzle).into()))
    });
    let text = sentences([
        Some(if entry.is_hinted { t!(daily_hinted) } else { t!(daily_tries, tries = u16::from(entry.misses) + 1) }),
        (longest > streak.max(1)).then(|| t!(daily_longest_streak, days = longest)),
        is_todays.then(|| t!(daily_tomorrow)),
    ]);
    let past = (t!(past_puzzles), Icon::Calendar, instead(Route::PastPuzzles.into()));
    let (onwards, past) =
        if is_todays { ((t!(more_puzzles), Icon::Puzzle, instead(Effect::Train)), Some(past)) } else { (past, None) };
    let next_steps = [onwards, (t!(copy_result), Icon::Copy, copy)].into_iter().chain(past);
    Story {
        title: t!(daily),
        heading: if streak > 1 { t!(daily_streak, days = streak) } else { t!(daily_solved) },
        text,
        next_steps: next_steps.chain(puzzles).collect(),
    }
}
