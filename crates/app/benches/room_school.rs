//! A school of 600 pupils plays from one address, against the real server with its usual limits. It counts refusals.
//!
//! `cargo bench --bench room_school [-- EXECUTABLE]`

#[path = "common/server.rs"]
mod server;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Act, Address, Cause, Code, FromPlayer, FromServer, Hello, NewRoom, Request, Secret};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::Name;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{WebSocketStream, client_async};

use self::server::{Result, Server, folder_on_disk};

const PAIRS: usize = 300;
const ARRIVING_WITHIN: Duration = Duration::from_secs(10);
/// As many as a browser opens to one server.
const CONNECTIONS_FOR_THE_PAGE: usize = 6;
const EXPIRED_SEATS: usize = 6;
const ROUNDS: usize = 3;
const TYPOS: usize = 2;
const THINKING: Duration = Duration::from_secs(1);
const TIE: [&str; 9] = ["a1", "b2", "c3", "b1", "b3", "a3", "c1", "c2", "a2"];
const PATIENCE: Duration = Duration::from_secs(120);

type Socket = WebSocketStream<TcpStream>;

struct Pair {
    server: SocketAddr,
    random: Random,
}

/// Reads until the room has reached this number, or the server refuses.
async fn hear(socket: &mut Socket, number: u64) -> Result<Option<Cause>> {
    loop {
        match FromServer::parse(socket.next().await.ok_or("the server hung up")??.to_text()?) {
            Some(FromServer::State(update)) if update.room.number >= number => return Ok(None),
            Some(FromServer::Refused { cause, .. }) => return Ok(Some(cause)),
            _ => {}
        }
    }
}

fn expect(answer: Option<Cause>, expected: Option<Cause>) -> Result {
    if answer == expected { Ok(()) } else { Err(format!("the server answered {answer:?}").into()) }
}

impl Pair {
    fn new_seat(&mut self, open: Option<NewRoom>) -> (Code, Hello) {
        let (secret, name) = (Secret::of(self.random.random()), Some(Name::default()));
        (Code::of(self.random.random()), Hello { open, ..Hello::new(secret, name) })
    }

    async fn enter(&self, code: Code, hello: &Hello, expected: Option<Cause>) -> Result<Socket> {
        let stream = TcpStream::connect(self.server).await?;
        let (mut socket, _) = client_async(Address::of(self.server).socket_of(code), stream).await?;
        socket.send(FromPlayer::Hello(hello.clone()).to_text().into()).await?;
        expect(hear(&mut socket, 0).await?, expected).map(|()| socket)
    }

    async fn miss(&mut self, is_returning: bool) -> Result {
        let (code, hello) = self.new_seat(None);
        self.enter(code, &Hello { is_returning, ..hello }, Some(Cause::NoRoom)).await.map(drop)
    }

    async fn attend(mut self) -> Result {
        sleep(ARRIVING_WITHIN.mul_f64(self.random.random())).await;
        let mut pages = Vec::new();
        for _ in 0..2 * CONNECTIONS_FOR_THE_PAGE {
            pages.push(TcpStream::connect(self.server).await?);
        }
        for _ in 0..2 * EXPIRED_SEATS {
            self.miss(true).await?;
        }
        for _ in 0..ROUNDS {
            self.play_in_a_new_room().await?;
        }
        Ok(())
    }

    async fn play_in_a_new_room(&mut self) -> Result {
        let new_room = Some(NewRoom { game: Game::CLASSIC, mark: Mark::X });
        let [(code, host), (unused_code, unused), (_, guest)] = [new_room, new_room, None].map(|it| self.new_seat(it));
        let _unused = self.enter(unused_code, &unused, None).await?;
        let mut before_reloading = vec![self.enter(code, &host, None).await?];
        for _ in 0..TYPOS {
            self.miss(false).await?;
        }
        before_reloading.push(self.enter(code, &guest, None).await?);
        let mut sockets = [self.enter(code, &host, None).await?, self.enter(code, &guest, None).await?];
        for (after, cell) in (2..).zip(TIE) {
            sleep(THINKING).await;
            let request = Request { after, act: Act::Move(cell.parse().map_err(|_| "not a cell")?) };
            sockets[0].send(FromPlayer::Request(request).to_text().into()).await?;
            for socket in &mut sockets {
                expect(hear(socket, after + 1).await?, None)?;
            }
            sockets.reverse();
        }
        Ok(())
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let data = folder_on_disk()?;
    let server = Server::of_the_game(data.path(), 0, &[])?;
    let pairs = (0..PAIRS).map(|seed| Pair { server: server.address, random: Random::seed_from_u64(seed as u64) });
    let mut failures = BTreeMap::<String, usize>::new();
    for failure in timeout(PATIENCE, join_all(pairs.map(Pair::attend))).await?.into_iter().filter_map(Result::err) {
        *failures.entry(failure.to_string()).or_default() += 1;
    }
    println!("{} of {PAIRS} pairs played all {ROUNDS} rounds", PAIRS - failures.values().sum::<usize>());
    if failures.is_empty() { Ok(()) } else { Err(format!("{failures:?}").into()) }
}
