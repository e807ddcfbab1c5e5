//! A class: a roster and standings over ordinary rooms. All of it is under one code, so it is on one server and in one
//! row of the database, and each device needs one socket.

mod membership;
mod pairing;
mod referee;
mod request;
mod view;

pub use membership::{Membership, Role};
pub use referee::Class;
pub use request::{ClassAct, ClassRequest};
pub use view::{Board, ClassView, Pupil, PupilId, Stage};

use crate::engine::Level;

/// The level that partners the odd one out, who is usually near the foot of the standings.
pub const COMPUTER: Level = Level::Easy;
pub const MOST_PUPILS: usize = 64;
/// Each of two partners starts one.
pub const ROUNDS_IN_A_PAIRING: u64 = 2;
