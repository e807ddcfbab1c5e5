//! How the player has been doing: recent form, totals, and the latest rounds.

mod strength;

use std::borrow::Cow;

use accesskit::Role;
use emath::{Rect, Vec2};
use tictactoe_core::engine::{Level, Value};
use tictactoe_core::learn::Star;
use tictactoe_core::rules::{Game, Mark, Outcome};
use tictactoe_core::session::{Action, History, Kind, PastRound, Rival, Seat, Tally};
use tictactoe_text::{dates, games};

use crate::parts::{bar, people, tone_of_result, two_lines, words};
use crate::prelude::*;

const FORM_LENGTH: usize = 10;
const ROUNDS_AT_A_TIME: usize = 25;

pub struct HistoryPage {
    rounds_shown: usize,
}

pub struct ShowMore;

impl Default for HistoryPage {
    fn default() -> Self {
        Self { rounds_shown: ROUNDS_AT_A_TIME }
    }
}

impl Screen for HistoryPage {
    type Message = ShowMore;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let history = &model.history;
        let bar = bar(t!(history), model).after(Command::Menu.button(Look::Bare, model));
        if history.is_empty() {
            let words = text(t!(history_empty), Type::Body).muted().centred();
            return Page::new(
                bar,
                column().with(icon(Icon::Clock, Tone::Muted, 4.0)).with(words).wrapped().padded(1.0, 8.0),
            )
            .boxed();
        }
        let totals =
            column().with_all(history.totals.iter().map(|((game, rival), &tally)| total(model, *game, rival, tally)));
        let rounds = history.rounds().take(self.rounds_shown).enumerate();
        let rounds = column().with_all(rounds.map(|(index, round)| past_round(model, index, round)));
        // It shares its key with the first round that it reveals, so that round gets the focus.
        let more = button(Label::new(self.rounds_shown, t!(show_more)), Look::Plain).icon(Icon::Plus);
        let rounds =
            rounds.with_all((history.rounds().len() > self.rounds_shown).then(|| more.on_press(Intent::own(ShowMore))));
        let against_auto = history.totals.keys().filter(|(_, rival)| *rival == Rival::Computer(Level::Auto));
        let count = history.rounds_dropped();
        let body = column()
            .with_all(form_against_the_computer(history))
            .with_all(form_between_friends(model))
            .with_all(against_auto.filter_map(|&(game, _)| strength::view(model, game)))
            .with_all(totals.unless_empty().map(|totals| totals.on_panel().padded(1.0, 1.5)))
            .with(text(t!(latest_rounds), Type::Body).heading().wrapped().padded(0.0, 0.5))
            .with_all((count > 0).then(|| text(t!(rounds_dropped, count), Type::Caption).muted()))
            .with(group(label!(latest_rounds), rounds));
        Page::new(bar, body).boxed()
    }

    fn update(&mut self, _: ShowMore, _: &Model) -> Option<Effect> {
        self.rounds_shown += ROUNDS_AT_A_TIME;
        None
    }

    fn announcement(&self, model: &Model) -> String {
        let streak = model.history.current_streak().map(|streak| streak_words(streak.result, streak.length));
        words::spoken([Some(t!(history)), streak])
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![vec![Command::ClearHistory]]
    }
}

fn streak_words(result: Value, count: usize) -> String {
    match result {
        Value::Win => t!(run_of_wins, count),
        Value::Tie => t!(run_of_ties, count),
        Value::Loss => t!(run_of_losses, count),
    }
}

/// A headline over a picture for each of the latest rounds, the newest on the right.
fn form<'a>(headline: String, detail: String, figures: String, pictures: Vec<(Icon, Tone)>) -> Element<'a, Intent> {
    let strip = figure(0.0, 2.0, move |c: &mut Canvas, rect: Rect| {
        let pitch = rect.width() / FORM_LENGTH as f32;
        for place in 0..FORM_LENGTH {
            let centre = rect.left_center() + Vec2::X * pitch * (place as f32 + 0.5);
            let square = Rect::from_center_size(centre, Vec2::splat(rect.height().min(pitch * 0.9)));
            match pictures.iter().rev().nth(place) {
                Some(&(picture, tone)) => picture.draw(c, square, tone),
                None => c.painter().disc(centre, c.metrics.line(), c.palette.grid),
            }
        }
    });
    let words = column().touching().with(text(headline, Type::Title)).with(text(detail, Type::Caption).muted());
    let strip = strip.wrapped().named(Role::Label, t!(form_spoken, figures));
    column().with(words).with(strip).on_panel().padded(1.0, 1.5).boxed()
}

fn form_against_the_computer<'a>(history: &History) -> Option<Element<'a, Intent>> {
    let (streak, best) = (history.current_streak()?, history.longest_winning_streak());
    let latest = || history.rounds().filter(|round| round.result().is_some()).take(FORM_LENGTH);
    let [wins, ties, losses] =
        [Value::Win, Value::Tie, Value::Loss].map(|it| latest().filter(|round| round.result() == Some(it)).count());
    let detail = if best > 1 { t!(best_run, count = best) } else { t!(against_the_computer) };
    let figures = t!(total_of_player, wins, ties, losses);
    Some(form(streak_words(streak.result, streak.length), detail, figures, latest().map(sign).collect()))
}

/// The recent results of the two friends who played last.
fn form_between_friends<'a>(model: &Model) -> Option<Element<'a, Intent>> {
    let between_friends = model.history.rounds().filter(|it| it.is_counted() && it.opponent() == Seat::Here);
    let last = between_friends.clone().next()?;
    let pair = last.rival();
    let rounds = between_friends.filter(|round| round.rival() == pair);
    let result = |round: &PastRound| round.outcome().map(|outcome| Value::of(outcome, round.players.scorer()));
    let count = rounds.clone().take_while(|round| result(round) == result(last)).count();
    let headline = match last.outcome()? {
        Outcome::Won(mark) => t!(run_of_a_friend, count, player = words::name_or_mark(model, &last.players, mark)),
        Outcome::Tie => t!(run_of_ties_between_friends, count),
    };
    let latest: Vec<&PastRound> = rounds.take(FORM_LENGTH).collect();
    let [wins, ties, losses] = [Value::Win, Value::Tie, Value::Loss]
        .map(|value| latest.iter().filter(|round| result(round) == Some(value)).count());
    let [first, second] = pair_names(model, &pair);
    let figures = t!(total_by_mark, first, second, wins, ties, losses);
    let detail = named_pair(model, &pair).unwrap_or_else(|| t!(between_friends));
    Some(form(headline, detail, figures, latest.into_iter().map(sign).collect()))
}

/// The names of the two sides of a tally. With no names they go by their marks.
fn pair_names(model: &Model, rival: &Rival) -> [String; 2] {
    match rival {
        Rival::Friends([first, second]) if first != second => {
            [first, second].map(|person| people::known_as(model, person))
        }
        _ => Mark::BOTH.map(|mark| mark.to_string()),
    }
}

fn named_pair(model: &Model, rival: &Rival) -> Option<String> {
    matches!(rival, Rival::Friends([first, second]) if first != second).then(|| pair_names(model, rival).join(" – "))
}

/// How a round went, as a picture.
fn sign(round: &PastRound) -> (Icon, Tone) {
    let is_best = round.opponent().level().is_some_and(|level| Star::Beat(round.record.game(), level).is_for_a_tie());
    match (round.own_result(), round.outcome()) {
        (Some(Value::Tie), _) if is_best => (Icon::Trophy, Tone::Reward),
        (Some(result), _) => (Icon::Smiley(result), tone_of_result(result)),
        (None, Some(Outcome::Won(mark))) => (Icon::Mark(mark), Tone::Of(mark)),
        (None, Some(Outcome::Tie)) => (Icon::Equals, Tone::Muted),
        (None, None) => (Icon::Play, Tone::Good),
    }
}

fn rival_name(model: &Model, rival: &Rival) -> String {
    match *rival {
        Rival::Friends(_) => named_pair(model, rival).unwrap_or_else(|| t!(friend)),
        Rival::Elsewhere => t!(past_online),
        Rival::Computer(level) => games::level(level),
    }
}

/// The player's results, or where there was no one player, each side's.
fn total(model: &Model, game: Game, rival: &Rival, tally: Tally) -> impl Widget<Intent> + use<> {
    let Tally { wins, ties, losses } = tally;
    let title = format!("{} · {}", games::name(game), rival_name(model, rival));
    let (figures, tones) = match rival {
        Rival::Friends(_) => {
            let [first, second] = pair_names(model, rival);
            // Two who have names may have played either mark.
            let tones = match named_pair(model, rival) {
                Some(_) => [Tone::Text, Tone::Muted, Tone::Reward],
                None => [Tone::Of(Mark::X), Tone::Muted, Tone::Of(Mark::O)],
            };
            (t!(total_by_mark, first, second, wins, ties, losses), tones)
        }
        Rival::Elsewhere | Rival::Computer(_) => {
            (t!(total_of_player, wins, ties, losses), [Value::Win, Value::Tie, Value::Loss].map(tone_of_result))
        }
    };
    let counts = [wins, ties, losses].map(|count| count as f32);
    let shares = counts.map(|count| count / counts.iter().sum::<f32>().max(1.0));
    let spoken = t!(total_row, title, figures);
    let (title, figures) = (|| text(&title, Type::Body), || text(&figures, Type::Caption).muted());
    let in_line = beside(title()).after(figures()).wrapped().unbroken();
    let words = first_that_fits(in_line, column().touching().with(title()).with(figures()));
    column()
        .tight()
        .with(words)
        .with(progress_bar(shares.into_iter().zip(tones).collect()))
        .wrapped()
        .named(Role::Label, spoken)
}

fn result(model: &Model, round: &PastRound) -> String {
    // Beside a pair's names, a mark would not say which of them won.
    let is_named_pair = round.kind == Kind::Scored && named_pair(model, &round.rival()).is_some();
    let name_of = |mark| {
        let known = || is_named_pair.then(|| people::known_as(model, round.players.person(mark)));
        words::name_at(model, &round.players, mark).or_else(known)
    };
    match (round.outcome(), round.player(), round.forfeited_by.is_some()) {
        (None, ..) => t!(past_unfinished),
        (Some(Outcome::Tie), ..) => t!(tie),
        (Some(Outcome::Won(mark)), None, _) if let Some(name) = name_of(mark) => t!(winner_named, name),
        (Some(Outcome::Won(mark)), None, false) => t!(past_won, mark),
        (Some(Outcome::Won(mark)), None, true) => t!(past_won_by_forfeit, mark),
        (Some(Outcome::Won(mark)), Some(player), false) if mark == player => t!(past_you_won),
        (Some(Outcome::Won(mark)), Some(player), true) if mark == player => t!(past_you_won_by_forfeit),
        (Some(Outcome::Won(_)), Some(_), false) => t!(past_you_lost),
        (Some(Outcome::Won(_)), Some(_), true) => t!(past_you_lost_by_forfeit),
    }
}

fn past_round<'a>(model: &Model, index: usize, round: &'a PastRound) -> Control<'a, Intent> {
    let remote = round.player().filter(|_| round.opponent() == Seat::Elsewhere).map(Mark::other);
    let friend = remote.and_then(|mark| words::name_at(model, &round.players, mark));
    let against = match round.kind {
        Kind::Scored => friend.unwrap_or_else(|| rival_name(model, &round.rival())),
        Kind::Link { .. } => friend.unwrap_or_else(|| t!(round_by_link)),
        Kind::Pasted => t!(pasted_game),
        Kind::Retry { .. } => t!(past_retry),
    };
    let (number, title) = (index + 1, format!("{} · {against}", result(model, round)));
    let date = model.clock.local_time(round.ended).map_or_else(|| t!(unknown_date), dates::date_and_time);
    let detail = format!("{} · {date}", games::name(round.record.game()));
    let (spoken, effect) = match round.outcome() {
        None => (t!(past_to_take_up, number, title, detail), Action::ResumeFromHistory(round.clone()).into()),
        Some(_) => (
            t!(past_to_review, number, title, detail),
            Effect::Open(Route::Review(Reviewed {
                round: round.record.clone(),
                forfeited_by: round.forfeited_by,
                player: round.player(),
            })),
        ),
    };
    let (sign, tone) = sign(round);
    let picture = thumbnail(BoardView::of(Cow::Borrowed(&round.record)), 3.2);
    let inside = beside(two_lines(title, detail)).before(picture).after(icon(sign, tone, 1.6));
    card(Label::new(index, spoken), inside).enabled(!round.record.moves().is_empty()).on_press(effect)
}
