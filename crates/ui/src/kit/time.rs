//! The time of this frame, and when the next is wanted. Times are in seconds.

use std::cell::Cell;

/// Without vsync, an unpaced animation would repaint flat out.
const ANIMATION_FRAME: f64 = 1.0 / 60.0;

#[derive(Default)]
pub struct FrameClock {
    now: f64,
    delay: Cell<Option<f64>>,
    is_animating: Cell<bool>,
}

impl FrameClock {
    pub fn at(now: f64) -> Self {
        Self { now, ..Self::default() }
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    /// How long the next frame can wait. None if it can wait for input or news.
    pub fn delay(&self) -> Option<f64> {
        self.next_change().into_iter().chain(self.is_animating.get().then_some(ANIMATION_FRAME)).reduce(f64::min)
    }

    /// The same, if animations are left out.
    pub fn next_change(&self) -> Option<f64> {
        self.delay.get()
    }

    pub fn request_frame(&self) {
        self.request_frame_after(0.0);
    }

    /// For a frame that changes only the picture, and no control or word.
    pub fn request_animation_frame(&self) {
        self.is_animating.set(true);
    }

    pub fn request_frame_after(&self, seconds: f64) {
        if seconds < self.next_change().unwrap_or(f64::INFINITY) {
            self.delay.set(Some(seconds.max(0.0)));
        }
    }

    /// Whether a moment has come. If not, there will be a frame when it does.
    pub fn has_reached(&self, moment: f64) -> bool {
        if moment > self.now {
            self.request_frame_after(moment - self.now);
        }
        moment <= self.now
    }
}
