//! For the holder: the list of pupils, and the dialog that renames or removes one.

use tictactoe_core::room::{ClassAct, Code, PupilId};
use tictactoe_core::session::Name;

use super::overview;
use crate::parts::{bar, class};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 58.0;

pub struct Roster(pub Code);

impl Screen for Roster {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let Some(view) = model.rooms.class(self.0) else { return class::unreached(model, self.0) };
        let faces = overview::faces(self.0, view, view.pupils.iter().collect(), None);
        Page::new(bar(t!(class_pupils), model), faces).width(WIDEST).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(class_pupils)
    }
}

pub struct Renaming {
    code: Code,
    id: PupilId,
    name: Name,
}

impl Renaming {
    pub fn new(code: Code, id: PupilId, model: &Model) -> Self {
        let pupil = model.rooms.class(code).and_then(|view| view.pupil(id));
        Self { code, id, name: pupil.map(|pupil| pupil.name.clone()).unwrap_or_default() }
    }
}

impl Screen for Renaming {
    type Message = Name;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let rename = || Intent::from(RoomRequest::Class(self.code, ClassAct::Rename(self.id, self.name.clone())));
        let name = field(label!(name), Icon::Person, self.name.as_typed(), |typed| Intent::own(Name::from(typed)));
        let heading = text(self.announcement(model), Type::Headline).heading().centred();
        let question = column().with(heading).with(name.on_enter(rename()).on_escape(Effect::Back.into()));
        let remove = Question::Class(self.code, ClassAct::Remove(self.id));
        let answers = row()
            .with(button(label!(class_remove), Look::Plain).icon(Icon::Trash).on_press(remove))
            .with(button(label!(cancel), Look::Plain).icon(Icon::Back).on_press(Effect::Back))
            .with(button(label!(ok), Look::Primary).icon(Icon::Tick).autofocus(false).on_press(rename()));
        dialog(t!(class_pupils), question, answers).boxed()
    }

    fn update(&mut self, name: Name, _: &Model) -> Option<Effect> {
        self.name = name;
        None
    }

    fn announcement(&self, model: &Model) -> String {
        class::name_of(model, self.code, Some(self.id))
    }

    fn layer(&self) -> Layer {
        Layer::Question
    }
}
