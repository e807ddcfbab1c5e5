//! A game of the player's own size and length of line.

use std::ops::RangeInclusive;

use tictactoe_core::rules::{Game, LineRule, Position, Shape};
use tictactoe_core::session::Action;
use tictactoe_text::games;
use tictactoe_text::pictures::sample;

use crate::parts::{exact_switch, preview};
use crate::prelude::*;

pub struct Custom {
    draft: Shape,
    sample: Position,
}

/// The custom game that is being played, or failing that a good one to start from.
pub fn first_draft(model: &Model) -> Shape {
    let game = model.session().game();
    match game.grid() {
        Some(shape) if game.named().is_none() => shape,
        _ => Shape::new(7, 6, 4, LineRule::Wins).unwrap_or(Shape::GOMOKU),
    }
}

/// The line is shortened to fit.
fn reshaped(width: u8, height: u8, k: u8, rule: LineRule) -> Option<Shape> {
    Shape::new(width, height, k.min(width.max(height)), rule).ok()
}

impl Custom {
    pub fn new(model: &Model) -> Self {
        Self::of(first_draft(model))
    }

    fn of(draft: Shape) -> Self {
        Self { draft, sample: sample(Game::Grid(draft)) }
    }

    fn number(
        &self,
        (what, caption): (&'static str, String),
        value: u8,
        range: RangeInclusive<u8>,
        with: &dyn Fn(u8) -> Option<Shape>,
    ) -> Flow<'static, Intent> {
        let steps =
            [(Icon::Minus, t!(decrease, what, value), value - 1), (Icon::Plus, t!(increase, what, value), value + 1)];
        let buttons = steps.map(|(picture, name, next)| {
            let changed = with(next).filter(|_| range.contains(&next));
            let step =
                button(Label::new((what, next > value), name), Look::Bare).icon(picture).enabled(changed.is_some());
            step.on_press(Intent::own(changed.unwrap_or(self.draft)))
        });
        column().tight().with(text(caption, Type::Caption).muted()).with(stepper(value.to_string(), buttons))
    }
}

impl Screen for Custom {
    type Message = Shape;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let (shape, game) = (self.draft, Game::Grid(self.draft));
        let (width, height, k, rule) = (shape.width(), shape.height(), shape.k(), shape.rule());
        let lengths = *Shape::LENGTHS.start()..=width.max(height).min(*Shape::LENGTHS.end());
        let numbers = row().with_all([
            self.number(("width", t!(width)), width, Shape::SIDES, &|width| reshaped(width, height, k, rule)),
            self.number(("height", t!(height)), height, Shape::SIDES, &|height| reshaped(width, height, k, rule)),
            self.number(("line", t!(line)), k, lengths, &|k| reshaped(width, height, k, rule)),
        ]);
        let flipped = |switched| Intent::own(shape.with_rule(if rule == switched { LineRule::Wins } else { switched }));
        let misere = switch(label!(game_misere), Icon::Swap, &t!(misere_detail), game.is_misere());
        let body = column()
            .loose()
            .with(numbers)
            .with(
                column()
                    .with(misere.on_press(flipped(LineRule::Loses)))
                    .with(exact_switch(shape).on_press(flipped(LineRule::Exact))),
            )
            .with(text(games::rule(game), Type::Body).muted().centred())
            .with(preview(self.sample.clone(), if model.metrics.is_short() { 10.0 } else { 14.0 }));
        let back = button(label!(back), Look::Bare).icon(Icon::Back).on_press(Effect::Back);
        let effect = if game == model.session().game() { Effect::Home } else { Action::PickGame(game).into() };
        let choose = button(label!(choose), Look::Primary).icon(Icon::Tick).on_press(effect);
        Page::new(Bar::titled(t!(custom_game), back).toast(model.toast()), body).main(choose).boxed()
    }

    fn update(&mut self, shape: Shape, _: &Model) -> Option<Effect> {
        *self = Self::of(shape);
        None
    }

    fn announcement(&self, _: &Model) -> String {
        t!(custom_spoken, rule = games::rule(Game::Grid(self.draft)))
    }
}
