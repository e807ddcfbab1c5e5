//! Someone on another device.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::rc::Rc;

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{
    Act, Address, ClassAct, ClassView, Code, Membership, NewRoom, RoomClient, SavedSeat, Secret,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::{Face, Name};
use tictactoe_ui::host::SocketEvent;

use super::{FakeNetwork, FakeServer};

/// The other player in a room, a pupil, or a class's holder. They have no screen, and act at once when a test tells them to.
pub struct Friend {
    pub seat: SavedSeat,
    network: FakeNetwork,
    client: RoomClient,
    name: Name,
}

impl Friend {
    pub fn join(server: &Rc<RefCell<FakeServer>>, code: Code, name: &str) -> Self {
        Self::arrive(server, code, name, |seat| seat)
    }

    pub fn join_class(server: &Rc<RefCell<FakeServer>>, code: Code, name: &str, face: Face) -> Self {
        let mut pupil = Self::join(server, code, name);
        pupil.client.face = Some(face);
        pupil.asks(ClassAct::Join { name: Name::new(name), face: Some(face) });
        pupil
    }

    pub fn hold_class(server: &Rc<RefCell<FakeServer>>, code: Code) -> Self {
        let new_room = Some(NewRoom { game: Game::CLASSIC, mark: Mark::X });
        Self::arrive(server, code, "", |seat| SavedSeat { new_room, class: Some(Membership::of_holder()), ..seat })
    }

    fn arrive(
        server: &Rc<RefCell<FakeServer>>,
        code: Code,
        name: &str,
        change: impl FnOnce(SavedSeat) -> SavedSeat,
    ) -> Self {
        let secret = Secret::of(Random::seed_from_u64(u64::MAX - server.borrow().calls.len() as u64).random());
        let seat = change(SavedSeat::to_join(code, secret, None, 0));
        let network = FakeNetwork::to(server, None);
        let mut friend = Self { seat, network, client: RoomClient::default(), name: Name::new(name) };
        friend.catch_up();
        friend
    }

    /// False if the room does not allow it.
    pub fn does(&mut self, act: Act) -> bool {
        self.catch_up();
        let is_allowed = self.seat.ask(act).is_ok();
        self.catch_up();
        is_allowed
    }

    /// Sends a request to their class.
    pub fn asks(&mut self, act: ClassAct) {
        self.catch_up();
        self.seat.class.iter_mut().for_each(|class| _ = class.ask(act.clone()));
        self.catch_up();
    }

    pub fn class(&mut self) -> Option<&ClassView> {
        self.catch_up();
        self.client.class.as_ref()
    }

    fn catch_up(&mut self) {
        self.listen();
        self.client.sync_now();
        let address = Address::of((Ipv4Addr::LOCALHOST, 80).into());
        for command in self.client.poll(&self.seat, &address, Some(&self.name), 0.0).0 {
            self.network.command(self.seat.code, command);
        }
        self.listen();
    }

    fn listen(&mut self) {
        while let Some((_, heard)) = self.network.next_event() {
            match heard {
                SocketEvent::Text(text) => drop(self.client.on_message(&text, &mut self.seat, 0.0)),
                SocketEvent::Closed(cause) => self.client.on_closed(cause, &self.seat, 0.0),
            }
        }
    }
}
