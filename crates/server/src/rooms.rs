//! The rooms and classes that someone is connected to. The others are only on disk, so memory follows the players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Instant;

use sha2::{Digest, Sha256};
use tictactoe_core::room::{
    Cause, ClassView, Code, FromPlayer, FromServer, Hello, Reaction, Response, RoomOrClass, Secret, SecretHash,
};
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
    stored: Option<RoomOrClass>,
    /// The key of each socket.
    present: Vec<SecretHash>,
    /// Each player's latest reaction, and when it came.
    reactions: Vec<(SecretHash, Reaction, Instant)>,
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
    /// Nobody hears of a change before it is on disk. None deletes it.
    async fn commit(&self, server: &Server, next: Option<RoomOrClass>) -> Result<(), Cause> {
        if self.state.borrow().stored != next {
            server.store.save(self.code, next.clone()).await?;
            self.state.send_modify(|state| state.stored = next);
        }
        Ok(())
    }
}

/// A secret is random and long, so one plain hash is enough.
fn key_of(secret: Secret) -> SecretHash {
    Sha256::digest(secret.bytes()).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// One socket's place in a room or a class. The player counts as present until it is dropped.
pub struct Connection {
    live: Arc<LiveRoom>,
    key: SecretHash,
    changes: watch::Receiver<State>,
    /// This socket is sent only reactions that came after this time.
    reacted_at: Instant,
    /// What this socket was last told of its class.
    told: Option<Box<ClassView>>,
}

impl Connection {
    pub async fn take(server: &Server, code: Code, hello: &Hello, client: Client) -> Result<Self, Cause> {
        let (live, key) = (server.rooms.enter(code), key_of(hello.secret));
        let turn = live.turn.lock().await;
        if live.state.borrow().stored.is_none() {
            let stored = server.store.load(code).await?;
            live.state.send_modify(|state| state.stored = stored);
        }
        let admitted = {
            let State { stored, present, .. } = &*live.state.borrow();
            match stored {
                Some(stored) if stored.has_member(&key) => {}
                _ if hello.opens() => server.limiter.count_new_room(client, server.store.count())?,
                _ if hello.is_returning => server.limiter.count_lost_seat(client)?,
                _ => server.limiter.count_code(client)?,
            }
            RoomOrClass::admit(stored.as_ref(), hello, key.clone(), present)?
        };
        if live.state.borrow().stored.as_ref() == Some(&admitted) {
            server.store.renew(code, admitted);
        } else {
            live.commit(server, Some(admitted)).await?;
        }
        let changes = live.state.subscribe();
        live.state.send_modify(|state| {
            state.present.push(key.clone());
            state.reactions.retain(|(sender, ..)| state.stored.as_ref().is_some_and(|it| it.has_member(sender)));
        });
        drop(turn);
        Ok(Self { live, key, changes, reacted_at: Instant::now(), told: None })
    }

    /// Hands a message to the referee, and saves any change. An error ends the connection.
    pub async fn receive(&self, server: &Server, message: FromPlayer) -> Result<Response, Cause> {
        let _turn = self.live.turn.lock().await;
        let mut next = self.live.state.borrow().stored.clone().ok_or(Cause::NoRoom)?;
        let response = next.receive(&self.key, message, &self.live.state.borrow().present)?;
        let next = Some(next).filter(|_| !matches!(response, Response::Delete));
        self.live.commit(server, next).await.map(|()| response)
    }

    /// Waits until there may be something new to tell.
    pub async fn changed(&mut self) {
        // It cannot fail, since `self.live` keeps the sender alive.
        let _ = self.changes.changed().await;
    }

    /// A reaction that comes too soon after the player's last is dropped.
    pub fn pass_on(&self, reaction: Reaction) {
        self.live.state.send_if_modified(|State { reactions, .. }| {
            reactions
                .retain(|(sender, _, at)| *sender != self.key || at.elapsed().as_secs_f64() < Reaction::SHORTEST_GAP);
            let is_due = reactions.iter().all(|(sender, ..)| *sender != self.key);
            reactions.extend(is_due.then(|| (self.key.clone(), reaction, Instant::now())));
            is_due
        });
    }

    /// The friend's latest reaction, if this socket has yet to be told of it.
    pub fn take_reaction(&mut self) -> Option<FromServer> {
        let state = self.changes.borrow();
        let &(_, reaction, at) =
            state.reactions.iter().find(|(sender, _, at)| *sender != self.key && *at > self.reacted_at)?;
        self.reacted_at = at;
        Some(FromServer::Reaction { reaction: Some(reaction) })
    }

    pub fn repeat_state(&mut self) {
        self.told = None;
        self.changes.mark_changed();
    }

    /// None if the change was on another board of the class, which is no news to this socket.
    pub fn take_state(&mut self, server: &Server) -> Result<Option<FromServer>, Cause> {
        let (state, config) = (self.changes.borrow(), &server.config);
        let (stored, address) = (state.stored.as_ref().ok_or(Cause::NoRoom)?, config.public_address.clone());
        let message = stored.state_for(&self.key, &state.present, config.site.is_the_game(), address)?;
        if let FromServer::Class(view) = &message {
            if self.told.as_mut().is_some_and(|told| {
                told.number = view.number;
                told == view
            }) {
                return Ok(None);
            }
            self.told = Some(view.clone());
        }
        Ok(Some(message))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.live.state.send_modify(|state| drop(state.present.extract_if(.., |key| *key == self.key).next()));
    }
}
