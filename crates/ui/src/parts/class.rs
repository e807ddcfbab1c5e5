//! What the screens of a class share.

use tictactoe_core::room::{ClassAct, ClassView, Code, Pupil, PupilId};
use tictactoe_core::rules::Mark;
use tictactoe_text::class;

use super::rooms::{self, ConnectionProblem};
use super::{bar, words};
use crate::prelude::*;

pub fn name(view: &ClassView, pupil: &Pupil) -> String {
    marked_as_name(&class::name(view, Some(pupil.id)))
}

/// A pupil's name. With no id, it is the computer's.
pub fn name_of(model: &Model, code: Code, id: Option<PupilId>) -> String {
    model.rooms.class(code).map(|view| marked_as_name(&class::name(view, id))).unwrap_or_default()
}

/// Someone at a terminal has no face.
pub fn portrait(pupil: &Pupil) -> Portrait {
    pupil.face.map_or(Portrait::Guest(Mark::BOTH[pupil.id as usize % 2]), Portrait::Player)
}

/// For an act that ends the pairing. The holder is asked first if it would cut rounds short.
pub fn move_on(model: &Model, code: Code, act: ClassAct) -> Effect {
    let is_in_play = model.rooms.class(code).is_some_and(|view| view.boards_in_play > 0);
    if is_in_play { Question::Class(code, act).into() } else { RoomRequest::Class(code, act).into() }
}

pub fn problem(model: &Model, code: Code) -> Option<ConnectionProblem> {
    rooms::problem(model, model.online().seat(code)?)
}

pub fn spoken_problem(model: &Model, code: Code) -> Option<String> {
    let is_gone = model.online().seat(code)?.is_gone;
    problem(model, code).map(|problem| words::spoken([Some(problem.headline).filter(|_| !is_gone), problem.cause]))
}

/// The page that shows while the server has not sent the class, or no longer has it.
pub fn unreached<'a>(model: &'a Model, code: Code) -> View<'a> {
    let (mut headline, mut cause, mut main) =
        problem(model, code).map_or((t!(connecting), None, None), |it| (it.headline, it.cause, it.remedy));
    if model.online().seat(code).is_some_and(|seat| seat.is_gone) {
        (headline, cause) = (t!(class_gone), None);
        main = Some(button(label!(ok), Look::Primary).icon(Icon::Tick).on_press(RoomRequest::Leave(code)));
    }
    let body = column().loose().with(icon(Icon::Cap, Tone::Muted, 4.0)).with(Status::new(headline, cause).whole());
    Page::new(bar(t!(class), model), body).main(column().with_all(main)).centred_over_button().boxed()
}
