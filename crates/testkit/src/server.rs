//! Sockets in memory around the core's `Referee`, which the real server also uses. It has no limits and no disk.

use std::collections::{BTreeMap, VecDeque};

use tictactoe_core::room::{Cause, Code, FromPlayer, FromServer, Referee, Response};
use tictactoe_core::rules::Mark;
use tictactoe_ui::host::SocketEvent;

#[derive(Default)]
pub struct FakeServer {
    pub referees: BTreeMap<Code, Referee>,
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
    mark: Option<Mark>,
    outbox: VecDeque<SocketEvent>,
}

impl Socket {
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
        let Some(&Socket { code: Some(code), mark, .. }) = self.sockets.get(&id) else { return };
        let outcome = self.receive(code, mark, text);
        let socket = self.sockets.entry(id).or_default();
        match outcome {
            Ok((_, Response::Refusal(refusal))) => socket.outbox.push_back(SocketEvent::Text(refusal.to_text())),
            Ok((mark, Response::PassOn(reaction))) => {
                let text = FromServer::Reaction { reaction: Some(reaction) }.to_text();
                let friends =
                    self.sockets.values_mut().filter(|it| (it.code, it.mark) == (Some(code), Some(mark.other())));
                friends.for_each(|socket| socket.outbox.push_back(SocketEvent::Text(text.clone())));
            }
            Ok((mark, _)) => socket.mark = Some(mark),
            Err(cause) => {
                socket.outbox.push_back(SocketEvent::Text(FromServer::Refused { cause, after: None }.to_text()));
                socket.disconnect_client();
            }
        }
        self.announce(code);
    }

    fn receive(&mut self, code: Code, mark: Option<Mark>, text: &str) -> Result<(Mark, Response), Cause> {
        match (FromPlayer::parse(text)?, mark) {
            (message, Some(mark)) => {
                let friend_is_here = self.is_here(code, mark.other());
                let referee = self.referees.get_mut(&code).ok_or(Cause::NoRoom)?;
                Ok((mark, referee.receive(mark, message, friend_is_here)))
            }
            (FromPlayer::Hello(hello), None) => {
                let is_here = |mark| self.is_here(code, mark);
                let (referee, mark) = Referee::admit(self.referees.get(&code), &hello, hello.secret.into(), is_here)?;
                self.referees.insert(code, referee);
                Ok((mark, Response::State))
            }
            (_, None) => Err(Cause::BadMessage),
        }
    }

    fn is_here(&self, code: Code, mark: Mark) -> bool {
        self.sockets.values().any(|socket| (socket.code, socket.mark) == (Some(code), Some(mark)))
    }

    fn announce(&mut self, code: Code) {
        let Some(referee) = self.referees.get(&code) else { return };
        for you in Mark::BOTH {
            let text = referee.state_for(you, self.is_here(code, you.other()), !self.lacks_site, None).to_text();
            for socket in self.sockets.values_mut().filter(|it| (it.code, it.mark) == (Some(code), Some(you))) {
                socket.outbox.push_back(SocketEvent::Text(text.clone()));
            }
        }
    }
}
