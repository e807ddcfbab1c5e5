//! Home's cards for lessons and the daily puzzle.

use tictactoe_core::learn::Lesson;

use crate::parts::{learning, link_card};
use crate::prelude::*;

type Card<M> = Control<'static, Intent<M>>;

fn small_card(
    key: &str,
    picture: Figure<'static>,
    title: String,
    detail: String,
    bar: Figure<'static>,
) -> Button<'static> {
    let label = Label::new(key, format!("{title}, {detail}"));
    let heading = beside(text(title, Type::Body).bold()).before(picture);
    card(label, column().tight().with(heading).with(text(detail, Type::Caption).muted()).with(bar))
}

pub fn learn<M>(model: &Model) -> Card<M> {
    let progress = model.session().progress();
    let (picture, tone, detail) = match progress.next_lesson() {
        _ if progress.is_unbeatable() => (Icon::Trophy, Tone::Reward, t!(learn_unbeatable)),
        Some(Lesson::Finish) => (Icon::Cap, Tone::Good, t!(learn_never_lose)),
        Some(lesson) => {
            let number = Lesson::COURSE.partition_point(|&other| other <= lesson);
            (Icon::Cap, Tone::Good, t!(learn_next_lesson, number, total = Lesson::COURSE.len()))
        }
        None => (Icon::Cap, Tone::Good, t!(learn_exam_is_next)),
    };
    small_card("learn", icon(picture, tone, 1.4), t!(learn), detail, learning::course_bar(progress))
        .on_press(Route::Learn)
}

/// The daily puzzle's card. It never mentions a missed day.
pub fn daily(model: &Model) -> Button<'static> {
    let daily_log = model.session().progress().daily_log();
    // Finding the time zone would slow the start for someone who has no use for it.
    let today = (!daily_log.is_empty()).then(|| model.today());
    let (is_done, streak) = today.map_or((false, 0), |today| (daily_log.has_solved(today), model.streak()));
    let state = if is_done { t!(daily_is_solved) } else { t!(daily_is_waiting) };
    let detail = if streak > 1 { format!("{state} · {}", t!(daily_streak, days = streak)) } else { state };
    let this_week = today.map_or(0, |today| daily_log.solved_in_week_of(today));
    let bar = progress_bar(vec![(this_week as f32 / 7.0, Tone::Reward)]);
    let picture = icon(if is_done { Icon::Badge } else { Icon::Flame }, Tone::Reward, 1.4);
    small_card("daily", picture, t!(daily), detail, bar)
}

/// The offer of a game's lesson. It is a card and not a dialog, so it never stands between the player and Play.
pub fn offer<M>(model: &Model) -> Option<Card<M>> {
    let lesson = model.session().offered_lesson()?;
    let (title, detail) = (t!(offer_title), t!(offer_detail, count = lesson.length()));
    let offer = link_card("offer", icon(Icon::Cap, Tone::Good, 1.8), title, detail);
    Some(offer.outlined(Tone::Good).on_press(learning::open_lesson(lesson, model.session().progress())))
}
