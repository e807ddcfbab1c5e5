//! The layout of a round that is being played, whether it is the session's or a room's.

use tictactoe_core::rules::{Cell, Position};

use super::result::Ending;
use super::{STATUS_SPACE, read_aloud};
use crate::board::settling_time;
use crate::prelude::*;

/// Under the board, in ems: three lines of a hint, or one suggestion.
const NOTE_SPACE: f32 = 3.4;
/// A larger board cannot be repainted under confetti in each frame.
const MOST_CELLS_UNDER_CONFETTI: usize = 25;

/// When to show the result of a round that has just ended: once its last move and line have been drawn.
pub fn result_time(model: &Model, position: &Position) -> f64 {
    model.time() + if position.is_over() { settling_time(position.game()) } else { 0.0 }
}

pub struct RoundLayout<'a> {
    /// The bar, and what lies under it.
    pub head: (Bar<'a, Intent>, Option<View<'a>>),
    /// Shown until the result replaces it.
    pub status: Status,
    pub board: &'a Board,
    pub view: BoardView<'a>,
    pub on_cell: fn(Cell) -> Intent,
    pub note: Flow<'a, Intent>,
    /// Whether the note matters enough to be given room on a small screen.
    pub is_note_urgent: bool,
    pub tools: View<'a>,
}

impl<'a> RoundLayout<'a> {
    pub fn with_ending(self, ending: Option<&Ending>, model: &Model) -> View<'a> {
        let Self { head: (bar, top), status, board, view, on_cell, note, is_note_urgent, tools } = self;
        let shown = ending.filter(|ending| ending.is_showing(model));
        let game = view.position.game();
        let has_winning_line = view.position.is_over() && !game.is_misere();
        let line_throws_confetti = has_winning_line && game.cell_count() <= MOST_CELLS_UNDER_CONFETTI;
        let view = BoardView {
            autofocus: shown.is_none(),
            strike: ending.map_or(Tone::Text, Ending::strike),
            confetti: shown.and_then(Ending::confetti).filter(|_| line_throws_confetti),
            wants_numbers: model.preferences().move_numbers,
            ..view
        };
        let board = board.showing(view, on_cell);
        let (status, board) = match shown {
            Some(ending) => {
                (ending.status(!line_throws_confetti), board.wrapped().under(ending.trophy_animation()).boxed())
            }
            None => (status, board.boxed()),
        };
        let note_weight = match shown {
            Some(_) => Weight::Final,
            None if is_note_urgent => Weight::Asked,
            None => Weight::Passing,
        };
        let after_status = shown.and_then(|_| read_aloud(model));
        Stage {
            bar,
            top,
            status,
            after_status,
            status_space: STATUS_SPACE,
            board,
            note,
            note_space: NOTE_SPACE,
            note_weight,
            tools,
        }
        .boxed()
    }
}
