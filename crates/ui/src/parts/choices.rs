//! The choices for the next round that several screens offer.

use tictactoe_core::engine::Level;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Action, FirstMove, Seat, Session};

use crate::prelude::*;

pub fn play(session: &Session, model: &Model) -> Button<'static> {
    let words = if session.resumable_seats().is_some() { t!(resume) } else { t!(play) };
    let play = button(Label::new("play", words), Look::Primary).icon(Icon::Play);
    if model.metrics.is_short() { play } else { play.large() }
}

pub fn words_and_icon(first_move: FirstMove) -> (String, Icon) {
    let starts = |mark: Mark| (t!(player_starts, player = mark), Icon::Mark(mark));
    match first_move {
        FirstMove::X => starts(Mark::X),
        FirstMove::O => starts(Mark::O),
        FirstMove::Loser => (t!(loser_starts), Icon::Swap),
    }
}

/// It shows who starts, and leads to the choice.
pub fn first_move(model: &Model) -> Button<'static> {
    let (words, picture) = words_and_icon(model.session().settings().first_move);
    let label = Label::new("first move", format!("{}, {words}", t!(first_move)));
    let picture = icon(picture, picture.own_tone().unwrap_or(Tone::Muted), 1.2);
    card(label, beside(text(words, Type::Caption).muted()).before(picture).centred())
}

pub fn choose_level(level: Level, model: &Model) -> Action {
    Action::Configure(model.session().settings().against(Seat::Computer(level)))
}

pub fn choose_friend(model: &Model) -> Action {
    Action::Configure(model.session().settings().against(Seat::Here))
}
