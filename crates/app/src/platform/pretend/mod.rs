//! The game with no window, thread, file or clock, for the tests, the benchmarks and the pictures.

mod window;
mod world;

pub use window::PretendWindow;
pub use world::{World, host};
