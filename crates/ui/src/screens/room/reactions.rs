//! The buttons that send a reaction, and the latest of each player's while it shows.

use tictactoe_core::room::{Code, Reaction};
use tictactoe_text::of_friend;

use crate::prelude::*;

/// The friend's and then the player's own, each with when it ends. Until then the player can send no other.
#[derive(Default)]
pub struct Reactions([Option<(Reaction, f64)>; 2]);

pub fn words(reaction: Reaction, friend: Option<&str>) -> String {
    of_friend!(friend_reacted, friend, reaction)
}

impl Reactions {
    pub fn note(&mut self, is_own: bool, reaction: Reaction, model: &Model) {
        self.0[usize::from(is_own)] = Some((reaction, model.time() + Reaction::PAUSE));
    }

    pub fn showing(&self, is_own: bool, model: &Model) -> Option<Reaction> {
        self.0[usize::from(is_own)].filter(|&(_, end)| !model.has_reached(end)).map(|(reaction, _)| reaction)
    }

    /// None if reactions are switched off, or the friend could not receive one.
    pub fn buttons<'a>(&self, model: &Model, code: Code, send: fn(Reaction) -> Intent) -> Option<View<'a>> {
        model.rooms.client(code).filter(|client| client.can_react() && !model.details().hides_reactions)?;
        let is_ready = self.showing(true, model).is_none();
        let buttons = Reaction::ALL.map(|reaction| {
            let picture = icon(Icon::Reaction(reaction), Tone::Text, if is_ready { 1.8 } else { 1.1 });
            let button = card(Label::new(reaction, t!(reaction_name, reaction)), picture).narrow_padding();
            button.enabled(is_ready).on_press(send(reaction))
        });
        Some(group(label!(reactions), row().tight().with_all(buttons)).boxed())
    }
}
