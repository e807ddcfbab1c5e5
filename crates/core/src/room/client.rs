//! `RoomClient` is the client's state machine. It does no I/O: it returns what to send and when to reconnect. So
//! the window, the page and the terminal all share it.

use super::{
    Act, Address, Cause, FromPlayer, FromServer, Hello, Reaction, Request, RoomEvent, RoomView, SavedSeat, Secret,
    Update, VERSION,
};
use crate::session::{Face, Name};

/// In seconds. After this much silence, the client asks for the state to check the connection.
const HEARTBEAT: f64 = 15.0;
/// A connection is dropped if an answer takes this long.
const TIMEOUT: f64 = 8.0;
const FIRST_BACKOFF: f64 = 0.2;
const LONGEST_BACKOFF: f64 = 4.0;
/// A name is sent at most this often while it is typed.
const NAME_PAUSE: f64 = 1.0;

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
    pub can_free_seat: bool,
    pub public_address: Option<Address>,
    /// The player's, which is sent with their name.
    pub face: Option<Face>,
    /// The friend's latest, until it is taken.
    pub reaction: Option<Reaction>,
    passes_on_reactions: bool,
    socket: Option<Socket>,
    must_close: bool,
    failures: i32,
    next_try: f64,
}

type NameAndFace = (Name, Option<Face>);

#[derive(Clone, Debug)]
struct Socket {
    /// An import may put another seat of the same room in this one's place.
    secret: Secret,
    has_state: bool,
    /// When to ask for the state.
    sync_at: f64,
    /// When to give up on an answer.
    deadline: Option<f64>,
    sent: Option<Request>,
    /// As they were last sent.
    name_and_face: Option<NameAndFace>,
    name_at: f64,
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
                let (name_and_face, deadline) = (name.clone(), Some(now + TIMEOUT));
                let (name, face) = name.clone().map_or((None, None), |(name, face)| (Some(name), face));
                let (open, is_returning) = (seat.new_room, seat.room_view.is_some());
                let hello = Hello { version: VERSION, secret: seat.secret, name, face, open, is_returning };
                self.socket = Some(Socket {
                    secret: seat.secret,
                    has_state: false,
                    sync_at: now,
                    deadline,
                    sent: None,
                    name_and_face,
                    name_at: now,
                });
                vec![FromPlayer::Hello(hello)]
            }
        };
        commands.extend(messages.iter().map(|message| SocketCommand::Send(message.to_text())));
        let due = self.socket.as_ref().map_or(self.next_try, |socket| socket.due(name.as_ref()));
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

    fn close(&mut self, state: ConnectionState, next_try: f64) {
        self.state = state;
        self.next_try = next_try;
        self.socket = None;
        self.must_close = true;
    }

    pub fn on_message(&mut self, text: &str, seat: &mut SavedSeat, now: f64) -> Vec<RoomEvent> {
        match FromServer::parse(text) {
            _ if self.socket.as_ref().is_none_or(|socket| socket.secret != seat.secret) => {}
            Some(FromServer::State(update)) => return self.take_state(*update, seat, now),
            Some(FromServer::Refused { after: Some(after), cause }) => {
                // A stale request is left pending. The newer state is on its way and will settle it, so the board
                // does not flicker.
                seat.pending.take_if(|request| request.after == after && cause != Cause::Stale);
            }
            Some(FromServer::Refused { cause, .. }) if cause.is_temporary() => {
                self.interrupt(ConnectionError::Refused(cause), seat, now);
            }
            Some(FromServer::Refused { cause, .. }) => {
                self.close(ConnectionState::Stopped(ConnectionError::Refused(cause)), f64::INFINITY);
            }
            Some(FromServer::Reaction { reaction }) => self.reaction = reaction,
            Some(FromServer::Unknown) => {}
            None => self.close(ConnectionState::Stopped(ConnectionError::Garbled), f64::INFINITY),
        }
        Vec::new()
    }

    fn take_state(&mut self, update: Update, seat: &mut SavedSeat, now: f64) -> Vec<RoomEvent> {
        let (Some(room_view), Some(socket)) = (RoomView::new(update.you, update.room), &mut self.socket) else {
            self.close(ConnectionState::Stopped(ConnectionError::Garbled), f64::INFINITY);
            return Vec::new();
        };
        // Accept the first state of a connection even if it is older: the server may have been restored from a
        // backup.
        let is_late = seat.room_view.as_ref().is_some_and(|known| known.room().number > room_view.room().number);
        let is_late = std::mem::replace(&mut socket.has_state, true) && is_late;
        let mut events = Vec::new();
        if !is_late {
            events = room_view.events_since(seat.room_view.as_ref());
            seat.room_view = Some(room_view);
            seat.new_room = None;
            seat.drop_settled_request();
        }
        seat.pending.take_if(|request| request.act == Act::FreeSeat && !update.can_free_seat);
        socket.sync_at = now + HEARTBEAT;
        socket.sent = socket.sent.filter(|&sent| seat.pending == Some(sent));
        socket.deadline = socket.deadline.filter(|_| socket.sent.is_some());
        // A server that cannot save still answers hello. It has recovered only once the pending request is settled.
        if seat.pending.is_none()
            || self.state != ConnectionState::Interrupted(ConnectionError::Refused(Cause::Storage))
        {
            self.state = ConnectionState::Connected { friend_is_here: update.friend_is_here };
        }
        self.lacks_site = !update.has_site;
        self.can_free_seat = update.can_free_seat;
        self.passes_on_reactions = update.can_react;
        self.public_address = update.address;
        if seat.pending.is_none() {
            self.failures = 0;
        }
        events
    }
}

impl Socket {
    fn messages(&mut self, seat: &SavedSeat, name: Option<&NameAndFace>, now: f64) -> Vec<FromPlayer> {
        let mut messages = Vec::new();
        if !self.has_state {
            return messages;
        }
        if let Some((name, face)) = self.unsent(name).filter(|_| now >= self.name_at).cloned() {
            self.name_and_face = Some((name.clone(), face));
            self.name_at = now + NAME_PAUSE;
            messages.push(FromPlayer::Name { name, face });
        }
        let request = seat.pending.filter(|&request| self.sent != Some(request));
        let sync = (now >= self.sync_at && self.deadline.is_none()).then_some(FromPlayer::Sync);
        if let Some(question) = request.map(FromPlayer::Request).or(sync) {
            self.sent = seat.pending;
            self.deadline = Some(now + TIMEOUT);
            messages.push(question);
        }
        messages
    }

    fn unsent<'a>(&self, name: Option<&'a NameAndFace>) -> Option<&'a NameAndFace> {
        name.filter(|&name| self.has_state && self.name_and_face.as_ref() != Some(name))
    }

    fn due(&self, name: Option<&NameAndFace>) -> f64 {
        self.deadline.unwrap_or(self.sync_at).min(self.unsent(name).map_or(f64::INFINITY, |_| self.name_at))
    }
}
