//! Every size derives from the window's, through two scales.

use egui::{Rect, Vec2, pos2, vec2};

/// Sizes in the code are for a 420×680 window.
#[derive(Clone, Copy)]
pub struct Scale {
    pub space: f32,
    /// Type shrinks less than space does, to stay legible.
    pub text: f32,
    /// Whether the panel goes beside the board.
    pub is_wide: bool,
}

impl Scale {
    pub fn of(size: Vec2) -> Self {
        let is_wide = size.x > size.y * 1.2;
        let design = if is_wide { vec2(860.0, 560.0) } else { vec2(420.0, 680.0) };
        // Coarse steps keep a resize from drawing every glyph anew at each size on the way.
        let space = (((size / design).min_elem() * 32.0).floor() / 32.0).clamp(0.5, 3.0);
        Self { space, text: space.max(0.86), is_wide }
    }
}

/// Layout by slicing: each cut removes a strip and returns it.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The centred part that is no larger than `size`.
    fn at_most(&self, size: Vec2) -> Rect;
    /// One of `count` equal columns.
    fn column(&self, index: usize, count: usize, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let (strip, rest) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        *self = rest;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let (rest, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        *self = rest;
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let (strip, rest) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        *self = rest;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let (rest, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        *self = rest;
        strip
    }

    fn at_most(&self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(size))
    }

    fn column(&self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.width() + gap) / count as f32;
        Rect::from_min_size(pos2(self.left() + pitch * index as f32, self.top()), vec2(pitch - gap, self.height()))
    }
}

/// A board with a panel above and below it, or beside it in a wide window.
pub struct Stage {
    pub above: Rect,
    pub board: Rect,
    pub below: Rect,
}

impl Stage {
    pub fn new(area: Rect, scale: Scale, above: f32, below: f32) -> Self {
        let (above, below, gap) = (above * scale.space, below * scale.space, 6.0 * scale.space);
        if scale.is_wide {
            let (panel_width, gap) = (340.0 * scale.text, 5.0 * gap);
            let mut board = area.at_most(vec2(area.height() + gap + panel_width, f32::INFINITY));
            let mut panel = board.cut_right(panel_width).at_most(vec2(f32::INFINITY, above + below + gap));
            board.cut_right(gap);
            return Self { above: panel.cut_top(above), below: panel.cut_bottom(below), board };
        }
        let mut board = area;
        let column = vec2(480.0 * scale.text, f32::INFINITY);
        let (above, below) = (board.cut_top(above).at_most(column), board.cut_bottom(below).at_most(column));
        // The board may use the side margins, which matters for small cells in a small window.
        Self { above, below, board: board.expand2(vec2(2.0 * gap, -gap)).translate(vec2(0.0, -gap / 2.0)) }
    }
}
