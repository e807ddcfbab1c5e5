//! X's wins, the ties and O's wins, side by side.

use std::f32::consts::PI;

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_core::session::Seats;
use tictactoe_text::{games, t};

use crate::kit::{
    Canvas, Element, Figure, Flow, Icon, Tone, Type, Widget, Wrap, beside, column, figure, first_that_fits, icon, row,
    text,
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
    pub fn full<'a, M: 'a>(self, model: &Model) -> impl Widget<M> + use<'a, M> {
        self.boxes(model, false)
    }

    /// Small enough for a bar.
    pub fn brief<'a, M: 'a>(self, model: &Model) -> impl Widget<M> + use<'a, M> {
        self.boxes(model, true).tight()
    }

    fn boxes<'a, M: 'a>(self, model: &Model, is_brief: bool) -> Flow<'a, M> {
        let scores = model.session().scores(self.seats);
        let columns =
            [(Outcome::Won(Mark::X), scores.x), (Outcome::Tie, scores.ties), (Outcome::Won(Mark::O), scores.o)];
        row().with_all(columns.map(|(outcome, score)| self.one(model, outcome, score, is_brief)))
    }

    fn caption(self, model: &Model, mark: Mark) -> Option<String> {
        match self.seats.computer() {
            Some(level) if mark != self.seats.player => Some(games::level(level)),
            Some(_) => Some(t!(score_you)),
            None => model.name_of(mark),
        }
    }

    fn one<'a, M: 'a>(self, model: &Model, outcome: Outcome, score: u32, is_brief: bool) -> Element<'a, M> {
        let (mark, is_lit) = (outcome.winner(), self.lit == Some(outcome));
        let (tone, sign) = mark.map_or((Tone::Text, Icon::Equals), |mark| (Tone::Of(mark), Icon::Mark(mark)));
        let pop = move |c: &Canvas| {
            let phase = self.pops_at.filter(|_| is_lit).and_then(|start| c.phase(start, POP_TIME));
            phase.map_or(0.0, |phase| (phase * PI).sin())
        };
        let number = text(score.to_string(), if is_brief { Type::Title } else { Type::Headline }).tone(tone).centred();
        let number = number.wrapped().shifted(move |c| vec2(0.0, -0.45 * pop(c)));
        let caption = mark.map_or_else(|| Some(t!(ties)), |mark| self.caption(model, mark));
        let sign_alone = || icon(sign, tone, 1.0).wrapped().at_least(1.05);
        let name = caption.as_ref().map(|words| text(words, Type::Caption).muted().centred());
        let under = match name {
            Some(name) if mark.is_none() => first_that_fits(name, sign_alone()).boxed(),
            Some(name) => first_that_fits(
                beside(name).before(icon(sign, tone, 0.9)).tight().centred().wrapped().unbroken(),
                sign_alone(),
            )
            .boxed(),
            None => sign_alone().boxed(),
        };
        let to_win = model.session().first_to(self.seats).map_or(0, |length| length.wins());
        let inside = column().touching().with(number).with(under);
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
        let spoken = mark.map_or_else(|| t!(score_of_ties, score), |mark| t!(score_of_mark, mark, score));
        let spoken =
            [Some(spoken), caption.filter(|_| mark.is_some())].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let down = if is_brief || to_win > 0 { 0.3 } else { 0.7 };
        inside.at_top().wrapped().padded(0.5, down).behind(backing).named(Role::Label, spoken).boxed()
    }
}

/// One dot for each win that a match takes, filled as they come. The ties have the room for them, but no dots.
fn match_progress(tone: Tone, won: u32, to_win: u32) -> Figure<'static> {
    figure(0.0, 0.8, move |c, rect| {
        let (pitch, colour) = (rect.height().min(rect.width() / to_win as f32), c.palette.ink(tone));
        for index in (0..to_win).filter(|_| tone != Tone::Text) {
            let centre = rect.center() + vec2(pitch * (index as f32 - (to_win - 1) as f32 / 2.0), 0.0);
            if index < won {
                c.painter().circle_filled(centre, pitch * 0.36, colour);
            } else {
                c.painter().circle_stroke(centre, pitch * 0.26, (pitch * 0.1, colour));
            }
        }
    })
}
