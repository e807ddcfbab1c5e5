//! What the screens ask to have done about rooms.

use tictactoe_core::record::printable;
use tictactoe_core::room::{
    Act, Address, Code, Invitation, Line, MOST_ROOMS, Online, Opening, Secret, Standing, Ticket,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::save::Saved;
use tictactoe_text::t;

use super::connections::{Rooms, forget};
use crate::effect::{Effect, Errand, Event};
use crate::host::Sound;
use crate::route::Route;

/// At the start: goes back to the room that was on the screen, and hosts again if a room needs it.
pub fn resume(online: &Online, can_host: bool) -> Effect {
    let is_in_use = |ticket: &Ticket| ticket.is_under_way() || online.showing == Some(ticket.code);
    let needs_host = online.tickets.iter().any(|ticket| ticket.server.is_none() && is_in_use(ticket));
    let host = (can_host && online.hosts && needs_host).then(|| Errand::Host.into());
    host.into_iter().chain(online.showing.map(|code| Route::Room(code).into())).collect()
}

pub fn perform(request: Errand, rooms: &mut Rooms, saved: &mut Saved, now: i64) -> Effect {
    let game = saved.session.game();
    let mut handler = Handler { rooms, online: &mut saved.online, now };
    Effect::All(vec![Effect::Save, handler.handle(request, game)])
}

struct Handler<'a> {
    rooms: &'a mut Rooms,
    online: &'a mut Online,
    now: i64,
}

impl Handler<'_> {
    fn handle(&mut self, request: Errand, game: Game) -> Effect {
        match request {
            Errand::Invite | Errand::InviteAnother => {
                let invited = self.invite(game, request == Errand::Invite);
                return invited.unwrap_or_else(|cause| Effect::notice(t!(cannot_open_room_title), cause));
            }
            Errand::InviteAgain(code) => {
                return Effect::All(vec![self.ask(code, Act::FreeSeat), Route::Online(Some(code)).into()]);
            }
            Errand::Join(text) => {
                return self.join(&text).unwrap_or_else(|cause| Effect::notice(t!(cannot_join_title), cause));
            }
            Errand::Ask(code, act) => return self.ask(code, act),
            Errand::Leave(code) => return Effect::All(vec![self.leave(code), Effect::Home]),
            Errand::Host => {
                // Friends find a room under way only on the port that it had.
                let insists = self.online.tickets.iter().any(|ticket| ticket.server.is_none() && ticket.is_under_way());
                self.online.hosts = true;
                self.rooms.network.host(self.online.port, insists);
            }
            Errand::StopHosting => {
                self.online.hosts = false;
                self.rooms.network.stop_hosting();
            }
            Errand::Reconnect(code) => self.rooms.reconnect(code),
            Errand::Rename(name) => self.online.name = name,
        }
        Effect::NONE
    }

    fn own_server(&self) -> Result<Option<Address>, String> {
        self.rooms.server.clone().transpose().map_err(|text| t!(bad_server_setting, text = printable(&text)))
    }

    fn invite(&mut self, game: Game, may_reuse: bool) -> Result<Effect, String> {
        let server = self.own_server()?;
        if server.is_none() && !self.rooms.is_hosting() {
            return Ok(Effect::NONE);
        }
        let fits = |ticket: &&Ticket| {
            let has_stopped = matches!(self.rooms.standing(ticket.code), Standing::Stopped(_));
            let is_open = ticket.awaits_friend() && !has_stopped && !ticket.is_gone && !ticket.is_leaving();
            may_reuse && is_open && ticket.game() == Some(game) && ticket.server == server
        };
        let code = match self.online.tickets.iter().find(fits) {
            Some(ticket) => ticket.code,
            None => {
                let code = Code::of(self.random()?.as_chunks().0[0]);
                self.add_ticket(code, server, Some(Opening { game, mark: Mark::X }))?;
                code
            }
        };
        Ok(Event::Invited(code).into())
    }

    fn join(&mut self, text: &str) -> Result<Effect, String> {
        let Invitation { server, code } = Invitation::parse(text).ok_or_else(|| t!(not_an_invitation))?;
        self.follow_server(code, server.as_ref());
        // A seat's secret goes to no server but its own, whatever a link says.
        let is_known = |ticket: &Ticket| ticket.sitting.is_some() || server.is_none() || ticket.server == server;
        if !self.online.ticket(code).is_some_and(is_known) {
            let server = server.map_or_else(|| self.own_server(), |named| Ok(Some(named)))?;
            if server.is_none() && !self.rooms.is_hosting() {
                return Err(t!(code_needs_link));
            }
            self.rooms.reconnect(code);
            self.add_ticket(code, server, None)?;
        }
        // Opening the link again cancels a Leave that has not been sent.
        self.online.ticket_mut(code).into_iter().for_each(Ticket::stay);
        Ok(Route::Room(code).into())
    }

    /// A friend's window that hosts may have been given another address by the router.
    fn follow_server(&mut self, code: Code, named: Option<&Address>) {
        let known = self.online.ticket_mut(code).and_then(|ticket| ticket.server.as_mut());
        if let (Some(known), Some(named)) = (known, named)
            && known.may_have_moved_to(named)
            && !self.rooms.line(code).is_some_and(Line::is_connected)
        {
            known.clone_from(named);
            self.rooms.reconnect(code);
        }
    }

    fn random(&mut self) -> Result<[u8; 16], String> {
        self.rooms.network.random().ok_or_else(|| t!(no_randomness))
    }

    fn add_ticket(&mut self, code: Code, server: Option<Address>, opening: Option<Opening>) -> Result<(), String> {
        let ticket = Ticket::to_join(code, Secret::of(self.random()?), server, self.now);
        let is_added = self.online.add(Ticket { opening, ..ticket });
        if is_added { Ok(()) } else { Err(t!(too_many_rooms, count = MOST_ROOMS)) }
    }

    fn ask(&mut self, code: Code, act: Act) -> Effect {
        let Some(ticket) = self.online.ticket_mut(code) else { return Effect::NONE };
        match (ticket.ask(act), act) {
            (Ok(()), Act::Move(_)) => Effect::Sound(Sound::Move),
            (Err(_), _) if ticket.pending_act().is_some_and(|pending| pending != act) => Effect::Say(t!(still_sending)),
            _ => Effect::NONE,
        }
    }

    /// Like a move, it is sent once the room can be reached. The round goes to History once the server has answered.
    fn leave(&mut self, code: Code) -> Effect {
        let Some(ticket) = self.online.ticket_mut(code) else { return Effect::NONE };
        let (standing, has_friend) = (self.rooms.standing(code), ticket.is_under_way());
        ticket.changed = self.now;
        if ticket.is_gone || matches!(standing, Standing::Stopped(_)) || ticket.ask(Act::Leave).is_err() {
            forget(code, self.online, self.now)
        } else if has_friend && !matches!(standing, Standing::Connected { .. }) {
            Effect::Say(t!(leave_will_be_sent))
        } else {
            Effect::NONE
        }
    }
}
