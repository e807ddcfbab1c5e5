//! A calendar of the daily puzzles, a month at a time.

use tictactoe_core::learn::{Day, Source};
use tictactoe_text::dates;

use crate::parts::{bar, words};
use crate::prelude::*;

/// In ems.
const SIGN: f32 = 1.2;

/// Shows the month that this day is in.
pub struct Turn(Day);

pub struct PastPuzzles {
    /// The first day of the month that is showing.
    month: Day,
}

fn first_of_month(day: Day, model: &Model) -> Day {
    day.plus(model.date_of(day).map_or(0, |date| 1 - i32::from(date.day)))
}

fn has_puzzle(day: Day, today: Day) -> bool {
    day == today || (Day::FIRST..today).contains(&day)
}

impl PastPuzzles {
    pub fn new(model: &Model) -> Self {
        let showing = if let Some(Source::Daily(day)) = model.session().source() { day } else { model.today() };
        Self { month: first_of_month(showing, model) }
    }

    fn next_month(&self, model: &Model) -> Day {
        first_of_month(self.month.plus(31), model)
    }

    fn days(&self, model: &Model) -> impl Iterator<Item = Day> + use<> {
        (self.month.0..self.next_month(model).0).map(Day)
    }

    fn name(&self, model: &Model) -> String {
        model.date_of(self.month).map_or_else(|| t!(unknown_date), dates::month_and_year)
    }

    fn count(&self, model: &Model) -> String {
        let today = model.today();
        let days: Vec<Day> = self.days(model).filter(|&day| has_puzzle(day, today)).collect();
        let solved = days.iter().filter(|&&day| model.session().progress().daily_log().has_solved(day)).count();
        t!(set_result, solved, total = days.len())
    }

    fn grid<'a>(&self, today: Day, model: &Model) -> View<'a> {
        let initials = (0..7_u8).map(|weekday| text(t!(weekday_initial, weekday), Type::Caption).muted().centred());
        let blanks = (0..self.month.weekday()).map(|_| column());
        let days = self.days(model).zip(1..).map(|(day, number)| day_card(day, number, today, model));
        let grid = row().in_columns(7).touching().with_all(initials).with_all(blanks).with_all(days);
        // In the narrowest window, seven days are large enough to tap only if the panel spreads into the margins.
        let needed = 7.0 * model.metrics.target() + 2.0 * model.metrics.margin().x;
        let overhang = if model.metrics.fits(needed / model.metrics.em(1.0)) { 0.0 } else { -0.7 };
        let panel = group(Label::new("month", self.name(model)), grid).on_panel().padded(0.0, 1.0);
        panel.wrapped().padded(overhang, 0.0).boxed()
    }
}

fn day_card(day: Day, number: u8, today: Day, model: &Model) -> Control<'static, Intent> {
    let (log, is_open) = (model.session().progress().daily_log(), has_puzzle(day, today));
    let (sign, state) = match day {
        _ if log.solved_on_time(day).is_some() => (icon(Icon::Flame, Tone::Reward, SIGN), Some(t!(solved_on_its_day))),
        _ if log.has_solved(day) => (icon(Icon::Badge, Tone::Good, SIGN), Some(t!(solved_later))),
        _ => (waiting_sign(is_open), None),
    };
    let date =
        model.date_of(day).map(|date| format!("{} {}", t!(weekday_name, weekday = day.weekday()), dates::date(date)));
    let name: Vec<String> = date.into_iter().chain((day == today).then(|| t!(today))).chain(state).collect();
    let number = text(number.to_string(), Type::Caption).centred();
    let inside = column().touching().with(if is_open { number.bold() } else { number.tone(Tone::Disabled) }).with(sign);
    let card = card(Label::new(day, name.join(", ")), inside).narrow_padding().flat().enabled(is_open);
    let card = card.outlined((day == today).then_some(Tone::Good)).autofocus(day == today);
    card.on_press(Effect::OpenDaily(day))
}

/// A ring for a puzzle that can be played. Any other day gets a blank of the same size.
fn waiting_sign(is_open: bool) -> Figure<'static> {
    figure(SIGN, SIGN, move |c, rect| {
        if is_open {
            c.painter().ring(rect.center(), rect.height() / 4.0, 0.75 * c.metrics.line(), c.palette.grid);
        }
    })
}

/// A sign of the calendar, with what it means.
fn legend<'a>(picture: Icon, tone: Tone, words: String) -> View<'a> {
    beside(text(words, Type::Caption).muted()).before(icon(picture, tone, SIGN)).tight().centred().boxed()
}

impl Screen for PastPuzzles {
    type Message = Turn;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let today = model.today();
        let turn = |label, picture, day| {
            let button = button(label, Look::Bare).icon(picture).enabled(has_puzzle(day, today));
            button.on_press(Intent::own(Turn(day)))
        };
        let turns = [
            turn(label!(previous_month), Icon::Back, self.month.plus(-1)),
            turn(label!(next_month), Icon::Forward, self.next_month(model)),
        ];
        let legends = [
            legend(Icon::Flame, Tone::Reward, t!(solved_on_its_day)),
            legend(Icon::Badge, Tone::Good, t!(solved_later)),
        ];
        let body = column()
            .with(stepper(self.name(model), turns))
            .with(self.grid(today, model))
            .with(text(self.count(model), Type::Body).centred())
            .with(row().with_all(legends));
        Page::new(bar(t!(past_puzzles), model), body).boxed()
    }

    fn update(&mut self, Turn(day): Turn, model: &Model) -> Option<Effect> {
        self.month = first_of_month(day, model);
        None
    }

    fn announcement(&self, model: &Model) -> String {
        words::spoken([t!(past_puzzles), self.name(model), self.count(model)].map(Some))
    }
}
