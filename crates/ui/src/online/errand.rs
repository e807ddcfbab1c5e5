//! What a screen can ask to have done about rooms.

use tictactoe_core::import;
use tictactoe_core::record::printable;
use tictactoe_core::room::{Act, Address, Code, Invitation, Line, MOST_ROOMS, Opening, Secret, Standing, Ticket};
use tictactoe_core::rules::Mark;
use tictactoe_core::session::Name;
use tictactoe_text::t;

use crate::App;
use crate::effect::Effect;
use crate::host::{Hosting, Sound};
use crate::model::Subject;
use crate::screen::Event;
use crate::screens::{Question, Route};

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// Shows a room for the chosen game that nobody has joined, and opens one if there is none.
    Invite,
    InviteAnother,
    /// Frees the seat of a friend who is away, and shows the room's invitation.
    InviteAgain(Code),
    Host,
    StopHosting,
    /// With a code or a link.
    Join(String),
    Show(Code),
    Ask(Code, Act),
    Leave(Code),
    Reconnect(Code),
    Rename(Name),
}

impl From<Errand> for Effect {
    fn from(errand: Errand) -> Self {
        Self::Online(errand)
    }
}

impl App {
    pub(crate) fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Invite | Errand::InviteAnother => {
                if let Err(cause) = self.invite(errand == Errand::Invite) {
                    self.perform(Question::Notice(t!(cannot_open_room_title), cause).into());
                }
            }
            Errand::InviteAgain(code) => {
                self.ask(code, Act::FreeSeat);
                self.navigator.open(Route::Online(Some(code)), &self.model);
            }
            Errand::Host => self.host(),
            Errand::StopHosting => {
                self.model.saved.online.hosts = false;
                self.model.host.network.stop_hosting();
            }
            Errand::Join(text) if Invitation::parse(&text).is_none() && is_game(&text) => {
                return self.open_pasted(&text);
            }
            Errand::Join(text) => {
                if let Err(cause) = self.join(&text) {
                    self.perform(Question::Notice(t!(cannot_join_title), cause).into());
                }
            }
            Errand::Show(code) => return self.show_room(code),
            Errand::Ask(code, act) => self.ask(code, act),
            Errand::Leave(code) => self.leave(code),
            Errand::Reconnect(code) => return drop(self.model.connections.lines.remove(&code)),
            Errand::Rename(name) => self.model.saved.online.name = name,
        }
        self.save();
    }

    fn own_server(&self) -> Result<Option<Address>, String> {
        let server = self.model.connections.server.clone().transpose();
        server.map_err(|text| t!(bad_server_setting, text = printable(&text)))
    }

    fn invite(&mut self, reuses: bool) -> Result<(), String> {
        let (server, game) = (self.own_server()?, self.model.session().game());
        if server.is_none() && !matches!(self.model.connections.hosting, Hosting::On(..)) {
            return Ok(());
        }
        let fits = |ticket: &&Ticket| {
            let has_stopped = matches!(self.model.connections.standing(ticket.code), Standing::Stopped(_));
            let is_open = ticket.awaits_friend() && !has_stopped && !ticket.is_gone && !ticket.is_leaving();
            reuses && is_open && ticket.game() == Some(game) && ticket.server == server
        };
        let code = match self.model.saved.online.tickets.iter().find(fits) {
            Some(ticket) => ticket.code,
            None => {
                let code = Code::of(self.random()?.as_chunks().0[0]);
                self.add_ticket(code, server, Some(Opening { game, mark: Mark::X }))?;
                code
            }
        };
        self.tell(Event::Invited(code));
        Ok(())
    }

    fn join(&mut self, text: &str) -> Result<(), String> {
        let Invitation { server, code } = Invitation::parse(text).ok_or_else(|| t!(not_an_invitation))?;
        self.follow_server(code, server.as_ref());
        // A seat's secret goes to no server but its own, whatever a link says.
        let is_known = |ticket: &Ticket| ticket.sitting.is_some() || server.is_none() || ticket.server == server;
        if !self.model.saved.online.ticket(code).is_some_and(is_known) {
            let server = server.map_or_else(|| self.own_server(), |named| Ok(Some(named)))?;
            if server.is_none() && !matches!(self.model.connections.hosting, Hosting::On(..)) {
                return Err(t!(code_needs_link));
            }
            self.model.connections.lines.remove(&code);
            self.add_ticket(code, server, None)?;
        }
        // Someone who opens the link again has thought better of leaving.
        self.model.saved.online.ticket_mut(code).into_iter().for_each(Ticket::stay);
        self.show_room(code);
        Ok(())
    }

    /// A friend's window that hosts may have been given another address by the router.
    fn follow_server(&mut self, code: Code, named: Option<&Address>) {
        let is_connected = self.model.connections.line(code).is_some_and(Line::is_connected);
        let known = self.model.saved.online.ticket_mut(code).and_then(|ticket| ticket.server.as_mut());
        if let Some((known, named)) =
            known.zip(named).filter(|(known, named)| !is_connected && known.may_have_moved_to(named))
        {
            known.clone_from(named);
            self.model.connections.lines.remove(&code);
        }
    }

    fn random(&mut self) -> Result<[u8; 16], String> {
        self.model.host.network.random().ok_or_else(|| t!(no_randomness))
    }

    fn add_ticket(&mut self, code: Code, server: Option<Address>, opening: Option<Opening>) -> Result<(), String> {
        let ticket = Ticket::to_join(code, Secret::of(self.random()?), server, self.model.host.clock.now());
        let is_added = self.model.saved.online.add(Ticket { opening, ..ticket });
        if is_added { Ok(()) } else { Err(t!(too_many_rooms, count = MOST_ROOMS)) }
    }

    fn show_room(&mut self, code: Code) {
        let Some(ticket) = self.model.saved.online.ticket(code) else { return };
        let route = if ticket.awaits_friend() { Route::Online(Some(code)) } else { Route::Room(code) };
        // A room that turns out not to be there closes onto the code that was typed.
        if ticket.game().is_some() || self.navigator.showing_subject() == Subject::Room(code) {
            self.navigator.go_home();
        }
        self.navigator.open(route, &self.model);
    }

    /// Friends find a room under way only on the port that it had.
    fn host(&mut self) {
        let online = &mut self.model.saved.online;
        online.hosts = true;
        let insists = online.tickets.iter().any(|ticket| ticket.server.is_none() && ticket.is_under_way());
        self.model.host.network.host(online.port, insists);
    }

    fn ask(&mut self, code: Code, act: Act) {
        let Some(ticket) = self.model.saved.online.ticket_mut(code) else { return };
        match (ticket.ask(act), act) {
            (Ok(()), Act::Move(_)) => self.perform(Effect::Sound(Sound::Move)),
            (Err(_), _) if ticket.pending_act().is_some_and(|pending| pending != act) => self.say(t!(still_sending)),
            _ => {}
        }
    }

    /// Like a move, it is sent once the room can be reached. The round goes to History once the server has answered.
    fn leave(&mut self, code: Code) {
        let (standing, now) = (self.model.connections.standing(code).clone(), self.model.host.clock.now());
        let Some(ticket) = self.model.saved.online.ticket_mut(code) else { return };
        ticket.changed = now;
        let has_friend = ticket.is_under_way();
        if ticket.is_gone || matches!(standing, Standing::Stopped(_)) || ticket.ask(Act::Leave).is_err() {
            self.forget_room(code);
        } else if has_friend && !matches!(standing, Standing::Connected { .. }) {
            self.say(t!(leave_will_be_sent));
        }
        self.navigator.go_home();
    }
}

fn is_game(text: &str) -> bool {
    import::read(text.as_bytes()).is_ok()
}
