//! A pupil who has no round to play: picking a face and a name, waiting, and the podium.

use tictactoe_core::profile::Details;
use tictactoe_core::room::{ClassAct, ClassView, Code, Pupil, Role, Stage};
use tictactoe_text::{class as said, rooms};

use super::results;
use crate::parts::{bar, class, home_bar, people, spoken_remark, words};
use crate::prelude::*;

/// In ems.
const FACE: f32 = 5.0;

pub struct Attending {
    code: Code,
    draft: Details,
}

impl Attending {
    pub fn new(code: Code, model: &Model) -> Self {
        Self { code, draft: model.details().clone() }
    }

    fn role(&self, model: &Model) -> Option<Role> {
        model.online().seat(self.code)?.role()
    }

    /// What the pupil is waiting for, or why they cannot be in the class.
    fn status(&self, model: &Model, view: &ClassView) -> (String, Option<String>) {
        match (class::problem(model, self.code), self.role(model), view.refusal) {
            (Some(problem), ..) => (problem.headline, problem.cause),
            (_, Some(Role::Removed), _) => (t!(class_removed), None),
            (_, Some(Role::Visitor), Some(cause)) => (rooms::refusal(cause), None),
            (_, Some(Role::Visitor), None) => (t!(class_join), Some(t!(class_privacy))),
            _ => {
                let (headline, detail) = said::waiting(view);
                (headline, Some(words::spoken([detail, said::own_standing(view)])).filter(|it| !it.is_empty()))
            }
        }
    }

    fn joining<'a>(&'a self, model: &'a Model) -> View<'a> {
        let join = || {
            let act = ClassAct::Join { name: self.draft.name.clone(), face: Some(self.draft.face) };
            Effect::All(vec![
                PlayerRequest::Change(self.draft.clone()).into(),
                RoomRequest::Class(self.code, act).into(),
            ])
        };
        let faces = people::face_picker(model, &self.draft, false, true);
        let typed = |typed: String| Intent::own(Details { name: typed.into(), ..self.draft.clone() });
        let name = field(label!(your_name), Icon::Person, self.draft.name.as_typed(), typed);
        let note = spoken_remark(text(t!(class_privacy), Type::Caption).muted(), model);
        let body = column().with(faces).with(name.on_enter(join().into())).with(note);
        let main = button(label!(join), Look::Primary).icon(Icon::Tick).autofocus(false).on_press(join());
        Page::new(bar(t!(class_join), model), body).main(main).boxed()
    }

    fn main_button(&self, model: &Model, view: &ClassView) -> Option<Control<'static, Intent>> {
        let remedy = class::problem(model, self.code).and_then(|problem| problem.remedy);
        let primary = |label, picture| button(label, Look::Primary).icon(picture);
        match (remedy, self.role(model)?, view.stage) {
            (Some(remedy), ..) => Some(remedy),
            (_, Role::Pupil, Stage::Learning(topic)) if !view.has_finished(topic) => {
                Some(primary(label!(class_start), Icon::Cap).on_press(Effect::Learn(topic)))
            }
            (_, Role::Removed, _) => Some(primary(label!(ok), Icon::Tick).on_press(RoomRequest::Leave(self.code))),
            _ => None,
        }
    }
}

impl Screen for Attending {
    type Message = Details;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let Some(view) = model.rooms.class(self.code) else { return class::unreached(model, self.code) };
        if self.role(model) == Some(Role::Visitor) && view.refusal.is_none() {
            return self.joining(model);
        }
        let has_results = view.pupils.iter().any(Pupil::has_played);
        let picture = match view.own() {
            Some(_) if view.stage == Stage::Finished && has_results => {
                results::podium(view, results::SMALL_PODIUM).boxed()
            }
            Some(pupil) => {
                let name = text(class::name(view, pupil), Type::Title).centred().on_one_line();
                column().tight().with(people::picture(class::portrait(pupil), FACE)).with(name).boxed()
            }
            None => icon(Icon::Cap, Tone::Muted, FACE).boxed(),
        };
        let (headline, detail) = self.status(model, view);
        let status = spoken_remark(Status::new(headline, detail).whole(), model);
        let body = column().loose().with(picture).with(status).with_all(has_results.then(|| results::standings(view)));
        let main = self.main_button(model, view);
        let page = Page::new(home_bar(t!(class), model), body).centred_over_button();
        match main {
            Some(main) => page.main(main).boxed(),
            None => page.only_read().boxed(),
        }
    }

    fn update(&mut self, draft: Details, _: &Model) -> Option<Effect> {
        self.draft = draft;
        None
    }

    fn announcement(&self, model: &Model) -> String {
        match model.rooms.class(self.code).map(|view| self.status(model, view)) {
            Some((headline, detail)) => words::spoken([Some(headline), detail]),
            None => class::spoken_problem(model, self.code).unwrap_or_default(),
        }
    }

    fn narration(&self, model: &Model) -> Option<String> {
        Some(self.announcement(model))
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![vec![Command::Sound], vec![Command::LeaveClass, Command::Quit]]
    }

    fn subject(&self) -> Subject {
        Subject::Room(self.code)
    }
}
