//! `Referee` is a room on the server: its state, who owns each seat, and the handling of each message. It does no
//! I/O.

use serde::{Deserialize, Serialize};

use super::{Act, Address, Cause, FromPlayer, FromServer, Hello, NewRoom, Player, Reaction, Request, Room, Update};
use crate::rules::Mark;
use crate::session::{Face, Name};

/// How long a server keeps a room after its last change or visit, in seconds.
pub const LIFETIME: i64 = 30 * 24 * 60 * 60;

/// The hash of a seat's secret.
pub type SecretHash = String;

/// Its JSON is the database's format, so a field may only be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Referee {
    pub room: Room,
    /// X's, then O's.
    keys: [Option<SecretHash>; 2],
}

impl Referee {
    pub fn seat_of(&self, key: &SecretHash) -> Option<Mark> {
        Mark::BOTH.into_iter().zip(&self.keys).find_map(|(mark, owner)| (owner.as_ref() == Some(key)).then_some(mark))
    }

    /// Gives a visitor a seat in the room that was `found`, or in a new one. `is_here` says who is connected.
    pub(super) fn admit(
        found: Option<&Self>,
        hello: &Hello,
        key: SecretHash,
        is_here: impl Fn(Mark) -> bool,
    ) -> Result<Self, Cause> {
        let (mut referee, mark) = match (found, hello.open) {
            (None, None) => return Err(Cause::NoRoom),
            (None, Some(NewRoom { game, mark })) => (Self { room: Room::new(game), keys: [None, None] }, mark),
            (Some(referee), _) => {
                (referee.clone(), referee.seat_of(&key).map_or_else(|| referee.free_seat(is_here), Ok)?)
            }
        };
        let is_new = referee.keys[mark.index()].replace(key.clone()) != Some(key);
        match &hello.name {
            Some(name) => referee.introduce(mark, name, hello.face),
            None if is_new => referee.change_player(mark, |player| player.is_unconfirmed = hello.open.is_none()),
            None => {}
        }
        Ok(referee)
    }

    /// An unconfirmed player holds their seat only while they are connected.
    fn free_seat(&self, is_here: impl Fn(Mark) -> bool) -> Result<Mark, Cause> {
        let is_free =
            |&mark: &Mark| self.room.player(mark).is_none_or(|player| player.is_unconfirmed && !is_here(mark));
        let mark = Mark::BOTH.into_iter().find(is_free).ok_or(Cause::Full)?;
        self.room.player(mark.other()).filter(|opener| !opener.has_left).map(|_| mark).ok_or(Cause::NoRoom)
    }

    pub fn introduce(&mut self, mark: Mark, name: &Name, face: Option<Face>) {
        self.change_player(mark, |player| {
            player.face = face;
            player.name = name.clone();
            player.is_unconfirmed = false;
        });
    }

    fn change_player(&mut self, mark: Mark, change: impl FnOnce(&mut Player)) {
        let before = self.room.player(mark).cloned();
        change(self.room.seat_mut(mark).get_or_insert_default());
        if self.room.player(mark) != before.as_ref() {
            self.room.number = self.room.number.saturating_add(1);
        }
    }

    /// Handles a message from a player who has a seat. If the room changes, both players are to be sent it.
    pub fn receive(&mut self, mark: Mark, message: FromPlayer, friend_is_here: bool) -> Response {
        match message {
            // A connection keeps its first seat.
            FromPlayer::Hello(_) | FromPlayer::Sync | FromPlayer::Class(_) => Response::State,
            FromPlayer::Name { name, face } => {
                self.introduce(mark, &name, face);
                Response::None
            }
            FromPlayer::React { reaction } => {
                reaction.filter(|_| self.room.has_both_players()).map_or(Response::None, Response::PassOn)
            }
            FromPlayer::Request(request) => Response::to(request, self.apply(mark, request, friend_is_here)),
        }
    }

    pub fn apply(&mut self, mark: Mark, request: Request, friend_is_here: bool) -> Result<(), Cause> {
        if request.act == Act::FreeSeat && friend_is_here {
            return Err(Cause::NotNow);
        }
        self.room.apply(mark, request)
    }

    /// The room as it is sent to one player.
    pub fn state_for(&self, you: Mark, friend_is_here: bool, has_site: bool, address: Option<Address>) -> FromServer {
        let room = self.room.clone();
        let update = Update { you, room, friend_is_here, has_site, address, can_free_seat: true, can_react: true };
        FromServer::State(Box::new(update))
    }
}

/// What is sent in answer to a message, besides any change to the room.
pub enum Response {
    None,
    State,
    /// Followed by the state.
    Refusal(FromServer),
    /// To the friend alone.
    PassOn(Reaction),
    /// The class is to be deleted.
    Delete,
}

impl Response {
    pub(super) fn to(request: Request, outcome: Result<(), Cause>) -> Self {
        outcome.map_or_else(
            |cause| Self::Refusal(FromServer::Refused { cause, after: Some(request.after) }),
            |()| Self::None,
        )
    }
}
