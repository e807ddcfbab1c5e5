//! What the holder watches: everyone's face, or every board.

use emath::vec2;
use tictactoe_core::room::{Board, ClassView, Code, Pupil, Stage};
use tictactoe_core::rules::Mark;
use tictactoe_text::class::round;

use super::sizing::{Sizing, Space};
use crate::parts::{class, people, preview};
use crate::prelude::*;

const FACES: Sizing = Sizing { least_width: 4.0, around: vec2(3.0, 2.8), smallest: 1.5, usual: 2.6, largest: 5.0 };
const BOARDS: Sizing = Sizing { least_width: 5.0, around: vec2(1.0, 4.0), smallest: 2.5, usual: 5.5, largest: 18.0 };
/// Under a smaller board, in ems, a name has room for only one sign.
const ROOMY_BOARD: f32 = 5.0;

/// A sign beside a pupil's name, and the word for it.
fn sign(view: &ClassView, pupil: &Pupil) -> Option<(Icon, Tone, String)> {
    match view.stage {
        Stage::Learning(topic) if pupil.finished.contains(&topic) => Some((Icon::Badge, Tone::Good, t!(class_is_done))),
        _ => (pupil.is_away || pupil.has_left).then(|| (Icon::Moon, Tone::Reward, t!(class_is_away))),
    }
}

/// Each leads to renaming or removing the pupil.
pub fn faces<'a>(code: Code, view: &ClassView, pupils: Vec<&Pupil>, space: Space) -> View<'a> {
    // The first few keep their places and size as more arrive.
    let (grid, side) = FACES.grid(pupils.len().max(12), space);
    let cards = pupils.into_iter().map(|pupil| {
        let (name, sign) = (class::name(view, pupil), sign(view, pupil));
        let spoken = sign.as_ref().map_or(name.clone(), |(.., word)| format!("{name}, {word}"));
        let name = beside(text(name, Type::Body).on_one_line()).tight().centred();
        let name = sign.iter().fold(name, |name, &(picture, tone, _)| name.before(icon(picture, tone, 1.1)));
        let inside = column().touching().with(people::picture(class::portrait(pupil), side)).with(name);
        let outline = sign.filter(|&(picture, ..)| picture == Icon::Badge).map(|_| Tone::Good);
        let card = card(Label::new(pupil.id, spoken), inside).narrow_padding().outlined(outline);
        card.on_press(Route::Pupil(code, pupil.id))
    });
    group(label!(class), grid.with_all(cards)).boxed()
}

/// Each leads to ending its round.
pub fn boards<'a>(code: Code, view: &'a ClassView, space: Space) -> View<'a> {
    let (grid, side) = BOARDS.grid(view.boards.len(), space);
    let cards = view.boards.iter().map(|board @ Board { room, pupils }| {
        let picture = preview(room.record.clone(), side);
        let is_done = room.is_played_out();
        let (mut inside, mut spoken) = (column().touching().with(picture), Vec::new());
        for mark in Mark::BOTH {
            let pupil = board.pupil(mark).and_then(|id| view.pupil(id));
            let (name, sign) = (
                pupil.map_or_else(|| t!(class_computer), |it| class::name(view, it)),
                pupil.and_then(|it| sign(view, it)),
            );
            let is_to_move = room.is_under_way() && room.record.turn() == mark;
            let shown = text(&name, Type::Body).on_one_line();
            let line = beside(if is_to_move { shown.bold() } else { shown.muted() }).tight().centred();
            let mark = icon(Icon::Mark(mark), Tone::Of(mark), 0.8);
            let state = is_done.then_some((Icon::Badge, Tone::Good)).or(sign.as_ref().map(|it| (it.0, it.1)));
            inside = inside.with(match state.map(|(picture, tone)| icon(picture, tone, 1.0)) {
                Some(state) if side < ROOMY_BOARD => line.before(state),
                Some(state) => line.before(mark).after(state),
                None => line.before(mark),
            });
            spoken.extend([name].into_iter().chain(sign.map(|(.., word)| word)));
        }
        spoken.push(if is_done { t!(class_is_done) } else { round(room.round_index()) });
        spoken.extend(room.record.last_move().map(|cell| t!(spoken_move, mover = room.record.turn().other(), cell)));
        let card = card(Label::new(pupils, spoken.join(", ")), inside).narrow_padding();
        let end = Question::EndRound { code, pupils: *pupils, round: room.rounds_finished() };
        card.enabled(!is_done).outlined(is_done.then_some(Tone::Good)).on_press(end)
    });
    group(label!(class_boards), grid.with_all(cards)).boxed()
}
