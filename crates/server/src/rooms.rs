//! The rooms that someone is connected to. The others are only on disk, so memory follows the players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Instant;

use sha2::{Digest, Sha256};
use tictactoe_core::room::{
    Cause, Code, FromPlayer, FromServer, Hello, Reaction, Referee, Response, Secret, SecretHash,
};
use tictactoe_core::rules::Mark;
use tokio::sync::watch;

use crate::Server;
use crate::limits::Client;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<Code, Weak<LiveRoom>>>);

struct LiveRoom {
    code: Code,
    rooms: Arc<Rooms>,
    /// Held from reading the room until its change is on disk.
    turn: tokio::sync::Mutex<()>,
    /// It holds only the latest state, so a player who reads slowly skips some and costs nothing.
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    /// As it is on disk.
    referee: Option<Referee>,
    /// X's, then O's.
    sockets: [usize; 2],
    /// X's latest, then O's.
    reactions: [Option<(Reaction, Instant)>; 2],
}

impl State {
    fn is_here(&self, mark: Mark) -> bool {
        self.sockets[mark.index()] > 0
    }

    fn sockets_of(&mut self, mark: Mark) -> &mut usize {
        &mut self.sockets[mark.index()]
    }
}

impl Rooms {
    fn enter(self: &Arc<Self>, code: Code) -> Arc<LiveRoom> {
        let mut rooms = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        rooms.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (turn, state) = Default::default();
            let live = Arc::new(LiveRoom { code, rooms: Arc::clone(self), turn, state });
            rooms.insert(code, Arc::downgrade(&live));
            live
        })
    }
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        let mut rooms = self.rooms.0.lock().unwrap_or_else(PoisonError::into_inner);
        if rooms.get(&self.code).is_some_and(|live| live.strong_count() == 0) {
            rooms.remove(&self.code);
        }
    }
}

impl LiveRoom {
    /// Nobody hears of a change before it is on disk.
    async fn commit(&self, server: &Server, referee: Referee) -> Result<(), Cause> {
        if self.state.borrow().referee.as_ref() != Some(&referee) {
            server.store.save(self.code, &referee).await?;
            self.state.send_modify(|state| state.referee = Some(referee));
        }
        Ok(())
    }
}

/// A secret is random and long, so one plain hash is enough.
fn key_of(secret: Secret) -> SecretHash {
    Sha256::digest(secret.bytes()).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// One socket's seat in a room. The player counts as present until it is dropped.
pub struct Connection {
    live: Arc<LiveRoom>,
    mark: Mark,
    changes: watch::Receiver<State>,
    /// When the friend's last reaction came, of those that are no longer news to this socket.
    reacted_at: Instant,
}

impl Connection {
    pub async fn take(server: &Server, code: Code, hello: &Hello, client: Client) -> Result<Self, Cause> {
        let (live, key) = (server.rooms.enter(code), key_of(hello.secret));
        let turn = live.turn.lock().await;
        if live.state.borrow().referee.is_none() {
            let referee = server.store.load(code).await?;
            live.state.send_modify(|state| state.referee = referee);
        }
        let (referee, mark) = {
            let state = live.state.borrow();
            if state.referee.as_ref().and_then(|referee| referee.seat_of(&key)).is_none() {
                match hello.open {
                    Some(_) => server.limiter.count_new_room(client, server.store.count())?,
                    None if hello.is_returning => server.limiter.count_lost_seat(client)?,
                    None => server.limiter.count_code(client)?,
                }
            }
            Referee::admit(state.referee.as_ref(), hello, key, |mark| state.is_here(mark))?
        };
        if live.state.borrow().referee.as_ref() == Some(&referee) {
            server.store.renew(code, referee);
        } else {
            live.commit(server, referee).await?;
        }
        let changes = live.state.subscribe();
        live.state.send_modify(|state| *state.sockets_of(mark) += 1);
        drop(turn);
        Ok(Self { live, mark, changes, reacted_at: Instant::now() })
    }

    /// Hands a message to the referee, and saves any change. An error ends the connection.
    pub async fn receive(&self, server: &Server, message: FromPlayer) -> Result<Response, Cause> {
        let _turn = self.live.turn.lock().await;
        let mut referee = self.live.state.borrow().referee.clone().ok_or(Cause::NoRoom)?;
        let friend_is_here = self.live.state.borrow().is_here(self.mark.other());
        let response = referee.receive(self.mark, message, friend_is_here);
        self.live.commit(server, referee).await.map(|()| response)
    }

    /// Waits until there is something new to tell.
    pub async fn changed(&mut self) {
        // The sender lives as long as this seat.
        let _ = self.changes.changed().await;
    }

    /// One that comes too soon after the player's last is dropped.
    pub fn pass_on(&self, reaction: Reaction) {
        self.live.state.send_if_modified(|state| {
            let latest = &mut state.reactions[self.mark.index()];
            let is_due = latest.is_none_or(|(_, at)| at.elapsed().as_secs_f64() >= Reaction::SHORTEST_GAP);
            if is_due {
                *latest = Some((reaction, Instant::now()));
            }
            is_due
        });
    }

    /// The friend's, if this socket has yet to be told of it.
    pub fn take_reaction(&mut self) -> Option<FromServer> {
        let latest = self.changes.borrow().reactions[self.mark.other().index()];
        let (reaction, at) = latest.filter(|&(_, at)| at > self.reacted_at)?;
        self.reacted_at = at;
        Some(FromServer::Reaction { reaction: Some(reaction) })
    }

    pub fn repeat_state(&mut self) {
        self.changes.mark_changed();
    }

    pub fn state(&self, server: &Server) -> Result<FromServer, Cause> {
        let (state, config) = (self.changes.borrow(), &server.config);
        let referee = state.referee.as_ref().ok_or(Cause::NoRoom)?;
        let friend_is_here = state.is_here(self.mark.other());
        Ok(referee.state_for(self.mark, friend_is_here, config.site.is_the_game(), config.public_address.clone()))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.live.state.send_modify(|state| *state.sockets_of(self.mark) -= 1);
    }
}
