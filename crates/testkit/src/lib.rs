//! The game with no window, thread, file or clock, for the tests, the benchmarks and the pictures.

mod host;
mod network;
mod server;
pub mod tour;
mod window;

pub use host::FakeHost;
use host::services;
pub use network::{FakeNetwork, Friend};
pub use server::FakeServer;
pub use window::FakeWindow;
