//! Twenty classes of thirty play from one address, against the real server with its usual limits. Each device is the
//! game's own client. For comparison, as many boards are then played in rooms of their own.
//!
//! `cargo bench --bench classes [-- EXECUTABLE]`

#[expect(dead_code, reason = "here there is no relay")]
#[path = "room_load/players.rs"]
mod players;
#[path = "common/server.rs"]
mod server;

use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{
    Act, Address, ClassAct, Code, Membership, NewRoom, Role, Room, RoomClient, SavedSeat, Secret, SocketCommand,
};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::Name;
use tokio::net::TcpStream;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, timeout_at};
use tokio_tungstenite::client_async;

use self::players::{Pair, Peer, spread};
use self::server::{Result, Server, folder_on_disk};

const CLASSES: usize = 20;
const PUPILS: usize = 30;
/// On average, before each move.
const THINKING: Duration = Duration::from_secs(1);
const PLAYING: Duration = Duration::from_secs(90);
/// For the last moves to arrive.
const SETTLING: Duration = Duration::from_secs(3);

/// A move that the partner or the holder has yet to get.
struct Unheard {
    mover: Name,
    progress: (u64, usize),
    due: Instant,
    /// By the partner, and by the holder.
    is_heard: [bool; 2],
}

#[derive(Default)]
struct Log {
    unheard: Vec<Unheard>,
    /// From when each move was due until both had it, so a stall anywhere counts.
    delays: Vec<Duration>,
}

fn progress(room: &Room) -> (u64, usize) {
    (room.round_index(), room.record.moves().len())
}

impl Log {
    fn hear(&mut self, mover: &Name, room: &Room, is_holder: bool) {
        for unheard in self.unheard.iter_mut().filter(|it| it.mover == *mover && it.progress <= progress(room)) {
            unheard.is_heard[usize::from(is_holder)] = true;
        }
        self.delays.extend(self.unheard.extract_if(.., |it| it.is_heard == [true; 2]).map(|it| it.due.elapsed()));
    }
}

struct Device {
    seat: SavedSeat,
    client: RoomClient,
    name: Name,
    random: Random,
    moves_at: Option<Instant>,
    log: Rc<RefCell<Log>>,
}

impl Device {
    /// Notes the moves that it has heard of, and does whatever is next.
    fn act(&mut self, end: Instant) {
        let (Some(view), Some(class)) = (&self.client.class, &mut self.seat.class) else { return };
        let mut log = self.log.borrow_mut();
        for (board, id) in
            view.boards.iter().flat_map(|board| board.pupils.iter().flatten().map(move |&id| (board, id)))
        {
            view.pupil(id).into_iter().for_each(|pupil| log.hear(&pupil.name, &board.room, true));
        }
        if class.role == Role::Visitor {
            _ = class.ask(ClassAct::Join { name: self.name.clone(), face: None });
        } else if view.is_holder && view.pupils.len() == PUPILS && view.boards_in_play == 0 {
            _ = class.ask(ClassAct::Pair);
        }
        let Some(room) = self.seat.room_view.clone() else { return };
        room.friend().into_iter().for_each(|partner| log.hear(&partner.name, room.room(), false));
        let thinking = THINKING.mul_f64(self.random.random_range(0.5..1.5));
        self.moves_at =
            self.moves_at.or(self.seat.awaits_move().then(|| Instant::now() + thinking).filter(|&at| at < end));
        if let Some(due) = self.moves_at.take_if(|due| *due <= Instant::now())
            && let Some(&cell) = room.room().record.legal_moves().choose(&mut self.random)
        {
            _ = self.seat.ask(Act::Move(cell));
            let (round, moves) = progress(room.room());
            log.unheard.push(Unheard {
                mover: self.name.clone(),
                progress: (round, moves + 1),
                due,
                is_heard: [false; 2],
            });
        }
    }

    /// Any refusal, or a connection that ends, is a failure.
    async fn attend(mut self, server: SocketAddr, start: Instant) -> Result {
        let (address, end, stream) = (Address::of(server), start + PLAYING, TcpStream::connect(server).await?);
        stream.set_nodelay(true)?;
        let (mut socket, _) = client_async(address.socket_of(self.seat.code), stream).await?;
        while Instant::now() < end + SETTLING {
            self.act(end);
            let (commands, wait) =
                self.client.poll(&self.seat, &address, Some(&self.name), start.elapsed().as_secs_f64());
            for command in commands {
                match command {
                    SocketCommand::Send(text) => socket.send(text.into()).await?,
                    SocketCommand::Connect(_) => {}
                    SocketCommand::Close => return Err("the server did not answer".into()),
                }
            }
            let wakes_at = self.moves_at.unwrap_or(end + SETTLING).min(Instant::now() + Duration::from_secs_f64(wait));
            if let Ok(message) = timeout_at(wakes_at.into(), socket.next()).await {
                let message = message.ok_or("the server hung up")??;
                match message.to_text()? {
                    refusal if refusal.starts_with(r#"{"type":"refused""#) => return Err(refusal.into()),
                    "" => {}
                    text => drop(self.client.on_message(text, &mut self.seat, start.elapsed().as_secs_f64())),
                }
            }
        }
        Ok(())
    }
}

/// Half of the classes play the classic game, and the rest go through the named games.
async fn hold_class(number: usize, server: SocketAddr, start: Instant) -> Result<Vec<Duration>> {
    let (mut random, log) = (Random::seed_from_u64(number as u64), Rc::<RefCell<Log>>::default());
    let game = if number.is_multiple_of(2) { Game::CLASSIC } else { Game::NAMED[number / 2 % Game::NAMED.len()] };
    let (code, mut devices) = (Code::of(random.random()), Vec::new());
    for index in 0..=PUPILS {
        let mut seat = SavedSeat::to_join(code, Secret::of(random.random()), None, 0);
        if index == 0 {
            (seat.new_room, seat.class) = (Some(NewRoom { game, mark: Mark::X }), Some(Membership::of_holder()));
        }
        let (name, random) = (format!("Pupil number {index}").into(), Random::seed_from_u64(random.random()));
        let device = Device { seat, client: RoomClient::default(), name, random, moves_at: None, log: Rc::clone(&log) };
        devices.push(spawn_local(device.attend(server, start)));
        sleep(Duration::from_millis(if index == 0 { 1000 } else { 100 })).await;
    }
    try_join_all(devices).await?.into_iter().collect::<Result>()?;
    let Log { unheard, delays } = log.take();
    if unheard.is_empty() { Ok(delays) } else { Err(format!("{} moves never arrived", unheard.len()).into()) }
}

async fn play_in_a_room(number: usize, server: SocketAddr, start: Instant) -> Result<Vec<Duration>> {
    let pair = Pair::connect(server, Peer::Game, (1000 + number) as u32).await?;
    Ok(spawn_local(pair.play(start, THINKING, start + PLAYING / 3)).await??.1)
}

/// Gives the 99th percentile.
fn report(title: &str, delays: Vec<Vec<Duration>>) -> f64 {
    let (count, [median, high, worst]) = (delays.iter().flatten().count(), spread(delays.concat()));
    println!("{title}: {count} moves, median {median:.1} ms, 99th percentile {high:.1} ms, worst {worst:.0} ms");
    high
}

async fn compare() -> Result {
    let data = folder_on_disk()?;
    let (server, start) = (Server::of_the_game(data.path(), 0, &[])?, Instant::now());
    let delays = try_join_all((0..CLASSES).map(|number| hold_class(number, server.address, start))).await?;
    let in_class = report(&format!("{CLASSES} classes of {PUPILS}, refused nothing, to partner and holder"), delays);
    let (boards, start) = (CLASSES * PUPILS / 2, Instant::now() + Duration::from_secs(2));
    let delays = try_join_all((0..boards).map(|number| play_in_a_room(number, server.address, start))).await?;
    let alone = report(&format!("{boards} rooms, to the friend"), delays);
    println!("A class takes {:.1} times a room's 99th percentile", in_class / alone);
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result {
    rlimit::increase_nofile_limit(u64::MAX)?;
    LocalSet::new().run_until(compare()).await
}
