//! What the screens ask to have done about rooms and classes.

use tictactoe_core::learn::Topic;
use tictactoe_core::record::printable;
use tictactoe_core::room::{
    Act, Address, ClassAct, Code, ConnectionState, Invitation, MOST_ROOMS, Membership, NewRoom, Role, RoomClient,
    SavedSeat, Secret, Stage,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::save::Saved;
use tictactoe_text::t;

use super::connections::{Rooms, forget};
use crate::effect::{Effect, Event, PlayerRequest, RoomRequest};
use crate::host::Sound;
use crate::route::Route;

/// At the start, and for another player: goes back to the room that was on the screen, and hosts if a room needs it.
pub fn resume(saved: &Saved, can_host: bool, now: i64) -> Effect {
    let online = &saved.profile.online;
    let is_in_use = |seat: &SavedSeat| seat.is_active(now) || online.room_on_screen == Some(seat.code);
    let needs_host = hosted_seats(saved).any(is_in_use);
    let host = (can_host && saved.hosting.is_wanted && needs_host).then(|| RoomRequest::Host.into());
    host.into_iter().chain(online.room_on_screen.map(|code| Route::Room(code).into())).collect()
}

/// The seats that this device hosts, for all of its players.
fn hosted_seats(saved: &Saved) -> impl Iterator<Item = &SavedSeat> {
    saved.players().into_iter().flat_map(|player| &player.online.seats).filter(|seat| seat.is_hosted_here())
}

pub fn perform(request: RoomRequest, rooms: &mut Rooms, saved: &mut Saved, now: i64) -> Effect {
    let game = saved.profile.session.game();
    Effect::All(vec![Effect::Save, Handler { rooms, saved, now }.handle(request, game)])
}

struct Handler<'a> {
    rooms: &'a mut Rooms,
    saved: &'a mut Saved,
    now: i64,
}

impl Handler<'_> {
    fn handle(&mut self, request: RoomRequest, game: Game) -> Effect {
        match request {
            RoomRequest::Invite | RoomRequest::InviteToNewRoom => {
                let invited = self.invite(game, request == RoomRequest::Invite);
                return invited.unwrap_or_else(|cause| Effect::notice(t!(cannot_open_room_title), cause));
            }
            RoomRequest::HoldClass => {
                return self.hold_class(game).unwrap_or_else(|cause| Effect::notice(t!(cannot_open_room_title), cause));
            }
            RoomRequest::Class(code, act) => return self.ask_class(code, act),
            RoomRequest::Finished(topic) => self.tell_finished(topic),
            RoomRequest::ReplaceFriend(code) => {
                return Effect::All(vec![self.ask(code, Act::FreeSeat), Route::Online(Some(code)).into()]);
            }
            RoomRequest::Join(text) => {
                return self.join(&text).unwrap_or_else(|cause| Effect::notice(t!(cannot_join_title), cause));
            }
            RoomRequest::Send(code, act) => return self.ask(code, act),
            RoomRequest::Leave(code) => return Effect::All(vec![self.leave(code), Effect::Home]),
            RoomRequest::Host if self.rooms.is_hosting() => {}
            RoomRequest::Host => {
                // Friends find a room under way only on the port that it had.
                let needs_same_port = hosted_seats(self.saved).any(|seat| seat.is_active(self.now));
                self.saved.hosting.is_wanted = true;
                self.rooms.network.host(self.saved.hosting.port, needs_same_port);
            }
            RoomRequest::StopHosting => {
                self.saved.hosting.is_wanted = false;
                self.rooms.network.stop_hosting();
            }
            RoomRequest::Reconnect(code) => self.rooms.reconnect(code),
            RoomRequest::React(code, reaction) => {
                if let Some(command) = self.rooms.client(code).and_then(|client| client.react(reaction)) {
                    self.rooms.network.command(code, command);
                }
            }
        }
        Effect::NONE
    }

    fn configured_server(&self) -> Result<Option<Address>, String> {
        self.rooms.server.clone().transpose().map_err(|text| t!(bad_server_setting, text = printable(&text)))
    }

    fn invite(&mut self, game: Game, may_reuse: bool) -> Result<Effect, String> {
        let server = self.configured_server()?;
        if server.is_none() && !self.rooms.is_hosting() {
            // There is nowhere to open a room. The Online screen offers to host.
            return Ok(Effect::NONE);
        }
        let fits = |seat: &&SavedSeat| {
            let has_stopped = matches!(self.rooms.state(seat.code), ConnectionState::Stopped(_));
            let is_open = seat.awaits_friend() && !has_stopped && !seat.is_gone && !seat.is_leaving();
            may_reuse && is_open && seat.game() == Some(game) && seat.server == server
        };
        let code = match self.saved.profile.online.seats.iter().find(fits) {
            Some(seat) => seat.code,
            None => self.open(game, server, None)?,
        };
        Ok(Event::Invited(code).into())
    }

    fn hold_class(&mut self, game: Game) -> Result<Effect, String> {
        let server = self.configured_server()?;
        let fits = |seat: &&SavedSeat| {
            let is_gathering = |class: &Membership| (class.role, class.stage) == (Role::Holder, Stage::Gathering);
            seat.class.as_ref().is_some_and(is_gathering) && seat.is_class_in_session(self.now) && seat.server == server
        };
        let code = match self.saved.profile.online.seats.iter().find(fits) {
            Some(seat) => seat.code,
            None => self.open(game, server, Some(Membership::of_holder()))?,
        };
        Ok(Route::Room(code).into())
    }

    fn open(&mut self, game: Game, server: Option<Address>, class: Option<Membership>) -> Result<Code, String> {
        let code = Code::of(self.random()?.as_chunks().0[0]);
        let seat = self.new_seat(code, server)?;
        self.add(SavedSeat { new_room: Some(NewRoom { game, mark: Mark::X }), class, ..seat }).map(|()| code)
    }

    fn join(&mut self, text: &str) -> Result<Effect, String> {
        let Invitation { server, code } = Invitation::parse(text).ok_or_else(|| t!(not_an_invitation))?;
        // The link goes to the player who has a seat in the room, whoever has the device in hand.
        let holder = self.saved.find_player(|it| it.online.seat(code).is_some());
        if let Some(other) = holder.filter(|it| it.id() != self.saved.profile.id()) {
            return Ok(Effect::All(vec![
                PlayerRequest::Choose(other.id()).into(),
                RoomRequest::Join(text.into()).into(),
            ]));
        }
        self.update_server_address(code, server.as_ref());
        // A saved seat keeps its own server, whatever the link says, so that its secret goes nowhere else. It is
        // replaced, with a new secret, only if it never reached its room and the link names another server.
        let is_known = |seat: &SavedSeat| seat.has_been_admitted() || server.is_none() || seat.server == server;
        if !self.saved.profile.online.seat(code).is_some_and(is_known) {
            if let Some(server) = server.as_ref().filter(|it| self.rooms.is_out_of_reach(it)) {
                return Ok(Effect::Visit(server.link_to(code)));
            }
            let server = server.map_or_else(|| self.configured_server(), |named| Ok(Some(named)))?;
            if server.is_none() && !self.rooms.is_hosting() {
                return Err(t!(code_needs_link));
            }
            self.rooms.reconnect(code);
            let seat = self.new_seat(code, server)?;
            self.add(seat)?;
        }
        // Opening the link again cancels a Leave that has not been sent.
        self.saved.profile.online.seat_mut(code).into_iter().for_each(SavedSeat::cancel_leave);
        Ok(Route::Room(code).into())
    }

    /// A friend's window that hosts may have been given another address by the router.
    fn update_server_address(&mut self, code: Code, named: Option<&Address>) {
        let known = self.saved.profile.online.seat_mut(code).and_then(|seat| seat.server.as_mut());
        if let (Some(known), Some(named)) = (known, named)
            && known.may_have_moved_to(named)
            && !self.rooms.client(code).is_some_and(RoomClient::is_connected)
        {
            known.clone_from(named);
            self.rooms.reconnect(code);
        }
    }

    fn random(&mut self) -> Result<[u8; 16], String> {
        self.rooms.network.random().ok_or_else(|| t!(no_randomness))
    }

    fn new_seat(&mut self, code: Code, server: Option<Address>) -> Result<SavedSeat, String> {
        Ok(SavedSeat::to_join(code, Secret::of(self.random()?), server, self.now))
    }

    fn add(&mut self, seat: SavedSeat) -> Result<(), String> {
        if self.saved.profile.online.add(seat) { Ok(()) } else { Err(t!(too_many_rooms, count = MOST_ROOMS)) }
    }

    fn ask(&mut self, code: Code, act: Act) -> Effect {
        let Some(seat) = self.saved.profile.online.seat_mut(code) else { return Effect::NONE };
        match (seat.ask(act), act) {
            (Ok(()), Act::Move(_)) => Effect::Sound(Sound::Move),
            (Err(_), _) if seat.pending_act().is_some_and(|pending| pending != act) => Effect::Toast(t!(still_sending)),
            _ => Effect::NONE,
        }
    }

    fn ask_class(&mut self, code: Code, act: ClassAct) -> Effect {
        let Some(SavedSeat { class: Some(class), changed_at, .. }) = self.saved.profile.online.seat_mut(code) else {
            return Effect::NONE;
        };
        *changed_at = self.now;
        match class.ask(act) {
            Ok(()) if class.is_leaving() => Effect::Home,
            Ok(()) => Effect::NONE,
            Err(_) => Effect::Toast(t!(still_sending)),
        }
    }

    fn tell_finished(&mut self, topic: Topic) {
        for class in self.saved.profile.online.seats.iter_mut().filter_map(|seat| seat.class.as_mut()) {
            if (class.role, class.stage) == (Role::Pupil, Stage::Learning(topic)) {
                // It is refused only if the pupil is leaving, or has said so already.
                _ = class.ask(ClassAct::Finished(topic));
            }
        }
    }

    /// Like a move, it is sent once the room can be reached. The round goes to History once the server has answered.
    fn leave(&mut self, code: Code) -> Effect {
        let Some(seat) = self.saved.profile.online.seat_mut(code) else { return Effect::NONE };
        let (state, has_friend) = (self.rooms.state(code), seat.is_under_way());
        seat.changed_at = self.now;
        if seat.is_gone || matches!(state, ConnectionState::Stopped(_)) || seat.ask(Act::Leave).is_err() {
            forget(code, &mut self.saved.profile.online, self.now)
        } else if has_friend && !matches!(state, ConnectionState::Connected { .. }) {
            Effect::Toast(t!(leave_will_be_sent))
        } else {
            Effect::NONE
        }
    }
}
