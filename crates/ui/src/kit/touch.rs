//! Fingers: which one taps, and which ones pinch or drag. egui follows only the first, which may be a resting thumb.

use egui::{Pos2, TouchId, TouchPhase, Vec2};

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

struct Finger {
    id: TouchId,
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
pub struct Fingers(Vec<Finger>);

impl Fingers {
    pub fn are_down(&self) -> bool {
        !self.0.is_empty()
    }

    /// Where the finger that could still tap has landed.
    pub fn press_origin(&self) -> Option<Pos2> {
        self.0.last().filter(|finger| finger.may_tap && !finger.is_dragging).map(|finger| finger.landed_at)
    }

    pub fn read(&mut self, id: TouchId, phase: TouchPhase, at: Pos2, time: f64) -> Option<Click> {
        let place = self.0.iter().position(|finger| finger.id == id);
        match (phase, place) {
            (TouchPhase::Start, _) => self.land(id, at, time),
            (TouchPhase::Move, Some(place)) => self.slide(place, at),
            (TouchPhase::End | TouchPhase::Cancel, Some(place)) => {
                self.slide(place, at);
                let finger = self.0.remove(place);
                // Fingers that come and go together are no tap.
                self.forbid_taps();
                let click = Click { from: finger.landed_at, to: at, time: finger.landed, by_touch: true };
                return (finger.may_tap && phase == TouchPhase::End).then_some(click);
            }
            (_, None) => {}
        }
        None
    }

    /// The fingers that were already down are resting, or are about to pinch.
    fn land(&mut self, id: TouchId, at: Pos2, landed: f64) {
        self.0.retain(|finger| finger.id != id);
        self.forbid_taps();
        for finger in &mut self.0 {
            finger.anchor = finger.at;
            finger.is_dragging = false;
        }
        self.0.push(Finger {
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
        let finger = &mut self.0[place];
        finger.at = at;
        if at.distance(finger.anchor) > CLICK_SLOP {
            finger.is_dragging = true;
            if self.0.len() > 1 {
                self.forbid_taps();
            }
        }
    }

    fn forbid_taps(&mut self) {
        for finger in &mut self.0 {
            finger.may_tap = false;
        }
    }

    /// Call it once a frame.
    pub fn take_pinch(&mut self) -> Option<Pinch> {
        let (first, second) = match &self.0[..] {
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
        for finger in &mut self.0 {
            finger.was_at = finger.at;
        }
        Some(pinch)
    }
}
