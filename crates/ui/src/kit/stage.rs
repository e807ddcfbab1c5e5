//! The frame of a screen with a board. Whatever is said around them, the board and the tools stay where they are.

use emath::{Rect, vec2};

use super::flow::show_each;
use super::{Bar, Canvas, Cut, Element, Flow, Measure, Status, Widget, Wrap, beside, column};

/// In ems.
const COLUMN_WIDTH: f32 = 32.0;
const PANEL_WIDTH: f32 = 24.5;
/// In a short window, the status gets this share of its usual room.
const SHORT_SHARE: f32 = 0.8;
/// The board keeps at least this share of the window's width, even if the page must then scroll.
const LEAST_BOARD: f32 = 0.75;

/// How much the words under the board matter, which decides what scrolls out of sight when room is short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// They go below the tools.
    Passing,
    /// The same, but they were asked for, so the page scrolls to them as they appear.
    Asked,
    /// The round is over. They come after the board, and the tools, which lead on, stay in sight.
    Final,
    /// They are what the screen is about, and stay with the board.
    Standing,
}

pub struct Stage<'a, M> {
    pub bar: Bar<'a, M>,
    /// Under the bar. Its height must not change during a round.
    pub top: Option<Element<'a, M>>,
    pub status: Status,
    /// A control that goes at the end of the status.
    pub after_status: Option<Element<'a, M>>,
    /// In ems. If the status needs more, its detail joins the note.
    pub status_space: f32,
    pub board: Element<'a, M>,
    /// Whatever else there is to say. If it outgrows its room, the page scrolls.
    pub note: Flow<'a, M>,
    /// In ems.
    pub note_space: f32,
    pub note_weight: Weight,
    pub tools: Element<'a, M>,
}

/// A widget with the height that it gets.
type Part<'a, M> = (Element<'a, M>, f32);

impl<M> Measure for Stage<'_, M> {}

impl<'a, M: 'a> Widget<M> for Stage<'a, M> {
    fn show(self: Box<Self>, c: &mut Canvas, window: Rect) -> Option<M> {
        let area = window.shrink2(c.metrics.margin());
        if c.metrics.is_wide() { self.side_by_side(c, area) } else { self.stacked(c, area) }
    }
}

fn measured<'a, M>(c: &Canvas, widget: Element<'a, M>, width: f32, least_height: f32) -> Part<'a, M> {
    let height = widget.height(c, width).max(least_height);
    (widget, height)
}

fn stacked_height<'a, W: 'a>(parts: impl IntoIterator<Item = &'a (W, f32)>, gap: f32) -> f32 {
    parts.into_iter().map(|(_, height)| height + gap).sum::<f32>() - gap
}

/// Scrolls the parts, above the tools if there are any. If not everything fits, tools that would take most of the room
/// scroll too.
fn show_parts<'a, M>(
    c: &mut Canvas,
    mut area: Rect,
    mut parts: Vec<Part<'a, M>>,
    mut tools: Option<Part<'a, M>>,
) -> Option<M> {
    let gap = c.metrics.gap();
    let is_crowded = stacked_height(parts.iter().chain(&tools), gap) > area.height() + 0.5;
    parts.extend(tools.take_if(|&mut (_, height)| is_crowded && height > area.height() / 2.0));
    let pinned = tools.map(|(tools, height)| (tools, area.cut_bottom(height)));
    area.cut_bottom(pinned.as_ref().map_or(0.0, |_| gap));
    let height = stacked_height(&parts, gap);
    let meaning = c.scroll(area, height, (false, c.palette.background), |c, mut space| {
        let mut place = |height: f32| {
            let place = space.cut_top(height);
            space.cut_top(gap);
            place
        };
        show_each(c, parts.into_iter().map(|(part, height)| (part, place(height))))
    });
    show_each(c, pinned).or(meaning)
}

/// A part that is drawn at this width, which is more than its column has.
struct Wider<'a, M>(Element<'a, M>, f32);

impl<M> Measure for Wider<'_, M> {}

impl<M> Widget<M> for Wider<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        self.0.show(c, Rect::from_center_size(rect.center(), vec2(self.1, rect.height())))
    }
}

/// The bar with what is under it, the status, and all that is said below the board.
struct Words<'a, M> {
    head: Part<'a, M>,
    status: Part<'a, M>,
    note: Element<'a, M>,
}

impl<'a, M: 'a> Stage<'a, M> {
    fn status_space(&self, c: &Canvas) -> f32 {
        c.metrics.em(if c.metrics.is_short() { SHORT_SHARE * self.status_space } else { self.status_space })
    }

    /// Takes the stage apart into its words, its board and its tools.
    fn arrange(mut self, c: &Canvas, width: f32) -> (Words<'a, M>, Element<'a, M>, Part<'a, M>) {
        let space = self.status_space(c);
        let left = width - self.after_status.as_ref().map_or(0.0, |it| it.widths(c).natural + c.metrics.gap());
        let whole = [self.status.whole(), self.status.compact()].into_iter().find(|it| it.height(c, left) <= space);
        let (mut status, detail) = whole.map_or_else(|| self.status.split(), |whole| (whole, None));
        if let Some(control) = self.after_status {
            status = beside(status).after(control).centred().boxed();
        }
        let toast = self.bar.take_toast_that_overflows(c, width);
        let asked = (self.note_weight == Weight::Asked).then(|| self.note.height(c, width).round());
        let note = column().with_all(toast).with_all(self.note.unless_empty()).with_all(detail);
        let note = note.wrapped().behind(move |c, rect| c.reveal_once(rect, asked)).boxed();
        let head = measured(c, column().with(self.bar).with_all(self.top).boxed(), width, 0.0);
        (
            Words { head, status: measured(c, status, width, space), note },
            self.board,
            measured(c, self.tools, width, 0.0),
        )
    }

    fn stacked(self, c: &mut Canvas, area: Rect) -> Option<M> {
        let gap = c.metrics.gap();
        let area = area.no_wider_than(c.metrics.em(COLUMN_WIDTH).max(area.height() * 0.62));
        let width = area.width();
        let note_space = c.metrics.em(self.note_space);
        let weight = self.note_weight;
        let status_space = self.status_space(c);
        let (Words { head, status, note }, board, tools) = self.arrange(c, width);
        // A board gains by the side margins, which matters for small cells in a small window.
        let board = Wider(board, width + c.metrics.margin().x).boxed();
        let spare = area.height() - head.1 - status_space - tools.1 - 3.0 * gap;
        let roomy = spare - note_space - gap;
        let least = (LEAST_BOARD * width).min(area.height() / 2.0);
        if roomy >= least || weight == Weight::Standing {
            let note = measured(c, note, width, if roomy >= least { note_space } else { 0.0 });
            show_parts(c, area, vec![head, status, (board, roomy.max(least)), note], Some(tools))
        } else {
            let note = measured(c, note, width, 0.0);
            let board = (board, (spare - gap).min(width).max(least));
            if weight == Weight::Final && status.1 + board.1 > status_space + spare {
                return show_parts(c, area, vec![head, status, board, note], Some(tools));
            }
            show_parts(c, area, vec![head, status, board, tools, note], None)
        }
    }

    fn side_by_side(self, c: &mut Canvas, area: Rect) -> Option<M> {
        let (gap, between) = (c.metrics.gap(), c.metrics.margin().x);
        let width = c.metrics.em(PANEL_WIDTH).min((area.width() - between - area.height()).max(area.width() * 0.46));
        let mut space = area.no_wider_than(area.height() + 2.0 * between + width);
        let panel = space.cut_right(width);
        space.cut_right(between);

        // The panel is narrower than a column, so the same words take more lines.
        let (status_space, note_space) = (self.status_space(c), 1.5 * c.metrics.em(self.note_space));
        let (Words { head, status, note }, board, tools) = self.arrange(c, width);
        let around = head.1 + tools.1 + 3.0 * gap;
        let panel = panel.no_taller_than(around + status_space + note_space);
        let note = measured(c, note, width, panel.height() - around - status.1);
        let chosen = board.show(c, space);
        show_parts(c, panel, vec![head, status, note], Some(tools)).or(chosen)
    }
}
