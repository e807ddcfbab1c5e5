//! What is legal and who has won, in every game.

mod cell;
mod four;
mod game;
mod grid;
mod layout;
mod mark;
mod position;
mod rule_set;
mod symmetry;
mod ultimate;
pub mod vanishing;

pub use cell::Cell;
pub use game::{Game, GameError, LineRule, Shape};
pub use grid::DIRECTIONS;
pub use layout::Layout;
pub use mark::{Mark, Outcome};
pub use position::{Illegal, Line, Position};
use rule_set::RuleSet;
pub use symmetry::Symmetry;
pub use ultimate::Region;
