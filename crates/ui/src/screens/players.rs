//! The device's players. One tap chooses who is playing.

use tictactoe_core::profile::Profile;
use tictactoe_core::save::MOST_PLAYERS;

use crate::parts::{bar, people};
use crate::prelude::*;

/// In ems.
const LEAST_CARD: f32 = 6.0;
const FACE: f32 = 4.4;

pub struct PlayerPicker;

impl Screen for PlayerPicker {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let players = model.saved.players();
        let cards = players.iter().map(|player| {
            let (name, is_chosen) = (people::name_or_face(&player.details), player.id() == model.saved.profile.id());
            let card = people::face_card(Label::new(player.id(), name.clone()), people::face_of(player), &name, FACE);
            card.chosen(is_chosen).autofocus(is_chosen).on_press(PlayerRequest::Choose(player.id()))
        });
        let add = column().touching().with(icon(Icon::Plus, Tone::Good, FACE));
        let add = card(label!(add_player), add.with(text(t!(add_player), Type::Caption).centred())).narrow_padding();
        let add = (players.len() < MOST_PLAYERS).then(|| add.on_press(Route::NewPlayer));
        let cards = row().columns_of_at_least(LEAST_CARD).with_all(cards).with_all(add);
        let change = button(label!(change_player), Look::Plain).icon(Icon::Pencil).on_press(Route::PlayerDetails);
        let deleted = model.saved.others.iter().filter(|player| player.deleted.is_some());
        let body = column().with(group(label!(who_is_playing), cards)).with(change).with_all(deleted.map(undo));
        Page::new(bar(t!(who_is_playing), model), body).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(who_is_playing)
    }
}

fn undo(player: &Profile) -> Control<'static, Intent> {
    let words = t!(bring_back, name = people::name_or_face(&player.details));
    let label = Label::new(("undo", player.id()), format!("{}, {words}", t!(undo)));
    let inside = beside(text(words, Type::Body)).before(people::picture(people::face_of(player), 1.9));
    card(label, inside.after(icon(Icon::Undo, Tone::Muted, 1.35))).on_press(PlayerRequest::BringBack(player.id()))
}
