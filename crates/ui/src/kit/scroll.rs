//! How far a screen has scrolled, and how it follows a finger.

use emath::Rect;

use super::{FrameClock, Input};

/// After a swipe, the speed falls to about a third in this many seconds.
const GLIDE_TIME: f32 = 0.3;
/// In points a second.
const SLOWEST_GLIDE: f32 = 60.0;
/// If a finger rests this many seconds before it lifts, the page does not glide.
const REST: f32 = 0.1;

/// Each screen has one.
#[derive(Default)]
pub struct Scroll {
    /// How far down the page is, in points.
    pub(super) offset: f32,
    /// The part of the window that shows the page.
    pub(super) view: Option<Rect>,
    /// In points a second, and when the page last moved at that speed.
    pub(super) speed: f32,
    pub(super) moved_at: f64,
    /// The offset when the mouse took hold of the bar.
    pub(super) held_at: Option<f32>,
    /// A zoomed board, which a drag moves in place of the page.
    pub(super) draggable: Option<Rect>,
    /// The height of the text that was last scrolled into view.
    pub(super) revealed_height: Option<f32>,
}

impl Scroll {
    /// How far a finger has moved the page, or it has glided since the finger lifted.
    pub(super) fn swiped(&mut self, input: &mut Input, clock: &FrameClock, range: f32, glides: bool) -> f32 {
        let (now, view) = (clock.now(), self.view.unwrap_or(Rect::NOTHING));
        let seconds = (now - self.moved_at) as f32;
        let is_ours = |origin| view.contains(origin) && !self.draggable.is_some_and(|it| it.contains(origin));
        if let Some(drag) = input.drag.filter(|drag| is_ours(drag.origin)) {
            let speed = -drag.shift.y / seconds.clamp(0.01, REST);
            self.speed = if seconds < REST { (self.speed + speed) / 2.0 } else { speed };
            self.moved_at = now;
            clock.request_frame();
            return -drag.shift.y;
        }
        let has_hit_end = if self.speed < 0.0 { self.offset <= 0.0 } else { self.offset >= range };
        if self.speed.abs() < SLOWEST_GLIDE || seconds > REST || has_hit_end || !glides {
            self.speed = 0.0;
            return 0.0;
        }
        if input.fingers.press_origin().is_some() {
            // A finger that stops the page presses nothing.
            input.fingers.forbid_taps();
            self.speed = 0.0;
        }
        if input.fingers.are_down() {
            return 0.0;
        }
        self.speed *= (-seconds / GLIDE_TIME).exp();
        self.moved_at = now;
        clock.request_frame();
        self.speed * seconds
    }
}
