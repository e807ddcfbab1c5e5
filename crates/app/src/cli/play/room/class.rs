//! What is particular to a pupil in a class: joining it, and hearing what it is doing.

use tictactoe_core::room::{Address, ClassAct, ClassView, Pupil, Role, SavedSeat, Stage};
use tictactoe_core::session::Name;
use tictactoe_text::{class, rooms, sentences, t};

use crate::cli::failure::{Failure, Result};

/// Joins the class, unless the player is in it or has asked to be. It fails if they cannot be.
pub fn join(seat: &mut SavedSeat, view: &ClassView, name: &Name) -> Result {
    let Some(membership) = &mut seat.class else { return Ok(()) };
    match (membership.role, view.refusal) {
        (Role::Removed, _) => return Err(Failure::Fatal(t!(class_removed))),
        (Role::Visitor, Some(cause)) => return Err(Failure::Fatal(rooms::refusal(cause))),
        (Role::Visitor, None) => _ = membership.ask(ClassAct::Join { name: name.clone(), face: None }),
        (Role::Pupil | Role::Holder, _) => {}
    }
    Ok(())
}

/// How the class stands for a pupil. It is told whenever it changes, so it leaves out what changes all the time.
pub fn news(seat: &SavedSeat, view: &ClassView, server: &Address) -> Option<String> {
    let waiting = class::waiting(view).0;
    Some(match (view.you.map(|_| view.stage)?, &seat.room_view) {
        (Stage::Playing(number), Some(room_view)) if !room_view.room().is_played_out() => {
            let name = class::name(view, view.partner);
            sentences([t!(class_paired, number, name), t!(your_mark_is, mark = room_view.mark())].map(Some))
        }
        (Stage::Learning(topic), _) => t!(class_lesson_elsewhere, link = format!("{server}#{topic}")),
        (Stage::Finished, _) => {
            let line = |(place, pupil): (usize, &Pupil)| {
                t!(class_standing, place, name = class::name(view, Some(pupil.id)), points = pupil.points())
            };
            [waiting].into_iter().chain(view.standings().into_iter().map(line)).collect::<Vec<_>>().join("\n")
        }
        _ => t!(spoken_sentence, words = waiting),
    })
}
