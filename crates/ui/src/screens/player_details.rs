//! A player's face and name: a new player's, or the chosen one's.

use tictactoe_core::profile::Details;
use tictactoe_core::session::Face;

use crate::parts::{bar, people};
use crate::prelude::*;

pub struct PlayerDetails {
    draft: Details,
    is_new: bool,
}

impl PlayerDetails {
    pub fn of_new_player(model: &Model) -> Self {
        let face = model.saved.free_face(Face::default()).unwrap_or_default();
        Self { draft: Details { face, ..Details::default() }, is_new: true }
    }

    pub fn of_chosen_player(model: &Model) -> Self {
        Self { draft: model.details().clone(), is_new: false }
    }

    fn title(&self) -> String {
        if self.is_new { t!(add_player) } else { t!(change_player) }
    }

    fn finish(&self) -> Effect {
        match self.draft.clone() {
            details if self.is_new => PlayerRequest::Add(details).into(),
            details => Effect::All(vec![PlayerRequest::Change(details).into(), Effect::Home]),
        }
    }
}

impl Screen for PlayerDetails {
    type Message = Details;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let faces = people::face_picker(model, &self.draft, self.is_new, false);
        let typed = |typed: String| Intent::own(Details { name: typed.into(), ..self.draft.clone() });
        let name = field(label!(name), Icon::Person, self.draft.name.as_typed(), typed);
        let body = column()
            .with(faces)
            .with(name.autofocus().on_enter(self.finish().into()).on_escape(Effect::Back.into()))
            .with(text(t!(name_detail), Type::Caption).muted());
        let ok = button(label!(ok), Look::Primary).icon(Icon::Tick).autofocus(false).on_press(self.finish());
        let page = Page::new(bar(self.title(), model), body).main(ok);
        if self.is_new {
            return page.boxed();
        }
        page.rest(button(label!(delete_player), Look::Quiet).icon(Icon::Trash).on_press(Question::DeletePlayer)).boxed()
    }

    fn update(&mut self, draft: Details, _: &Model) -> Option<Effect> {
        self.draft = draft;
        None
    }

    fn on_event(&mut self, event: Event, _: &Model) -> Option<Effect> {
        (event == Event::Replaced && !self.is_new).then_some(Effect::Back)
    }

    fn announcement(&self, _: &Model) -> String {
        self.title()
    }
}
