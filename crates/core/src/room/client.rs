//! `RoomClient` is the client's state machine. It does no I/O: it returns what to send and when to reconnect. So
//! the window, the page and the terminal all share it.

use super::socket::{HEARTBEAT, Socket};
use super::{
    Act, Address, Cause, ClassView, FromPlayer, FromServer, Hello, PupilId, Reaction, RoomEvent, RoomView, SavedSeat,
    Update,
};
use crate::session::{Face, Name};

/// In seconds.
const FIRST_BACKOFF: f64 = 0.2;
const LONGEST_BACKOFF: f64 = 4.0;

/// A command for the room's socket. Once a socket is closed or replaced, its messages must be discarded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    Connect(String),
    /// As soon as it is open.
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectionError {
    /// With the system's own words, if it gave any.
    Unreachable(Option<String>),
    Refused(Cause),
    /// The server sent what no referee of this version would.
    Garbled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ConnectionState {
    #[default]
    Connecting,
    Connected {
        friend_is_here: bool,
    },
    /// It keeps trying.
    Interrupted(ConnectionError),
    Stopped(ConnectionError),
}

#[derive(Clone, Debug, Default)]
pub struct RoomClient {
    state: ConnectionState,
    /// What the server last said of itself.
    pub lacks_site: bool,
    pub public_address: Option<Address>,
    /// The player's, which is sent with their name.
    pub face: Option<Face>,
    /// The friend's latest, until it is taken.
    pub reaction: Option<Reaction>,
    /// The rounds that the latest message has ended, for History.
    pub ended_rounds: Vec<RoomView>,
    /// As the server last sent it, less the pupil's rounds.
    pub class: Option<ClassView>,
    /// Gives the name that a partner in a class goes by, which may need the player's language.
    pub name_in_class: Option<fn(&ClassView, Option<PupilId>) -> String>,
    can_free_seat: bool,
    passes_on_reactions: bool,
    socket: Option<Socket>,
    must_close: bool,
    failures: i32,
    next_try: f64,
}

impl RoomClient {
    pub fn state(&self) -> &ConnectionState {
        &self.state
    }

    pub fn friend_is_away(&self) -> bool {
        self.state == ConnectionState::Connected { friend_is_here: false }
    }

    /// Whether the friend is away, and could take up a new invitation from another browser or device.
    pub fn can_invite_again(&self, seat: &SavedSeat) -> bool {
        let may_ask = seat.pending.is_none() && seat.room_view.as_ref().is_some_and(|it| it.allows(Act::FreeSeat));
        self.friend_is_away() && (self.can_free_seat && may_ask || seat.has_open_seat())
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.state, ConnectionState::Connected { .. })
    }

    /// Gives the commands to carry out now, and the seconds until it should be polled again. `name` is None until a
    /// person is known to be here.
    pub fn poll(
        &mut self,
        seat: &SavedSeat,
        server: &Address,
        name: Option<&Name>,
        now: f64,
    ) -> (Vec<SocketCommand>, f64) {
        let is_spent = |socket: &Socket| socket.secret != seat.secret || socket.deadline.is_some_and(|it| now >= it);
        if self.socket.as_ref().is_some_and(is_spent) {
            self.on_closed(None, seat, now);
        }
        let mut commands = Vec::from_iter(std::mem::take(&mut self.must_close).then_some(SocketCommand::Close));
        let name = name.map(|name| (name.clone(), self.face));
        let messages = match &mut self.socket {
            Some(socket) => socket.messages(seat, name.as_ref(), now),
            None if now < self.next_try => Vec::new(),
            None => {
                commands.push(SocketCommand::Connect(server.socket_of(seat.code)));
                let (own_name, face) = name.clone().map_or((None, None), |(name, face)| (Some(name), face));
                let hello = Hello {
                    face,
                    open: seat.new_room.filter(|_| seat.class.is_none()),
                    open_class: seat.new_room.filter(|_| seat.class.is_some()).map(|new| new.game),
                    is_returning: seat.has_been_admitted(),
                    ..Hello::new(seat.secret, own_name)
                };
                self.socket = Some(Socket::new(seat.secret, name.clone(), now));
                vec![FromPlayer::Hello(hello)]
            }
        };
        commands.extend(messages.iter().map(|message| SocketCommand::Send(message.to_text())));
        let due = self.socket.as_ref().map_or(self.next_try, |socket| socket.due(name.as_ref(), now));
        (commands, (due - now).clamp(0.0, HEARTBEAT))
    }

    /// Whether the friend would get a reaction now.
    pub fn can_react(&self) -> bool {
        self.passes_on_reactions && self.state == ConnectionState::Connected { friend_is_here: true }
    }

    pub fn react(&self, reaction: Reaction) -> Option<SocketCommand> {
        self.can_react().then(|| SocketCommand::Send(FromPlayer::React { reaction: Some(reaction) }.to_text()))
    }

    /// Checks the connection or retries at once, as when a phone is unlocked. A client that has stopped stays
    /// stopped.
    pub fn sync_now(&mut self) {
        match &mut self.socket {
            Some(socket) => socket.sync_at = f64::MIN,
            None if self.next_try.is_finite() => self.next_try = f64::MIN,
            None => {}
        }
    }

    /// The socket has closed, or never opened.
    pub fn on_closed(&mut self, cause: Option<String>, seat: &SavedSeat, now: f64) {
        if self.socket.is_some() {
            self.interrupt(ConnectionError::Unreachable(cause), seat, now);
        }
    }

    fn interrupt(&mut self, error: ConnectionError, seat: &SavedSeat, now: f64) {
        // Players wait different times, so that a server that has restarted does not meet them all at once.
        let share = 0.75 + f64::from(seat.secret.bytes()[0]) / 1024.0;
        let wait = share * (FIRST_BACKOFF * 2_f64.powi(self.failures)).min(LONGEST_BACKOFF);
        self.failures = self.failures.saturating_add(1);
        self.close(ConnectionState::Interrupted(error), now + wait);
    }

    fn stop(&mut self, error: ConnectionError) {
        self.close(ConnectionState::Stopped(error), f64::INFINITY);
    }

    fn close(&mut self, state: ConnectionState, next_try: f64) {
        self.state = state;
        self.next_try = next_try;
        self.socket = None;
        self.must_close = true;
    }

    pub fn on_message(&mut self, text: &str, seat: &mut SavedSeat, now: f64) -> Vec<RoomEvent> {
        self.ended_rounds.clear();
        match FromServer::parse(text) {
            _ if self.socket.as_ref().is_none_or(|socket| socket.secret != seat.secret) => {}
            Some(FromServer::State(update)) => return self.take_state(*update, seat, now),
            Some(FromServer::Class(view)) => return self.take_class(*view, seat, now),
            // The player typed no code, so this means that the server is too old to open a class.
            Some(FromServer::Refused { cause: Cause::NoRoom, .. }) if seat.new_room.is_some() => {
                self.stop(ConnectionError::Refused(Cause::Version));
            }
            Some(FromServer::Refused { after: Some(after), cause }) => {
                // A stale request is left pending. The newer state is on its way and will settle it, so the board
                // does not flicker.
                seat.pending.take_if(|request| request.after == after && cause != Cause::Stale);
            }
            Some(FromServer::Refused { cause, .. }) if cause.is_temporary() => {
                self.interrupt(ConnectionError::Refused(cause), seat, now);
            }
            Some(FromServer::Refused { cause, .. }) => {
                if cause == Cause::NoRoom && seat.class.is_some() {
                    (seat.room_view, seat.pending, self.class) = (None, None, None);
                }
                self.stop(ConnectionError::Refused(cause));
            }
            Some(FromServer::Reaction { reaction }) => self.reaction = reaction,
            Some(FromServer::Unknown) => {}
            None => self.stop(ConnectionError::Garbled),
        }
        Vec::new()
    }

    /// The first state of a connection is never late: the server may have been restored from a backup.
    fn is_late(&self, known: Option<u64>, number: u64) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.has_state) && known > Some(number)
    }

    fn take_state(&mut self, update: Update, seat: &mut SavedSeat, now: f64) -> Vec<RoomEvent> {
        let Some(room_view) = RoomView::new(update.you, update.room) else {
            self.stop(ConnectionError::Garbled);
            return Vec::new();
        };
        let mut events = Vec::new();
        if !self.is_late(seat.room_view.as_ref().map(|known| known.room().number), room_view.room().number) {
            events = room_view.events_since(seat.room_view.as_ref());
            let has_ended = events.iter().any(|event| matches!(event, RoomEvent::Ended(_)));
            self.ended_rounds.extend(has_ended.then(|| room_view.clone()));
            seat.show(Some(room_view));
        }
        seat.pending.take_if(|request| request.act == Act::FreeSeat && !update.can_free_seat);
        (self.lacks_site, self.public_address) = (!update.has_site, update.address);
        (self.can_free_seat, self.passes_on_reactions) = (update.can_free_seat, update.can_react);
        self.note_answer(update.friend_is_here, seat, now);
        events
    }

    fn take_class(&mut self, mut view: ClassView, seat: &mut SavedSeat, now: f64) -> Vec<RoomEvent> {
        if !view.room.iter().chain(&view.ended_rounds).all(RoomView::is_possible) {
            self.stop(ConnectionError::Garbled);
            return Vec::new();
        }
        let (mut events, friend_is_here) = (Vec::new(), view.friend_is_here);
        if !self.is_late(self.class.as_ref().map(|known| known.number), view.number) {
            let (membership, mut room_view) = (seat.class.get_or_insert_default(), view.room.take());
            let before = seat.room_view.take().filter(|_| membership.stage == view.stage);
            self.ended_rounds = membership.follow(&view);
            if let Some(room_view) = &mut room_view {
                if let Some(name_in_class) = self.name_in_class {
                    room_view.name_friend(name_in_class(&view, view.partner).into());
                }
                events = room_view.events_since(before.as_ref());
            }
            seat.show(room_view);
            (self.lacks_site, self.public_address) = (!view.has_site, view.address.take());
            self.class = Some(ClassView { ended_rounds: Vec::new(), ..view });
        }
        self.note_answer(friend_is_here, seat, now);
        events
    }

    fn note_answer(&mut self, friend_is_here: bool, seat: &SavedSeat, now: f64) {
        let Some(socket) = &mut self.socket else { return };
        let is_settled = socket.note_answer(seat, now);
        // A server that cannot save still answers hello. It has recovered only once the pending request is settled.
        if is_settled || self.state != ConnectionState::Interrupted(ConnectionError::Refused(Cause::Storage)) {
            self.state = ConnectionState::Connected { friend_is_here };
        }
        if is_settled {
            self.failures = 0;
        }
    }
}
