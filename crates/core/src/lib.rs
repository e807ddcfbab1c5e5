//! Everything about the game that needs no screen, clock, thread or file.

pub mod engine;
pub mod record;
pub mod rules;
