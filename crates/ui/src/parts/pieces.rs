//! Small pieces: a bar, cards, remarks and pictures.

use std::borrow::Cow;

use tictactoe_core::engine::Value;
use tictactoe_core::rules::{LineRule, Position, Shape};

use crate::prelude::*;

/// In ems: a headline over a line of detail.
pub const STATUS_SPACE: f32 = 3.65;

/// The bar of a screen that closes onto the one beneath.
pub fn bar<'a>(title: String, model: &'a Model) -> Bar<'a, Intent> {
    Bar::titled(title, Command::Close.button(Look::Bare, model)).toast(model.toast())
}

/// The bar of a round or a class, with the way Home and the menu.
pub fn home_bar<'a>(title: String, model: &'a Model) -> Bar<'a, Intent> {
    let [home, menu] = [Command::Home, Command::Menu].map(|command| command.button(Look::Bare, model));
    Bar::titled(title, home).after(menu).toast(model.toast())
}

/// A title over a line of detail.
pub fn two_lines<'a, M: 'a>(title: impl Into<String>, detail: impl Into<String>) -> impl Widget<M> + 'a {
    column().touching().with(text(title, Type::Body).bold()).with(text(detail, Type::Caption).muted())
}

/// The inside of a card that leads somewhere.
pub fn link_content<'a, M: 'a>(picture: impl Widget<M> + 'a, title: String, detail: String) -> impl Widget<M> + 'a {
    beside(two_lines(title, detail)).before(picture).after(icon(Icon::Forward, Tone::Muted, 1.1))
}

pub fn link_card(key: &str, picture: Figure<'static>, title: String, detail: String) -> Button<'static> {
    card(Label::new(key, format!("{title}, {detail}")), link_content(picture, title, detail))
}

/// A picture over a word.
pub fn picture_card(label: Label, picture: Figure<'static>) -> Button<'static> {
    let words = text(&label.text, Type::Body).bold().centred();
    card(label, column().touching().with(picture).with(words))
}

/// A sentence or two under the board.
pub fn remark<'a, M: 'a>(picture: Icon, tone: Tone, words: String) -> impl Widget<M> + 'a {
    beside(text(words, Type::Caption)).before(icon(picture, tone, 1.5)).centred()
}

/// The button beside words that can be spoken. None with no voice.
pub fn read_aloud<'a>(model: &Model) -> Option<View<'a>> {
    let button = || card(label!(read_aloud), icon(Icon::Sound, Tone::Good, 1.5)).narrow_padding();
    model.can_read_aloud().then(|| column().with(button().on_press(Effect::ReadAloud)).boxed())
}

/// Words with that button before them.
pub fn spoken_remark<'a>(words: impl Widget<Intent> + 'a, model: &Model) -> View<'a> {
    match read_aloud(model) {
        Some(button) => beside(words).before(button).centred().boxed(),
        None => words.boxed(),
    }
}

/// A small picture of a board, so many ems across.
pub fn preview(position: Position, ems: f32) -> Figure<'static> {
    thumbnail(BoardView { strike: Tone::Triumph, ..BoardView::of(Cow::Owned(position)) }, ems)
}

pub fn exact_switch(shape: Shape) -> Button<'static> {
    let label = Label::new("exact", t!(exact_switch, count = shape.k()));
    switch(label, Icon::Equals, &t!(exact_detail), shape.rule() == LineRule::Exact)
}

pub fn tone_of_result(result: Value) -> Tone {
    match result {
        Value::Win => Tone::Triumph,
        Value::Tie => Tone::Muted,
        Value::Loss => Tone::Bad,
    }
}
