//! The ending of a lesson, the exam, a set of puzzles or the daily puzzle.

mod story;

use std::borrow::Cow;

use accesskit::Role;
use emath::{Rect, Vec2};
use tictactoe_core::learn::{Day, Lesson};
use tictactoe_core::rules::Mark;
use tictactoe_text::pictures::sample;

use self::story::Story;
use crate::parts::learning;
use crate::parts::{bar, preview, spoken_remark, words};
use crate::prelude::*;

/// In ems.
const PICTURE: f32 = 13.0;
const SHORT_PICTURE: f32 = 7.5;
/// In seconds.
const RISING_TIME: f64 = 0.7;
const BETWEEN_BURSTS: f64 = 0.55;

pub struct Reached {
    milestone: Milestone,
    story: Story,
    is_earned: bool,
    opened_at: f64,
}

impl Reached {
    pub fn new(milestone: Milestone, model: &Model) -> Self {
        let story = Story::of(&milestone, model);
        let is_earned = learning::is_earned(&milestone, model);
        Self { milestone, story, is_earned, opened_at: model.time() }
    }

    fn picture<'a>(&self, model: &Model) -> View<'a> {
        let side = if model.metrics.is_short() { SHORT_PICTURE } else { PICTURE };
        let start = self.opened_at;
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
        let has_star = matches!(self.milestone, Milestone::Lesson(_));
        let confetti = move |c: &mut Canvas, rect: Rect| {
            if has_star {
                let board = rect.at_most(Vec2::splat(c.metrics.picture(side)));
                let size = 0.36 * board.size() * c.progress(start, RISING_TIME);
                Icon::Star(true).draw(c, Rect::from_center_size(board.lerp_inside([1.0, 0.85]), size), Tone::Reward);
            }
            for (number, mark) in (0..bursts).zip(Mark::BOTH.into_iter().cycle()) {
                burst(c, rect.center(), mark, start + BETWEEN_BURSTS * f64::from(number));
            }
        };
        picture.wrapped().padded(0.0, 1.0).under(confetti).boxed()
    }
}

impl Screen for Reached {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let story = &self.story;
        let mut ways = story.next_steps.iter().enumerate().map(|(place, (words, picture, effect))| {
            let look = if place == 0 { Look::Primary } else { Look::Plain };
            button(Label::new(place, words.clone()), look).icon(*picture).on_press(effect.clone())
        });
        let main = ways.next();
        let tone = if self.is_earned { Tone::Triumph } else { Tone::Text };
        let is_todays = matches!(self.milestone, Milestone::Daily(day) if day == model.today());
        let body = column()
            .loose()
            .with(self.picture(model))
            .with(text(&story.heading, Type::Headline).heading().tone(tone).centred())
            .with(spoken_remark(text(&story.text, Type::Body).centred(), model))
            .with_all(is_todays.then(|| week(model.today(), model)))
            .with(row().at_most_abreast(2).with_all(ways));
        main.into_iter()
            .fold(Page::new(bar(story.title.clone(), model), body).centred_over_button(), Page::main)
            .boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        words::spoken([Some(self.story.heading.clone()), Some(self.story.text.clone())])
    }

    fn narration(&self, model: &Model) -> Option<String> {
        Some(self.announcement(model))
    }
}

/// The step that shows a lesson's rule best, with the rule's move made, or its moves ticked if there are several.
fn rule_picture(lesson: Lesson, ems: f32) -> Figure<'static> {
    match lesson.step(0).filter(|_| !Lesson::INTRODUCTIONS.contains(&lesson)) {
        Some(step) => {
            let right_moves = Lesson::taught_moves(&step, &step.start);
            let view = match right_moves[..] {
                [only] if let Some(after) = step.start.after(only) => BoardView {
                    ring: Some((only, Tone::Good)),
                    strike: Tone::Triumph,
                    ..BoardView::of(Cow::Owned(after))
                },
                _ => BoardView { right_moves, ..BoardView::of(Cow::Owned(step.start)) },
            };
            thumbnail(view, ems)
        }
        None => preview(sample(lesson.game()), ems),
    }
}

/// The days of this week, ticked where the puzzle was solved. The others are only left plain.
fn week<'a>(today: Day, model: &Model) -> View<'a> {
    let daily_log = model.session().progress().daily_log();
    let days = today.week().map(|day| {
        let sign = if daily_log.has_solved(day) {
            icon(Icon::Badge, Tone::Reward, 1.5)
        } else {
            icon(Icon::Minus, Tone::Disabled, 1.5)
        };
        let initial = text(t!(weekday_initial, weekday = day.weekday()), Type::Caption).centred();
        column().tight().with(if day == today { initial.bold() } else { initial.muted() }).with(sign)
    });
    let solved = daily_log.solved_in_week_of(today);
    row().tight().with_all(days).on_panel().named(Role::Label, t!(daily_week, solved)).boxed()
}
