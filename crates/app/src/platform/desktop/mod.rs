//! The game in a window of its own, on Linux, Windows and macOS.

mod clock;
mod failure;
mod files;
mod host;
#[cfg(target_os = "linux")]
mod linux;
mod paste;
mod sound;
pub mod store;
mod thinker;
mod window;
#[cfg(windows)]
mod windows;

pub use failure::StartFailure;
pub use window::open_window;

/// Lets commands print on Windows, where the executable is built to start without a console.
pub fn attach_console() {
    #[cfg(windows)]
    windows::attach_console();
}
