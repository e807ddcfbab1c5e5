//! The moves around the one showing, as many as have room.

use tictactoe_core::engine::can_estimate;
use tictactoe_core::rules::Game;

use super::cursor::{Cursor, tone_of};
use crate::prelude::*;

const MOST_ABREAST: usize = 6;
/// The width of each listed move, in ems.
const LISTED_WIDTH: f32 = 3.7;
/// The height that the rest of a wide window's panel needs, and the graph, in ems.
const OTHER_PARTS: f32 = 21.0;
const GRAPH: f32 = 5.0;

pub fn view<'a>(cursor: Cursor, model: &Model) -> View<'a> {
    let (round, current) = (cursor.round, cursor.index);
    let total = cursor.round.moves().len();
    let share_of_window = if model.metrics.is_wide() { 0.42 } else { 1.0 };
    let has_room = |count: &usize| model.metrics.fits(*count as f32 * LISTED_WIDTH / share_of_window);
    let columns = (1..=total.min(MOST_ABREAST)).rfind(has_room).unwrap_or(1);
    let rows = rows_with_room(round.game(), model);
    // Several rows scroll by whole rows, so that each move keeps its column.
    let (count, step) = (rows * columns, if rows == 1 { 1 } else { columns });
    let first =
        (current / step).saturating_sub(count / step / 2).min(total.saturating_sub(count).div_ceil(step)) * step;
    let moves = round.moves().iter().enumerate().skip(first).take(count).map(|(index, cell)| {
        let (mover, note) = (round.mover(index), cursor.review.note(index));
        let played = t!(review_move, number = index + 1, mover, cell);
        let (name, words, tone) = match note.and_then(|note| tone_of(note).zip(cursor.audience.flag(note))) {
            Some((tone, words)) => (format!("{played}, {words}"), format!("{cell}?"), tone),
            None => (played, cell.to_string(), Tone::Of(mover)),
        };
        let words = if rows > 1 { format!("{}. {words}", index + 1) } else { words };
        let chip = card(Label::new(index, name), text(words, Type::Caption).tone(tone).centred()).narrow_padding();
        chip.chosen(index == current).on_press((cursor.go_to)(index))
    });
    choice_on(row().in_columns(columns), label!(moves), moves).boxed()
}

fn rows_with_room(game: Game, model: &Model) -> usize {
    let spare = model.metrics.ems_high() - OTHER_PARTS - if can_estimate(game) { GRAPH } else { 0.0 };
    let rows = (model.metrics.em(spare) / model.metrics.target()) as usize;
    if model.metrics.is_wide() { rows.max(1) } else { 1 }
}
