//! Asks for the name that a friend elsewhere sees.

use tictactoe_core::session::Name;
use tictactoe_text::t;

use crate::effect::{Effect, Errand, Intent};
use crate::kit::{Icon, Look, Type, Wrap, button, column, dialog, field, label, row, text};
use crate::model::Model;
use crate::screen::{Layer, Screen, View};

pub struct Naming(Name);

impl Naming {
    pub fn new(model: &Model) -> Self {
        Self(model.saved.online.name.clone())
    }
}

impl Screen for Naming {
    type Message = Name;

    fn view<'a>(&'a self, _: &'a Model) -> View<'a, Name> {
        let done =
            || Intent::App(Effect::All(vec![Errand::Rename(self.0.clone()).into(), Effect::Say(t!(name_saved))]));
        let name = field(label!(your_name), Icon::Person, self.0.as_typed(), |typed| Intent::Own(typed.into()));
        let question = column()
            .with(text(t!(your_name), Type::Headline).heading().centred())
            .with(text(t!(your_name_detail), Type::Body).muted().centred())
            .with(name.on_enter(done()).on_escape(Effect::Back.into()));
        let cancel = button(label!(cancel), Look::Plain).icon(Icon::Back).means(Effect::Back);
        // The focus starts in the field.
        let ok = button(label!(ok), Look::Primary).icon(Icon::Tick).leads(false).means(done());
        dialog(t!(your_name), question, row().with(cancel).with(ok)).boxed()
    }

    fn update(&mut self, name: Name, _: &Model) -> Option<Effect> {
        self.0 = name;
        None
    }

    fn news(&self, _: &Model) -> String {
        t!(your_name_detail)
    }

    fn layer(&self) -> Layer {
        Layer::Question
    }
}
