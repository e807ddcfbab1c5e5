//! How much one address may ask of the server. docs/reference/server.md states the figures.

use std::collections::HashMap;
use std::fmt::Display;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tictactoe_core::room::Cause;

/// A token bucket: a burst, and then one more after each pause.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub pause: Duration,
}

/// An address may be a whole school, so those for an address allow for 600 pupils at once.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub messages_for_a_socket: Rate,
    pub messages_for_an_address: Rate,
    pub new_rooms: Rate,
    /// Room codes tried, valid or not: a limit on invalid ones alone would not slow a guesser. Returning to a seat is
    /// not counted. Returning to an expired one has its own count, at the same rate.
    pub codes_tried: Rate,
    pub sockets_for_an_address: usize,
    /// Of any kind. A browser opens several to load the site.
    pub connections_for_an_address: usize,
    pub connections: usize,
    pub rooms: u64,
    /// A socket is pinged this often, and closed after two pings with no answer.
    pub heartbeat: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let rate = |burst, milliseconds| Rate { burst, pause: Duration::from_millis(milliseconds) };
        Self {
            messages_for_a_socket: rate(300, 50),
            messages_for_an_address: rate(12_000, 1),
            new_rooms: rate(3000, 5000),
            codes_tried: rate(5000, 5000),
            sockets_for_an_address: 3000,
            connections_for_an_address: 6000,
            connections: 18_000,
            rooms: 1_000_000,
            heartbeat: Duration::from_secs(12),
        }
    }
}

impl Rate {
    fn quota(self) -> Quota {
        let burst = NonZeroU32::new(self.burst).unwrap_or(NonZeroU32::MIN);
        Quota::with_period(self.pause).unwrap_or(Quota::per_second(NonZeroU32::MAX)).allow_burst(burst)
    }
}

/// Whom a limit is counted against. An IPv6 subscriber has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Held {
    AnyConnection,
    Connection(Client),
    Socket(Client),
}

/// One of a limited number of things, until it is dropped.
pub struct Permit(Arc<Limiter>, Held);

impl Drop for Permit {
    fn drop(&mut self) {
        let mut held = self.0.held.lock().unwrap_or_else(PoisonError::into_inner);
        match held.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.remove(&self.1)),
        }
    }
}

pub struct Limiter {
    limits: Limits,
    held: Mutex<HashMap<Held, usize>>,
    messages: DefaultKeyedRateLimiter<Client>,
    new_rooms: DefaultKeyedRateLimiter<Client>,
    codes_tried: DefaultKeyedRateLimiter<Client>,
    lost_seats: DefaultKeyedRateLimiter<Client>,
    log: fn(&str),
    /// So that a flood cannot fill the disk with its log.
    reports: DefaultDirectRateLimiter,
}

impl Limiter {
    pub fn new(limits: Limits, log: fn(&str)) -> Self {
        Self {
            limits,
            held: Mutex::default(),
            messages: RateLimiter::keyed(limits.messages_for_an_address.quota()),
            new_rooms: RateLimiter::keyed(limits.new_rooms.quota()),
            codes_tried: RateLimiter::keyed(limits.codes_tried.quota()),
            lost_seats: RateLimiter::keyed(limits.codes_tried.quota()),
            log,
            reports: RateLimiter::direct(Rate { burst: 10, pause: Duration::from_secs(10) }.quota()),
        }
    }

    pub fn hold(self: &Arc<Self>, what: Held) -> Option<Permit> {
        let most = match what {
            Held::AnyConnection => self.limits.connections,
            Held::Connection(_) => self.limits.connections_for_an_address,
            Held::Socket(_) => self.limits.sockets_for_an_address,
        };
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let count = held.get(&what).copied().unwrap_or(0);
        (count < most).then(|| {
            held.insert(what, count + 1);
            Permit(Arc::clone(self), what)
        })
    }

    pub fn socket_rate_limiter(&self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(self.limits.messages_for_a_socket.quota())
    }

    pub fn count_message(&self, client: Client, meter: &DefaultDirectRateLimiter) -> Result<(), Cause> {
        meter.check().and_then(|()| self.messages.check_key(&client)).map_err(|_| Cause::TooFast)
    }

    pub fn count_new_room(&self, client: Client, rooms: u64) -> Result<(), Cause> {
        if rooms >= self.limits.rooms {
            return Err(Cause::ServerFull);
        }
        self.new_rooms.check_key(&client).map_err(|_| Cause::TooManyNewRooms)
    }

    pub fn count_code(&self, client: Client) -> Result<(), Cause> {
        self.codes_tried.check_key(&client).map_err(|_| Cause::TooManyCodes)
    }

    /// A guesser can claim to be returning, so past the limit the answer is always "no such room".
    pub fn count_lost_seat(&self, client: Client) -> Result<(), Cause> {
        self.lost_seats.check_key(&client).map_err(|_| Cause::NoRoom)
    }

    pub fn report_refusal(&self, Client(address): Client, cause: Cause) {
        self.report(format_args!("refused {address}: {cause:?}"));
    }

    pub fn report(&self, what: impl Display) {
        if self.reports.check().is_ok() {
            (self.log)(&what.to_string());
        }
    }

    /// Forgets the addresses that have been quiet.
    pub fn prune(&self) {
        for limiter in [&self.messages, &self.new_rooms, &self.codes_tried, &self.lost_seats] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
