//! The game with no window, thread, file or clock, for the tests, the benchmarks and the pictures.

mod fonts;
mod friend;
mod host;
mod network;
mod server;
pub mod tour;
mod window;

pub use fonts::SystemFonts;
pub use friend::Friend;
pub use host::FakeHost;
use host::services;
pub use network::FakeNetwork;
pub use server::FakeServer;
pub use window::FakeWindow;
