//! The least that a server could do, with the same libraries: it hands each message to both players of a room.

use std::collections::HashMap;
use std::net::Ipv4Addr;

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, accept_hdr_async_with_config};

use crate::players::small_buffers;
use crate::server::Result;

pub async fn serve() -> Result {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    println!("{}", listener.local_addr()?);
    let mut rooms: HashMap<String, watch::Sender<Message>> = HashMap::new();
    loop {
        let (stream, mut path) = (listener.accept().await?.0, String::new());
        stream.set_nodelay(true)?;
        let note_path = |request: &Request, response| {
            path = request.uri().path().into();
            Ok(response)
        };
        let socket = accept_hdr_async_with_config(stream, note_path, small_buffers()).await?;
        let room = rooms.entry(path).or_insert_with(|| watch::Sender::new("state".into()));
        tokio::spawn(relay(socket, room.clone()));
    }
}

async fn relay(mut socket: WebSocketStream<TcpStream>, room: watch::Sender<Message>) -> std::result::Result<(), Error> {
    let mut latest = room.subscribe();
    latest.mark_changed();
    loop {
        tokio::select! {
            _ = latest.changed() => {
                let message = latest.borrow().clone();
                socket.send(message).await?;
            }
            message = socket.next() => drop(room.send_replace(message.ok_or(Error::ConnectionClosed)??)),
        }
    }
}
