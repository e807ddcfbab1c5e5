//! The one executable's parts: the commands, and what ties the screens to a platform.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod platform;
