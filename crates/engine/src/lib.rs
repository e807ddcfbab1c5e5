//! The rules, records and engines: the part of the core that must be fast.
//!
//! It is a crate of its own so that it can be compiled for speed, and the rest for size. Use it through the core.

pub mod engine;
pub mod record;
pub mod rules;
