//! The game with no window, thread, file or clock, for the tests, the benchmarks and the pictures.

mod network;
mod server;
mod window;
mod world;

pub use network::{Friend, Wires};
pub use server::PretendServer;
pub use window::PretendWindow;
pub use world::{World, host};
