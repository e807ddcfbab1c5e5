//! The names and faces of those who play.

use emath::Align2;
use tictactoe_core::profile::{Details, Profile};
use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Face, Name, Person, Players, Seat};

use super::words;
use crate::prelude::*;

/// In ems.
const LEAST_PICKER_CARD: f32 = 4.4;
const PICKER_FACE: f32 = 3.4;

/// A player who gave no name goes by their face.
pub fn name_or_face(details: &Details) -> String {
    words::name(&details.name).unwrap_or_else(|| t!(face_name, face = details.face))
}

/// The name of a player or a guest, for where a mark would not say who it is.
pub fn known_as(model: &Model, person: &Person) -> String {
    match person.id().and_then(|id| model.saved.player(id)) {
        Some(player) => name_or_face(&player.details),
        None => model.saved.name_of(person).and_then(words::name).unwrap_or_else(|| t!(guest)),
    }
}

pub fn portrait(model: &Model, players: &Players, mark: Mark) -> Portrait {
    let player = match players.seats.of(mark) {
        Seat::Computer(level) => return Portrait::Level(level),
        _ if players.seats.lone_player() == Some(mark) => Some(&model.saved.profile),
        _ => players.person(mark).id().and_then(|id| model.saved.player(id)),
    };
    player.map_or(Portrait::Guest(mark), face_of)
}

pub fn face_of(player: &Profile) -> Portrait {
    Portrait::Player(player.details.face)
}

/// A portrait, so many ems across.
pub fn picture(portrait: Portrait, ems: f32) -> Figure<'static> {
    icon(Icon::Portrait(portrait), Tone::Text, ems)
}

/// Two faces together, for playing with a friend.
pub fn pair(ems: f32) -> Figure<'static> {
    figure(ems, ems, |c, rect| {
        for (face, corner) in [(Face::Bear, Align2::LEFT_TOP), (Face::Rabbit, Align2::RIGHT_BOTTOM)] {
            Portrait::Player(face).draw(
                c,
                corner.align_size_within_rect(0.68 * rect.size(), rect),
                Expression::Waiting,
            );
        }
    })
}

/// A face over a name, as one of several to choose from.
pub fn face_card(label: Label, portrait: Portrait, name: &str, ems: f32) -> Button<'static> {
    let name = text(name, Type::Caption).centred().on_one_line();
    card(label, column().touching().with(picture(portrait, ems)).with(name)).narrow_padding()
}

/// The faces that no other player of the device has. A new player cannot take the chosen one's either. Picking one
/// sends the screen the draft with that face.
pub fn face_picker<'a>(model: &Model, draft: &Details, is_new: bool, autofocus: bool) -> View<'a> {
    let is_free = |&face: &Face| !is_new && face == model.details().face || model.saved.free_face(face) == Some(face);
    let faces = Face::ALL.into_iter().filter(is_free).map(|face| {
        let card = card(Label::new(face, t!(face_name, face)), picture(Portrait::Player(face), PICKER_FACE));
        let card = card.narrow_padding().chosen(face == draft.face).autofocus(autofocus && face == draft.face);
        card.on_press(Intent::own(Details { face, ..draft.clone() }))
    });
    group(label!(face), row().tight().columns_of_at_least(LEAST_PICKER_CARD).with_all(faces)).boxed()
}

/// Gives the chosen player another name.
pub fn rename(model: &Model, name: Name) -> Effect {
    PlayerRequest::Change(Details { name, ..model.details().clone() }).into()
}
