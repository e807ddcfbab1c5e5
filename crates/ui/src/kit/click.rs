//! A press and its release, by a mouse or a finger.

use emath::{Pos2, Rect};

/// How far a pointer may wander and still be at the same spot, in points.
pub(super) const CLICK_SLOP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    pub from: Pos2,
    pub to: Pos2,
    /// When it began.
    pub(super) time: f64,
    pub by_touch: bool,
}

impl Click {
    pub fn is_steady(self) -> bool {
        self.from.distance(self.to) <= CLICK_SLOP
    }

    /// Where things can be dragged, only a steady press is a click.
    pub fn lands_on(self, rect: Rect, can_drag: bool) -> bool {
        rect.contains(self.from) && (self.is_steady() || !can_drag && rect.contains(self.to))
    }
}
