//! What nearly every screen and part needs: the widgets, the vocabulary, the model and `t!`.

pub use tictactoe_text::t;

pub use crate::board::{Board, BoardView, thumbnail};
pub use crate::command::Command;
pub use crate::effect::{Effect, Event, FileRequest, Intent, PlayerRequest, RoomRequest};
pub use crate::kit::*;
pub use crate::model::{Model, Subject};
pub use crate::route::{Milestone, Question, Reviewed, Route, Variation};
pub use crate::screen::{Layer, Nothing, Screen, View};
