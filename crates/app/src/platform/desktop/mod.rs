//! The game in a window of its own, on Linux, Windows and macOS. It is painted on the CPU, and needs no OpenGL.

mod clipboard;
mod clock;
mod events;
mod failure;
mod files;
mod fit;
mod framebuffer;
mod host;
mod hosting;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod network;
mod shell;
mod sound;
pub mod store;
mod system;
mod thinker;
mod voice;
mod window;
#[cfg(windows)]
mod windows;

pub use failure::StartFailure;
pub use shell::open_window;
pub use system::system_language;
use tictactoe_text::Language;

/// What the window opens with.
#[derive(Default)]
pub struct Given {
    /// As if it were pasted.
    pub text: Option<String>,
    /// As if it were dropped.
    pub file: Option<Vec<u8>>,
    pub language: Option<Language>,
}

/// Puts a failure in a box on Windows, if nobody would see it printed.
#[cfg_attr(not(windows), expect(unused_variables))]
pub fn show_if_no_console(failure: &str) {
    #[cfg(windows)]
    windows::show_if_no_console(failure);
}

/// Lets a command print on Windows. The window must not do this: closing the terminal would then end it.
pub fn attach_console() {
    #[cfg(windows)]
    windows::attach_console();
}
