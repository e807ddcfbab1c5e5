//! A network that leads only to a [`PretendServer`], and a friend at its other end.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Act, Address, Code, Line, Order, Secret, Ticket};
use tictactoe_core::session::Name;
use tictactoe_ui::host::{Heard, HostFailure, Hosting, Network};

use super::PretendServer;
use super::host::Shared;

/// One device's.
#[derive(Default)]
pub struct Wires {
    pub server: Rc<RefCell<PretendServer>>,
    /// The server that the player has set.
    pub setting: Option<String>,
    pub hosting: Hosting,
    pub host_failure: Option<HostFailure>,
    pub seconds: f64,
    sockets: BTreeMap<Code, usize>,
}

impl Wires {
    pub fn to(server: &Rc<RefCell<PretendServer>>, setting: Option<&str>) -> Self {
        let (server, setting) = (Rc::clone(server), setting.map(Into::into));
        Self { server, setting, hosting: Hosting::Off, host_failure: None, seconds: 0.0, sockets: BTreeMap::new() }
    }

    pub fn order(&mut self, code: Code, order: Order) {
        let mut server = self.server.borrow_mut();
        let closed = match order {
            Order::Connect(url) => self.sockets.insert(code, server.connect(url)),
            Order::Close => self.sockets.remove(&code),
            Order::Send(text) => return self.sockets.get(&code).into_iter().for_each(|&id| server.send(id, &text)),
        };
        if let Some(id) = closed {
            server.close(id);
        }
    }

    pub fn has_news(&self) -> bool {
        self.sockets.values().any(|&id| self.server.borrow().has_news(id))
    }

    pub fn next_heard(&mut self) -> Option<(Code, Heard)> {
        self.sockets.iter().find_map(|(&code, &id)| Some((code, self.server.borrow_mut().next_heard(id)?)))
    }
}

impl Drop for Wires {
    fn drop(&mut self) {
        for &id in self.sockets.values() {
            self.server.borrow_mut().close(id);
        }
    }
}

impl Network for Shared {
    fn server(&self) -> Option<String> {
        self.borrow().wires.setting.clone()
    }

    fn order(&mut self, code: Code, order: Order) {
        self.borrow_mut().wires.order(code, order);
    }

    fn next_heard(&mut self) -> Option<(Code, Heard)> {
        self.borrow_mut().wires.next_heard()
    }

    fn host(&mut self, port: Option<u16>, _: bool) {
        let wires = &mut self.borrow_mut().wires;
        let address = SocketAddr::from((Ipv4Addr::new(192, 168, 1, 23), port.unwrap_or(7373)));
        let on = Hosting::On(Address::of(address), address.port());
        wires.hosting = wires.host_failure.clone().map_or(on, Hosting::Failed);
    }

    fn stop_hosting(&mut self) {
        self.borrow_mut().wires.hosting = Hosting::Off;
    }

    fn hosting(&self) -> Hosting {
        self.borrow().wires.hosting.clone()
    }

    /// It differs between the devices of one server, and repeats from run to run.
    fn random(&mut self) -> Option<[u8; 16]> {
        let world = self.borrow();
        let mut server = world.wires.server.borrow_mut();
        server.draws += 1;
        Some(Random::seed_from_u64(server.draws).random())
    }

    fn seconds(&self) -> f64 {
        self.borrow().wires.seconds
    }
}

/// Someone with no screen, who does as they are told at once.
pub struct Friend {
    pub ticket: Ticket,
    wires: Wires,
    line: Line,
    name: Name,
}

impl Friend {
    pub fn join(server: &Rc<RefCell<PretendServer>>, code: Code, name: &str) -> Self {
        let secret = Secret::of(Random::seed_from_u64(u64::MAX - server.borrow().calls.len() as u64).random());
        let (ticket, wires) = (Ticket::to_join(code, secret, None, 0), Wires::to(server, None));
        let mut friend = Self { ticket, wires, line: Line::default(), name: Name::new(name) };
        friend.catch_up();
        friend
    }

    /// False if the room does not allow it.
    pub fn does(&mut self, act: Act) -> bool {
        self.catch_up();
        let is_allowed = self.ticket.ask(act).is_ok();
        self.catch_up();
        is_allowed
    }

    fn catch_up(&mut self) {
        self.listen();
        self.line.hurry();
        let address = Address::of((Ipv4Addr::LOCALHOST, 80).into());
        for order in self.line.poll(&self.ticket, &address, Some(&self.name), 0.0).0 {
            self.wires.order(self.ticket.code, order);
        }
        self.listen();
    }

    fn listen(&mut self) {
        while let Some((_, heard)) = self.wires.next_heard() {
            match heard {
                Heard::Text(text) => drop(self.line.hear(&text, &mut self.ticket, 0.0)),
                Heard::Closed(cause) => self.line.lose(cause, &self.ticket, 0.0),
            }
        }
    }
}
