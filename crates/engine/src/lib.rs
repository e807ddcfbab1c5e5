//! The rules, the records and the computer: what it plays at each level, and what it can prove.
//!
//! It is a crate of its own so that it can be compiled for speed, and the rest for size. Use it through the core.

pub mod record;
pub mod rules;

// What every game shares.
mod analysis;
mod bits;
mod budget;
mod dial;
mod estimate;
mod games;
mod level;
mod master;
mod play;
mod prover;
mod sensible;
mod splitmix;
mod value;

// One module for each implementation of `games::Engine`.
mod classic;
pub mod four;
mod grid;
pub mod ultimate;
mod vanishing;

pub use analysis::{Analysis, Finding, Solver};
pub use budget::Budget;
pub use classic::chances as classic_chances;
pub use dial::{Skill, Strength};
pub use estimate::{Estimate, Lead, NODES_TO_ESTIMATE, can_estimate, estimate, estimate_after, estimate_among};
pub use games::master_is_unbeatable;
pub use grid::threats::{self, ThreatProver, grid_move, grid_move_among};
pub use grid::{GridProver, misere_move};
pub use level::Level;
pub use play::{TIE_BREAK_NODES, choose, strongest};
pub use prover::Prover;
pub use sensible::sensible_moves;
pub use ultimate::{UltimateProver, ultimate_move};
pub use value::{Answer, Value};

/// One of the two players in a search, as an index: 0 or 1.
pub type Side = usize;

/// The generator behind every random choice. Unlike `StdRng`, it never changes between versions.
pub type Random = rand_pcg::Pcg64Mcg;
