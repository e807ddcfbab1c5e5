//! The WebSockets of a window or a terminal. Each has a thread, so nothing runs until a room is connected.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::IpAddr;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::Tunnel;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use tictactoe_core::room::{Address, Code, LONGEST_STATE, SocketCommand};
use tictactoe_ui::host::SocketEvent;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::http::Uri;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tower_service::Service;

/// The room's client times out sooner. This only ends the thread.
const THREAD_TIMEOUT: Duration = Duration::from_secs(10);
const MOST_UNHEARD: usize = 16;
const LONGEST_CAUSE: usize = 120;
/// The endings of names that mean something only on this machine or its own network.
const LOCAL_DOMAINS: [&str; 5] = [".localhost", ".local", ".lan", ".home.arpa", ".internal"];

type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Sockets {
    /// The window's own, while it hosts. Whatever its address, it is reached with no proxy.
    pub own_server: Option<Address>,
    open: BTreeMap<Code, Handle>,
    wake: Wake,
}

/// When it is dropped, the socket sends what is waiting and closes.
struct Handle {
    outgoing: mpsc::UnboundedSender<String>,
    heard: mpsc::Receiver<SocketEvent>,
}

struct Socket {
    outgoing: mpsc::UnboundedReceiver<String>,
    heard: mpsc::Sender<SocketEvent>,
    proxies: Matcher,
    wake: Wake,
}

pub fn random() -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

/// The server that the player has set.
pub fn configured_server() -> Option<String> {
    Some(std::env::var_os("TICTACTOE_SERVER")?.to_string_lossy().into_owned()).filter(|text| !text.trim().is_empty())
}

impl Sockets {
    /// Calls `wake` whenever there is something to hear.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { own_server: None, open: BTreeMap::new(), wake: Arc::new(wake) }
    }

    pub fn command(&mut self, code: Code, command: SocketCommand) {
        match command {
            SocketCommand::Connect(url) => drop(self.open.insert(code, self.connect(code, url))),
            // A send to a closed socket is ignored, since its thread reports the closing.
            SocketCommand::Send(text) => drop(self.open.get(&code).map(|handle| handle.outgoing.send(text))),
            SocketCommand::Close => drop(self.open.remove(&code)),
        }
    }

    pub fn next_event(&mut self) -> Option<(Code, SocketEvent)> {
        self.open.iter_mut().find_map(|(&code, handle)| Some((code, handle.heard.try_recv().ok()?)))
    }

    fn connect(&self, code: Code, url: String) -> Handle {
        let is_own = self.own_server.as_ref().is_some_and(|server| server.socket_of(code) == url);
        let proxies = if is_own { Matcher::builder().build() } else { Matcher::from_env() };
        let ((outgoing, waiting), (told, heard)) = (mpsc::unbounded_channel(), mpsc::channel(MOST_UNHEARD));
        let socket = Socket { outgoing: waiting, heard: told, proxies, wake: Arc::clone(&self.wake) };
        // If the thread cannot start, the room's client times out and tries again.
        let _ = thread::Builder::new().name("room".into()).spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().map(|it| it.block_on(socket.run(url)))
        });
        Handle { outgoing, heard }
    }
}

impl Socket {
    async fn run(mut self, url: String) {
        let cause = self.exchange_messages(url).await.err().and_then(|error| cause(&error));
        self.tell(SocketEvent::Closed(cause)).await;
    }

    async fn tell(&self, heard: SocketEvent) {
        if self.heard.send(heard).await.is_ok() {
            (self.wake)();
        }
    }

    async fn exchange_messages(&mut self, url: String) -> Result<(), Error> {
        let longest = Some(LONGEST_STATE);
        let config =
            WebSocketConfig::default().read_buffer_size(4096).max_message_size(longest).max_frame_size(longest);
        let connecting = async {
            let stream = dial(url.replacen("ws", "http", 1).parse()?, &self.proxies).await?;
            tokio_tungstenite::client_async_tls_with_config(url, stream, Some(config), None).await
        };
        let (mut stream, _) = tokio::select! {
            connected = connecting => connected?,
            () = self.heard.closed() => return Ok(()),
        };
        loop {
            tokio::select! {
                biased;
                text = self.outgoing.recv() => {
                    let is_last = text.is_none();
                    let sent = timeout(THREAD_TIMEOUT, stream.send(text.map_or(Message::Close(None), Message::text))).await;
                    sent.map_err(|_| Error::ConnectionClosed)??;
                    if is_last {
                        // Closing on unread input would reset the connection, and could lose the last request.
                        return timeout(THREAD_TIMEOUT, stream.count()).await.map(drop).map_err(|_| Error::ConnectionClosed);
                    }
                }
                message = stream.next() => match message.ok_or(Error::ConnectionClosed)?? {
                    Message::Text(text) => self.tell(SocketEvent::Text(text.as_str().into())).await,
                    Message::Close(_) => return Ok(()),
                    _ => {}
                },
            }
        }
    }
}

/// The connector tries IPv6 and IPv4 side by side, so a network on which one is broken costs only a moment.
async fn dial(server: Uri, proxies: &Matcher) -> io::Result<TcpStream> {
    let mut connector = HttpConnector::new();
    connector.enforce_http(false);
    connector.set_nodelay(true);
    let Some(proxy) = proxy_for(&server, proxies) else {
        return Ok(connector.call(server).await.map_err(io::Error::other)?.into_inner());
    };
    let mut tunnel = Tunnel::new(proxy.uri().clone(), connector);
    if let Some(credentials) = proxy.basic_auth() {
        tunnel = tunnel.with_auth(credentials.clone());
    }
    let refusal = |error| io::Error::new(ErrorKind::InvalidData, format!("HTTP proxy: {error}"));
    Ok(tunnel.call(server).await.map_err(refusal)?.into_inner())
}

/// Only a plain HTTP proxy is used, and never for a server nearby, which it could not reach.
fn proxy_for(server: &Uri, proxies: &Matcher) -> Option<Intercept> {
    let host = server.host()?.trim_matches(['[', ']', '.']);
    let is_local = match host.parse().map(|address: IpAddr| address.to_canonical()) {
        Ok(address) if address.is_loopback() || address.is_unspecified() => true,
        Ok(IpAddr::V4(address)) => address.is_private() || address.is_link_local(),
        Ok(IpAddr::V6(address)) => address.is_unique_local() || address.is_unicast_link_local(),
        // The system reads 127.1 as 127.0.0.1.
        Err(_) if host.starts_with("127.") => true,
        Err(_) => !host.contains('.') || LOCAL_DOMAINS.iter().any(|domain| host.ends_with(domain)),
    };
    proxies.intercept(server).filter(|proxy| !is_local && proxy.uri().scheme_str() == Some("http"))
}

/// Only a cause that someone could act on, such as a bad certificate. A server may have chosen some of its words.
fn cause(error: &Error) -> Option<String> {
    let words = match error {
        Error::Io(error) if error.kind() == ErrorKind::InvalidData => error.to_string(),
        Error::Tls(error) => error.to_string(),
        Error::Http(response) => format!("HTTP {}", response.status()),
        _ => return None,
    };
    Some(words.chars().filter(|c| !c.is_control()).take(LONGEST_CAUSE).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_is_only_for_servers_that_are_far_away() {
        let is_used = |proxy: &str, host: &str| {
            let proxies = Matcher::builder().all(proxy).no("school.example").build();
            proxy_for(&format!("http://{host}:7373/").parse().unwrap(), &proxies).is_some()
        };
        for host in ["example.org", "192.0.2.1", "[2001:db8::1]", "local.example", "example.plan"] {
            assert!(is_used("127.0.0.1:1", host) && !is_used("socks5://127.0.0.1:1", host), "{host}");
        }
        let numbers = "127.0.0.1 0.0.0.0 [::1] 192.168.1.5 10.0.0.2 172.16.0.1 169.254.3.4 [fd00::1] [::ffff:10.0.0.2]";
        for host in numbers.split(' ').chain(["127.1", "localhost", "attic", "attic.local.", "rooms.school.example"]) {
            assert!(!is_used("127.0.0.1:1", host), "{host}");
        }
    }
}
