//! Two players and a server on a network that drops, repeats, delays and reorders messages, while any of the three may
//! restart, and a player may move to a device that has no seat. Once it mends, both players have the server's board,
//! and nothing confirmed has been lost or doubled.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{
    Act, Address, Cause, Code, Happening, Line, Opening, Order, Request, Room, Secret, Standing, Ticket, Trouble,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::save::{self, Saved};
use tictactoe_core::session::Name;
use tictactoe_testkit::PretendServer;
use tictactoe_ui::host::Heard;

const TICK: f64 = 0.5;
const TICKS_OF_TROUBLE: usize = 2000;
const TICKS_TO_MEND: usize = 120;

struct Player {
    saved: Saved,
    line: Line,
    socket: Option<usize>,
    /// The server may still hold any of them.
    past_sockets: Vec<usize>,
    rounds_ended: u64,
    /// What they have asked for and the server has not yet granted.
    asked: Vec<Request>,
}

enum Parcel {
    Up(String),
    Down(Heard),
}

struct Simulation {
    server: PretendServer,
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
    fn new(secret: [u8; 16], opening: Option<Opening>) -> Self {
        let mut saved = Saved::default();
        saved.online.add(Ticket { opening, ..Ticket::to_join(code(), Secret::of(secret), None, 0) });
        Self {
            saved,
            line: Line::default(),
            socket: None,
            past_sockets: Vec::new(),
            rounds_ended: 0,
            asked: Vec::new(),
        }
    }

    fn ticket(&mut self) -> &mut Ticket {
        &mut self.saved.online.tickets[0]
    }

    fn ask(&mut self, act: Act) {
        if self.ticket().ask(act).is_ok() {
            let request = self.ticket().pending;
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
            self.work_line(who);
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

    fn work_line(&mut self, who: usize) {
        // The guest has no link until the room is there.
        if who == 1 && self.states.is_empty() {
            return;
        }
        let (player, address) = (&mut self.players[who], Address::parse("localhost").unwrap());
        for order in player.line.poll(&player.saved.online.tickets[0], &address, Some(&Name::default()), self.now).0 {
            // The server is not told of a socket that is given up, so late messages still reach it.
            match (order, self.players[who].socket) {
                (Order::Connect(url), _) => {
                    let socket = self.server.connect(url);
                    self.players[who].socket = Some(socket);
                    self.players[who].past_sockets.push(socket);
                }
                (Order::Send(text), Some(socket)) => self.post(who, socket, || Parcel::Up(text.clone())),
                _ => self.players[who].socket = None,
            }
        }
        while let Some((socket, heard)) =
            self.players[who].socket.and_then(|id| Some((id, self.server.next_heard(id)?)))
        {
            self.post(who, socket, || Parcel::Down(heard.clone()));
        }
    }

    fn deliver_to_server(&mut self, who: usize, socket: usize, text: &str) {
        self.server.send(socket, text);
        let Some(room) = self.server.tables.get(&code()).map(|table| table.room.clone()) else { return };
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

    fn deliver_to_player(&mut self, who: usize, heard: Heard) {
        let Player { saved, line, rounds_ended, .. } = &mut self.players[who];
        let ticket = &mut saved.online.tickets[0];
        let number = |ticket: &Ticket| ticket.sitting.as_ref().map(|sitting| sitting.room().number);
        let before = number(ticket);
        match heard {
            Heard::Closed(cause) => line.lose(cause, ticket, self.now),
            Heard::Text(text) => {
                let happenings = line.hear(&text, ticket, self.now);
                *rounds_ended += happenings.iter().filter(|it| matches!(it, Happening::Ended(_))).count() as u64;
            }
        }
        if let (None, Some(sitting)) = (before, &ticket.sitting) {
            *rounds_ended = sitting.room().rounds_finished();
        }
        assert!(number(ticket) >= before, "a confirmed change was lost");
        if let Some(sitting) = &ticket.sitting {
            assert_eq!(sitting.room(), &self.states[sitting.room().number as usize - 1]);
        }
    }

    fn play(&mut self, who: usize) {
        let player = &mut self.players[who];
        let moves = player.ticket().position().map(|position| position.legal_moves()).unwrap_or_default();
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
        if self.players[who].line.standing() == &Standing::Stopped(Trouble::Refused(Cause::Full)) {
            self.players[who].line = Line::default();
            self.players[1 - who].ask(Act::FreeSeat);
        }
    }

    fn upset(&mut self) {
        let is_seated = self.players.iter_mut().all(|player| player.ticket().sitting.is_some());
        match self.random.random_range(0..300) {
            who @ 0..2 => {
                let player = &mut self.players[who];
                player.saved = save::open(player.saved.to_text().as_bytes()).unwrap().saved;
                (player.line, player.socket) = (Line::default(), None);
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
        let opening = Opening { game: Game::NAMED[seed % Game::NAMED.len()], mark: Mark::BOTH[seed / 30] };
        let mut world = Simulation {
            server: PretendServer::default(),
            players: [Player::new([1; 16], Some(opening)), Player::new([200; 16], None)],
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
            assert!(player.line.is_connected() && player.ticket().pending.is_none(), "{:?}", player.line);
            assert_eq!(player.ticket().sitting.as_ref().unwrap().room(), room);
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
