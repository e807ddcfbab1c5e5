//! Hints and reviews, as typed reasons. The coach states as fact only what the solver has proven or the board shows.

mod cells;
mod deed;
mod grid_deed;
mod hint;
mod misere_deed;
mod reason;
mod refutation;
mod review;
mod tactics;
mod ultimate_deed;

pub use cells::Cells;
pub use deed::{Deed, Sending};
pub(crate) use hint::favourite;
pub use hint::{Advice, advise};
pub use reason::{Claim, Reason, Resistance};
pub use refutation::{Harm, Refutation};
pub use review::{Better, Comment, Flag, Note, Review, Summary, review};
pub use tactics::Prospects;
