//! The window's sockets, and its own server while it hosts.

use std::task::Waker;
use std::time::Instant;

use tictactoe_core::room::{Code, SocketCommand};
use tictactoe_ui::host::{Hosting, Network, SocketEvent};

use super::hosting::HomeServer;
use crate::platform::sockets::{self, Sockets};

pub struct DesktopNetwork {
    sockets: Sockets,
    server: Option<HomeServer>,
    waker: Waker,
    start: Instant,
}

impl DesktopNetwork {
    pub fn new(waker: Waker) -> Self {
        let woken = waker.clone();
        let sockets = Sockets::new(move || woken.wake_by_ref());
        Self { sockets, server: None, waker, start: Instant::now() }
    }
}

impl Network for DesktopNetwork {
    fn server(&self) -> Option<String> {
        sockets::configured_server()
    }

    fn command(&mut self, code: Code, command: SocketCommand) {
        self.sockets.own_server = if let Hosting::On(address, _) = self.hosting() { Some(address) } else { None };
        self.sockets.command(code, command);
    }

    fn next_event(&mut self) -> Option<(Code, SocketEvent)> {
        self.sockets.next_event()
    }

    fn host(&mut self, port: Option<u16>, needs_same_port: bool) {
        if matches!(self.hosting(), Hosting::Off | Hosting::Failed(_)) {
            let woken = self.waker.clone();
            self.server = Some(HomeServer::start(port, needs_same_port, move || woken.wake_by_ref()));
        }
    }

    fn stop_hosting(&mut self) {
        self.server = None;
    }

    fn hosting(&self) -> Hosting {
        self.server.as_ref().map_or(Hosting::Off, HomeServer::hosting)
    }

    fn random(&mut self) -> Option<[u8; 16]> {
        sockets::random()
    }

    fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }
}
