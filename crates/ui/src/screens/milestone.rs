//! The ending of a lesson, the exam, a set of puzzles or the daily puzzle.

use std::borrow::Cow;

use egui::accesskit::Role;
use egui::{Rect, Vec2};
use tictactoe_core::engine::Level;
use tictactoe_core::learn::{Day, Exam, Exercise, Lesson, PuzzleSet, Source};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::{Action, Opponent, Settings};
use tictactoe_text::coach::sentences;
use tictactoe_text::{learn, t};

use crate::board::{self, thumbnail};
use crate::effect::Effect;
use crate::kit::{
    Canvas, Figure, Icon, Label, Look, Page, Tone, Type, Wrap, burst, button, column, figure, icon, row, text,
};
use crate::model::Model;
use crate::parts::learning::{self, Count};
use crate::parts::samples::{preview, sample};
use crate::parts::{bar, words};
use crate::screen::{Nothing, Screen, View};

/// In ems.
const PICTURE: f32 = 13.0;
const SHORT_PICTURE: f32 = 7.5;
/// In seconds.
const RISING_TIME: f64 = 0.7;
const BETWEEN_BURSTS: f64 = 0.55;

#[derive(Clone, Debug, PartialEq)]
pub enum Milestone {
    Lesson(Lesson),
    Exam,
    Set(PuzzleSet, Vec<Exercise>),
    Daily(Day),
}

impl Milestone {
    pub fn is_earned(&self, model: &Model) -> bool {
        let progress = model.session().progress();
        match self {
            Self::Lesson(_) | Self::Daily(_) => true,
            Self::Exam => progress.exam().is_some_and(Exam::is_passed),
            Self::Set(set, puzzles) => Count::of(*set, puzzles, progress).is_complete(),
        }
    }
}

type Way = (String, Icon, Effect);

struct Story {
    title: String,
    heading: String,
    text: String,
    /// The first leads.
    ways_on: Vec<Way>,
}

pub struct Reached {
    milestone: Milestone,
    story: Story,
    is_earned: bool,
    opened_at: f64,
}

impl Reached {
    pub fn new(milestone: Milestone, model: &Model) -> Self {
        let is_earned = milestone.is_earned(model);
        let story = match &milestone {
            Milestone::Lesson(lesson) => lesson_story(*lesson, model),
            Milestone::Exam if is_earned => pass_story(model),
            Milestone::Exam => miss_story(model),
            Milestone::Set(set, puzzles) => set_story(*set, puzzles, model),
            Milestone::Daily(day) => daily_story(*day, model),
        };
        Self { milestone, story, is_earned, opened_at: model.time() }
    }

    fn picture<'a>(&self, model: &Model) -> View<'a, Nothing> {
        let (side, start) = (if model.metrics.is_short() { SHORT_PICTURE } else { PICTURE }, self.opened_at);
        let rising = |picture: Icon| {
            figure(side, side, move |c, rect| {
                let risen = 0.2 + 0.8 * c.progress(start, RISING_TIME);
                picture.draw(c, Rect::from_center_size(rect.center(), Vec2::splat(risen * rect.width())), Tone::Reward);
            })
        };
        let (picture, bursts) = match self.milestone {
            _ if !self.is_earned => (icon(Icon::Cap, Tone::Good, 0.6 * side), 0),
            Milestone::Lesson(lesson) => (rule_picture(lesson, side), 1),
            Milestone::Exam => (rising(Icon::Trophy), 4),
            Milestone::Set(..) => (rising(Icon::Smile), 1),
            Milestone::Daily(_) => (rising(Icon::Flame), 1),
        };
        let confetti = move |c: &mut Canvas, rect: Rect| {
            for (number, mark) in (0..bursts).zip(Mark::BOTH.into_iter().cycle()) {
                burst(c, rect.center(), mark, start + BETWEEN_BURSTS * f64::from(number));
            }
        };
        picture.wrapped().padded(0.0, 1.0).under(confetti).boxed()
    }
}

impl Screen for Reached {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Nothing> {
        let story = &self.story;
        let mut ways = story.ways_on.iter().enumerate().map(|(place, (words, picture, effect))| {
            let look = if place == 0 { Look::Primary } else { Look::Plain };
            button(Label::new(place, words.clone()), look).icon(*picture).means(effect.clone())
        });
        let main = ways.next();
        let tone = if self.is_earned { Tone::Triumph } else { Tone::Text };
        let body = column()
            .loose()
            .with(self.picture(model))
            .with(text(&story.heading, Type::Headline).heading().tone(tone).centred())
            .with(text(&story.text, Type::Body).centred())
            .with_all(if let Milestone::Daily(day) = self.milestone { Some(week(day, model)) } else { None })
            .with(column().with_all(ways));
        main.into_iter().fold(Page::new(bar(story.title.clone(), model), body).poster(), Page::main).boxed()
    }

    fn news(&self, _: &Model) -> String {
        words::spoken([Some(self.story.heading.clone()), Some(self.story.text.clone())])
    }
}

/// The step that shows a lesson's rule best, with the rule's moves in green.
fn rule_picture(lesson: Lesson, ems: f32) -> Figure<'static> {
    match lesson.step(0).filter(|_| Lesson::COURSE.contains(&lesson)) {
        Some(step) => {
            let right_moves = Lesson::taught_moves(&step, &step.start);
            thumbnail(board::View { right_moves, ..board::View::of(Cow::Owned(step.start)) }, ems)
        }
        None => preview(sample(lesson.game()), ems),
    }
}

/// The days of this week, ticked where the puzzle was solved. The others are only left plain.
fn week<'a>(today: Day, model: &Model) -> View<'a, Nothing> {
    let is_solved = |day| model.session().progress().diary().on(day).solved_at.is_some();
    let days = today.week().map(|day| {
        let sign =
            if is_solved(day) { icon(Icon::Badge, Tone::Reward, 1.5) } else { icon(Icon::Minus, Tone::Disabled, 1.5) };
        let initial = text(t!(weekday_initial, weekday = day.weekday()), Type::Caption).centred();
        column().tight().with(if day == today { initial.bold() } else { initial.muted() }).with(sign)
    });
    let solved = today.week().into_iter().filter(|&day| is_solved(day)).count();
    row().tight().with_all(days).on_panel().named(Role::Label, t!(daily_week, solved)).boxed()
}

/// In place of this screen.
fn instead(effect: Effect) -> Effect {
    Effect::All(vec![Effect::Back, effect])
}

/// Goes to a round of a game, which is the one under way if there is one.
fn play(game: Game, model: &Model) -> Vec<Effect> {
    let session = model.session();
    let is_ready = session.game() == game && session.scored_round().outcome().is_none();
    let pick = (!is_ready).then_some(Action::PickGame(game));
    pick.into_iter().chain([Action::ReturnToScored]).map(Effect::Do).collect()
}

fn lesson_story(lesson: Lesson, model: &Model) -> Story {
    let progress = model.session().progress();
    let (heading, way) = if Lesson::COURSE.contains(&lesson) {
        let effect =
            lesson.next().map_or_else(|| learning::open_exam(progress), |next| learning::open_lesson(next, progress));
        (t!(lesson_finished), (t!(next), Icon::Forward, instead(effect)))
    } else {
        (t!(introduction_finished), (t!(play_this_game), Icon::Play, Effect::All(play(lesson.game(), model))))
    };
    Story { title: t!(lesson_title, lesson), heading, text: t!(lesson_rule, lesson), ways_on: vec![way] }
}

fn pass_story(model: &Model) -> Story {
    let settings = Settings { opponent: Opponent::Computer, level: Level::Master, ..model.session().settings() };
    let against_master = [play(Game::CLASSIC, model), vec![Action::Configure(settings).into()]].concat();
    Story {
        title: t!(exam),
        heading: t!(exam_passed),
        text: t!(exam_passed_text, questions = model.session().progress().exam().map_or(0, Exam::asked)),
        ways_on: vec![(t!(exam_prove_it), Icon::Level(Level::Master), Effect::All(against_master))],
    }
}

fn miss_story(model: &Model) -> Story {
    let progress = model.session().progress();
    let exam = progress.exam().cloned().unwrap_or_default();
    let (misses, hints) = (exam.misses(), exam.hints());
    let faults = [(misses > 0).then(|| t!(exam_misses, misses)), (hints > 0).then(|| t!(exam_hints, hints))];
    let lessons = exam.lessons_missed().into_iter().map(|lesson| {
        (t!(exam_miss, lesson), Icon::Cap, instead(learning::open_step(lesson, 0).unwrap_or(Effect::NONE)))
    });
    Story {
        title: t!(exam),
        heading: t!(exam_failed),
        text: sentences(faults.into_iter().chain([Some(t!(exam_failed_text))])),
        ways_on: [(t!(exam_again), Icon::Reset, instead(Action::BeginExam.into()))]
            .into_iter()
            .chain(lessons)
            .collect(),
    }
}

fn set_story(set: PuzzleSet, puzzles: &[Exercise], model: &Model) -> Story {
    let count @ Count { solved, hinted, total } = Count::of(set, puzzles, model.session().progress());
    let rest =
        (!count.is_complete()).then(|| (t!(set_try_the_rest), Icon::Reset, Effect::Solve(set, puzzles.to_vec())));
    let next = set.next().and_then(|next| Some((t!(next_set), Icon::Forward, Effect::Solve(next, next.puzzles()?))));
    let ways_on = rest.into_iter().chain(next).map(|(words, picture, effect)| (words, picture, instead(effect)));
    Story {
        title: learn::set_name(set),
        heading: if count.is_complete() { t!(set_finished) } else { t!(set_unfinished) },
        text: sentences([Some(t!(set_result, solved, total)), (hinted > 0).then(|| t!(set_result_hinted, hinted))]),
        ways_on: ways_on.chain([(t!(ok), Icon::Tick, Effect::Back)]).collect(),
    }
}

fn daily_story(day: Day, model: &Model) -> Story {
    let (diary, streak) = (model.session().progress().diary(), model.streak());
    let (entry, longest) = (diary.on(day), diary.longest_streak());
    let copy = Effect::Copy { text: learn::daily_result(day, entry, streak), remark: t!(result_copied) };
    let again = day.puzzle().map(|puzzle| instead(Action::Solve(Source::Daily(day), puzzle).into()));
    let text = sentences([
        Some(t!(daily_tries, tries = u16::from(entry.misses) + 1)),
        entry.is_hinted.then(|| t!(daily_hinted)),
        (longest > streak.max(1)).then(|| t!(daily_longest_streak, days = longest)),
        Some(t!(daily_tomorrow)),
    ]);
    let ways_on = [(t!(copy_result), Icon::Copy, copy)].into_iter();
    Story {
        title: t!(daily),
        heading: if streak > 1 { t!(daily_streak, days = streak) } else { t!(daily_solved) },
        text,
        ways_on: ways_on.chain(again.map(|effect| (t!(play_it_again), Icon::Reset, effect))).collect(),
    }
}
