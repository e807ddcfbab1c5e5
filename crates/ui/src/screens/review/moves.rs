//! The moves around the one showing, as many as have room.

use super::cursor::{Cursor, tone_of};
use crate::prelude::*;

/// A choice wraps at more.
const MOST_LISTED: usize = 6;
/// The width of each listed move, in ems.
const LISTED_WIDTH: f32 = 3.7;

pub fn view<'a, M: 'a>(cursor: Cursor<M>, model: &Model) -> View<'a, M> {
    let (round, current) = (cursor.round, cursor.index);
    let total = cursor.round.moves().len();
    let share_of_window = if model.metrics.is_wide() { 0.42 } else { 1.0 };
    let has_room = |count: &usize| model.metrics.fits(*count as f32 * LISTED_WIDTH / share_of_window);
    let count = (1..=total.min(MOST_LISTED)).rfind(has_room).unwrap_or(1);
    let first = current.saturating_sub(count / 2).min(total - count);
    let moves = round.moves().iter().enumerate().skip(first).take(count).map(|(index, cell)| {
        let (mover, note) = (round.mover(index), cursor.review.note(index));
        let played = t!(review_move, number = index + 1, mover, cell);
        let (name, words, tone) = match note.and_then(|note| tone_of(note).zip(cursor.audience.flag(note))) {
            Some((tone, words)) => (format!("{played}, {words}"), format!("{cell}?"), tone),
            None => (played, cell.to_string(), Tone::Of(mover)),
        };
        let chip = card(Label::new(index, name), text(words, Type::Caption).tone(tone).centred()).narrow_padding();
        chip.chosen(index == current).on_press((cursor.go_to)(index))
    });
    choice(label!(moves), moves).boxed()
}
