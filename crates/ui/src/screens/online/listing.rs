//! The player's rooms, as cards.

use std::borrow::Cow;

use tictactoe_core::room::{Act, Code, ConnectionState, MOST_ROOMS, SavedSeat};
use tictactoe_core::session::{Action, Kind, PastRound, Purpose};
use tictactoe_text::{games, of_friend};

use crate::parts::{link_card, link_content, rooms, words};
use crate::prelude::*;

/// Two lists: the rooms under way, with the player's turns first, and the other rooms.
pub fn lists<'a>(model: &'a Model, except: Option<Code>) -> [Option<Flow<'a, Intent>>; 2] {
    let seats = model.seats().filter(|seat| Some(seat.code) != except);
    let (mut seats, rest): (Vec<&SavedSeat>, Vec<_>) = seats.partition(|seat| seat.awaits_player());
    seats.extend(rest);
    [(true, t!(online_rounds)), (false, t!(your_rooms))].map(|(is_under_way, title)| {
        let listed = seats.iter().filter(|seat| (seat.is_under_way() || seat.is_in_class()) == is_under_way);
        let cards = column().with_all(listed.filter_map(|seat| room(model, seat, is_under_way && except.is_none())));
        let by_link = is_under_way.then(|| rounds_by_link(model)).into_iter().flatten().enumerate();
        let cards = cards.with_all(by_link.map(|(index, (round, action))| round_by_link(model, index, &round, action)));
        let heading = text(&title, Type::Caption).muted().heading();
        let list = group(Label::new(is_under_way, title), cards.unless_empty()?);
        Some(column().tight().with(heading).with(list))
    })
}

fn room<'a>(model: &Model, seat: &'a SavedSeat, autofocus: bool) -> Option<Control<'a, Intent>> {
    if seat.class.is_some() {
        let state = rooms::turn(model, seat).unwrap_or_else(|| seat.code.to_string());
        let card = link_card(&seat.code.to_string(), icon(Icon::Cap, Tone::Good, 2.6), t!(class), state);
        return Some(card.autofocus(autofocus).on_press(Route::Room(seat.code)));
    }
    let room_view = seat.room_view.as_ref()?;
    let (record, friend) = (&room_view.room().record, rooms::friend_name(room_view));
    let state = match model.rooms.state(seat.code) {
        _ if model.rooms.server_of(seat).is_none() => t!(room_is_paused),
        ConnectionState::Stopped(_) => t!(room_has_trouble),
        _ if seat.is_gone => t!(room_has_trouble),
        _ if seat.awaits_friend() => t!(waiting_for_friend),
        _ if room_view.allows(Act::AllowUndo) => of_friend!(friend_asks_to_undo, friend.as_deref()),
        _ if room_view.friend_has_left() => of_friend!(friend_left, friend.as_deref()),
        ConnectionState::Connected { friend_is_here: true } if room_view.friend_wants_rematch() => {
            of_friend!(friend_wants_rematch, friend.as_deref())
        }
        _ => rooms::turn(model, seat).unwrap_or_else(|| t!(room_round_over)),
    };
    let whom = if seat.awaits_friend() { Some(t!(room_invitation, code = seat.code)) } else { friend };
    let title = format!("{} · {}", whom.unwrap_or_else(|| t!(unnamed_friend)), games::name(record.game()));
    let label = Label::new(seat.code, t!(room_card, title, detail = state));
    let inside = link_content(thumbnail(BoardView::of(Cow::Borrowed(record)), 2.6), title, state);
    let card = card(label, inside).outlined(seat.awaits_player().then_some(Tone::Good)).autofocus(autofocus);
    Some(card.on_press(Route::Room(seat.code)))
}

/// The rounds by link that are unfinished or unsent, each with the action that opens it.
fn rounds_by_link(model: &Model) -> Vec<(PastRound, Action)> {
    let sides = model.session().sides().iter().enumerate().filter(|(_, side)| side.purpose == Purpose::Link);
    let open = sides.filter_map(|(place, side)| Some((side.to_past(0)?, Action::ReturnToSide(place))));
    let is_listed = |round: &PastRound| matches!(round.kind, Kind::Link { .. }) && round.is_open();
    let filed = model.history.rounds().filter(|round| is_listed(round));
    let filed = filed.map(|round| (round.clone(), Action::ResumeFromHistory(round.clone())));
    open.filter(|(round, _)| is_listed(round)).chain(filed).take(MOST_ROOMS).collect()
}

fn round_by_link<'a>(model: &Model, index: usize, round: &PastRound, action: Action) -> Control<'a, Intent> {
    let turn = round.record.turn();
    let has_unsent_step = round.kind == Kind::Link { has_unsent_step: true };
    let is_own_turn = round.outcome().is_none() && round.player() == Some(turn);
    let mover = words::name_at(model, &round.players, turn);
    let state = match (is_own_turn, has_unsent_step) {
        (true, _) => t!(your_turn),
        (false, true) => t!(link_send_now),
        (false, false) => of_friend!(friend_turn, mover.as_deref()),
    };
    let title = format!("{} · {}", t!(round_by_link), games::name(round.record.game()));
    let label = Label::new(("link", index), t!(room_card, title, detail = state));
    let inside = link_content(thumbnail(BoardView::of(Cow::Owned(round.record.clone())), 2.6), title, state);
    card(label, inside).outlined((is_own_turn || has_unsent_step).then_some(Tone::Good)).on_press(action)
}
