//! The game in a window of its own, on Linux, Windows and macOS.

mod console;
mod failure;
mod host;
#[cfg(target_os = "linux")]
mod linux;
mod paste;
mod sound;
pub mod store;
mod thinker;
mod window;

pub use console::attach_console;
pub use failure::StartFailure;
pub use window::open_window;
