//! The screens. They know egui, the core and the words, and reach everything else through a [`host::Host`].
//!
//! The modules are in layers, lowest first. Each imports only from the layers before it, and a test keeps it so.

// Widgets, and the services that a platform supplies.
pub mod host;
mod kit;

mod board;
pub mod icon;

// The vocabulary: where the player can go, what can be asked for, and what can happen.
mod route;

mod effect;

// Each of these turns requests and outside news into effects.
mod opening;
mod rooms;
mod thinking;

mod saving;

// What a screen reads, and is made of.
mod model;

mod command;

mod screen;

mod prelude;

mod parts;

mod announcer;
mod screens;

// What runs the screens.
mod navigator;

mod runtime;

mod app;

pub use app::App;
pub use kit::{DEFAULT_SIZE, MIN_SIZE};
