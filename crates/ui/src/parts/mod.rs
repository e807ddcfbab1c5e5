//! What several screens share.

pub mod by_link;
pub mod coaching;
pub mod learning;
mod pieces;
pub mod playback;
pub mod result;
pub mod rooms;
pub mod round;
pub mod scores;
pub mod words;

pub use pieces::{
    STATUS_SPACE, bar, beaten_levels, exact_switch, link_card, link_content, preview, remark, tone_of_result, two_lines,
};
