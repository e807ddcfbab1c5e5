//! A round between two devices, or a class of them: the messages, the referee, and a player's end of the connection.
//! docs/reference/protocol.md describes what goes over the wire.

mod address;
mod class;
mod client;
mod code;
mod message;
mod online;
mod reaction;
mod referee;
mod room_or_class;
mod seat;
mod socket;
mod state;
mod view;

pub(crate) use address::link_in;
pub use address::{Address, Invitation};
pub use class::{
    Board, COMPUTER, Class, ClassAct, ClassRequest, ClassView, MOST_PUPILS, Membership, Pupil, PupilId,
    ROUNDS_IN_A_PAIRING, Role, Stage,
};
pub use client::{ConnectionError, ConnectionState, RoomClient, SocketCommand};
pub use code::{Code, Secret};
pub use message::{Cause, FromPlayer, FromServer, Hello, LONGEST_REQUEST, LONGEST_STATE, NewRoom, Update, VERSION};
pub use online::{HostSettings, MOST_ROOMS, Online};
pub use reaction::Reaction;
pub use referee::{LIFETIME, Referee, Response, SecretHash};
pub use room_or_class::RoomOrClass;
pub use seat::SavedSeat;
pub use state::{Act, Player, Request, Room, UndoAsk};
pub use view::{RoomEvent, RoomView};
