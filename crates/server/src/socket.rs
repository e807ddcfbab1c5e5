//! One player's WebSocket, from its hello to its end.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use governor::DefaultDirectRateLimiter;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tictactoe_core::room::{Cause, Code, FromPlayer, FromServer, LONGEST_REQUEST, LONGEST_STATE, Response};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::Server;
use crate::limits::{Client, Held};
use crate::rooms::Connection;

/// The time allowed for a refusal to be read. Closing with unread input would reset the connection, and lose it.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const MOST_UNSENT_BYTES: usize = 2 * LONGEST_STATE;

enum End {
    Gone,
    Refused(Cause),
}

impl From<Cause> for End {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause)
    }
}

struct Socket<'a> {
    server: &'a Server,
    stream: WebSocketStream<TokioIo<Upgraded>>,
    client: Client,
    meter: DefaultDirectRateLimiter,
    heard_at: Instant,
}

pub async fn serve(server: &Server, upgraded: Upgraded, code: Code, client: Client) {
    let config = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(MOST_UNSENT_BYTES)
        .max_message_size(Some(LONGEST_REQUEST))
        .max_frame_size(Some(LONGEST_REQUEST));
    let stream = WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await;
    let mut socket =
        Socket { server, stream, client, meter: server.limiter.socket_rate_limiter(), heard_at: Instant::now() };
    if let Err(End::Refused(cause)) = socket.exchange_messages(code).await {
        server.limiter.report_refusal(client, cause);
        // The player may have gone already.
        let _ = timeout(CLOSE_TIMEOUT, Box::pin(socket.refuse(cause))).await;
    }
}

impl Socket<'_> {
    fn heartbeat(&self) -> Duration {
        self.server.config.limits.heartbeat
    }

    async fn exchange_messages(&mut self, code: Code) -> Result<Infallible, End> {
        let server = self.server;
        let _permit = server.limiter.hold(Held::Socket(self.client)).ok_or(Cause::TooManyConnections)?;
        let FromPlayer::Hello(hello) = timeout(self.heartbeat(), self.read()).await.map_err(|_| End::Gone)?? else {
            return Err(Cause::BadMessage.into());
        };
        let mut connection = Box::pin(Connection::take(server, code, &hello, self.client)).await?;
        let mut pulse = interval_at(Instant::now() + self.heartbeat(), self.heartbeat());
        pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                () = connection.changed() => self.tell_news(&mut connection).await?,
                _ = pulse.tick() => self.ping().await?,
                message = self.read() => self.obey(message?, &mut connection).await?,
            }
        }
    }

    async fn read(&mut self) -> Result<FromPlayer, End> {
        loop {
            let message = match self.stream.next().await {
                Some(Ok(message)) => message,
                Some(Err(Error::Capacity(_))) => return Err(Cause::TooLarge.into()),
                Some(Err(Error::Utf8(_))) => return Err(Cause::BadMessage.into()),
                Some(Err(_)) | None => return Err(End::Gone),
            };
            self.heard_at = Instant::now();
            self.server.limiter.count_message(self.client, &self.meter)?;
            match message {
                Message::Text(text) => return Ok(FromPlayer::parse(&text)?),
                Message::Binary(_) => return Err(Cause::BadMessage.into()),
                // The library answers these itself.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) | Message::Frame(_) => {}
            }
        }
    }

    async fn obey(&mut self, message: FromPlayer, connection: &mut Connection) -> Result<(), End> {
        match connection.receive(self.server, message).await? {
            Response::None | Response::Delete => return Ok(()),
            Response::PassOn(reaction) => {
                connection.pass_on(reaction);
                return Ok(());
            }
            Response::State => {}
            Response::Refusal(refusal) => self.tell(refusal).await?,
        }
        connection.repeat_state();
        Ok(())
    }

    async fn tell_news(&mut self, connection: &mut Connection) -> Result<(), End> {
        if let Some(state) = connection.take_state(self.server)? {
            self.tell(state).await?;
        }
        match connection.take_reaction() {
            Some(reaction) => self.tell(reaction).await,
            None => Ok(()),
        }
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.heard_at.elapsed() > 2 * self.heartbeat() {
            return Err(End::Gone);
        }
        self.send(Message::Ping(Default::default())).await
    }

    async fn tell(&mut self, message: FromServer) -> Result<(), End> {
        self.send(Message::text(message.to_text())).await
    }

    /// Nothing is read or queued meanwhile, so a player who stops reading holds one message, and is soon dropped.
    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(self.heartbeat(), self.stream.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn refuse(&mut self, cause: Cause) -> Result<(), End> {
        self.tell(FromServer::Refused { cause, after: None }).await?;
        self.send(Message::Close(None)).await?;
        tokio::io::copy(self.stream.get_mut(), &mut tokio::io::sink()).await.map(drop).map_err(|_| End::Gone)
    }
}
