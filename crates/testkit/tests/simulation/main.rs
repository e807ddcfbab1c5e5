//! Devices and a server on a network that drops, repeats, delays and reorders messages, while any of them may restart.

mod class;
mod network;
mod room;
