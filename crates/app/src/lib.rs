//! The one executable's parts: commands, screens, and what ties them to a platform.

pub mod ui;
