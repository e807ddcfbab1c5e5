//! The game in a window of its own, on Linux, Windows and macOS.

mod console;
mod failure;
mod host;
mod paste;
pub mod store;
mod thinker;
mod window;

pub use console::attach_console;
pub use failure::StartFailure;
pub use window::open_window;
