//! Kills the real server 200 times while the game's own client plays through it, and checks every state that it
//! confirms against a record kept here.
//!
//! `cargo bench --bench room_kills [-- EXECUTABLE]`

#[path = "common/server.rs"]
mod server;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe::platform::sockets::Sockets;
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Act, Address, Code, ConnectionState, NewRoom, Room, RoomClient, SavedSeat, Secret};
use tictactoe_core::rules::{Cell, Game, Mark};
use tictactoe_core::session::Name;
use tictactoe_ui::host::SocketEvent;

use self::server::{Result, Server, folder_on_disk};

const KILLS: usize = 200;
const ROOMS: usize = 12;
/// The longest that a server runs once everyone is connected. Play then stays within the limit on an address's messages.
const LONGEST_LIFE: Duration = Duration::from_millis(60);
const PROXY: &[&str] = &["--proxy", "127.0.0.1"];
const PATIENCE: Duration = Duration::from_secs(30);

struct Player {
    seat: SavedSeat,
    client: RoomClient,
    sockets: Sockets,
}

struct Pair {
    players: [Player; 2],
    /// The moves that have been asked for in this round.
    moves: Vec<Cell>,
    /// Each seat, move and rematch that has been asked for makes one change.
    changes: u64,
    moves_in_all: u64,
}

impl Player {
    fn room(&self) -> Option<&Room> {
        self.seat.room_view.as_ref().map(|room_view| room_view.room())
    }

    fn listen(&mut self, now: f64) {
        while let Some((_, heard)) = self.sockets.next_event() {
            let confirmed = self.room().map(|room| room.number);
            match heard {
                SocketEvent::Text(text) => drop(self.client.on_message(&text, &mut self.seat, now)),
                SocketEvent::Closed(cause) => self.client.on_closed(cause, &self.seat, now),
            }
            assert!(self.room().map(|room| room.number) >= confirmed, "a confirmed change was lost");
            assert!(!matches!(self.client.state(), ConnectionState::Stopped(_)), "{:?}", self.client.state());
        }
    }

    fn speak(&mut self, address: &Address, now: f64) {
        for command in self.client.poll(&self.seat, address, Some(&Name::default()), now).0 {
            self.sockets.command(self.seat.code, command);
        }
    }
}

impl Pair {
    fn new(game: Game, random: &mut Random, wake: &mpsc::Sender<()>) -> Self {
        let code = Code::of(random.random());
        let players = [Some(NewRoom { game, mark: Mark::X }), None].map(|new_room| {
            let seat = SavedSeat { new_room, ..SavedSeat::to_join(code, Secret::of(random.random()), None, 0) };
            let wake = wake.clone();
            Player { seat, client: RoomClient::default(), sockets: Sockets::new(move || _ = wake.send(())) }
        });
        Self { players, moves: Vec::new(), changes: 2, moves_in_all: 0 }
    }

    /// The room, if both are connected, agree on it and wait for nothing.
    fn settled(&self) -> Option<&Room> {
        let [x, o] = &self.players;
        let is_idle = self.players.iter().all(|player| player.client.is_connected() && player.seat.pending.is_none());
        x.room().filter(|_| is_idle && x.room() == o.room())
    }

    fn check(&self) {
        if let Some(room) = self.settled() {
            assert_eq!((room.number, room.record.moves()), (self.changes, &self.moves[..]), "lost or doubled");
        }
    }

    fn play(&mut self, random: &mut Random) {
        let Some(room) = self.settled().cloned() else { return };
        let (mark, act) = match room.record.legal_moves().choose(random) {
            Some(&cell) => (room.record.turn(), Act::Move(cell)),
            None => (if room.wants_rematch(Mark::X) { Mark::O } else { Mark::X }, Act::Rematch),
        };
        self.players[mark.index()].seat.ask(act).expect("it is allowed");
        self.changes += 1;
        match (act, mark) {
            (Act::Move(cell), _) => {
                self.moves.push(cell);
                self.moves_in_all += 1;
            }
            (_, Mark::O) => self.moves.clear(),
            (_, Mark::X) => {}
        }
    }
}

struct Hall {
    pairs: Vec<Pair>,
    address: Address,
    random: Random,
    woken: mpsc::Receiver<()>,
    start: Instant,
}

impl Hall {
    fn turn(&mut self, plays: bool) {
        let _ = self.woken.recv_timeout(Duration::from_millis(1));
        let now = self.start.elapsed().as_secs_f64();
        for pair in &mut self.pairs {
            pair.players.iter_mut().for_each(|player| player.listen(now));
            pair.check();
            if plays {
                pair.play(&mut self.random);
            }
            let count = if pair.players[0].room().is_some() { 2 } else { 1 };
            pair.players[..count].iter_mut().for_each(|player| player.speak(&self.address, now));
        }
    }

    fn wait_until(&mut self, holds: fn(&Pair) -> bool) {
        let start = Instant::now();
        while !self.pairs.iter().all(holds) {
            assert!(start.elapsed() < PATIENCE, "the players never settled");
            self.turn(false);
        }
    }
}

fn main() -> Result {
    let (data, mut random, (wake, woken)) = (folder_on_disk()?, Random::seed_from_u64(1), mpsc::channel());
    let mut server = Server::of_the_game(data.path(), 0, PROXY)?;
    let pairs = Game::NAMED.into_iter().cycle().take(ROOMS).map(|game| Pair::new(game, &mut random, &wake)).collect();
    let mut hall = Hall { pairs, address: Address::of(server.address), random, woken, start: Instant::now() };
    let (mut unconfirmed, mut slowest_start) = (0, Duration::ZERO);
    for _ in 0..KILLS {
        hall.wait_until(|pair| pair.settled().is_some());
        let end = Instant::now() + hall.random.random_range(Duration::from_millis(1)..LONGEST_LIFE);
        while Instant::now() < end {
            hall.turn(true);
        }
        let port = server.address.port();
        drop(server);
        hall.wait_until(|pair| pair.players.iter().all(|player| !player.client.is_connected()));
        unconfirmed += hall.pairs.iter().flat_map(|pair| &pair.players).filter(|it| it.seat.pending.is_some()).count();
        let start = Instant::now();
        server = Server::of_the_game(data.path(), port, PROXY)?;
        slowest_start = slowest_start.max(start.elapsed());
    }
    hall.wait_until(|pair| pair.settled().is_some());
    let moves: u64 = hall.pairs.iter().map(|pair| pair.moves_in_all).sum();
    println!("{KILLS} kills during {moves} moves in {ROOMS} rooms: none was lost or doubled");
    println!("{unconfirmed} requests were on their way at a kill; the slowest restart took {slowest_start:.0?}");
    Ok(())
}
