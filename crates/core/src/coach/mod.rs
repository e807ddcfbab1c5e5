//! Hints and reviews, as typed reasons. The coach states as fact only what the solver has proven or the board shows.

mod appraisal;
mod defence;
mod effect;
mod hint;
mod note;
mod playout;
mod reason;
mod refutation;
mod review;
mod reviewer;
mod tactics;

pub use appraisal::{Appraisal, appraise};
pub use defence::MissedDefence;
pub use effect::{FalseThreat, MoveEffect, Sending};
pub(crate) use hint::masters_choice;
pub use hint::{Advice, Nudge, advise, advise_among, lines_behind};
pub use note::{Better, Comment, Flag, Note};
pub use playout::play_out;
pub(crate) use playout::{double_threat_lines, winning_moves};
pub use reason::{Claim, Reason, Resistance};
pub use refutation::{Harm, Refutation};
pub use review::{Review, SecondChance, Summary};
pub use reviewer::review;
pub use tactics::OpenLines;
