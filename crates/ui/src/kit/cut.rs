//! Slicing rectangles.

use emath::{Rect, Vec2, vec2};

/// Each cut removes a strip and returns it.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The centred part that is no larger than `size`.
    fn at_most(&self, size: Vec2) -> Rect;

    fn no_wider_than(&self, width: f32) -> Rect {
        self.at_most(vec2(width, f32::INFINITY))
    }

    fn no_taller_than(&self, height: f32) -> Rect {
        self.at_most(vec2(f32::INFINITY, height))
    }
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
}
