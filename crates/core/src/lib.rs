//! Everything about the game that needs no screen, clock, thread or file. It holds no prose either: the
//! text crate words its values.

pub mod coach;
mod collect;
pub mod decode;
pub mod import;
pub mod learn;
pub mod profile;
pub mod room;
pub mod save;
pub mod session;
pub mod task;

pub use tictactoe_engine::{self as engine, record, rules};
