//! A big board, pinched larger and dragged about.

use emath::{Rect, Vec2};

use super::geometry::Geometry;
use crate::kit::Pinch;

/// A pinch stops once the cells are this large, in points.
const LARGEST_CELL: f32 = 64.0;

#[derive(Clone, Copy)]
pub struct Zoom {
    factor: f32,
    /// How far the board's centre has been moved.
    shift: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, shift: Vec2::ZERO }
    }
}

impl Zoom {
    pub fn is_on(self) -> bool {
        self.factor > 1.0
    }

    /// The spot between the fingers stays between them.
    pub fn pinch(&mut self, whole: Geometry, pinch: Pinch) {
        let factor = (self.factor * pinch.spread).clamp(1.0, (LARGEST_CELL / whole.side).max(1.0));
        let from_fingers = whole.rect.center() + self.shift + pinch.shift - pinch.centre;
        self.shift = pinch.centre + from_fingers * factor / self.factor - whole.rect.center();
        self.factor = factor;
    }

    /// Shrinks and moves the board just enough to show a part of it, which is given as it lies on the whole.
    pub fn reveal(&mut self, whole: Geometry, part: Rect, space: Rect) {
        let factor = self.factor.min((space.size() / part.size()).min_elem()).max(1.0);
        self.shift *= factor / self.factor;
        self.factor = factor;
        let centre = whole.rect.center() + self.shift + (part.center() - whole.rect.center()) * factor;
        let part = Rect::from_center_size(centre, part.size() * factor);
        self.shift += (space.min - part.min).max(Vec2::ZERO) + (space.max - part.max).min(Vec2::ZERO);
    }

    /// Gives the zoomed board. It cannot be dragged so far that a gap opens at an edge.
    pub fn apply(&mut self, whole: Geometry, space: Rect) -> Geometry {
        let overhang = ((whole.rect.size() * self.factor - space.size()) / 2.0).max(Vec2::ZERO);
        self.shift = self.shift.clamp(-overhang, overhang);
        whole.enlarged(self.factor, self.shift)
    }
}
