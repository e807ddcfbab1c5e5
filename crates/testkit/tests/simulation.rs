//! Two players and a server on a network that drops, repeats, delays and reorders messages, while any of the three may
//! restart, and a player may move to a device that has no seat. Once it mends, both players have the server's board,
//! and nothing confirmed has been lost or doubled.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{
    Act, Address, Cause, Code, ConnectionError, ConnectionState, NewRoom, Request, Room, RoomClient, RoomEvent,
    SavedSeat, Secret, SocketCommand,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::save::{self, Saved};
use tictactoe_core::session::Name;
use tictactoe_testkit::FakeServer;
use tictactoe_ui::host::SocketEvent;

const TICK: f64 = 0.5;
const TICKS_OF_TROUBLE: usize = 2000;
const TICKS_TO_MEND: usize = 120;

struct Player {
    saved: Saved,
    client: RoomClient,
    socket: Option<usize>,
    /// The server may still hold any of them.
    past_sockets: Vec<usize>,
    rounds_ended: u64,
    /// What they have asked for and the server has not yet granted.
    asked: Vec<Request>,
}

enum Parcel {
    Up(String),
    Down(SocketEvent),
}

struct Simulation {
    server: FakeServer,
    players: [Player; 2],
    /// Each with its time of arrival, its player and its socket.
    in_flight: Vec<(f64, usize, usize, Parcel)>,
    /// Every state that the room has had, by its number.
    states: Vec<Room>,
    seats_taken_over: usize,
    random: Random,
    now: f64,
    /// The chance of each kind of fault for each message.
    trouble: f64,
}

fn code() -> Code {
    Code::of([5; 8])
}

impl Player {
    fn new(secret: [u8; 16], new_room: Option<NewRoom>) -> Self {
        let mut saved = Saved::default();
        saved.profile.online.add(SavedSeat { new_room, ..SavedSeat::to_join(code(), Secret::of(secret), None, 0) });
        Self {
            saved,
            client: RoomClient::default(),
            socket: None,
            past_sockets: Vec::new(),
            rounds_ended: 0,
            asked: Vec::new(),
        }
    }

    fn seat(&mut self) -> &mut SavedSeat {
        &mut self.saved.profile.online.seats[0]
    }

    fn ask(&mut self, act: Act) {
        if self.seat().ask(act).is_ok() {
            let request = self.seat().pending;
            self.asked.extend(request);
        }
    }
}

impl Simulation {
    fn post(&mut self, who: usize, socket: usize, parcel: impl Fn() -> Parcel) {
        let copies = [!self.random.random_bool(self.trouble), self.random.random_bool(self.trouble)];
        for _ in copies.into_iter().filter(|&is_sent| is_sent) {
            let delay = if self.random.random_bool(self.trouble) { self.random.random_range(0.0..20.0) } else { 0.0 };
            self.in_flight.push((self.now + delay, who, socket, parcel()));
        }
    }

    fn tick(&mut self) {
        self.now += TICK;
        for who in 0..2 {
            self.let_in(who);
            self.work_client(who);
        }
        let arrived: Vec<_> = self.in_flight.extract_if(.., |parcel| parcel.0 <= self.now).collect();
        for (_, who, socket, parcel) in arrived {
            match parcel {
                Parcel::Up(text) => self.deliver_to_server(who, socket, &text),
                Parcel::Down(heard) if self.players[who].socket == Some(socket) => self.deliver_to_player(who, heard),
                Parcel::Down(_) => {}
            }
        }
    }

    fn work_client(&mut self, who: usize) {
        // The guest has no link until the room is there.
        if who == 1 && self.states.is_empty() {
            return;
        }
        let (player, address) = (&mut self.players[who], Address::parse("localhost").unwrap());
        for command in
            player.client.poll(&player.saved.profile.online.seats[0], &address, Some(&Name::default()), self.now).0
        {
            // The server is not told of a socket that is given up, so late messages still reach it.
            match (command, self.players[who].socket) {
                (SocketCommand::Connect(url), _) => {
                    let socket = self.server.connect(url);
                    self.players[who].socket = Some(socket);
                    self.players[who].past_sockets.push(socket);
                }
                (SocketCommand::Send(text), Some(socket)) => self.post(who, socket, || Parcel::Up(text.clone())),
                _ => self.players[who].socket = None,
            }
        }
        while let Some((socket, heard)) =
            self.players[who].socket.and_then(|id| Some((id, self.server.next_event(id)?)))
        {
            self.post(who, socket, || Parcel::Down(heard.clone()));
        }
    }

    fn deliver_to_server(&mut self, who: usize, socket: usize, text: &str) {
        self.server.send(socket, text);
        let Some(room) = self.server.referees.get(&code()).map(|referee| referee.room.clone()) else { return };
        if self.states.last() == Some(&room) {
            return;
        }
        if let Ok(request) = serde_json::from_str::<Request>(text) {
            let asked = &mut self.players[who].asked;
            asked.remove(asked.iter().position(|&other| other == request).expect("a request was granted twice"));
        }
        assert_eq!(room.number, self.states.len() as u64 + 1);
        self.states.push(room);
    }

    fn deliver_to_player(&mut self, who: usize, heard: SocketEvent) {
        let Player { saved, client, rounds_ended, .. } = &mut self.players[who];
        let seat = &mut saved.profile.online.seats[0];
        let number = |seat: &SavedSeat| seat.room_view.as_ref().map(|room_view| room_view.room().number);
        let before = number(seat);
        match heard {
            SocketEvent::Closed(cause) => client.on_closed(cause, seat, self.now),
            SocketEvent::Text(text) => {
                let events = client.on_message(&text, seat, self.now);
                *rounds_ended += events.iter().filter(|it| matches!(it, RoomEvent::Ended(_))).count() as u64;
            }
        }
        if let (None, Some(room_view)) = (before, &seat.room_view) {
            *rounds_ended = room_view.room().rounds_finished();
        }
        assert!(number(seat) >= before, "a confirmed change was lost");
        if let Some(room_view) = &seat.room_view {
            assert_eq!(room_view.room(), &self.states[room_view.room().number as usize - 1]);
        }
    }

    fn play(&mut self, who: usize) {
        let player = &mut self.players[who];
        let moves = player.seat().position().map(|position| position.legal_moves()).unwrap_or_default();
        let act = match (self.random.random_range(0..200), moves.choose(&mut self.random)) {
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
        let old = std::mem::replace(&mut self.players[who], Player::new(self.random.random(), None));
        old.past_sockets.into_iter().for_each(|socket| self.server.close(socket));
    }

    /// A new device is turned away until the friend has freed the seat.
    fn let_in(&mut self, who: usize) {
        if self.players[who].client.state() == &ConnectionState::Stopped(ConnectionError::Refused(Cause::Full)) {
            self.players[who].client = RoomClient::default();
            self.players[1 - who].ask(Act::FreeSeat);
        }
    }

    fn upset(&mut self) {
        let is_seated = self.players.iter_mut().all(|player| player.seat().room_view.is_some());
        match self.random.random_range(0..300) {
            who @ 0..2 => {
                let player = &mut self.players[who];
                player.saved = save::open(player.saved.to_text().as_bytes()).unwrap().saved;
                (player.client, player.socket) = (RoomClient::default(), None);
            }
            2 => self.server.kill(),
            3..30 => self.server.is_down = false,
            30 if is_seated => {
                let who = self.random.random_range(0..2);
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
            server: FakeServer::default(),
            players: [Player::new([1; 16], Some(new_room)), Player::new([200; 16], None)],
            in_flight: Vec::new(),
            states: Vec::new(),
            seats_taken_over: 0,
            random: Random::seed_from_u64(seed as u64),
            now: 0.0,
            trouble: [0.02, 0.05, 0.1, 0.2, 0.3][seed % 5],
        };
        for _ in 0..TICKS_OF_TROUBLE {
            (0..2).for_each(|who| world.play(who));
            world.upset();
            world.tick();
        }
        (world.trouble, world.server.is_down) = (0.0, false);
        (0..TICKS_TO_MEND).for_each(|_| world.tick());

        let room = world.states.last().unwrap();
        for player in &mut world.players {
            assert!(player.client.is_connected() && player.seat().pending.is_none(), "{:?}", player.client);
            assert_eq!(player.seat().room_view.as_ref().unwrap().room(), room);
            assert_eq!(player.rounds_ended, room.rounds_finished());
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
