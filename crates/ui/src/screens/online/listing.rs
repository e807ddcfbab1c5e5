//! The player's rooms, as cards.

use std::borrow::Cow;

use tictactoe_core::room::{Act, Code, MOST_ROOMS, Standing, Ticket};
use tictactoe_core::session::{Action, Kind, PastRound, Purpose};
use tictactoe_text::{games, of_friend, t};

use crate::board::{self, thumbnail};
use crate::effect::Intent;
use crate::kit::{Control, Flow, Label, Tone, Type, card, column, group, text};
use crate::model::Model;
use crate::parts::{rooms, signpost};
use crate::route::Route;

/// Those under way, with the player's turns first, and then the rest.
pub fn lists<'a, M: 'a>(model: &'a Model, except: Option<Code>) -> [Option<Flow<'a, Intent<M>>>; 2] {
    let mut tickets: Vec<&Ticket> = model.tickets().filter(|ticket| Some(ticket.code) != except).collect();
    tickets.sort_by_key(|ticket| !ticket.awaits_player());
    [(true, t!(online_rounds)), (false, t!(your_rooms))].map(|(is_under_way, title)| {
        let listed = tickets.iter().filter(|ticket| ticket.is_under_way() == is_under_way);
        let cards =
            column().with_all(listed.filter_map(|ticket| room(model, ticket, is_under_way && except.is_none())));
        let by_link = is_under_way.then(|| rounds_by_link(model)).into_iter().flatten().enumerate();
        let cards = cards.with_all(by_link.map(|(index, (round, action))| round_by_link(model, index, &round, action)));
        let heading = text(&title, Type::Caption).muted().heading();
        (!cards.is_empty()).then(|| column().tight().with(heading).with(group(Label::new(is_under_way, title), cards)))
    })
}

fn room<'a, M>(model: &Model, ticket: &'a Ticket, leads: bool) -> Option<Control<'a, Intent<M>>> {
    let sitting = ticket.sitting.as_ref()?;
    let (record, friend) = (&sitting.room().record, rooms::friend_name(model, sitting));
    let state = match model.rooms.standing(ticket.code) {
        _ if model.rooms.server_of(ticket).is_none() => t!(room_is_paused),
        Standing::Stopped(_) => t!(room_has_trouble),
        _ if ticket.is_gone => t!(room_has_trouble),
        _ if ticket.awaits_friend() => t!(waiting_for_friend),
        _ if sitting.allows(Act::AllowUndo) => of_friend!(friend_asks_to_undo, friend.as_deref()),
        _ if sitting.friend_has_left() => of_friend!(friend_left, friend.as_deref()),
        Standing::Connected { friend_is_here: true } if sitting.room().wants_rematch(sitting.mark().other()) => {
            of_friend!(friend_wants_rematch, friend.as_deref())
        }
        _ => rooms::turn(model, ticket).unwrap_or_else(|| t!(room_round_over)),
    };
    let whom = if ticket.awaits_friend() { Some(t!(room_invitation, code = ticket.code)) } else { friend };
    let title = format!("{} · {}", whom.unwrap_or_else(|| t!(unnamed_friend)), games::name(record.game()));
    let label = Label::new(ticket.code, t!(room_card, title, detail = state));
    let inside = signpost(thumbnail(board::View::of(Cow::Borrowed(record)), 2.6), title, state);
    let card = card(label, inside).outlined(ticket.awaits_player().then_some(Tone::Good)).leads(leads);
    Some(card.means(Route::Room(ticket.code)))
}

/// Those that are unfinished or unsent, each with the way into it.
fn rounds_by_link(model: &Model) -> Vec<(PastRound, Action)> {
    let sides = model.session().sides().iter().enumerate().filter(|(_, side)| side.purpose == Purpose::Link);
    let open = sides.filter_map(|(place, side)| Some((side.to_past(0)?, Action::ReturnToSide(place))));
    let is_listed = |round: &PastRound| matches!(round.kind, Kind::Link { .. }) && round.is_open();
    let filed = model.history.rounds().filter(|round| is_listed(round));
    let filed = filed.map(|round| (round.clone(), Action::TakeUp(round.clone())));
    open.filter(|(round, _)| is_listed(round)).chain(filed).take(MOST_ROOMS).collect()
}

fn round_by_link<'a, M>(model: &Model, index: usize, round: &PastRound, action: Action) -> Control<'a, Intent<M>> {
    let (turn, has_news) = (round.record.turn(), round.kind == Kind::Link { has_news: true });
    let is_own_turn = round.outcome().is_none() && round.player() == Some(turn);
    let mover = model.drawable(round.players.name(turn));
    let state = match (is_own_turn, has_news) {
        (true, _) => t!(your_turn),
        (false, true) => t!(link_send_now),
        (false, false) => of_friend!(friend_turn, mover.as_deref()),
    };
    let title = format!("{} · {}", t!(round_by_link), games::name(round.record.game()));
    let label = Label::new(("link", index), t!(room_card, title, detail = state));
    let inside = signpost(thumbnail(board::View::of(Cow::Owned(round.record.clone())), 2.6), title, state);
    card(label, inside).outlined((is_own_turn || has_news).then_some(Tone::Good)).means(action)
}
