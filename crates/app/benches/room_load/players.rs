//! The two players of one room, who make random moves at random times.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Act, Code, FromPlayer, Hello, NewRoom, Request, Secret};
use tictactoe_core::rules::{Game, Mark, Outcome, Position};
use tokio::net::TcpStream;
use tokio::time::{timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::server::Result;

const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Game,
    Relay,
}

pub struct Pair {
    sockets: [WebSocketStream<TcpStream>; 2],
    peer: Peer,
    position: Position,
    /// Of the room's latest state.
    number: u64,
    random: Random,
}

/// The median, the 99th percentile and the worst, in milliseconds.
pub fn spread(mut times: Vec<Duration>) -> [f64; 3] {
    times.sort();
    [times.len() / 2, times.len() * 99 / 100, times.len() - 1].map(|rank| times[rank].as_secs_f64() * 1000.0)
}

pub fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0))
}

/// Reads until a message has this in it. Parsing each in full would load this process more than the server.
async fn hear(socket: &mut WebSocketStream<TcpStream>, part: &str) -> Result {
    loop {
        match timeout(PATIENCE, socket.next()).await?.ok_or("the server hung up")?? {
            Message::Text(text) if text.contains(part) => return Ok(()),
            Message::Text(text) if text.contains(r#""refused""#) => return Err(text.as_str().into()),
            _ => {}
        }
    }
}

impl Pair {
    /// Each room is behind the proxy at an address of its own, so the usual limits hold.
    pub async fn connect(server: SocketAddr, peer: Peer, number: u32) -> Result<Self> {
        let mut random = Random::seed_from_u64(number.into());
        let (code, game) = (Code::of(random.random()), Game::NAMED[number as usize % Game::NAMED.len()]);
        let mut sit = async |open: Option<NewRoom>| -> Result<_> {
            let mut request = format!("ws://{server}/rooms/{code}").into_client_request()?;
            request.headers_mut().insert("x-forwarded-for", Ipv4Addr::from(10 << 24 | number).to_string().parse()?);
            let stream = TcpStream::connect(server).await?;
            stream.set_nodelay(true)?;
            let (mut socket, _) = client_async_with_config(request, stream, small_buffers()).await?;
            let (secret, name) = (Secret::of(random.random()), Some(format!("Player {number}").into()));
            if peer == Peer::Game {
                let hello = Hello { open, ..Hello::new(secret, name) };
                socket.send(FromPlayer::Hello(hello).to_text().into()).await?;
            }
            hear(&mut socket, "state").await?;
            Ok(socket)
        };
        let sockets = [sit(Some(NewRoom { game, mark: Mark::X })).await?, sit(None).await?];
        Ok(Self { sockets, peer, position: Position::new(game, Mark::X), number: 2, random })
    }

    /// Returns when the friend has it.
    async fn ask(&mut self, mark: Mark, act: Act) -> Result {
        let (own, request) = (mark.index(), FromPlayer::Request(Request { after: self.number, act }));
        self.sockets[own].send(request.to_text().into()).await?;
        self.number += 1;
        let sign = if self.peer == Peer::Game { format!(r#""number":{},"#, self.number) } else { request.to_text() };
        hear(&mut self.sockets[1 - own], &sign).await
    }

    pub async fn make_a_move(&mut self) -> Result {
        let cell = *self.position.legal_moves().choose(&mut self.random).ok_or("the round is over")?;
        self.ask(self.position.turn(), Act::Move(cell)).await?;
        self.position.play(cell).map_err(|_| "an illegal move".into())
    }

    /// Gives the time from when each move was due until the friend had it, so a stall anywhere counts.
    pub async fn play(mut self, start: Instant, pause: Duration, end: Instant) -> Result<(Self, Vec<Duration>)> {
        let (mut due, mut delays) = (start + pause.mul_f64(self.random.random()), Vec::new());
        while due < end {
            self.idle_until(due).await?;
            self.make_a_move().await?;
            delays.push(due.elapsed());
            if let Some(outcome) = self.position.outcome() {
                self.start_again(outcome).await?;
            }
            due += pause.mul_f64(self.random.random_range(0.5..1.5));
        }
        Ok((self, delays))
    }

    /// It goes on reading, which answers the server's pings.
    async fn idle_until(&mut self, moment: Instant) -> Result {
        let [x, o] = &mut self.sockets;
        let reading = async { tokio::try_join!(hear(x, "never"), hear(o, "never")).map(drop) };
        timeout_at(moment.into(), reading).await.unwrap_or(Ok(()))
    }

    async fn start_again(&mut self, outcome: Outcome) -> Result {
        for mark in Mark::BOTH {
            self.ask(mark, Act::Rematch).await?;
        }
        self.position = Position::new(self.position.game(), outcome.winner().unwrap_or(self.position.first()).other());
        Ok(())
    }
}
