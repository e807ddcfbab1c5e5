//! A network that leads only to a [`FakeServer`].

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Address, Code, SocketCommand};
use tictactoe_ui::host::{HostFailure, Hosting, Network, SocketEvent};

use super::FakeServer;
use super::host::Shared;

/// One device's connections.
#[derive(Default)]
pub struct FakeNetwork {
    pub server: Rc<RefCell<FakeServer>>,
    /// The server that the player has set.
    pub setting: Option<String>,
    pub hosting: Hosting,
    pub host_failure: Option<HostFailure>,
    pub seconds: f64,
    sockets: BTreeMap<Code, usize>,
}

impl FakeNetwork {
    pub fn to(server: &Rc<RefCell<FakeServer>>, setting: Option<&str>) -> Self {
        let (server, setting) = (Rc::clone(server), setting.map(Into::into));
        Self { server, setting, hosting: Hosting::Off, host_failure: None, seconds: 0.0, sockets: BTreeMap::new() }
    }

    pub fn command(&mut self, code: Code, command: SocketCommand) {
        let mut server = self.server.borrow_mut();
        let closed = match command {
            SocketCommand::Connect(url) => self.sockets.insert(code, server.connect(url)),
            SocketCommand::Close => self.sockets.remove(&code),
            SocketCommand::Send(text) => {
                return self.sockets.get(&code).into_iter().for_each(|&id| server.send(id, &text));
            }
        };
        if let Some(id) = closed {
            server.close(id);
        }
    }

    pub fn has_news(&self) -> bool {
        self.sockets.values().any(|&id| self.server.borrow().has_news(id))
    }

    pub fn next_event(&mut self) -> Option<(Code, SocketEvent)> {
        self.sockets.iter().find_map(|(&code, &id)| Some((code, self.server.borrow_mut().next_event(id)?)))
    }
}

impl Drop for FakeNetwork {
    fn drop(&mut self) {
        for &id in self.sockets.values() {
            self.server.borrow_mut().close(id);
        }
    }
}

impl Network for Shared {
    fn server(&self) -> Option<String> {
        self.borrow().network.setting.clone()
    }

    fn command(&mut self, code: Code, command: SocketCommand) {
        self.borrow_mut().network.command(code, command);
    }

    fn next_event(&mut self) -> Option<(Code, SocketEvent)> {
        self.borrow_mut().network.next_event()
    }

    fn host(&mut self, port: Option<u16>, _: bool) {
        let network = &mut self.borrow_mut().network;
        let address = SocketAddr::from((Ipv4Addr::new(192, 168, 1, 23), port.unwrap_or(7373)));
        let on = Hosting::On(Address::of(address), address.port());
        network.hosting = network.host_failure.clone().map_or(on, Hosting::Failed);
    }

    fn stop_hosting(&mut self) {
        self.borrow_mut().network.hosting = Hosting::Off;
    }

    fn hosting(&self) -> Hosting {
        self.borrow().network.hosting.clone()
    }

    /// It differs between the devices of one server, and repeats from run to run.
    fn random(&mut self) -> Option<[u8; 16]> {
        let host = self.borrow();
        let mut server = host.network.server.borrow_mut();
        server.draws += 1;
        Some(Random::seed_from_u64(server.draws).random())
    }

    fn seconds(&self) -> f64 {
        self.borrow().network.seconds
    }
}
