//! Who looked ahead after each move: X above the middle, and O below. A click on it goes to that move.

use accesskit::Role;
use emath::{Rangef, Rect, pos2};
use tictactoe_core::coach::Note;
use tictactoe_core::rules::Mark;

use super::cursor::{Cursor, tone_of};
use crate::prelude::*;

/// In ems.
const HEIGHT: f32 = 2.6;

struct Graph<'a>(Cursor<'a>);

/// X's chance of winning, from 0 to 1.
fn chance_after(note: &Note) -> Option<f32> {
    note.lead().map(|lead| if note.mark == Mark::X { lead } else { lead.flipped() }.chance())
}

pub fn view<'a>(cursor: Cursor<'a>) -> View<'a> {
    let leader = cursor.review.note(cursor.index).and_then(|note| note.lead()?.leader(note.mark));
    let leader = leader.map_or("nobody".into(), |mark| mark.to_string());
    let caption =
        text(t!(graph), Type::Caption).muted().centred().wrapped().named(Role::Label, t!(graph_spoken, leader));
    column().touching().with(Graph(cursor)).with(caption).on_panel().padded(0.7, 0.5).boxed()
}

impl Measure for Graph<'_> {
    fn height(&self, c: &Canvas, _: f32) -> f32 {
        c.metrics.picture(HEIGHT)
    }
}

impl Widget<Intent> for Graph<'_> {
    fn show(self: Box<Self>, c: &mut Canvas, mut rect: Rect) -> Option<Intent> {
        let (cursor, line) = (self.0, c.metrics.line());
        let mut key = rect.cut_left(rect.height() / 2.0);
        for mark in Mark::BOTH {
            Icon::Mark(mark).draw(c, key.cut_top(key.width()).shrink(line), Tone::Of(mark));
        }
        let (plot, count) = (rect.shrink(1.5 * line), cursor.round.moves().len());
        let pitch = plot.width() / count as f32;
        let across = |index: usize| plot.left() + pitch * (index as f32 + 0.5);
        let column = |index| Rangef::point(across(index)).expand(0.4 * pitch);
        c.painter().rule(plot.x_range(), plot.center().y, line / 2.0, c.palette.grid);
        let points = cursor.review.notes().filter_map(|note| Some((note, chance_after(note)?)));
        let height = |chance: f32| emath::lerp(plot.bottom()..=plot.top(), chance);
        for (note, chance) in points.clone() {
            let mark = if chance > 0.5 { Mark::X } else { Mark::O };
            let span = Rangef::new(height(chance), height(0.5));
            c.painter().rect(Rect::from_x_y_ranges(column(note.index), span.as_positive()), 0.0, c.palette.mark(mark));
        }
        let cursor_line = Rangef::point(across(cursor.index)).expand(line / 2.0);
        c.painter().rect(Rect::from_x_y_ranges(cursor_line, rect.y_range()), 0.0, c.palette.text);
        for (note, chance, tone) in points.filter_map(|(note, chance)| Some((note, chance, tone_of(note)?))) {
            let centre = pos2(across(note.index), height(chance));
            c.painter().disc(centre, 2.1 * line, c.palette.surface);
            c.painter().disc(centre, 1.6 * line, c.palette.ink(tone));
        }
        let click = c.take_click(Id::of("graph"), rect).filter(|click| click.lands_on(rect, c.can_drag()))?;
        let index = ((click.from.x - plot.left()) / pitch) as usize;
        Some((cursor.go_to)(index.min(count - 1)))
    }
}
