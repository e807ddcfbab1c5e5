//! What several screens share.

pub mod by_link;
pub mod choices;
pub mod class;
pub mod coaching;
pub mod learning;
pub mod people;
mod pieces;
pub mod playback;
pub mod result;
pub mod reviewing;
pub mod rooms;
pub mod round;
pub mod scores;
pub mod stars;
pub mod words;

pub use pieces::{
    STATUS_SPACE, bar, exact_switch, home_bar, link_card, link_content, picture_card, preview, read_aloud, remark,
    spoken_remark, tone_of_result, two_lines,
};
