//! X's wins, the ties and O's wins, side by side, with the face of each player.

use std::f32::consts::PI;

use accesskit::Role;
use emath::{Rect, vec2};
use tictactoe_core::engine::Value;
use tictactoe_core::room::{COMPUTER, Reaction, RoomView};
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_core::session::{FirstTo, Players, Round, Scores, Seat};
use tictactoe_text::games;

use super::{class, people, words};
use crate::prelude::*;

/// In seconds.
const POP_TIME: f64 = 0.5;
/// In ems.
const FACE: f32 = 2.7;
const BRIEF_FACE: f32 = 1.5;

/// What is shown of whoever plays one mark.
pub struct Side {
    pub portrait: Portrait,
    pub caption: Option<String>,
    expression: Expression,
    /// A reaction replaces the face while it shows.
    reaction: Option<Reaction>,
}

pub struct Scoreboard {
    pub scores: Scores,
    /// X's, then O's.
    pub sides: [Side; 2],
    /// The wins that take the match, or 0.
    to_win: u32,
    /// The box that is outlined: the mark to move's, or the result's.
    lit: Option<Outcome>,
    /// When the outlined score went up, if it is to pop.
    pops_at: Option<f64>,
}

impl Scoreboard {
    pub fn of_players(model: &Model, players: &Players) -> Self {
        let caption = |mark| match players.seats.of(mark) {
            Seat::Computer(level) => Some(games::level(level)),
            _ if players.seats.lone_player().is_some() => Some(own_caption(model)),
            _ => words::name_at(model, players, mark),
        };
        let to_win = model.session().first_to(players).map_or(0, FirstTo::wins);
        let sides = Mark::BOTH.map(|mark| Side::new(people::portrait(model, players, mark), caption(mark)));
        Self { scores: model.session().scores(players), sides, to_win, lit: None, pops_at: None }
    }

    pub fn of_room(model: &Model, room_view: &RoomView, reaction_of: impl Fn(Mark) -> Option<Reaction>) -> Self {
        let in_class = model.class().and_then(|view| Some((view, view.own()?)));
        let side = |mark| {
            let (portrait, caption) = match room_view.friend() {
                _ if let Some((view, pupil)) = in_class.filter(|_| mark == room_view.mark()) => {
                    (class::portrait(pupil), Some(class::name(view, pupil)))
                }
                _ if mark == room_view.mark() => (people::face_of(&model.saved.profile), Some(own_caption(model))),
                Some(friend) if friend.is_computer => (Portrait::Level(COMPUTER), words::name(&friend.name)),
                Some(friend) => {
                    (friend.face.map_or(Portrait::Guest(mark), Portrait::Player), words::name(&friend.name))
                }
                None => (Portrait::Guest(mark), None),
            };
            Side { reaction: reaction_of(mark), ..Side::new(portrait, caption.or_else(|| Some(t!(unnamed_friend)))) }
        };
        Self { scores: room_view.room().scores(), sides: Mark::BOTH.map(side), to_win: 0, lit: None, pops_at: None }
    }

    /// Outlines the mark to move, or the result once that `is_showing`. The faces follow the turn and the result
    /// alone, so they give nothing away.
    pub fn during(mut self, round: &Round, is_showing: bool, ends_at: Option<f64>) -> Self {
        let (turn, outcome) = (round.position().turn(), round.outcome());
        for (mark, side) in Mark::BOTH.into_iter().zip(&mut self.sides) {
            side.expression = match outcome.map(|outcome| Value::of(outcome, mark)) {
                Some(Value::Win) if is_showing => Expression::Happy,
                Some(Value::Loss) if is_showing => Expression::Surprised,
                None if mark == turn && round.players().seats.of(mark) != Seat::Here => Expression::Thinking,
                _ => Expression::Waiting,
            };
        }
        let lit = outcome.map_or(Some(Outcome::Won(turn)), |it| is_showing.then_some(it));
        Self { lit, pops_at: ends_at.filter(|_| outcome.is_some()), ..self }
    }

    /// The top of a round's screen. Where room is short, the scores take the title's place.
    pub fn head<'a>(self, title: String, model: &'a Model) -> (Bar<'a, Intent>, Option<View<'a>>) {
        let [home, menu] = [Command::Home, Command::Menu].map(|command| command.button(Look::Bare, model));
        let (bar, top) = if model.metrics.is_cramped() {
            (Bar::around(self.boxes(true).tight()).before(home).keeping_its_middle(), None)
        } else {
            (Bar::titled(title, home), Some(self.boxes(false).boxed()))
        };
        (bar.after(menu).toast(model.toast()), top)
    }

    /// Each score over its name, with no face or box.
    pub fn plain<'a>(&self) -> Flow<'a, Intent> {
        row().with_all(self.columns().map(|(mark, score)| {
            let inside = column().touching().with(number(mark, score, Type::Headline)).with(self.signed_caption(mark));
            self.spoken(inside, mark, score)
        }))
    }

    /// The ties have no mark.
    fn columns(&self) -> [(Option<Mark>, u32); 3] {
        let Scores { x, o, ties } = self.scores;
        [(Some(Mark::X), x), (None, ties), (Some(Mark::O), o)]
    }

    fn boxes<'a>(self, is_brief: bool) -> Flow<'a, Intent> {
        row().with_all(self.columns().map(|(mark, score)| self.one(mark, score, is_brief)))
    }

    fn caption(&self, mark: Option<Mark>) -> Option<String> {
        mark.map_or_else(|| Some(t!(ties)), |mark| self.sides[mark.index()].caption.clone())
    }

    fn signed_caption<'a>(&self, mark: Option<Mark>) -> Element<'a, Intent> {
        let sign_alone = || sign(mark).wrapped().at_least(1.05);
        match self.caption(mark) {
            Some(words) if mark.is_none() => first_that_fits(caption(&words), sign_alone()).boxed(),
            Some(words) => beside(caption(&words).on_one_line()).before(sign(mark)).tight().centred().boxed(),
            None => sign_alone().boxed(),
        }
    }

    /// Adds a match's dots under a score, and names the whole for a screen reader.
    fn spoken<'a>(&self, inside: impl Widget<Intent> + 'a, mark: Option<Mark>, score: u32) -> Wrapped<'a, Intent> {
        let name = match (mark, self.caption(mark)) {
            (Some(mark), Some(name)) => format!("{}, {name}", t!(score_of_mark, mark, score)),
            (Some(mark), None) => t!(score_of_mark, mark, score),
            (None, _) => t!(score_of_ties, score),
        };
        let dots = (self.to_win > 0).then(|| match_progress(tone(mark), score, self.to_win));
        column().touching().with(inside).with_all(dots).wrapped().named(Role::Label, name)
    }

    fn one<'a>(&self, mark: Option<Mark>, score: u32, is_brief: bool) -> Wrapped<'a, Intent> {
        let (is_lit, pops_at) = (self.lit.map(Outcome::winner) == Some(mark), self.pops_at);
        let pop = move |c: &Canvas| {
            let phase = pops_at.filter(|_| is_lit).and_then(|start| c.phase(start, POP_TIME));
            phase.map_or(0.0, |phase| (phase * PI).sin())
        };
        let digits = || number(mark, score, if is_brief { Type::Title } else { Type::Headline });
        let inside = match mark.map(|mark| &self.sides[mark.index()]) {
            None => column().touching().with(digits()).with(self.signed_caption(mark)),
            Some(side) => {
                let face = side.face(if is_brief { BRIEF_FACE } else { FACE });
                let face = face.wrapped().shifted(move |c| vec2(0.0, -0.4 * pop(c)));
                let in_line = || beside(digits()).before(sign(mark)).tight().centred();
                let figures = if is_brief {
                    in_line().boxed()
                } else {
                    column().touching().with(digits()).with(sign(mark)).boxed()
                };
                let with_face = beside(figures).centred();
                let with_face = if mark == Some(Mark::X) { with_face.before(face) } else { with_face.after(face) };
                let with_face = if is_brief { with_face.tight() } else { with_face };
                let name = side.caption.as_ref().map(|words| caption(words).on_one_line());
                column().touching().with(first_that_fits(with_face, in_line())).with_all(name)
            }
        };
        let backing = move |c: &mut Canvas, rect: Rect| {
            let (colour, popped) = (c.palette.ink(tone(mark)), pop(c));
            let rect = rect.expand(c.metrics.tight() * popped);
            if mark.is_some() {
                c.panel(rect);
            }
            c.fill(rect, colour.gamma_multiply(0.35 * popped));
            if is_lit {
                c.outline(rect, 1.0, colour);
            }
        };
        self.spoken(inside, mark, score)
            .padded(0.3, if is_brief || self.to_win > 0 { 0.3 } else { 0.5 })
            .behind(backing)
    }
}

impl Side {
    fn new(portrait: Portrait, caption: Option<String>) -> Self {
        Self { portrait, caption, expression: Expression::Waiting, reaction: None }
    }

    fn face(&self, ems: f32) -> Figure<'static> {
        let Self { portrait, expression, reaction, .. } = *self;
        figure(ems, ems, move |c, rect| match reaction {
            Some(reaction) => Icon::Reaction(reaction).draw(c, rect, Tone::Text),
            None => portrait.draw(c, rect, expression),
        })
    }
}

fn own_caption(model: &Model) -> String {
    words::name(&model.details().name).unwrap_or_else(|| t!(score_you))
}

fn tone(mark: Option<Mark>) -> Tone {
    mark.map_or(Tone::Text, Tone::Of)
}

fn sign(mark: Option<Mark>) -> Figure<'static> {
    icon(mark.map_or(Icon::Equals, Icon::Mark), tone(mark), 0.9)
}

fn number(mark: Option<Mark>, score: u32, kind: Type) -> Text {
    text(score.to_string(), kind).tone(tone(mark)).centred()
}

fn caption(words: &str) -> Text {
    text(words, Type::Caption).muted().centred()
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
