//! What each star asks for, how it looks, and the way to try for it.

use emath::{Align2, Rect, Vec2};
use tictactoe_core::learn::{Lesson, Star, Topic};
use tictactoe_core::rules::Game;
use tictactoe_core::session::Action;
use tictactoe_text::games;

use super::{choices, learning};
use crate::prelude::*;

pub fn task(star: Star) -> String {
    match star {
        Star::Beat(_, opponent) if star.is_for_a_tie() => t!(star_for_a_tie, opponent),
        Star::Beat(_, opponent) => t!(star_for_a_win, opponent),
        Star::Lesson(lesson) => t!(lesson_named, lesson),
        Star::Exam => t!(learn_exam_is_next),
    }
}

/// The task, with its game unless that is the one being played.
pub fn task_and_game(star: Star, model: &Model) -> String {
    match star {
        Star::Beat(game, _) if game != model.session().game() => format!("{} · {}", task(star), games::name(game)),
        _ => task(star),
    }
}

pub fn icon_of(star: Star) -> Icon {
    match star {
        Star::Beat(_, level) => Icon::Portrait(Portrait::Level(level)),
        Star::Lesson(_) => Icon::Cap,
        Star::Exam => Icon::Trophy,
    }
}

pub fn sign(is_earned: bool, ems: f32) -> Figure<'static> {
    icon(Icon::Star(is_earned), tone(is_earned), ems)
}

fn tone(is_earned: bool) -> Tone {
    if is_earned { Tone::Reward } else { Tone::Muted }
}

/// Its character or its lesson, with the star at the corner.
pub fn picture<'a, M: 'a>(star: Star, is_earned: bool, ems: f32) -> impl Widget<M> + 'a {
    let subject = match star {
        Star::Lesson(lesson) if !Lesson::INTRODUCTIONS.contains(&lesson) => learning::picture(lesson, ems),
        _ => icon(icon_of(star), if star == Star::Exam { Tone::Reward } else { Tone::Good }, ems),
    };
    subject.wrapped().under(move |c: &mut Canvas, rect: Rect| {
        let square = rect.at_most(Vec2::splat(c.metrics.picture(ems))).expand(c.metrics.tight());
        let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(0.42 * square.size(), square);
        Icon::Star(is_earned).draw(c, corner, tone(is_earned));
    })
}

/// How many of these are earned, in words.
pub fn count(stars: impl IntoIterator<Item = Star>, model: &Model) -> String {
    let earned: Vec<bool> = stars.into_iter().map(|star| model.session().progress().has_star(star)).collect();
    t!(star_count, earned = earned.iter().filter(|&&is_earned| is_earned).count(), total = earned.len())
}

pub fn next(model: &Model) -> Option<Star> {
    model.session().progress().next_star(model.session().game())
}

/// Goes to a round of a game, which is the one under way if there is one.
pub fn play(game: Game, model: &Model) -> Effect {
    let pick = (model.session().game() != game).then_some(Action::PickGame(game));
    pick.into_iter().chain([Action::Start]).map(Effect::Do).collect()
}

pub fn try_for(star: Star, model: &Model) -> Effect {
    match star {
        Star::Beat(game, level) => Effect::All(vec![choices::choose_level(level, model).into(), play(game, model)]),
        Star::Lesson(lesson) => Effect::Learn(Topic::Lesson(lesson)),
        Star::Exam => Effect::Learn(Topic::Exam),
    }
}
