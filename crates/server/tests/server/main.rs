//! The real server, on loopback, as a client with its own idea of the protocol meets it.

mod class;
mod limits;
mod rooms;
mod site;

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::{Value, json};
use tictactoe_core::room::LIFETIME;
use tictactoe_server::{Config, Server, Site};
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

/// It only ends a test that has hung.
const PATIENCE: Duration = Duration::from_secs(60);
const CODE: &str = "QK7M-RX4D";

struct Running {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

fn config(data: &Path) -> Config {
    Config::new(data.into(), Site::placeholder("No site".into()))
}

fn start(config: Config) -> Running {
    let (listener, server) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), Server::open(config).unwrap());
    let (address, (stop, stopped)) = (listener.local_addr().unwrap(), oneshot::channel());
    Running { address, running: Some((stop, thread::spawn(|| drop(server.run(listener, stopped).unwrap())))) }
}

/// The folder comes first, so that it is dropped last.
fn start_with(change: impl FnOnce(&mut Config)) -> (tempfile::TempDir, Running) {
    let data = tempfile::tempdir().unwrap();
    let mut config = config(data.path());
    change(&mut config);
    (data, start(config))
}

/// A data folder with a gzipped fixture as its database.
fn unpacked(fixture: &[u8]) -> tempfile::TempDir {
    let data = tempfile::tempdir().unwrap();
    let mut file = fs::File::create(data.path().join("rooms.redb")).unwrap();
    std::io::copy(&mut flate2::read::GzDecoder::new(fixture), &mut file).unwrap();
    data
}

impl Drop for Running {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        thread.join().unwrap();
    }
}

fn hello(who: u8, opens: bool) -> Value {
    let open = opens.then(|| json!({"game": "classic", "mark": "x"}));
    json!({"type": "hello", "version": 1, "secret": format!("{who:02x}").repeat(16), "name": "", "open": open})
}

impl Running {
    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The head, in lower case, and the body.
    fn http(&self, line: &str, headers: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (self.stream(), Vec::new());
        stream
            .write_all(format!("{line} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{headers}\r\n").as_bytes())
            .unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let body = answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap().to_lowercase(), body)
    }

    fn socket(&self, code: &str, forwarded_for: &str) -> Player {
        let mut request = format!("ws://{}/rooms/{code}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
        Player { socket: client(request, self.stream()).unwrap().0, latest: Value::Null }
    }

    /// With the server's first answer.
    fn enter_from(&self, forwarded_for: &str, code: &str, hello: Value) -> Player {
        let mut player = self.socket(code, forwarded_for);
        player.send(hello);
        player.until(|_| true);
        player
    }

    fn enter(&self, code: &str, hello: Value) -> Player {
        self.enter_from("", code, hello)
    }

    fn pair(&self) -> [Player; 2] {
        let (mut x, o) = (self.enter(CODE, hello(1, true)), self.enter(CODE, hello(2, false)));
        x.until(|state| state["friend_is_here"] == true);
        [x, o]
    }
}

struct Player {
    socket: WebSocket<TcpStream>,
    latest: Value,
}

impl Player {
    fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    fn until(&mut self, fits: impl Fn(&Value) -> bool) -> &Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                self.latest = serde_json::from_str(&text).unwrap();
                if fits(&self.latest) {
                    return &self.latest;
                }
            }
        }
    }

    fn refusal(&mut self) -> &Value {
        &self.until(|message| message["type"] == "refused")["cause"]
    }

    fn sees(&mut self, record: &str) {
        if self.latest["room"]["record"] != record {
            self.until(|state| state["room"]["record"] == record);
        }
    }

    fn ask(&mut self, act: Value) {
        self.send(json!({"type": "request", "after": self.latest["room"]["number"], "act": act}));
    }
}

/// Shows that they can still play.
fn play_two_moves([x, o]: &mut [Player; 2]) {
    x.ask(json!({"move": "b2"}));
    o.sees("classic b2");
    o.ask(json!({"move": "a1"}));
    x.sees("classic b2 a1");
    o.sees("classic b2 a1");
}
