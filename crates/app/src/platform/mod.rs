//! What ties the screens to a desktop or a browser.

mod damage;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod licences;
#[cfg(not(target_arch = "wasm32"))]
pub mod painter;
mod save_sync;

#[cfg(not(target_arch = "wasm32"))]
pub mod site;
#[cfg(not(target_arch = "wasm32"))]
pub mod sockets;
mod synth;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Given, StartFailure, attach_console, open_window, show_if_no_console, store, system_language};
