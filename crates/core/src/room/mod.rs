//! A round between two devices: the messages, the referee, and a player's end of the connection. docs/protocol.md
//! describes what goes over the wire.

mod address;
mod code;
mod line;
mod message;
mod online;
mod referee;
mod sitting;
mod state;
mod ticket;

pub use address::{Address, Invitation};
pub use code::{Code, Secret};
pub use line::{Line, Order, Standing, Trouble};
pub use message::{Cause, FromPlayer, FromServer, Hello, LONGEST_REQUEST, LONGEST_STATE, Opening, Update, VERSION};
pub use online::{MOST_ROOMS, Online};
pub use referee::{Key, LIFETIME, Response, Table};
pub use sitting::{Happening, Sitting};
pub use state::{Act, Player, Request, Room, UndoAsk};
pub use ticket::Ticket;
