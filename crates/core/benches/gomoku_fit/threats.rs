//! The threat search's own source, since its insides are private to the library.
#![allow(dead_code, unused_imports)]

#[path = "../../src/engine/threats/board.rs"]
pub mod board;
#[path = "../../src/engine/threats/crossing.rs"]
pub mod crossing;
#[path = "../../src/engine/threats/fitted.rs"]
pub mod fitted;
#[path = "../../src/engine/threats/fours.rs"]
pub mod fours;
#[path = "../../src/engine/threats/order.rs"]
pub mod order;
#[path = "../../src/engine/threats/pattern.rs"]
pub mod pattern;
#[path = "../../src/engine/threats/root.rs"]
pub mod root;
#[path = "../../src/engine/threats/search.rs"]
pub mod search;
#[path = "../../src/engine/threats/table.rs"]
pub mod table;
#[path = "../../src/engine/threats/tactics.rs"]
pub mod tactics;
#[path = "../../src/engine/threats/weights.rs"]
pub mod weights;
