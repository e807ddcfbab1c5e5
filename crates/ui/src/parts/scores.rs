//! X's wins, the ties and O's wins, side by side.

use std::f32::consts::PI;

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_core::session::Seats;
use tictactoe_text::{games, t};

use crate::kit::{
    Canvas, Element, Flow, Icon, Tone, Type, Widget, Wrap, beside, column, first_that_fits, icon, row, text,
};
use crate::model::Model;

/// In seconds.
const POP_TIME: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Scoreboard {
    pub seats: Seats,
    /// The box that is outlined: the mark to move's, or the result's.
    pub lit: Option<Outcome>,
    /// When the outlined score went up, if it is to pop.
    pub pops_at: Option<f64>,
}

impl Scoreboard {
    /// With names under the scores, where they have room.
    pub fn full<'a, M: 'a>(self, model: &Model) -> impl Widget<M> + use<'a, M> {
        first_that_fits(self.boxes(model, true), self.boxes(model, false))
    }

    pub fn brief<'a, M: 'a>(self, model: &Model) -> impl Widget<M> + use<'a, M> {
        self.boxes(model, false).tight()
    }

    fn boxes<'a, M: 'a>(self, model: &Model, has_names: bool) -> Flow<'a, M> {
        let scores = model.session().scores(self.seats);
        let columns =
            [(Outcome::Won(Mark::X), scores.x), (Outcome::Tie, scores.ties), (Outcome::Won(Mark::O), scores.o)];
        row().with_all(columns.map(|(outcome, score)| self.one(model, outcome, score, has_names)))
    }

    fn caption(self, model: &Model, mark: Mark) -> Option<String> {
        match self.seats.computer() {
            Some(level) if mark != self.seats.player => Some(games::level(level)),
            Some(_) => Some(t!(score_you)),
            None => model.name_of(mark).map(Into::into),
        }
    }

    fn one<'a, M: 'a>(self, model: &Model, outcome: Outcome, score: u32, has_name: bool) -> Element<'a, M> {
        let (mark, is_lit) = (outcome.winner(), self.lit == Some(outcome));
        let (tone, sign) = mark.map_or((Tone::Text, Icon::Equals), |mark| (Tone::Of(mark), Icon::Mark(mark)));
        let pop = move |c: &Canvas| {
            let phase = self.pops_at.filter(|_| is_lit).and_then(|start| c.phase(start, POP_TIME));
            phase.map_or(0.0, |phase| (phase * PI).sin())
        };
        let number = text(score.to_string(), if has_name { Type::Headline } else { Type::Title }).tone(tone).centred();
        let number = number.wrapped().shifted(move |c| vec2(0.0, -0.45 * pop(c)));
        let caption = mark.map_or_else(|| Some(t!(ties)), |mark| self.caption(model, mark));
        let inside = match caption.clone().filter(|_| has_name) {
            Some(words) if mark.is_none() => {
                column().touching().with(number).with(text(words, Type::Caption).muted().centred()).boxed()
            }
            Some(words) => {
                let name = beside(text(words, Type::Caption).muted()).before(icon(sign, tone, 0.9)).tight().centred();
                column().touching().with(number).with(name).boxed()
            }
            None if has_name => column().touching().with(number).with(icon(sign, tone, 1.05)).boxed(),
            None => beside(number).before(icon(sign, tone, 1.0)).tight().centred().boxed(),
        };
        let to_win = model.session().first_to(self.seats).filter(|_| mark.is_some()).map_or(0, |length| length.wins());
        let backing = move |c: &mut Canvas, rect: Rect| {
            let (colour, popped) = (c.palette.ink(tone), pop(c));
            let rect = rect.expand(c.metrics.tight() * popped);
            c.panel(rect);
            c.fill(rect, colour.gamma_multiply(0.35 * popped));
            if is_lit {
                c.outline(rect, 1.0, colour);
            }
            pips(c, rect, tone, score, to_win);
        };
        let spoken = mark.map_or_else(|| t!(score_of_ties, score), |mark| t!(score_of_mark, mark, score));
        let spoken =
            [Some(spoken), caption.filter(|_| mark.is_some())].into_iter().flatten().collect::<Vec<_>>().join(", ");
        inside
            .wrapped()
            .padded(0.5, 0.7)
            .at_least(if has_name { 0.0 } else { 2.3 })
            .behind(backing)
            .named(Role::Label, spoken)
            .boxed()
    }
}

/// One dot for each win that a match takes, filled as they come.
fn pips(c: &Canvas, rect: Rect, tone: Tone, won: u32, to_win: u32) {
    let (pitch, colour) = ((rect.height() / 7.0).min(c.metrics.gap()), c.palette.ink(tone));
    for index in 0..to_win {
        let centre = rect.right_center() + vec2(-c.metrics.gap(), pitch * ((to_win - 1) as f32 / 2.0 - index as f32));
        let (radius, strength) = if index < won { (0.38, 1.0) } else { (0.22, 0.5) };
        c.painter().circle_filled(centre, pitch * radius, c.palette.fade(colour, strength));
    }
}
