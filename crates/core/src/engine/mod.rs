//! The computer: what it plays at each level, and what it can prove.

mod budget;
mod classic;
mod level;
mod prover;
mod value;

pub use budget::Budget;
pub use classic::{ClassicProver, chances as classic_chances};
pub use level::Level;
pub use prover::Prover;
pub use value::{Answer, Value};

/// The generator behind every random choice. Unlike `StdRng`, it never changes between versions.
pub type Random = rand_pcg::Pcg64Mcg;
