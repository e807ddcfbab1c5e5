//! One client for each room that needs a connection, and the effects of what the servers send.

use std::collections::BTreeMap;

use egui::Context;
use tictactoe_core::room::{Address, Cause, Code, Happening, Line, Online, Order, Sitting, Standing, Ticket, Trouble};
use tictactoe_core::session::Action;
use tictactoe_text::{rooms, t};

use crate::effect::{Effect, Event};
use crate::host::{Heard, Hosting, Network, Sound};

pub struct Rooms {
    pub(super) network: Box<dyn Network>,
    lines: BTreeMap<Code, Line>,
    pub hosting: Hosting,
    /// Where rooms are opened, or the setting that is not an address.
    pub server: Option<Result<Address, String>>,
    /// Whether a person is known to be here. A page may have been loaded only to make a preview of its link.
    is_attended: bool,
    /// When they last pressed or typed anything.
    used_at: f64,
    /// The room on this window's screen. The one in the save may be another tab's.
    showing: Option<Code>,
}

impl Rooms {
    pub fn new(network: Box<dyn Network>, is_attended: bool) -> Self {
        let server = network.server().map(|text| Address::parse(&text).ok_or(text));
        let lines = BTreeMap::new();
        Self { network, lines, hosting: Hosting::Off, server, is_attended, used_at: f64::MIN, showing: None }
    }

    pub fn line(&self, code: Code) -> Option<&Line> {
        self.lines.get(&code)
    }

    pub fn standing(&self, code: Code) -> &Standing {
        self.line(code).map_or(&Standing::Connecting, Line::standing)
    }

    /// None for a room of this window's, while it is not hosting.
    pub fn server_of<'a>(&'a self, ticket: &'a Ticket) -> Option<&'a Address> {
        match &self.hosting {
            Hosting::On(address, _) => ticket.server.as_ref().or(Some(address)),
            _ => ticket.server.as_ref(),
        }
    }

    pub fn link_of(&self, ticket: &Ticket) -> Option<String> {
        let public = self.line(ticket.code).and_then(|line| line.public_address.as_ref());
        Some(public.or(self.server_of(ticket))?.link_to(ticket.code))
    }

    /// Whether a room's invitation still has someone to wait for.
    pub fn is_inviting(&self, ticket: &Ticket) -> bool {
        let is_here = *self.standing(ticket.code) == Standing::Connected { friend_is_here: true };
        ticket.awaits_friend() || ticket.has_open_seat() && !is_here
    }

    pub fn hurry(&mut self) {
        self.lines.values_mut().for_each(Line::hurry);
    }

    pub fn is_hosting(&self) -> bool {
        matches!(self.hosting, Hosting::On(..))
    }

    /// Notes a key or a tap, and says whether it is the first sign of a person.
    pub fn notice_person(&mut self) -> bool {
        self.used_at = self.network.seconds();
        !std::mem::replace(&mut self.is_attended, true)
    }

    pub fn seconds_since_input(&self) -> f64 {
        self.network.seconds() - self.used_at
    }

    /// The room gets a new client on the next frame.
    pub(super) fn reconnect(&mut self, code: Code) {
        self.lines.remove(&code);
    }

    pub fn check_hosting(&mut self, online: &mut Online) -> Option<Effect> {
        let before = std::mem::replace(&mut self.hosting, self.network.hosting());
        let Hosting::On(_, port) = self.hosting else { return None };
        (before != self.hosting).then(|| {
            online.port = Some(port);
            Effect::All(vec![Effect::Save, Event::HostingBegan.into()])
        })
    }

    /// Takes in the next thing that a socket has for us, if there is one.
    pub fn receive(&mut self, online: &mut Online, now: i64) -> Option<Effect> {
        let (code, heard) = self.network.next_heard()?;
        let (Some(line), Some(ticket)) = (self.lines.get_mut(&code), online.ticket_mut(code)) else {
            return Some(Effect::NONE);
        };
        let before = ticket.clone();
        let happenings = match heard {
            Heard::Text(text) => line.hear(&text, ticket, self.network.seconds()),
            Heard::Closed(cause) => {
                line.lose(cause, ticket, self.network.seconds());
                return Some(Effect::NONE);
            }
        };
        ticket.is_gone = *line.standing() == Standing::Stopped(Trouble::Refused(Cause::NoRoom));
        let has_ended = happenings.iter().any(|happening| matches!(happening, Happening::Ended(_)));
        let finished = ticket.sitting.as_ref().filter(|_| has_ended);
        let mut effects = Vec::from_iter(finished.map(|sitting| Action::File(sitting.to_past(now)).into()));

        if let (None, Standing::Stopped(trouble)) = (&ticket.sitting, line.standing()) {
            let title = if ticket.opening.is_some() { t!(cannot_open_room_title) } else { t!(cannot_join_room, code) };
            effects.extend([forget(code, online, now), Effect::notice(title, rooms::trouble(trouble))]);
        } else if before.is_leaving() || ticket.sitting.as_ref().is_some_and(Sitting::has_left) {
            let is_settled = matches!(line.standing(), Standing::Stopped(_)) || !ticket.is_leaving();
            effects.extend(is_settled.then(|| forget(code, online, now)));
        } else if *ticket != before {
            ticket.changed = now;
            effects.extend(before.sitting.is_none().then(|| Event::Seated(code).into()));
            effects.extend(ticket.sitting.as_ref().and_then(|sitting| self.alert(code, sitting, &happenings)));
            effects.extend([Event::Happened(code, happenings).into(), Effect::Save]);
        }
        Some(Effect::All(effects))
    }

    /// A sound for whatever needs the player, with a toast if the room is not on the screen.
    fn alert(&self, code: Code, sitting: &Sitting, happenings: &[Happening]) -> Option<Effect> {
        let sound = happenings.iter().rev().find_map(|happening| match happening {
            Happening::Ended(_) => Sound::of_result(&sitting.round()),
            Happening::FriendJoined | Happening::FriendAsksToUndo | Happening::FriendWantsRematch => Some(Sound::Turn),
            Happening::Moved(..) | Happening::NewRound | Happening::Undone => {
                sitting.is_own_turn().then_some(Sound::Turn)
            }
            Happening::FriendRefusedUndo | Happening::FriendLeft => None,
        })?;
        let words = if sitting.is_own_turn() { t!(turn_in_a_room) } else { t!(news_in_a_room) };
        let toast = (self.showing != Some(code)).then_some(Effect::Say(words));
        Some([Effect::Sound(sound)].into_iter().chain(toast).collect())
    }

    /// Saves which room is on the screen, and gives up on a Leave that could not be sent for too long.
    pub fn tidy(&mut self, online: &mut Online, showing: Option<Code>, now: i64) -> Option<Effect> {
        if std::mem::replace(&mut self.showing, showing) != showing && online.showing != showing {
            online.showing = showing;
            return Some(Effect::Save);
        }
        let stuck = online.tickets.iter().find(|ticket| ticket.is_leaving() && !ticket.expects_news(now))?;
        Some(forget(stuck.code, online, now))
    }

    /// Connects each room that shows or expects news, and each invitation while the Online screen `is_listing` them.
    pub fn poll(&mut self, online: &Online, is_listing: bool, now: i64, ctx: &Context) {
        let mut unwanted = std::mem::take(&mut self.lines);
        let name = self.is_attended.then_some(&online.name);
        for ticket in &online.tickets {
            let is_listed = is_listing && ticket.sitting.is_some() && ticket.awaits_friend() && !ticket.is_gone;
            let is_wanted = is_listed || ticket.expects_news(now) || self.showing == Some(ticket.code);
            let Some(server) = self.server_of(ticket).filter(|_| is_wanted) else { continue };
            let mut line = unwanted.remove(&ticket.code).unwrap_or_default();
            let (orders, wait) = line.poll(ticket, server, name, self.network.seconds());
            for order in orders {
                self.network.order(ticket.code, order);
            }
            ctx.request_repaint_after_secs(wait as f32);
            self.lines.insert(ticket.code, line);
        }
        for code in unwanted.into_keys() {
            self.network.order(code, Order::Close);
        }
    }
}

/// A round that was under way goes to History, where it can go on by link.
pub(super) fn forget(code: Code, online: &mut Online, now: i64) -> Effect {
    let unfinished = online.remove(code, now).map(|round| Action::File(round).into());
    unfinished.into_iter().chain([Effect::Save, Event::RoomForgotten.into()]).collect()
}
