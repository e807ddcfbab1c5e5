//! The player's rooms, which stay connected whichever screen is on top.

mod connections;
pub mod requests;

pub use connections::Rooms;
