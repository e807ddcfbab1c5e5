//! Sockets in memory around the core's referees, which the real server also uses. It has no limits and no disk.

use std::collections::{BTreeMap, VecDeque};

use tictactoe_core::room::{Cause, Code, FromPlayer, FromServer, Response, Room, RoomOrClass, SecretHash};
use tictactoe_ui::host::SocketEvent;

#[derive(Default)]
pub struct FakeServer {
    pub stored: BTreeMap<Code, RoomOrClass>,
    pub is_down: bool,
    pub lacks_site: bool,
    /// Every address that has been connected to, in order.
    pub calls: Vec<String>,
    /// How many random numbers its players have drawn.
    pub draws: u64,
    sockets: BTreeMap<usize, Socket>,
}

#[derive(Default)]
struct Socket {
    /// None once it has been closed.
    code: Option<Code>,
    key: Option<SecretHash>,
    outbox: VecDeque<SocketEvent>,
}

impl Socket {
    fn refuse(&mut self, cause: Cause) {
        self.outbox.push_back(SocketEvent::Text(FromServer::Refused { cause, after: None }.to_text()));
        self.disconnect_client();
    }

    fn disconnect_client(&mut self) {
        self.code = None;
        self.outbox.push_back(SocketEvent::Closed(None));
    }
}

impl FakeServer {
    pub fn connect(&mut self, url: String) -> usize {
        let mut socket = Socket { code: url.rsplit('/').next().and_then(Code::parse), ..Socket::default() };
        if self.is_down {
            socket.disconnect_client();
        }
        self.calls.push(url);
        self.sockets.insert(self.calls.len(), socket);
        self.calls.len()
    }

    pub fn close(&mut self, id: usize) {
        if let Some(code) = self.sockets.remove(&id).and_then(|socket| socket.code) {
            self.announce(code);
        }
    }

    pub fn next_event(&mut self, id: usize) -> Option<SocketEvent> {
        self.sockets.get_mut(&id)?.outbox.pop_front()
    }

    pub fn has_news(&self, id: usize) -> bool {
        self.sockets.get(&id).is_some_and(|socket| !socket.outbox.is_empty())
    }

    /// It keeps only its rooms, and stays down until it is told otherwise.
    pub fn kill(&mut self) {
        self.is_down = true;
        for socket in self.sockets.values_mut() {
            socket.outbox.clear();
            socket.disconnect_client();
        }
    }

    pub fn send(&mut self, id: usize, text: &str) {
        let Some(Socket { code: Some(code), key, .. }) = self.sockets.get(&id) else { return };
        let (code, key) = (*code, key.clone());
        let outcome = self.receive(code, key, text);
        let socket = self.sockets.entry(id).or_default();
        match outcome {
            Ok((_, Response::Refusal(refusal))) => socket.outbox.push_back(SocketEvent::Text(refusal.to_text())),
            Ok((key, Response::PassOn(reaction))) => {
                let text = FromServer::Reaction { reaction: Some(reaction) }.to_text();
                let is_friend =
                    |it: &&mut Socket| it.code == Some(code) && it.key.as_ref().is_some_and(|it| *it != key);
                let friends = self.sockets.values_mut().filter(is_friend);
                friends.for_each(|socket| socket.outbox.push_back(SocketEvent::Text(text.clone())));
            }
            Ok((_, Response::Delete)) => drop(self.stored.remove(&code)),
            Ok((key, _)) => socket.key = Some(key),
            Err(cause) => socket.refuse(cause),
        }
        self.announce(code);
    }

    fn receive(&mut self, code: Code, key: Option<SecretHash>, text: &str) -> Result<(SecretHash, Response), Cause> {
        let present = self.present(code);
        match (FromPlayer::parse(text)?, key) {
            (message, Some(key)) => {
                let response = self.stored.get_mut(&code).ok_or(Cause::NoRoom)?.receive(&key, message, &present)?;
                Ok((key, response))
            }
            (FromPlayer::Hello(hello), None) => {
                let key = SecretHash::from(hello.secret);
                self.stored.insert(code, RoomOrClass::admit(self.stored.get(&code), &hello, key.clone(), &present)?);
                Ok((key, Response::State))
            }
            (_, None) => Err(Cause::BadMessage),
        }
    }

    pub fn room(&self, code: Code) -> Option<&Room> {
        let RoomOrClass::Room(referee) = self.stored.get(&code)? else { return None };
        Some(&referee.room)
    }

    fn present(&self, code: Code) -> Vec<SecretHash> {
        self.sockets.values().filter(|socket| socket.code == Some(code)).filter_map(|it| it.key.clone()).collect()
    }

    fn announce(&mut self, code: Code) {
        let (present, stored) = (self.present(code), self.stored.get(&code).ok_or(Cause::NoRoom));
        for socket in self.sockets.values_mut().filter(|socket| socket.code == Some(code)) {
            let Some(key) = &socket.key else { continue };
            match stored.and_then(|it| it.state_for(key, &present, !self.lacks_site, None)) {
                Ok(state) => socket.outbox.push_back(SocketEvent::Text(state.to_text())),
                Err(cause) => socket.refuse(cause),
            }
        }
    }
}
