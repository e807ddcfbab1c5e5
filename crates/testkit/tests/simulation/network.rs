//! The faulty network, with the server at one end and the devices' clients at the other.

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Address, Code, RoomClient, RoomEvent, SavedSeat, Secret, SocketCommand};
use tictactoe_core::save::{self, Saved};
use tictactoe_core::session::Name;
use tictactoe_testkit::FakeServer;
use tictactoe_ui::host::SocketEvent;

const TICK: f64 = 0.5;
pub const TICKS_TO_MEND: usize = 120;
/// Each is the chance of each kind of fault for each message.
pub const TROUBLES: [f64; 5] = [0.02, 0.05, 0.1, 0.2, 0.3];

pub fn code() -> Code {
    Code::of([5; 8])
}

#[derive(Default)]
pub struct Device {
    saved: Saved,
    pub client: RoomClient,
    socket: Option<usize>,
    /// The server may still hold any of them.
    pub past_sockets: Vec<usize>,
}

impl Device {
    pub fn new(secret: [u8; 16]) -> Self {
        let mut device = Self::default();
        device.saved.profile.online.add(SavedSeat::to_join(code(), Secret::of(secret), None, 0));
        device
    }

    pub fn seat(&mut self) -> &mut SavedSeat {
        &mut self.saved.profile.online.seats[0]
    }

    /// It keeps only what is in its save.
    pub fn restart(&mut self) {
        self.saved = save::open(self.saved.to_text().as_bytes()).unwrap().saved;
        (self.client, self.socket) = (RoomClient::default(), None);
    }

    /// None if it came on a socket that has been given up.
    pub fn hear(&mut self, socket: usize, heard: SocketEvent, now: f64) -> Option<Vec<RoomEvent>> {
        let seat = self.saved.profile.online.seats.first_mut().filter(|_| self.socket == Some(socket))?;
        match heard {
            SocketEvent::Text(text) => Some(self.client.on_message(&text, seat, now)),
            SocketEvent::Closed(cause) => {
                self.client.on_closed(cause, seat, now);
                None
            }
        }
    }
}

pub enum Parcel {
    Up(String),
    Down(SocketEvent),
}

pub struct Network {
    pub server: FakeServer,
    pub random: Random,
    pub now: f64,
    pub trouble: f64,
    /// Each with its time of arrival, its device and its socket.
    in_flight: Vec<(f64, usize, usize, Parcel)>,
}

impl Network {
    pub fn new(seed: usize) -> Self {
        let (random, trouble) = (Random::seed_from_u64(seed as u64), TROUBLES[seed % TROUBLES.len()]);
        Self { server: FakeServer::default(), random, now: 0.0, trouble, in_flight: Vec::new() }
    }

    pub fn mend(&mut self) {
        (self.trouble, self.server.is_down) = (0.0, false);
    }

    fn post(&mut self, who: usize, socket: usize, parcel: impl Fn() -> Parcel) {
        let copies = [!self.random.random_bool(self.trouble), self.random.random_bool(self.trouble)];
        for _ in copies.into_iter().filter(|&is_sent| is_sent) {
            let delay = if self.random.random_bool(self.trouble) { self.random.random_range(0.0..20.0) } else { 0.0 };
            self.in_flight.push((self.now + delay, who, socket, parcel()));
        }
    }

    /// Posts whatever a device and the server have for each other.
    pub fn work(&mut self, who: usize, device: &mut Device) {
        let (seat, address) = (&device.saved.profile.online.seats[0], Address::parse("localhost").unwrap());
        for command in device.client.poll(seat, &address, Some(&Name::default()), self.now).0 {
            // The server is not told of a socket that is given up, so late messages still reach it.
            match (command, device.socket) {
                (SocketCommand::Connect(url), _) => {
                    device.socket = Some(self.server.connect(url));
                    device.past_sockets.extend(device.socket);
                }
                (SocketCommand::Send(text), Some(socket)) => self.post(who, socket, || Parcel::Up(text.clone())),
                _ => device.socket = None,
            }
        }
        while let Some((socket, heard)) = device.socket.and_then(|id| Some((id, self.server.next_event(id)?))) {
            self.post(who, socket, || Parcel::Down(heard.clone()));
        }
    }

    /// Gives what has arrived, each with its device and its socket, and moves the time on.
    pub fn tick(&mut self) -> Vec<(usize, usize, Parcel)> {
        let arrived = self.in_flight.extract_if(.., |parcel| parcel.0 <= self.now);
        let arrived = arrived.map(|(_, who, socket, parcel)| (who, socket, parcel)).collect();
        self.now += TICK;
        arrived
    }
}
