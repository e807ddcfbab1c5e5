//! A player's connection to one room: when to connect, what to send, and what to make of the answers. It has no socket
//! or clock of its own, so the window, the page and the terminal all share it.

use super::{
    Act, Address, Cause, FromPlayer, FromServer, Happening, Hello, Request, Secret, Sitting, Ticket, Update, VERSION,
};
use crate::session::Name;

/// In seconds. A connection that is silent this long is asked for the state.
const QUIET: f64 = 15.0;
/// And is given up if an answer takes this long.
const PATIENCE: f64 = 8.0;
const FIRST_WAIT: f64 = 0.2;
const LONGEST_WAIT: f64 = 4.0;
/// A name is sent at most this often while it is typed.
const NAME_PAUSE: f64 = 1.0;

/// For the room's socket. Nothing more may be heard from one that has been closed or replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Connect(String),
    /// As soon as it is open.
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// With the system's own words, if it gave any.
    Unreachable(Option<String>),
    Refused(Cause),
    /// The server sent what no referee of this version would.
    Garbled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Connecting,
    Connected {
        friend_is_here: bool,
    },
    /// It keeps trying.
    Interrupted(Trouble),
    Stopped(Trouble),
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    standing: Standing,
    /// What the server last said of itself.
    pub lacks_site: bool,
    pub can_free_seat: bool,
    pub public_address: Option<Address>,
    socket: Option<Socket>,
    must_close: bool,
    failures: i32,
    next_try: f64,
}

#[derive(Clone, Debug)]
struct Socket {
    /// An import may put another seat of the same room in this one's place.
    secret: Secret,
    is_greeted: bool,
    /// When to ask for the state.
    sync_at: f64,
    /// When to give up on an answer.
    deadline: Option<f64>,
    sent: Option<Request>,
    name: Option<Name>,
    name_at: f64,
}

impl Line {
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn friend_is_away(&self) -> bool {
        self.standing == Standing::Connected { friend_is_here: false }
    }

    /// Whether the friend is away, and could take up a new invitation from another browser or device.
    pub fn can_invite_again(&self, ticket: &Ticket) -> bool {
        let may_ask = ticket.pending.is_none() && ticket.sitting.as_ref().is_some_and(|it| it.allows(Act::FreeSeat));
        self.friend_is_away() && (self.can_free_seat && may_ask || ticket.has_open_seat())
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.standing, Standing::Connected { .. })
    }

    /// What is to be done just now, and within how many seconds to ask again. `name` is None until a person is known to
    /// be here.
    pub fn poll(&mut self, ticket: &Ticket, server: &Address, name: Option<&Name>, now: f64) -> (Vec<Order>, f64) {
        let is_spent = |socket: &Socket| socket.secret != ticket.secret || socket.deadline.is_some_and(|it| now >= it);
        if self.socket.as_ref().is_some_and(is_spent) {
            self.lose(None, ticket, now);
        }
        let mut orders = Vec::from_iter(std::mem::take(&mut self.must_close).then_some(Order::Close));
        let messages = match &mut self.socket {
            Some(socket) => socket.messages(ticket, name, now),
            None if now < self.next_try => Vec::new(),
            None => {
                orders.push(Order::Connect(server.socket_of(ticket.code)));
                let (name, deadline) = (name.cloned(), Some(now + PATIENCE));
                let (open, is_returning) = (ticket.opening, ticket.sitting.is_some());
                let hello = Hello { version: VERSION, secret: ticket.secret, name: name.clone(), open, is_returning };
                self.socket = Some(Socket {
                    secret: ticket.secret,
                    is_greeted: false,
                    sync_at: now,
                    deadline,
                    sent: None,
                    name,
                    name_at: now,
                });
                vec![FromPlayer::Hello(hello)]
            }
        };
        orders.extend(messages.iter().map(|message| Order::Send(message.to_text())));
        let due = self.socket.as_ref().map_or(self.next_try, |socket| socket.due(name));
        (orders, (due - now).clamp(0.0, QUIET))
    }

    /// Looks at once, as when a phone is unlocked. A line that has stopped stays so.
    pub fn hurry(&mut self) {
        match &mut self.socket {
            Some(socket) => socket.sync_at = f64::MIN,
            None if self.next_try.is_finite() => self.next_try = f64::MIN,
            None => {}
        }
    }

    /// The socket has closed, or never opened.
    pub fn lose(&mut self, cause: Option<String>, ticket: &Ticket, now: f64) {
        if self.socket.is_some() {
            self.interrupt(Trouble::Unreachable(cause), ticket, now);
        }
    }

    fn interrupt(&mut self, trouble: Trouble, ticket: &Ticket, now: f64) {
        // Players wait different times, so that a server that has restarted does not meet them all at once.
        let share = 0.75 + f64::from(ticket.secret.bytes()[0]) / 1024.0;
        let wait = share * (FIRST_WAIT * 2_f64.powi(self.failures)).min(LONGEST_WAIT);
        self.failures = self.failures.saturating_add(1);
        self.hang_up(Standing::Interrupted(trouble), now + wait);
    }

    fn hang_up(&mut self, standing: Standing, next_try: f64) {
        self.standing = standing;
        self.next_try = next_try;
        self.socket = None;
        self.must_close = true;
    }

    pub fn hear(&mut self, text: &str, ticket: &mut Ticket, now: f64) -> Vec<Happening> {
        match FromServer::parse(text) {
            _ if self.socket.as_ref().is_none_or(|socket| socket.secret != ticket.secret) => {}
            Some(FromServer::State(update)) => return self.take_state(*update, ticket, now),
            Some(FromServer::Refused { after: Some(after), cause }) => {
                // The state that made it stale is on its way, and settles it without the board going back.
                ticket.pending.take_if(|request| request.after == after && cause != Cause::Stale);
            }
            Some(FromServer::Refused { cause, .. }) if cause.passes() => {
                self.interrupt(Trouble::Refused(cause), ticket, now);
            }
            Some(FromServer::Refused { cause, .. }) => {
                self.hang_up(Standing::Stopped(Trouble::Refused(cause)), f64::INFINITY);
            }
            Some(FromServer::Unknown) => {}
            None => self.hang_up(Standing::Stopped(Trouble::Garbled), f64::INFINITY),
        }
        Vec::new()
    }

    fn take_state(&mut self, update: Update, ticket: &mut Ticket, now: f64) -> Vec<Happening> {
        let (Some(sitting), Some(socket)) = (Sitting::new(update.you, update.room), &mut self.socket) else {
            self.hang_up(Standing::Stopped(Trouble::Garbled), f64::INFINITY);
            return Vec::new();
        };
        // The first state of a connection stands even if it is older: the server may be back from a backup.
        let is_late = ticket.sitting.as_ref().is_some_and(|known| known.room().number > sitting.room().number);
        let is_late = std::mem::replace(&mut socket.is_greeted, true) && is_late;
        let mut happenings = Vec::new();
        if !is_late {
            happenings = sitting.happenings_since(ticket.sitting.as_ref());
            ticket.sitting = Some(sitting);
            ticket.opening = None;
            ticket.drop_settled_request();
        }
        ticket.pending.take_if(|request| request.act == Act::FreeSeat && !update.can_free_seat);
        socket.sync_at = now + QUIET;
        socket.sent = socket.sent.filter(|&sent| ticket.pending == Some(sent));
        socket.deadline = socket.deadline.filter(|_| socket.sent.is_some());
        // A server that cannot save still greets, so only the request's fate shows that it has mended.
        if ticket.pending.is_none() || self.standing != Standing::Interrupted(Trouble::Refused(Cause::Storage)) {
            self.standing = Standing::Connected { friend_is_here: update.friend_is_here };
        }
        self.lacks_site = !update.has_site;
        self.can_free_seat = update.can_free_seat;
        self.public_address = update.address;
        if ticket.pending.is_none() {
            self.failures = 0;
        }
        happenings
    }
}

impl Socket {
    fn messages(&mut self, ticket: &Ticket, name: Option<&Name>, now: f64) -> Vec<FromPlayer> {
        let mut messages = Vec::new();
        if !self.is_greeted {
            return messages;
        }
        if let Some(name) = self.unsent(name).filter(|_| now >= self.name_at) {
            self.name = Some(name.clone());
            self.name_at = now + NAME_PAUSE;
            messages.push(FromPlayer::Name { name: name.clone() });
        }
        let request = ticket.pending.filter(|&request| self.sent != Some(request));
        let sync = (now >= self.sync_at && self.deadline.is_none()).then_some(FromPlayer::Sync);
        if let Some(question) = request.map(FromPlayer::Request).or(sync) {
            self.sent = ticket.pending;
            self.deadline = Some(now + PATIENCE);
            messages.push(question);
        }
        messages
    }

    fn unsent<'a>(&self, name: Option<&'a Name>) -> Option<&'a Name> {
        name.filter(|&name| self.is_greeted && self.name.as_ref() != Some(name))
    }

    fn due(&self, name: Option<&Name>) -> f64 {
        self.deadline.unwrap_or(self.sync_at).min(self.unsent(name).map_or(f64::INFINITY, |_| self.name_at))
    }
}
