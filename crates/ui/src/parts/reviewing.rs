//! What Review and What if share, so that the board stays put between them.

use tictactoe_core::rules::{Cell, Illegal, Position};

use super::{read_aloud, words};
use crate::prelude::*;

/// In ems.
const STATUS_SPACE: f32 = 2.3;
const NOTE_SPACE: f32 = 5.6;
/// In a narrower window the coach's words often take a fourth line.
const WIDE_WINDOW: f32 = 26.0;
const FOURTH_LINE: f32 = 1.2;
/// In a window that is narrower than this, the status goes below the comment.
pub const ROOMY_WINDOW: f32 = 20.0;
/// On a larger board, a value on every cell would bury the right move.
pub const MOST_CELLS_WITH_VALUES: usize = 9;

type Column<'a> = Flow<'a, Intent>;

fn note_space(model: &Model) -> f32 {
    match (model.metrics.is_short(), model.metrics.fits(WIDE_WINDOW)) {
        (true, _) => NOTE_SPACE - 0.4,
        (false, true) => NOTE_SPACE,
        (false, false) => NOTE_SPACE + FOURTH_LINE,
    }
}

pub fn stage<'a>(
    bar: Bar<'a, Intent>,
    status: String,
    board: View<'a>,
    (note, tools): (Column<'a>, Column<'a>),
    model: &Model,
) -> Stage<'a, Intent> {
    Stage {
        bar,
        top: None,
        status: Status::new(String::new(), Some(status)),
        after_status: None,
        status_space: if model.metrics.fits(ROOMY_WINDOW) { STATUS_SPACE } else { 0.0 },
        board,
        note,
        note_space: note_space(model),
        note_weight: Weight::Standing,
        tools: tools.boxed(),
    }
}

/// The coach's words, on a panel.
pub fn remark<'a>((heading, tone): (String, Tone), comment: Option<String>, model: &Model) -> View<'a> {
    let words = column().touching().with(text(heading, Type::Body).heading().tone(tone));
    let words = words.with_all(comment.map(|comment| text(comment, Type::Caption)));
    let panel = read_aloud(model).into_iter().fold(beside(words), |it, button| it.after(button)).on_panel();
    panel.at_least(if model.metrics.is_short() { 0.0 } else { note_space(model) }).boxed()
}

/// Says why a cell cannot be played, if it cannot. A taken cell is obvious, so that is only spoken.
pub fn refusal(position: &Position, cell: Cell) -> Option<Effect> {
    let cause = position.check(cell).err()?;
    let words = words::refusal(position, cause);
    Some(if cause == Illegal::Taken { Effect::Announce(words) } else { Effect::Toast(words) })
}
