//! A round that goes to and fro as a link, with no server.

use tictactoe_core::record::Sent;
use tictactoe_core::session::{Action, Purpose, SideRound};

use super::link_card;
use crate::prelude::*;

/// What the player is to do next, while there is no link to send.
pub fn instruction(model: &Model) -> Option<String> {
    let session = model.session();
    let side = session.link_side()?;
    match (session.awaits_person(), side.round.position().moves().is_empty()) {
        (true, true) => Some(t!(send_first_move)),
        (true, false) => Some(t!(send_after_moving)),
        (false, _) => session.can_change_move().then(|| t!(link_may_change)),
    }
}

/// The label and the effect of sending. With no page to link to, it is the end of a link, for the friend to paste.
fn sending(model: &Model, side: &SideRound) -> (String, Effect) {
    let sent = Sent { record: side.round.position().clone(), forfeited_by: side.round.forfeited_by() };
    let (title, effect) = match model.page_for_links() {
        Some(page) => (t!(send_link), Effect::Share(sent.link_at(&page))),
        None => (t!(send_game), Effect::Copy { text: sent.link_at(""), remark: t!(game_copied) }),
    };
    (title, Effect::All(vec![Action::NoteSent.into(), effect]))
}

/// The card for sending a link. It stays while the friend is to move, in case the link never arrived.
pub fn send(model: &Model) -> Option<Control<'static, Intent>> {
    let session = model.session();
    let side = session.side().filter(|side| !side.purpose.is_exercise())?;
    let is_by_link = side.purpose == Purpose::Link;
    let (title, effect) = sending(model, side);
    let (is_sent, has_page) = (!side.has_unsent_step() && !side.round.is_fresh(), model.page_for_links().is_some());
    let detail = match side.round.outcome() {
        Some(_) if is_by_link && side.has_unsent_step() => return None,
        Some(_) if side.has_unsent_step() || is_by_link && side.round.made_last_step() => t!(send_result),
        Some(_) => return None,
        None if !side.has_unsent_step() && (!is_by_link || session.awaits_person()) => return None,
        None if is_sent && has_page => t!(send_again),
        None if is_sent => t!(send_again_to_paste),
        None if has_page => t!(send_now),
        None => t!(send_to_paste),
    };
    let is_due = is_by_link && (side.has_unsent_step() || side.round.is_fresh());
    let tone = if is_due { Tone::Good } else { Tone::Muted };
    let card = link_card("send", icon(Icon::Link, tone, 1.6), title, detail);
    Some(card.outlined(is_due.then_some(tone)).on_press(effect))
}

/// After a round by link: first the friend must hear how it ended, and then comes the rematch.
pub fn next_step(model: &Model) -> Option<Control<'static, Intent>> {
    let side = model.session().link_side()?;
    let (words, picture, effect) = if side.has_unsent_step() {
        let (title, effect) = sending(model, side);
        (title, Icon::Link, effect)
    } else {
        (t!(rematch), Icon::Play, Action::Rematch.into())
    };
    Some(button(Label::new(("next", side.has_unsent_step()), words), Look::Primary).icon(picture).on_press(effect))
}
