//! The WebSockets of a window or a terminal. Each has a thread, so nothing runs until a room is connected.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tictactoe_core::room::{Code, LONGEST_STATE, Order};
use tictactoe_ui::host::Heard;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// The line gives up sooner. This only ends the thread.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_UNHEARD: usize = 16;
const LONGEST_CAUSE: usize = 120;

type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Sockets {
    open: BTreeMap<Code, Handle>,
    wake: Wake,
}

/// When it is dropped, the socket sends what is waiting and closes.
struct Handle {
    outgoing: mpsc::UnboundedSender<String>,
    heard: mpsc::Receiver<Heard>,
}

struct Socket {
    outgoing: mpsc::UnboundedReceiver<String>,
    heard: mpsc::Sender<Heard>,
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
        Self { open: BTreeMap::new(), wake: Arc::new(wake) }
    }

    pub fn order(&mut self, code: Code, order: Order) {
        match order {
            Order::Connect(url) => drop(self.open.insert(code, self.connect(url))),
            // A socket that has closed says so itself.
            Order::Send(text) => drop(self.open.get(&code).map(|handle| handle.outgoing.send(text))),
            Order::Close => drop(self.open.remove(&code)),
        }
    }

    pub fn next_heard(&mut self) -> Option<(Code, Heard)> {
        self.open.iter_mut().find_map(|(&code, handle)| Some((code, handle.heard.try_recv().ok()?)))
    }

    fn connect(&self, url: String) -> Handle {
        let ((outgoing, waiting), (told, heard)) = (mpsc::unbounded_channel(), mpsc::channel(MOST_UNHEARD));
        let socket = Socket { outgoing: waiting, heard: told, wake: Arc::clone(&self.wake) };
        // With no thread or runtime to be had there is no answer, and the line tries again.
        let _ = thread::Builder::new().name("room".into()).spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().map(|it| it.block_on(socket.run(url)))
        });
        Handle { outgoing, heard }
    }
}

impl Socket {
    async fn run(mut self, url: String) {
        let cause = self.converse(url).await.err().and_then(|error| cause(&error));
        self.tell(Heard::Closed(cause)).await;
    }

    async fn tell(&self, heard: Heard) {
        if self.heard.send(heard).await.is_ok() {
            (self.wake)();
        }
    }

    async fn converse(&mut self, url: String) -> Result<(), Error> {
        let longest = Some(LONGEST_STATE);
        let config =
            WebSocketConfig::default().read_buffer_size(4096).max_message_size(longest).max_frame_size(longest);
        let (mut stream, _) = tokio::select! {
            connected = tokio_tungstenite::connect_async_with_config(url, Some(config), true) => connected?,
            () = self.heard.closed() => return Ok(()),
        };
        loop {
            tokio::select! {
                biased;
                text = self.outgoing.recv() => {
                    let is_last = text.is_none();
                    let sent = timeout(PATIENCE, stream.send(text.map_or(Message::Close(None), Message::text))).await;
                    sent.map_err(|_| Error::ConnectionClosed)??;
                    if is_last {
                        // Closing on unread input would reset the connection, and could lose the last request.
                        return timeout(PATIENCE, stream.count()).await.map(drop).map_err(|_| Error::ConnectionClosed);
                    }
                }
                message = stream.next() => match message.ok_or(Error::ConnectionClosed)?? {
                    Message::Text(text) => self.tell(Heard::Text(text.as_str().into())).await,
                    Message::Close(_) => return Ok(()),
                    _ => {}
                },
            }
        }
    }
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
