//! One client for each room that needs a connection, and the effects of what the servers send.

use std::collections::BTreeMap;

use tictactoe_core::profile::Profile;
use tictactoe_core::room::{
    Address, Cause, ClassView, Code, ConnectionError, ConnectionState, HostSettings, Online, Role, RoomClient,
    RoomEvent, RoomView, SavedSeat, SocketCommand, Stage,
};
use tictactoe_core::session::{Action, PlayerId};
use tictactoe_text::{class, rooms, t};

use crate::effect::{Effect, Event};
use crate::host::{Hosting, Network, Place, SocketEvent, Sound};
use crate::kit::FrameClock;
use crate::route::Route;

pub struct Rooms {
    pub(super) network: Box<dyn Network>,
    clients: BTreeMap<Code, RoomClient>,
    pub hosting: Hosting,
    /// Where rooms are opened, or the setting that is not an address.
    pub server: Option<Result<Address, String>>,
    /// A page that came over HTTPS may open no plain socket.
    needs_tls: bool,
    /// Whether a person is known to be here. A page may have been loaded only to make a preview of its link.
    is_attended: bool,
    /// When they last pressed or typed anything.
    used_at: f64,
    /// The room on this window's screen. The one in the save may be another tab's.
    showing: Option<Code>,
}

impl Rooms {
    pub fn new(network: Box<dyn Network>, place: &Place, is_attended: bool) -> Self {
        let server = network.server().map(|text| Address::parse(&text).ok_or(text));
        let clients = BTreeMap::new();
        let needs_tls = matches!(place, Place::Page(address) if address.starts_with("https:"));
        Self {
            network,
            clients,
            hosting: Hosting::Off,
            server,
            needs_tls,
            is_attended,
            used_at: f64::MIN,
            showing: None,
        }
    }

    pub fn client(&self, code: Code) -> Option<&RoomClient> {
        self.clients.get(&code)
    }

    /// None until the server has sent the class.
    pub fn class(&self, code: Code) -> Option<&ClassView> {
        self.client(code)?.class.as_ref()
    }

    pub fn state(&self, code: Code) -> &ConnectionState {
        self.client(code).map_or(&ConnectionState::Connecting, RoomClient::state)
    }

    /// None for a room of this window's, while it is not hosting.
    pub fn server_of<'a>(&'a self, seat: &'a SavedSeat) -> Option<&'a Address> {
        match &self.hosting {
            Hosting::On(address, _) => seat.server.as_ref().or(Some(address)),
            _ => seat.server.as_ref(),
        }
    }

    /// Whether a server's rooms can be played only on its own page.
    pub fn is_out_of_reach(&self, server: &Address) -> bool {
        self.needs_tls && !server.has_tls()
    }

    pub fn link_of(&self, seat: &SavedSeat) -> Option<String> {
        let public = self.client(seat.code).and_then(|client| client.public_address.as_ref());
        Some(seat.link_at(public.or(self.server_of(seat))?))
    }

    /// Whether a room's invitation still has someone to wait for.
    pub fn is_inviting(&self, seat: &SavedSeat) -> bool {
        let is_here = *self.state(seat.code) == ConnectionState::Connected { friend_is_here: true };
        seat.awaits_friend() || seat.has_open_seat() && !is_here
    }

    pub fn sync_now(&mut self) {
        self.clients.values_mut().for_each(RoomClient::sync_now);
    }

    /// The network has the device's one source of true randomness.
    pub fn random_player_id(&mut self) -> PlayerId {
        let bytes = self.network.random().map(|bytes| bytes.as_chunks().0[0]);
        PlayerId(bytes.map_or_else(|| self.network.seconds().to_bits() as u32, u32::from_le_bytes))
    }

    pub fn is_hosting(&self) -> bool {
        matches!(self.hosting, Hosting::On(..))
    }

    /// Notes a key or a tap, and says whether it is the first sign of a person.
    pub fn record_input(&mut self) -> bool {
        self.used_at = self.network.seconds();
        !std::mem::replace(&mut self.is_attended, true)
    }

    pub fn seconds_since_input(&self) -> f64 {
        self.network.seconds() - self.used_at
    }

    /// The room gets a new client on the next frame.
    pub(super) fn reconnect(&mut self, code: Code) {
        self.clients.remove(&code);
    }

    pub fn check_hosting(&mut self, settings: &mut HostSettings) -> Option<Effect> {
        let before = std::mem::replace(&mut self.hosting, self.network.hosting());
        let Hosting::On(_, port) = self.hosting else { return None };
        (before != self.hosting).then(|| {
            settings.port = Some(port);
            Effect::All(vec![Effect::Save, Event::HostingBegan.into()])
        })
    }

    /// Takes in the next thing that a socket has for us, if there is one.
    pub fn receive(&mut self, online: &mut Online, now: i64) -> Option<Effect> {
        let (code, heard) = self.network.next_event()?;
        let (Some(client), Some(seat)) = (self.clients.get_mut(&code), online.seat_mut(code)) else {
            return Some(Effect::NONE);
        };
        let before = seat.clone();
        let events = match heard {
            SocketEvent::Text(text) => client.on_message(&text, seat, self.network.seconds()),
            SocketEvent::Closed(cause) => {
                client.on_closed(cause, seat, self.network.seconds());
                return Some(Effect::NONE);
            }
        };
        seat.is_gone = *client.state() == ConnectionState::Stopped(ConnectionError::Refused(Cause::NoRoom));
        let ended = client.ended_rounds.iter().map(|round| Action::AddToHistory(round.to_past(now)).into());
        let mut effects: Vec<Effect> = ended.collect();
        effects.extend(client.reaction.take().map(|reaction| Event::FriendReacted(code, reaction).into()));

        if let (false, ConnectionState::Stopped(error)) = (seat.has_been_admitted(), client.state()) {
            let title = if seat.new_room.is_some() { t!(cannot_open_room_title) } else { t!(cannot_join_room, code) };
            effects.extend([forget(code, online, now), Effect::notice(title, rooms::error(error))]);
        } else if before.is_leaving() || seat.room_view.as_ref().is_some_and(RoomView::has_left) {
            let is_settled = matches!(client.state(), ConnectionState::Stopped(_)) || !seat.is_leaving();
            effects.extend(is_settled.then(|| forget(code, online, now)));
        } else if *seat != before {
            seat.changed_at = now;
            effects.extend((!before.has_been_admitted()).then(|| Event::Seated(code).into()));
            let summons = summons(&before, seat, client.class.as_ref());
            let is_in_sight = summons.is_some() || self.showing == Some(code);
            effects.extend(summons);
            effects.extend(seat.room_view.as_ref().and_then(|room_view| alert(room_view, &events, is_in_sight)));
            effects.extend([Event::InRoom(code, events).into(), Effect::Save]);
        }
        Some(Effect::All(effects))
    }

    /// Saves which room is on the screen, and gives up on a Leave that could not be sent for too long.
    pub fn tidy(&mut self, online: &mut Online, showing: Option<Code>, now: i64) -> Option<Effect> {
        if std::mem::replace(&mut self.showing, showing) != showing && online.room_on_screen != showing {
            online.room_on_screen = showing;
            return Some(Effect::Save);
        }
        let stuck = online.seats.iter().find(|seat| seat.is_leaving() && !seat.expects_news(now))?;
        Some(forget(stuck.code, online, now))
    }

    /// Connects each room that shows or expects news, and each invitation while the Online screen `is_listing` them.
    pub fn poll(&mut self, Profile { online, details, .. }: &Profile, is_listing: bool, now: i64, frames: &FrameClock) {
        let mut unwanted = std::mem::take(&mut self.clients);
        let name = self.is_attended.then_some(&details.name);
        for seat in &online.seats {
            let is_listed = is_listing && seat.room_view.is_some() && seat.awaits_friend() && !seat.is_gone;
            let is_wanted = is_listed || seat.expects_news(now) || self.showing == Some(seat.code);
            let Some(server) = self.server_of(seat).filter(|_| is_wanted) else { continue };
            let mut client = unwanted.remove(&seat.code).unwrap_or_default();
            client.face = Some(details.face);
            client.name_in_class = Some(class::name);
            let (commands, wait) = client.poll(seat, server, name, self.network.seconds());
            for command in commands {
                self.network.command(seat.code, command);
            }
            frames.request_frame_after(wait);
            self.clients.insert(seat.code, client);
        }
        for code in unwanted.into_keys() {
            self.network.command(code, SocketCommand::Close);
        }
    }
}

/// A sound for whatever needs the player, with a toast if the room is not on the screen.
fn alert(room_view: &RoomView, events: &[RoomEvent], is_in_sight: bool) -> Option<Effect> {
    let sound = events.iter().rev().find_map(|event| match event {
        RoomEvent::Ended(_) => Sound::of_result(&room_view.round()),
        RoomEvent::FriendJoined | RoomEvent::FriendAsksToUndo | RoomEvent::FriendWantsRematch => Some(Sound::Turn),
        RoomEvent::Moved(..) | RoomEvent::NewRound | RoomEvent::Undone => {
            room_view.is_own_turn().then_some(Sound::Turn)
        }
        RoomEvent::FriendRefusedUndo | RoomEvent::FriendLeft => None,
    })?;
    let words = if room_view.is_own_turn() { t!(turn_in_a_room) } else { t!(news_in_a_room) };
    let toast = (!is_in_sight).then_some(Effect::Toast(words));
    Some([Effect::Sound(sound)].into_iter().chain(toast).collect())
}

/// When a class moves on, it takes its pupils along from whatever screen they are on.
fn summons(before: &SavedSeat, seat: &SavedSeat, view: Option<&ClassView>) -> Option<Effect> {
    let [before, now] =
        [before, seat].map(|it| it.class.as_ref().filter(|it| it.role == Role::Pupil).map(|it| it.stage));
    let lesson = match now.filter(|_| now != before)? {
        Stage::Learning(topic) if !view?.has_finished(topic) => {
            Effect::All(vec![Effect::Learn(topic), Effect::Toast(t!(class_lesson_shared))])
        }
        _ => Effect::NONE,
    };
    Some(Effect::All(vec![Route::Room(seat.code).into(), lesson]))
}

/// A round that was under way goes to History, where it can go on by link.
pub(super) fn forget(code: Code, online: &mut Online, now: i64) -> Effect {
    let unfinished = online.remove(code, now).map(|round| Action::AddToHistory(round).into());
    unfinished.into_iter().chain([Effect::Save, Event::RoomForgotten.into()]).collect()
}
