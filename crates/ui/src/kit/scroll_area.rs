//! Scrolling, for whatever is taller than its place: by keys, the wheel, the bar or a finger.

use accesskit::Role;
use ecolor::Color32;
use emath::{GuiRounding, Rangef, Rect, vec2};

use super::{Canvas, Gesture, Id, Key, Scroll, Shape};

/// In ems.
const ARROW_STEP: f32 = 3.0;
const FADE_HEIGHT: f32 = 1.3;

impl Canvas<'_> {
    /// Scrolls just far enough to show a place, or its top if it is too tall.
    pub(super) fn reveal(&mut self, rect: Rect) {
        if let Some(view) = self.scroll.view.filter(|_| self.scrolls) {
            self.scroll.offset += (rect.bottom() - view.bottom()).max(0.0).min(rect.top() - view.top());
            self.frame.clock.request_frame();
        }
    }

    /// Scrolls to a place whenever the height of the words that are wanted there changes, and otherwise leaves the
    /// player to scroll as they like.
    pub(super) fn reveal_once(&mut self, rect: Rect, wanted: Option<f32>) {
        if self.is_live && std::mem::replace(&mut self.scroll.revealed_height, wanted) != wanted && wanted.is_some() {
            self.reveal(rect);
        }
    }

    /// A drag that begins here does not scroll.
    pub fn keep_drags(&mut self, rect: Rect) {
        self.scroll.draggable = Some(rect);
    }

    /// `show` gets a rectangle of the given height, which scrolls only if it must. The arrows scroll a page that
    /// `is_only_read`, and otherwise move the focus. Its ends fade into the colour of the `ground`.
    pub(super) fn scroll<T>(
        &mut self,
        rect: Rect,
        height: f32,
        (is_only_read, ground): (bool, Color32),
        show: impl FnOnce(&mut Canvas, Rect) -> T,
    ) -> T {
        // The margin leaves room for focus rings and the scroll bar.
        let view = rect.expand2(vec2(self.metrics.margin().x - 2.0, self.metrics.tight()));
        let range = Some(height - rect.height()).filter(|&range| range > 0.5).unwrap_or(0.0);
        if self.is_live && range > 0.0 {
            let swiped = self.scroll.swiped(self.input, self.frame.clock, range, self.animates);
            self.scroll.offset += swiped + self.input.wheel + self.keyed(rect, range, is_only_read);
            self.follow_bar(view, range);
        }
        let offset = self.scroll.offset.clamp(0.0, range);
        *self.scroll = Scroll { offset, view: Some(view), draggable: None, ..*self.scroll };

        let top = rect.min - vec2(0.0, offset.round_to_pixels(self.frame.scale));
        let mut inner = self.container(view, Id::of("scrolling"), Role::ScrollView, "");
        inner.clip = inner.clip.intersect(view);
        inner.scrolls = range > 0.0;
        let shown = show(&mut inner, Rect::from_min_size(top, vec2(rect.width(), height)));
        if range > 0.0 {
            let fade = self.metrics.picture(FADE_HEIGHT);
            for (from, depth) in [(view.top(), offset.min(fade)), (view.bottom(), -(range - offset).min(fade))] {
                self.painter()
                    .add(Shape::Fade { across: view.x_range(), from, to: from + depth }, ground.gamma_multiply(0.6));
            }
            self.paint_bar(view, offset, range);
        }
        shown
    }

    fn keyed(&mut self, rect: Rect, range: f32, is_only_read: bool) -> f32 {
        let step = self.metrics.em(ARROW_STEP);
        let distance = |key| match key {
            Key::PageUp => Some(-0.8 * rect.height()),
            Key::PageDown => Some(0.8 * rect.height()),
            Key::Home if is_only_read => Some(-range),
            Key::End if is_only_read => Some(range),
            Key::ArrowUp if is_only_read => Some(-step),
            Key::ArrowDown if is_only_read => Some(step),
            _ => None,
        };
        self.input.take_key(distance).unwrap_or(0.0)
    }

    /// The strip at the right that the mouse can take hold of.
    fn track(&self, view: Rect) -> Rect {
        view.with_min_x(view.right() - self.metrics.margin().x + 2.0)
    }

    /// The top and bottom of the bar's handle.
    fn handle(&self, view: Rect, offset: f32, range: f32) -> Rangef {
        let length = (view.height().powi(2) / (view.height() + range)).max(self.metrics.em(1.0));
        let top = view.top() + (view.height() - length) * offset / range;
        Rangef::new(top, top + length)
    }

    fn follow_bar(&mut self, view: Rect, range: f32) {
        let track = self.track(view);
        let click = self.input.take(|gesture| match *gesture {
            Gesture::Click(click) if !click.by_touch && track.contains(click.from) => Some((click.from, click.to)),
            _ => None,
        });
        let Some((from, to)) = click.or(self.input.mouse_drag().filter(|&(from, _)| track.contains(from))) else {
            self.scroll.held_at = None;
            return;
        };
        let handle = self.handle(view, self.scroll.offset, range);
        let pace = range / (view.height() - handle.span()).max(1.0);
        // A press beside the handle brings the handle there.
        let jump = if handle.contains(from.y) { 0.0 } else { from.y - handle.center() };
        let start = *self.scroll.held_at.get_or_insert(self.scroll.offset + jump * pace);
        self.scroll.offset = start + (to.y - from.y) * pace;
    }

    fn paint_bar(&self, view: Rect, offset: f32, range: f32) {
        let is_in_use = self.scroll.held_at.is_some() || self.hover(self.track(view)).is_some();
        let width = self.metrics.line() * if is_in_use { 3.0 } else { 1.5 };
        let handle = Rect::from_x_y_ranges(view.right() - width..=view.right(), self.handle(view, offset, range));
        self.painter().rect(handle, width, self.palette.muted.gamma_multiply(if is_in_use { 1.0 } else { 0.6 }));
    }
}
