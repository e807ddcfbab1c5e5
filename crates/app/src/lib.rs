//! The one executable's parts: commands, screens, and what ties them to a platform.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod platform;
pub mod ui;
