//! Fingers: which one taps, and which ones pinch or drag.

use emath::{Pos2, Vec2};

use super::TouchPhase;
use super::click::{CLICK_SLOP, Click};

/// How the fingers have moved since the last frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pinch {
    /// Where the gesture began.
    pub origin: Pos2,
    pub centre: Pos2,
    pub shift: Vec2,
    /// 1 for a drag with one finger.
    pub spread: f32,
}

/// How a finger that is alone has moved since the last frame, even if it has lifted.
#[derive(Clone, Copy)]
pub struct Drag {
    pub origin: Pos2,
    pub shift: Vec2,
}

struct Finger {
    id: u64,
    landed_at: Pos2,
    landed: f64,
    /// Where it was when the latest finger landed.
    anchor: Pos2,
    at: Pos2,
    /// Where it was when a pinch was last read.
    was_at: Pos2,
    may_tap: bool,
    is_dragging: bool,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    drag: Option<Drag>,
}

impl Fingers {
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Where the finger that could still tap has landed.
    pub fn press_origin(&self) -> Option<Pos2> {
        self.down.last().filter(|finger| finger.may_tap && !finger.is_dragging).map(|finger| finger.landed_at)
    }

    pub fn read(&mut self, id: u64, phase: TouchPhase, at: Pos2, time: f64) -> Option<Click> {
        let place = self.down.iter().position(|finger| finger.id == id);
        match (phase, place) {
            (TouchPhase::Start, _) => self.land(id, at, time),
            (TouchPhase::Move, Some(place)) => self.slide(place, at),
            (TouchPhase::End | TouchPhase::Cancel, Some(place)) => {
                self.slide(place, at);
                let finger = self.down.remove(place);
                // Fingers that come and go together are no tap.
                self.forbid_taps();
                let click = Click { from: finger.landed_at, to: at, time: finger.landed, by_touch: true };
                return (finger.may_tap && phase == TouchPhase::End).then_some(click);
            }
            (_, None) => {}
        }
        None
    }

    /// A finger that was already down can no longer tap: it is resting, or about to pinch.
    fn land(&mut self, id: u64, at: Pos2, landed: f64) {
        self.down.retain(|finger| finger.id != id);
        self.forbid_taps();
        for finger in &mut self.down {
            finger.anchor = finger.at;
            finger.is_dragging = false;
        }
        self.down.push(Finger {
            id,
            landed_at: at,
            landed,
            anchor: at,
            at,
            was_at: at,
            may_tap: true,
            is_dragging: false,
        });
    }

    fn slide(&mut self, place: usize, at: Pos2) {
        let is_alone = self.down.len() == 1;
        let finger = &mut self.down[place];
        let from = std::mem::replace(&mut finger.at, at);
        if is_alone && at != from && (finger.is_dragging || at.distance(finger.anchor) > CLICK_SLOP) {
            self.drag.get_or_insert(Drag { origin: finger.anchor, shift: Vec2::ZERO }).shift += at - from;
        }
        if at.distance(finger.anchor) > CLICK_SLOP {
            finger.is_dragging = true;
            if !is_alone {
                self.forbid_taps();
            }
        }
    }

    pub fn forbid_taps(&mut self) {
        for finger in &mut self.down {
            finger.may_tap = false;
        }
    }

    pub fn take_drag(&mut self) -> Option<Drag> {
        self.drag.take()
    }

    /// Call it once a frame.
    pub fn take_pinch(&mut self) -> Option<Pinch> {
        let (first, second) = match &self.down[..] {
            [.., first, second] => (first, second),
            [only] => (only, only),
            [] => return None,
        };
        if !first.is_dragging && !second.is_dragging {
            return None;
        }
        let (span, centre) = (first.was_at.distance(second.was_at), first.at.lerp(second.at, 0.5));
        let pinch = Pinch {
            origin: first.anchor.lerp(second.anchor, 0.5),
            centre,
            shift: centre - first.was_at.lerp(second.was_at, 0.5),
            spread: if span > CLICK_SLOP { first.at.distance(second.at) / span } else { 1.0 },
        };
        for finger in &mut self.down {
            finger.was_at = finger.at;
        }
        Some(pinch)
    }
}
