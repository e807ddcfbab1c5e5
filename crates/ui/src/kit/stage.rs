//! The frame of a screen with a board. Whatever is said around them, the board and the tools stay where they are.

use egui::{Rect, pos2, vec2};

use super::layout::{Flow, show_each};
use super::{Bar, Canvas, Cut, Element, Measure, Widget, Widths, Wrap, column};

/// In ems.
const COLUMN_WIDTH: f32 = 32.0;
const PANEL_WIDTH: f32 = 23.0;
/// Of the room for the status, in a short window.
const SHORT_SHARE: f32 = 0.8;
/// Sooner than make the board smaller than this share of the window's width, the status goes below it and the page
/// scrolls.
const LEAST_BOARD: f32 = 0.66;

pub struct Stage<'a, M> {
    pub bar: Bar<'a, M>,
    /// Under the bar. Its height must not change during a round.
    pub top: Option<Element<'a, M>>,
    /// A headline, and a line of detail.
    pub status: Element<'a, M>,
    /// In ems. A status that needs more goes below the board.
    pub status_room: f32,
    pub board: Element<'a, M>,
    /// Whatever else there is to say. If it outgrows its room, the page scrolls.
    pub note: Flow<'a, M>,
    /// In ems.
    pub note_room: f32,
    pub tools: Element<'a, M>,
}

impl<M> Measure for Stage<'_, M> {
    fn widths(&self, _: &Canvas) -> Widths {
        Widths::default()
    }

    fn height(&self, _: &Canvas, _: f32) -> f32 {
        0.0
    }
}

impl<'a, M: 'a> Widget<M> for Stage<'a, M> {
    fn show(self: Box<Self>, c: &mut Canvas, window: Rect) -> Option<M> {
        let area = window.shrink2(c.metrics.margin());
        if c.metrics.is_wide() { self.side_by_side(c, area) } else { self.stacked(c, area) }
    }
}

fn room_for_status(c: &Canvas, ems: f32) -> f32 {
    c.metrics.em(if c.metrics.is_short() { SHORT_SHARE * ems } else { ems })
}

/// Places parts from the top down, each with its height.
fn show_down<'a, M>(c: &mut Canvas, mut room: Rect, parts: Vec<(Element<'a, M>, f32)>) -> Option<M> {
    let gap = c.metrics.gap();
    let placed = parts.into_iter().map(|(part, height)| {
        let place = room.cut_top(height);
        room.cut_top(gap);
        (part, place)
    });
    show_each(c, placed.collect::<Vec<_>>())
}

/// Scrolls the parts above the tools. Tools that would take most of the room scroll with them.
fn show_above_tools<'a, M>(
    c: &mut Canvas,
    mut area: Rect,
    mut parts: Vec<(Element<'a, M>, f32)>,
    tools: Element<'a, M>,
) -> Option<M> {
    let (gap, tools_height) = (c.metrics.gap(), tools.height(c, area.width()));
    let mut pinned = None;
    if tools_height > area.height() / 2.0 {
        parts.push((tools, tools_height));
    } else {
        pinned = Some((tools, area.cut_bottom(tools_height)));
        area.cut_bottom(gap);
    }
    let height = parts.iter().map(|(_, height)| height + gap).sum::<f32>() - gap;
    let mut meaning = None;
    c.scroll(area, height, false, &mut |c, room| meaning = show_down(c, room, std::mem::take(&mut parts)));
    show_each(c, pinned).or(meaning)
}

/// A part that is wider than the column that it is in.
struct Wider<'a, M>(Element<'a, M>, f32);

impl<M> Measure for Wider<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.0.widths(c)
    }

    fn height(&self, c: &Canvas, _: f32) -> f32 {
        self.0.height(c, self.1)
    }
}

impl<M> Widget<M> for Wider<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        self.0.show(c, Rect::from_center_size(rect.center(), vec2(self.1, rect.height())))
    }
}

impl<'a, M: 'a> Stage<'a, M> {
    fn stacked(self, c: &mut Canvas, area: Rect) -> Option<M> {
        let Self { mut bar, top, status, status_room, board, note, note_room, tools } = self;
        let status_room = room_for_status(c, status_room);
        let (gap, area) = (c.metrics.gap(), area.no_wider_than(c.metrics.em(COLUMN_WIDTH).max(area.height() * 0.62)));
        let (width, note_room) = (area.width(), c.metrics.em(note_room));
        let toast = bar.take_toast_that_overflows(c, width);
        let head = column().with(bar).with_all(top);
        let head_height = head.height(c, width);
        let spare = area.height() - head_height - tools.height(c, width) - 2.0 * gap;
        let roomy_board = spare - status_room - note_room - 2.0 * gap;
        let least_board = (LEAST_BOARD * width).min(area.height() / 2.0);

        let mut parts = vec![(head.boxed(), head_height)];
        let mut below = column().with_all(toast);
        if roomy_board < least_board || status.height(c, width) > status_room {
            below = below.with(status);
            parts.extend((roomy_board >= least_board).then(|| (column().boxed(), status_room)));
        } else {
            parts.push((status, status_room));
        }
        // A board gains by the side margins, which matters for small cells in a small window.
        let board = Wider(board, width + c.metrics.margin().x);
        parts.push((board.boxed(), roomy_board.max(least_board)));
        let below = if note.is_empty() { below } else { below.with(note) };
        let height = below.height(c, width).max(if roomy_board < least_board { 0.0 } else { note_room });
        parts.push((below.boxed(), height));
        show_above_tools(c, area, parts, tools)
    }

    fn side_by_side(self, c: &mut Canvas, area: Rect) -> Option<M> {
        let Self { mut bar, top, status, status_room, board, note, note_room, tools } = self;
        let status_room = room_for_status(c, status_room);
        let (gap, between) = (c.metrics.gap(), c.metrics.margin().x);
        let width = c.metrics.em(PANEL_WIDTH).min((area.width() - between - area.height()).max(area.width() * 0.46));
        let mut room = area.no_wider_than(area.height() + 2.0 * between + width);
        let panel = room.cut_right(width);
        room.cut_right(between);

        let toast = bar.take_toast_that_overflows(c, width);
        let head = column().with(bar).with_all(top);
        let (head_height, note) =
            (head.height(c, width), column().with_all(toast).with_all((!note.is_empty()).then_some(note)));
        let around = head_height + status_room + tools.height(c, width) + 3.0 * gap;
        // The panel is narrower than a column, so the same words take more lines.
        let panel = panel.no_taller_than(around + 1.5 * c.metrics.em(note_room));
        let status_height = status.height(c, width).max(status_room);
        let note_height = note.height(c, width).max(panel.height() - around - status_height + status_room);
        let chosen = board.show(c, room);
        let parts = vec![(head.boxed(), head_height), (status, status_height), (note.boxed(), note_height)];
        show_above_tools(c, panel, parts, tools).or(chosen)
    }
}

/// A row of tools. The first keeps its place when a button takes that of all the others.
pub struct Toolbar<'a, M> {
    tools: Flow<'a, M>,
    cover: Option<Element<'a, M>>,
}

pub fn toolbar<'a, M>(tools: Flow<'a, M>, cover: Option<Element<'a, M>>) -> Toolbar<'a, M> {
    Toolbar { tools, cover }
}

impl<M> Measure for Toolbar<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.tools.widths(c)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.tools.height(c, width)
    }
}

impl<M> Widget<M> for Toolbar<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let places = self.tools.places(c, rect);
        let mut placed: Vec<_> = self.tools.into_children().into_iter().zip(places.iter().copied()).collect();
        if let (Some(cover), &[first, second, ..]) = (self.cover, &places[..]) {
            let next_row = places.iter().find(|place| place.top() > first.top());
            placed.truncate(1);
            placed
                .push((cover, Rect::from_min_max(next_row.unwrap_or(&second).min, pos2(rect.right(), rect.bottom()))));
        }
        show_each(c, placed)
    }
}
