//! A class's own screens. A pupil who has a partner is on the screen of an ordinary room.

pub mod choices;
pub mod holder;
mod overview;
pub mod pupil;
mod results;
pub mod roster;
mod sizing;
