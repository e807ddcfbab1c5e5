//! The game with no window, thread, file or clock, for the tests, the benchmarks and the pictures.

mod host;
mod network;
mod server;
pub mod tour;
mod window;

pub use host::{World, host};
pub use network::{Friend, Wires};
pub use server::PretendServer;
pub use window::PretendWindow;
