//! X's wins, the ties and O's wins, side by side.

use std::f32::consts::PI;

use accesskit::Role;
use emath::{Rect, vec2};
use tictactoe_core::engine::Level;
use tictactoe_core::room::RoomView;
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_core::session::{FirstTo, Players, Scores};
use tictactoe_text::games;

use super::words;
use crate::prelude::*;

/// In seconds.
const POP_TIME: f64 = 0.5;

pub struct Scoreboard {
    scores: Scores,
    /// X's, then O's.
    captions: [Option<String>; 2],
    /// The wins that take the match, or 0.
    to_win: u32,
    /// The box that is outlined: the mark to move's, or the result's.
    lit: Option<Outcome>,
    /// When the outlined score went up, if it is to pop.
    pops_at: Option<f64>,
}

impl Scoreboard {
    pub fn of_players(model: &Model, players: &Players) -> Self {
        let session = model.session();
        let seats = players.seats;
        let strength = model.session().coming_strength();
        let caption = |mark| match seats.computer() {
            Some(Level::Auto) if mark != seats.player => Some(t!(score_auto, strength)),
            Some(level) if mark != seats.player => Some(games::level(level)),
            Some(_) => Some(t!(score_you)),
            None => words::name(players.name(mark)),
        };
        let scores = session.scores(players);
        let to_win = session.first_to(players).map_or(0, FirstTo::wins);
        Self { scores, captions: Mark::BOTH.map(caption), to_win, lit: None, pops_at: None }
    }

    pub fn of_room(room_view: &RoomView, friend: Option<&str>) -> Self {
        let caption = |mark| {
            if mark == room_view.mark() { t!(score_you) } else { friend.map_or_else(|| t!(unnamed_friend), Into::into) }
        };
        let captions = Mark::BOTH.map(|mark| Some(caption(mark)));
        Self { scores: room_view.room().scores(), captions, to_win: 0, lit: None, pops_at: None }
    }

    /// Outlines the mark to move, or the result once that `is_showing`.
    pub fn during(self, turn: Mark, outcome: Option<Outcome>, is_showing: bool, ends_at: Option<f64>) -> Self {
        let lit = outcome.map_or(Some(Outcome::Won(turn)), |it| is_showing.then_some(it));
        Self { lit, pops_at: ends_at.filter(|_| outcome.is_some()), ..self }
    }

    pub fn full<'a, M: 'a>(self) -> impl Widget<M> + use<'a, M> {
        self.boxes(false)
    }

    /// The top of a round's screen. Where room is short, the scores take the title's place.
    pub fn head<'a, M: 'a>(self, title: String, model: &'a Model) -> (Bar<'a, Intent<M>>, Option<View<'a, M>>) {
        let [home, menu] = [Command::Home, Command::Menu].map(|command| command.button(Look::Bare, model));
        let (bar, top) = if model.metrics.is_cramped() {
            (Bar::around(self.boxes(true).tight()).before(home).keeping_its_middle(), None)
        } else {
            (Bar::titled(title, home), Some(self.full().boxed()))
        };
        (bar.after(menu).toast(model.toast()), top)
    }

    fn boxes<'a, M: 'a>(self, is_brief: bool) -> Flow<'a, M> {
        let Scores { x, o, ties } = self.scores;
        let columns = [(Outcome::Won(Mark::X), x), (Outcome::Tie, ties), (Outcome::Won(Mark::O), o)];
        row().with_all(columns.map(|(outcome, score)| self.one(outcome, score, is_brief)))
    }

    fn one<'a, M: 'a>(&self, outcome: Outcome, score: u32, is_brief: bool) -> Element<'a, M> {
        let Self { to_win, pops_at, .. } = *self;
        let (mark, is_lit) = (outcome.winner(), self.lit == Some(outcome));
        let (tone, sign) = mark.map_or((Tone::Text, Icon::Equals), |mark| (Tone::Of(mark), Icon::Mark(mark)));
        let pop = move |c: &Canvas| {
            let phase = pops_at.filter(|_| is_lit).and_then(|start| c.phase(start, POP_TIME));
            phase.map_or(0.0, |phase| (phase * PI).sin())
        };
        let number = || {
            let digits = text(score.to_string(), if is_brief { Type::Title } else { Type::Headline }).tone(tone);
            digits.centred().wrapped().shifted(move |c| vec2(0.0, -0.45 * pop(c)))
        };
        let caption = mark.map_or_else(|| Some(t!(ties)), |mark| self.captions[mark.index()].clone());
        let sign_alone = || icon(sign, tone, 1.0).wrapped().at_least(1.05);
        let name = |words: &String| text(words, Type::Caption).muted().centred();
        let over = |under: Element<'a, M>| column().touching().with(number()).with(under);
        let inside = match &caption {
            Some(words) if mark.is_none() => over(first_that_fits(name(words), sign_alone()).boxed()).boxed(),
            // In a narrow box the mark moves up beside the score, and leaves the whole line to the name.
            Some(words) => first_that_fits(
                over(signed(name(words).on_one_line(4.5), sign, tone)),
                column().touching().with(signed(number(), sign, tone)).with(name(words).on_one_line(2.0)),
            )
            .boxed(),
            None => over(sign_alone().boxed()).boxed(),
        };
        let inside = column().touching().with(inside);
        let inside = inside.with_all((to_win > 0).then(|| match_progress(tone, score, to_win)));
        let backing = move |c: &mut Canvas, rect: Rect| {
            let (colour, popped) = (c.palette.ink(tone), pop(c));
            let rect = rect.expand(c.metrics.tight() * popped);
            c.panel(rect);
            c.fill(rect, colour.gamma_multiply(0.35 * popped));
            if is_lit {
                c.outline(rect, 1.0, colour);
            }
        };
        let spoken = match (mark, caption) {
            (Some(mark), Some(name)) => format!("{}, {name}", t!(score_of_mark, mark, score)),
            (Some(mark), None) => t!(score_of_mark, mark, score),
            (None, _) => t!(score_of_ties, score),
        };
        let down = if is_brief || to_win > 0 { 0.3 } else { 0.7 };
        inside.at_top().wrapped().padded(0.5, down).behind(backing).named(Role::Label, spoken).boxed()
    }
}

fn signed<'a, M: 'a>(words: impl Widget<M> + 'a, sign: Icon, tone: Tone) -> Element<'a, M> {
    beside(words).before(icon(sign, tone, 0.9)).tight().centred().boxed()
}

/// One dot for each win that a match takes, filled as they come. The ties have the room for them, but no dots.
fn match_progress(tone: Tone, won: u32, to_win: u32) -> Figure<'static> {
    figure(0.0, 0.8, move |c, rect| {
        let pitch = rect.height().min(rect.width() / to_win as f32);
        let colour = c.palette.ink(tone);
        for index in (0..to_win).filter(|_| tone != Tone::Text) {
            let centre = rect.center() + vec2(pitch * (index as f32 - (to_win - 1) as f32 / 2.0), 0.0);
            if index < won {
                c.painter().disc(centre, pitch * 0.36, colour);
            } else {
                c.painter().ring(centre, pitch * 0.31, pitch * 0.1, colour);
            }
        }
    })
}
