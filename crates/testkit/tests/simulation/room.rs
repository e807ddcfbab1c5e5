//! Two players, either of whom may move to a device that has no seat. Once the network mends, both have the server's
//! board, and nothing confirmed has been lost or doubled.

use rand::Rng;
use rand::seq::IndexedRandom;
use tictactoe_core::room::{
    Act, Cause, ConnectionError, ConnectionState, FromPlayer, NewRoom, Request, Room, RoomClient, RoomEvent,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_ui::host::SocketEvent;

use crate::network::{Device, Network, Parcel, TICKS_TO_MEND, code};

const TICKS_OF_TROUBLE: usize = 2000;

struct Player {
    device: Device,
    rounds_ended: u64,
    /// What they have asked for and the server has not yet granted.
    asked: Vec<Request>,
}

struct Simulation {
    network: Network,
    players: [Player; 2],
    /// Every state that the room has had, by its number.
    states: Vec<Room>,
    seats_taken_over: usize,
}

impl Player {
    fn new(secret: [u8; 16], new_room: Option<NewRoom>) -> Self {
        let mut device = Device::new(secret);
        device.seat().new_room = new_room;
        Self { device, rounds_ended: 0, asked: Vec::new() }
    }

    fn ask(&mut self, act: Act) {
        if self.device.seat().ask(act).is_ok() {
            self.asked.extend(self.device.seat().pending);
        }
    }
}

impl Simulation {
    fn tick(&mut self) {
        // The guest has no link until the room is there.
        for who in 0..if self.states.is_empty() { 1 } else { 2 } {
            self.let_in(who);
            self.network.work(who, &mut self.players[who].device);
        }
        for (who, socket, parcel) in self.network.tick() {
            match parcel {
                Parcel::Up(text) => self.deliver_to_server(who, socket, &text),
                Parcel::Down(heard) => self.deliver_to_player(who, socket, heard),
            }
        }
    }

    fn deliver_to_server(&mut self, who: usize, socket: usize, text: &str) {
        self.network.server.send(socket, text);
        let Some(room) = self.network.server.room(code()).filter(|&room| self.states.last() != Some(room)) else {
            return;
        };
        if let Ok(FromPlayer::Request(request)) = FromPlayer::parse(text) {
            let asked = &mut self.players[who].asked;
            asked.remove(asked.iter().position(|&other| other == request).expect("a request was granted twice"));
        }
        assert_eq!(room.number, self.states.len() as u64 + 1);
        self.states.push(room.clone());
    }

    fn deliver_to_player(&mut self, who: usize, socket: usize, heard: SocketEvent) {
        let Player { device, rounds_ended, .. } = &mut self.players[who];
        let before = device.seat().room_view.as_ref().map(|room_view| room_view.room().number);
        let events = device.hear(socket, heard, self.network.now).unwrap_or_default();
        *rounds_ended += events.iter().filter(|it| matches!(it, RoomEvent::Ended(_))).count() as u64;
        let room = device.seat().room_view.as_ref().map(|room_view| room_view.room());
        assert!(room.map(|room| room.number) >= before, "a confirmed change was lost");
        if let Some(room) = room {
            assert_eq!(room, &self.states[room.number as usize - 1]);
            *rounds_ended = if before.is_none() { room.rounds_finished() } else { *rounds_ended };
        }
    }

    fn play(&mut self, who: usize) {
        let (player, random) = (&mut self.players[who], &mut self.network.random);
        let moves = player.device.seat().position().map(|position| position.legal_moves()).unwrap_or_default();
        let act = match (random.random_range(0..200), moves.choose(random)) {
            (0, _) => Act::Forfeit,
            (1..8, _) => Act::AskUndo,
            (8..30, _) => Act::AllowUndo,
            (30..40, _) => Act::RefuseUndo,
            (40..140, Some(&cell)) => Act::Move(cell),
            (140..150, _) => Act::FreeSeat,
            _ => Act::Rematch,
        };
        player.ask(act);
    }

    fn change_device(&mut self, who: usize) {
        let old = std::mem::replace(&mut self.players[who], Player::new(self.network.random.random(), None));
        old.device.past_sockets.into_iter().for_each(|socket| self.network.server.close(socket));
    }

    /// A new device is turned away until the friend has freed the seat.
    fn let_in(&mut self, who: usize) {
        let client = &mut self.players[who].device.client;
        if client.state() == &ConnectionState::Stopped(ConnectionError::Refused(Cause::Full)) {
            *client = RoomClient::default();
            self.players[1 - who].ask(Act::FreeSeat);
        }
    }

    fn upset(&mut self) {
        let is_seated = self.players.iter_mut().all(|player| player.device.seat().room_view.is_some());
        match self.network.random.random_range(0..300) {
            who @ 0..2 => self.players[who].device.restart(),
            2 => self.network.server.kill(),
            3..30 => self.network.server.is_down = false,
            30 if is_seated => {
                let who = self.network.random.random_range(0..2);
                self.change_device(who);
                self.seats_taken_over += 1;
            }
            _ => {}
        }
    }
}

#[test]
fn both_players_always_reach_the_same_board() {
    let (mut changes, mut rounds, mut takeovers) = (0, 0, 0);
    for seed in 0..60 {
        println!("seed {seed}");
        let new_room = NewRoom { game: Game::NAMED[seed % Game::NAMED.len()], mark: Mark::BOTH[seed / 30] };
        let mut world = Simulation {
            network: Network::new(seed),
            players: [Player::new([1; 16], Some(new_room)), Player::new([200; 16], None)],
            states: Vec::new(),
            seats_taken_over: 0,
        };
        for _ in 0..TICKS_OF_TROUBLE {
            (0..2).for_each(|who| world.play(who));
            world.upset();
            world.tick();
        }
        world.network.mend();
        (0..TICKS_TO_MEND).for_each(|_| world.tick());

        let room = world.states.last().unwrap();
        for Player { device, rounds_ended, .. } in &mut world.players {
            assert!(device.client.is_connected() && device.seat().pending.is_none(), "{:?}", device.client);
            assert_eq!(device.seat().room_view.as_ref().unwrap().room(), room);
            assert_eq!(*rounds_ended, room.rounds_finished());
        }
        changes += room.number;
        takeovers += world.seats_taken_over;
        rounds += room.rounds_finished();
    }
    assert!(
        changes > 3000 && rounds > 200 && takeovers > 60,
        "{changes} changes, {rounds} rounds, {takeovers} takeovers"
    );
}
