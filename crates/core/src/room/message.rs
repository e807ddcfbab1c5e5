//! What goes over a room's WebSocket: one JSON object a message.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value};

use super::state::if_known;
use super::{Address, ClassRequest, ClassView, Reaction, Request, Room, Secret};
use crate::rules::{Game, Mark};
use crate::session::{Face, Name};

pub const VERSION: u64 = 1;

/// In bytes, from a player and from the server.
pub const LONGEST_REQUEST: usize = 2 * 1024;
/// The longest is a holder's, with every board and name of a class.
pub const LONGEST_STATE: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromPlayer {
    Hello(Hello),
    Request(Request),
    Class(ClassRequest),
    /// It also confirms the seat.
    Name {
        name: Name,
        #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
        face: Option<Face>,
    },
    React {
        #[serde(deserialize_with = "if_known")]
        reaction: Option<Reaction>,
    },
    /// Asks for the state, which shows that the connection is alive.
    Sync,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u64,
    pub secret: Secret,
    /// None from a page that nobody has touched yet.
    pub name: Option<Name>,
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    pub open: Option<NewRoom>,
    /// This player has had a seat here before. If the room is gone, the server does not count it as guessing a
    /// code.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_returning: bool,
    /// The game of a class to be opened, with this player as its holder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_class: Option<Game>,
    /// A class refuses a client without this, which would otherwise wait for ever for a room's state.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub knows_classes: bool,
}

impl Hello {
    /// A hello that asks for a free seat, and opens nothing.
    pub fn new(secret: Secret, name: Option<Name>) -> Self {
        let (face, open, is_returning, open_class) = Default::default();
        Self { version: VERSION, secret, name, face, open, is_returning, open_class, knows_classes: true }
    }

    pub fn opens(&self) -> bool {
        self.open.is_some() || self.open_class.is_some()
    }
}

/// A room to be opened, and the opener's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    pub game: Game,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromServer {
    State(Box<Update>),
    Class(Box<ClassView>),
    /// With a request's `after`, it refuses that request alone. Otherwise the connection ends.
    Refused {
        cause: Cause,
        after: Option<u64>,
    },
    /// The friend's.
    Reaction {
        reaction: Option<Reaction>,
    },
    /// From a later release.
    Unknown,
}

/// The whole room is sent after every change. It is small, and a player who has missed any number of changes then needs
/// only the latest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub you: Mark,
    pub room: Room,
    pub friend_is_here: bool,
    /// Whether a browser can play from the room's link.
    pub has_site: bool,
    /// The address to put in links, if the server has been told one.
    pub address: Option<Address>,
    /// Whether the server knows `Act::FreeSeat`. One that does not would close the socket on it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub can_free_seat: bool,
    /// Whether the server knows `FromPlayer::React`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub can_react: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Stale,
    NotYourTurn,
    Illegal,
    NotNow,
    NoRoom,
    Full,
    ClassFull,
    ClassClosed,
    CodeTaken,
    Version,
    BadMessage,
    TooLarge,
    TooFast,
    TooManyConnections,
    TooManyNewRooms,
    TooManyCodes,
    ServerFull,
    Storage,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

impl Cause {
    /// Whether it is worth connecting again unasked.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::TooFast | Self::TooManyConnections | Self::Storage)
    }
}

impl FromPlayer {
    pub fn parse(text: &str) -> Result<Self, Cause> {
        if text.len() > LONGEST_REQUEST {
            return Err(Cause::TooLarge);
        }
        // serde would also read an array as a message, and its version would go unchecked.
        let json = serde_json::from_str(text).ok().filter(Value::is_object).ok_or(Cause::BadMessage)?;
        if json["version"].as_u64().is_some_and(|version| version != VERSION) {
            return Err(Cause::Version);
        }
        from_value(json).map_err(|_| Cause::BadMessage)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

impl FromServer {
    /// Its record is played through, and its names are made plain.
    ///
    /// It is read through a `Value`, as the save is, so that the site has one copy of the code that reads a room.
    pub fn parse(text: &str) -> Option<Self> {
        let mut json: Value = serde_json::from_str(Some(text).filter(|text| text.len() <= LONGEST_STATE)?).ok()?;
        Some(match json["type"].as_str()? {
            "state" => Self::State(from_value(json).ok()?),
            "class" => Self::Class(from_value(json).ok()?),
            "refused" => Self::Refused { cause: from_value(json["cause"].take()).ok()?, after: json["after"].as_u64() },
            "reaction" => Self::Reaction { reaction: from_value(json["reaction"].take()).ok() },
            _ => Self::Unknown,
        })
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}
