//! Room for whatever is taller than its place.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Key, Rect, ScrollArea, UiBuilder, vec2};

use super::{Canvas, step_of};

/// In ems.
const ARROW_STEP: f32 = 3.0;

impl Canvas<'_> {
    /// Scrolls to a place whenever the height of the words that are wanted there changes, and otherwise leaves the
    /// player to scroll as they like.
    pub(super) fn reveal_once(&mut self, rect: Rect, wanted: Option<f32>) {
        if self.is_live && std::mem::replace(&mut self.focus.revealed_height, wanted) != wanted && wanted.is_some() {
            self.ui.scroll_to_rect(rect, None);
        }
    }

    /// `show` gets a rectangle of the given height, which scrolls only if it must. The arrows scroll a page that
    /// `is_only_read`, and otherwise move the focus.
    pub(super) fn scroll(
        &mut self,
        rect: Rect,
        height: f32,
        is_only_read: bool,
        show: &mut dyn FnMut(&mut Canvas, Rect),
    ) {
        let (scrolls, ring) = (height > rect.height() + 0.5, self.metrics.tight());
        let read_key = |key| match (key, step_of(key)) {
            (Key::PageUp, _) => Some(0.8 * rect.height()),
            (Key::PageDown, _) => Some(-0.8 * rect.height()),
            (Key::Home, _) if is_only_read => Some(height),
            (Key::End, _) if is_only_read => Some(-height),
            (_, Some((0, up))) if is_only_read => Some(f32::from(up) * self.metrics.em(ARROW_STEP)),
            _ => None,
        };
        let keyed = if scrolls && self.is_live { self.input.take_key(read_key) } else { None };
        // The margin leaves room for focus rings and the scroll bar.
        let margin = vec2(self.metrics.margin().x - 2.0, ring);
        let builder = UiBuilder::new().scope_id(self.scope.with("scrolling")).max_rect(rect.expand2(margin).round_ui());
        let mut frame = self.ui.new_child(builder.accessibility_role(Role::ScrollView));
        // egui panics at a click on a scroll bar that is shorter than its handle.
        let is_live = self.is_live && rect.height() > self.metrics.target();
        let area = ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(0.0);
        let area = if is_live { area } else { area.scroll_source(egui::scroll_area::ScrollSource::NONE) };
        area.show(&mut frame, |ui| {
            let content = Rect::from_min_size(ui.max_rect().min + margin, vec2(rect.width(), height));
            if let Some(distance) = keyed {
                ui.scroll_with_delta(vec2(0.0, distance));
            }
            let mut inner = self.within(ui);
            inner.scrolls = scrolls;
            show(&mut inner, content);
            // What is inside may have taken room of its own, which must not count twice.
            let whole = content.expand2(margin).round_ui();
            ui.expand_to_include_rect(if scrolls { whole } else { whole.shrink(1.0) });
        });
    }
}
