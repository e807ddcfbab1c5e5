//! A server in memory, around the core's referee. It has no limits, and its disk never fails.

use std::collections::{BTreeMap, VecDeque};

use tictactoe_core::room::{Cause, Code, FromPlayer, FromServer, Table, Update};
use tictactoe_core::rules::Mark;
use tictactoe_ui::host::Heard;

#[derive(Default)]
pub struct PretendServer {
    pub tables: BTreeMap<Code, Table>,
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
    outbox: VecDeque<Heard>,
}

impl Socket {
    fn hang_up(&mut self) {
        self.code = None;
        self.outbox.push_back(Heard::Closed(None));
    }
}

impl PretendServer {
    pub fn connect(&mut self, url: String) -> usize {
        let mut socket = Socket { code: url.rsplit('/').next().and_then(Code::parse), ..Socket::default() };
        if self.is_down {
            socket.hang_up();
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

    pub fn next_heard(&mut self, id: usize) -> Option<Heard> {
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
            socket.hang_up();
        }
    }

    pub fn send(&mut self, id: usize, text: &str) {
        let Some(&Socket { code: Some(code), mark, .. }) = self.sockets.get(&id) else { return };
        let outcome = self.obey(code, mark, text);
        let socket = self.sockets.entry(id).or_default();
        match outcome {
            Ok(mark) => socket.mark = Some(mark),
            Err((cause, after)) => {
                socket.outbox.push_back(Heard::Text(FromServer::Refused { cause, after }.to_text()));
                if after.is_none() {
                    socket.hang_up();
                }
            }
        }
        self.announce(code);
    }

    fn obey(&mut self, code: Code, mark: Option<Mark>, text: &str) -> Result<Mark, (Cause, Option<u64>)> {
        let message = FromPlayer::parse(text).map_err(|cause| (cause, None))?;
        if let (FromPlayer::Hello(hello), None) = (&message, mark) {
            let is_here = |mark| self.is_here(code, mark);
            let admitted = Table::admit(self.tables.get(&code), hello, hello.secret.into(), is_here);
            let (table, mark) = admitted.map_err(|cause| (cause, None))?;
            self.tables.insert(code, table);
            return Ok(mark);
        }
        let friend_is_here = mark.is_some_and(|mark| self.is_here(code, mark.other()));
        let (table, mark) = self.tables.get_mut(&code).zip(mark).ok_or((Cause::BadMessage, None))?;
        match message {
            FromPlayer::Request(request) => {
                table.apply(mark, request, friend_is_here).map_err(|it| (it, Some(request.after)))?
            }
            FromPlayer::Name { name } => table.rename(mark, &name),
            FromPlayer::Hello(_) | FromPlayer::Sync => {}
        }
        Ok(mark)
    }

    fn is_here(&self, code: Code, mark: Mark) -> bool {
        self.sockets.values().any(|socket| (socket.code, socket.mark) == (Some(code), Some(mark)))
    }

    fn announce(&mut self, code: Code) {
        let Some(table) = self.tables.get(&code) else { return };
        for you in Mark::BOTH {
            let (room, friend_is_here) = (table.room.clone(), self.is_here(code, you.other()));
            let update =
                Update { you, room, friend_is_here, has_site: !self.lacks_site, address: None, can_free_seat: true };
            let text = FromServer::State(Box::new(update)).to_text();
            for socket in self.sockets.values_mut().filter(|it| (it.code, it.mark) == (Some(code), Some(you))) {
                socket.outbox.push_back(Heard::Text(text.clone()));
            }
        }
    }
}
