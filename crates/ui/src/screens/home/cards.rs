//! Home's cards.

use emath::{Rect, vec2};
use tictactoe_core::learn::{Lesson, Star, Topic};
use tictactoe_core::rules::Mark;
use tictactoe_text::games;

use crate::parts::{learning, link_card, link_content, people, stars};
use crate::prelude::*;

type Card = Control<'static, Intent>;

/// In ems. A window that is this wide has room for larger pictures.
pub const ROOMY: f32 = 26.0;

/// Whether there is room for each picture above its word.
fn is_tall(model: &Model) -> bool {
    !model.metrics.is_wide() && model.metrics.ems_high() >= 50.0
}

/// In ems.
fn picture_size(model: &Model) -> f32 {
    match model.metrics {
        metrics if metrics.is_short() => 1.9,
        _ if is_tall(model) => 4.0,
        metrics if metrics.fits(ROOMY) => 3.0,
        _ => 2.4,
    }
}

/// A picture and a word, over any sign of progress. Only a screen reader gets the detail.
fn tile(
    model: &Model,
    label: Label,
    title: String,
    picture: impl Fn() -> Figure<'static>,
    progress: Option<Figure<'static>>,
) -> Button<'static> {
    let words = || text(&title, Type::Body).bold();
    let stacked = column().touching().with(picture()).with(words().centred());
    let heading = if is_tall(model) {
        stacked.boxed()
    } else {
        first_that_fits(beside(words()).before(picture()), stacked).boxed()
    };
    card(label, column().tight().with(heading).with_all(progress))
}

pub fn games(model: &Model) -> Card {
    let game = model.session().game();
    let name = game.named().and_then(games::own_name).unwrap_or_else(|| t!(custom));
    let label = Label::new("game", t!(game_card, name, rule = games::rule(game)));
    tile(model, label, t!(games), || icon(Icon::Grid, Tone::Of(Mark::X), picture_size(model)), None)
        .on_press(Route::Games)
}

pub fn friend(model: &Model) -> Card {
    tile(model, label!(friend), t!(friend), || people::pair(picture_size(model)), None).on_press(Route::Friends)
}

/// The star to try for next, and how many have been earned.
pub fn stars(model: &Model) -> Card {
    let (next, count) = (stars::next(model), stars::count(model.session().progress().stars(), model));
    let title = match next {
        None => t!(all_stars),
        Some(lesson @ Star::Lesson(_)) => stars::task(lesson),
        Some(star) => t!(next_star, task = stars::task_and_game(star, model)),
    };
    let label = Label::new("stars", format!("{}, {title}, {count}", t!(stars)));
    card(label, link_content(stars::sign(true, 1.9), title, count)).on_press(Route::Stars)
}

pub fn learn(model: &Model) -> Card {
    let progress = model.session().progress();
    let detail = match progress.next_lesson() {
        _ if progress.is_unbeatable() => t!(learn_unbeatable),
        Some(Lesson::Finish) => t!(learn_never_lose),
        Some(lesson) => {
            let number = Lesson::COURSE.partition_point(|&other| other <= lesson);
            t!(learn_next_lesson, number, total = Lesson::COURSE.len())
        }
        None => t!(learn_exam_is_next),
    };
    let side = picture_size(model);
    let picture = || if progress.is_unbeatable() { icon(Icon::Trophy, Tone::Reward, side) } else { teacher(side) };
    let label = Label::new("learn", format!("{}, {detail}", t!(learn)));
    tile(model, label, t!(learn), picture, Some(learning::course_bar(progress))).on_press(Route::Learn)
}

/// A face in a teacher's cap.
fn teacher(ems: f32) -> Figure<'static> {
    figure(ems, ems, |c, rect| {
        let part = |x, y, share: f32| Rect::from_center_size(rect.lerp_inside([x, y]), share * rect.size());
        Icon::Smile.draw(c, part(0.5, 0.68, 0.64), Tone::Reward);
        Icon::Cap.draw(c, part(0.5, 0.22, 0.7), Tone::Good);
    })
}

/// The daily puzzle's card. It never mentions a missed day.
pub fn daily(model: &Model) -> Button<'static> {
    let daily_log = model.session().progress().daily_log();
    // Finding the time zone would slow the start for someone who has no use for it.
    let today = (!daily_log.is_empty()).then(|| model.today());
    let (is_done, streak) = today.map_or((false, 0), |today| (daily_log.has_solved(today), model.streak()));
    let state = if is_done { t!(daily_is_solved) } else { t!(daily_is_waiting) };
    let detail = if streak > 1 { format!("{state} · {}", t!(daily_streak, days = streak)) } else { state };
    let week = today.map_or([false; 7], |today| today.week().map(|day| daily_log.has_solved(day)));
    let dots = figure(0.0, 0.4, move |c, rect| {
        for (index, is_solved) in week.into_iter().enumerate() {
            let centre = rect.lerp_inside(vec2((index as f32 + 0.5) / 7.0, 0.5));
            let (radius, colour) = if is_solved { (0.75, c.palette.reward) } else { (0.5, c.palette.track) };
            c.painter().disc(centre, radius * rect.height(), colour);
        }
    });
    let picture = || icon(if is_done { Icon::Badge } else { Icon::Flame }, Tone::Reward, picture_size(model));
    tile(model, Label::new("daily", format!("{}, {detail}", t!(daily))), t!(daily), picture, Some(dots))
}

/// The offer of a game's lesson. It is a card and not a dialog, so it never stands between the player and Play.
pub fn offer(model: &Model) -> Option<Card> {
    let lesson = model.session().offered_lesson()?;
    let (title, detail) = (t!(offer_title), t!(offer_detail, count = lesson.length()));
    let offer = link_card("offer", icon(Icon::Cap, Tone::Good, 1.8), title, detail);
    Some(offer.outlined(Tone::Good).on_press(Effect::Learn(Topic::Lesson(lesson))))
}
