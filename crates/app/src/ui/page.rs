//! The frame of a page that scrolls: a title, a body, and buttons below.

use egui::{Key, Rect, ScrollArea, UiBuilder, vec2};

use super::canvas::{Canvas, Text};
use super::layout::Cut;

/// Room for any body. Only what is cut from it counts.
const ENDLESS: f32 = 1e6;
/// The widest that a page grows, in points at normal type.
const WIDTH: f32 = 500.0;
const TWO_COLUMN_WIDTH: f32 = 760.0;

impl Canvas<'_> {
    /// Draws the title, and returns the room for the body and for the buttons.
    pub fn page(&self, area: Rect, title: &str) -> (Rect, Rect) {
        self.page_of_width(area, title, WIDTH)
    }

    /// A page for [`Self::next_card`], which has room for two columns in a wide window.
    pub fn page_of_cards(&self, area: Rect, title: &str) -> (Rect, Rect) {
        self.page_of_width(area, title, if self.scale.is_wide { TWO_COLUMN_WIDTH } else { WIDTH })
    }

    fn page_of_width(&self, area: Rect, title: &str, width: f32) -> (Rect, Rect) {
        let mut area = area.at_most(vec2(width * self.scale.text, f32::INFINITY));
        self.heading(area.cut_top(self.space(44.0)), title, Text::new(22.0, self.palette.text));
        let buttons = area.cut_bottom(self.space(44.0)).at_most(vec2(WIDTH * self.scale.text, f32::INFINITY));
        area.cut_bottom(self.space(12.0));
        (area, buttons)
    }

    /// The place of each card in turn, counted from 0.
    pub fn next_card(&self, area: &mut Rect, index: usize, height: f32) -> Rect {
        let (columns, gap) = (if self.scale.is_wide { 2 } else { 1 }, self.space(7.0));
        let height = height * self.scale.text;
        if index.is_multiple_of(columns) {
            area.cut_top(height + gap);
        }
        let row = Rect::from_min_size(area.min - vec2(0.0, height + gap), vec2(area.width(), height));
        row.column(index % columns, columns, gap)
    }

    /// `body` cuts what it needs from the top of the area that it is given.
    pub fn scroll(&mut self, rect: Rect, body: impl FnOnce(&mut Canvas, &mut Rect)) {
        // The margin leaves room for focus rings and the scroll bar.
        let margin = self.space(12.0);
        let paged = self.input.take_key(|key| match key {
            Key::PageUp => Some(0.8 * rect.height()),
            Key::PageDown => Some(-0.8 * rect.height()),
            _ => None,
        });
        let mut frame = self
            .ui
            .new_child(UiBuilder::new().scope_id(self.scope.with("page")).max_rect(rect.expand2(vec2(margin, 0.0))));
        ScrollArea::vertical().auto_shrink(false).animated(false).show(&mut frame, |ui| {
            let corner = ui.max_rect().min;
            let mut area = Rect::from_min_size(corner + vec2(margin, margin / 2.0), vec2(rect.width(), ENDLESS));
            if let Some(distance) = paged {
                ui.scroll_with_delta(vec2(0.0, distance));
            }
            let Canvas { palette, scale, scope, animates, is_live, .. } = *self;
            let (input, default_focus) = (&mut *self.input, &mut *self.default_focus);
            body(
                &mut Canvas { ui, input, default_focus, palette, scale, scope, animates, is_live, scrolls: true },
                &mut area,
            );
            ui.allocate_space(vec2(rect.width(), area.top() - corner.y + margin / 2.0));
        });
    }

    /// Text that takes as much height as it needs.
    pub fn paragraph(&self, area: &mut Rect, text: &str, style: Text) {
        let height = self.lay_out(text, style, area.width()).size().y;
        self.label(area.cut_top(height), text, style);
        area.cut_top(self.space(10.0));
    }

    pub fn section(&self, area: &mut Rect, title: &str) {
        area.cut_top(self.space(8.0));
        self.heading(area.cut_top(30.0 * self.scale.text), title, Text::new(16.0, self.palette.text).left());
    }
}
