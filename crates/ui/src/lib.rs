//! The screens. They turn input into a scene to paint, and reach everything else through a [`host::Host`].
//!
//! The modules are in layers, lowest first. Each imports only from the layers before it, and a test keeps it so.

// Widgets, and the services that a platform supplies.
mod kit;

pub mod host;

mod board;
pub mod icon;

// The vocabulary: where the player can go, what can be asked for, and what can happen.
mod route;

mod effect;

// Each of these turns requests and outside news into effects.
mod opening;
mod players;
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
mod narrator;
mod screens;

// What runs the screens.
mod navigator;

mod runtime;

mod app;

pub use app::{App, FrameInput, FrameOutput};
pub use kit::{
    DEFAULT_SIZE, Font, Fonts, Id, InputEvent, Item, Key, Keystroke, MIN_SIZE, Modifiers, Paragraph, PointerIcon, Run,
    Shape, TouchPhase, without_name_marks,
};
