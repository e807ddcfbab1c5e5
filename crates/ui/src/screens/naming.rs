//! Asks for the name that a friend elsewhere sees.

use tictactoe_core::session::Name;

use crate::parts::people;
use crate::prelude::*;

pub struct Naming(Name);

impl Naming {
    pub fn new(model: &Model) -> Self {
        Self(model.details().name.clone())
    }
}

impl Screen for Naming {
    type Message = Name;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let rename = || people::rename(model, self.0.clone());
        let done = || Intent::App(Effect::All(vec![rename(), Effect::Toast(t!(name_saved))]));
        let name = field(label!(your_name), Icon::Person, self.0.as_typed(), |typed| Intent::own(Name::from(typed)));
        let question = column()
            .with(text(t!(your_name), Type::Headline).heading().centred())
            .with(text(t!(your_name_detail), Type::Body).muted().centred())
            .with(name.on_enter(done()).on_escape(Effect::Back.into()));
        let cancel = button(label!(cancel), Look::Plain).icon(Icon::Back).on_press(Effect::Back);
        // The focus starts in the field.
        let ok = button(label!(ok), Look::Primary).icon(Icon::Tick).autofocus(false).on_press(done());
        dialog(t!(your_name), question, row().with(cancel).with(ok)).boxed()
    }

    fn update(&mut self, name: Name, _: &Model) -> Option<Effect> {
        self.0 = name;
        None
    }

    fn announcement(&self, _: &Model) -> String {
        t!(your_name_detail)
    }

    fn layer(&self) -> Layer {
        Layer::Question
    }
}
