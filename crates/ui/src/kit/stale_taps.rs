//! When a button disappears, taps in its place are ignored for a moment, so a double tap cannot press the next one.

use std::collections::HashMap;

use emath::{Pos2, Rect};

use super::Id;
use super::click::Click;

/// How long taps are ignored, in seconds. It is longer on the same screen, where the change is harder to notice.
const GRACE: f64 = 0.5;
const GRACE_ON_THE_SAME_SCREEN: f64 = 1.4;
/// How far the second half of a double click may land from the first, in points.
const REACH: f32 = 32.0;
/// A control that goes this soon after a click, in seconds, went because of it.
const AT_ONCE: f64 = 0.25;

#[derive(Clone, Copy)]
struct Target {
    /// Controls with the same label have the same key, even on different screens.
    key: Id,
    rect: Rect,
    since: f64,
}

struct Gone {
    key: Id,
    /// Where a tap is taken to be meant for it.
    zone: Rect,
    at: f64,
    until: f64,
}

#[derive(Default)]
pub struct StaleTaps {
    before: HashMap<Id, Target, foldhash::fast::FixedState>,
    now: HashMap<Id, Target, foldhash::fast::FixedState>,
    gone: Vec<Gone>,
    scope: Option<Id>,
    /// Where the pointer is, or where a finger last tapped.
    pub pointer: Option<Pos2>,
    pub clicked_at: Option<f64>,
}

impl StaleTaps {
    pub fn note(&mut self, id: Id, key: Id, rect: Rect, time: f64) {
        let since = self.before.get(&id).map_or(time, |shown| shown.since);
        self.now.insert(id, Target { key, rect, since });
    }

    /// Says whether a click counts. One that does shows that the player has seen the screen as it is now.
    pub fn admit(&mut self, id: Id, click: Click) -> bool {
        let counts = !self.is_stale(id, click);
        if counts {
            self.gone.clear();
        }
        counts
    }

    fn is_stale(&self, id: Id, click: Click) -> bool {
        let Some(target) = self.now.get(&id) else { return false };
        // A control that is in its first frame cannot have been aimed at.
        !self.before.contains_key(&id)
            || self.gone.iter().any(|gone| {
                let took_its_place = target.since >= gone.at && target.key != gone.key;
                took_its_place && click.time < gone.until && gone.zone.contains(click.from)
            })
    }

    pub fn end_frame(&mut self, scope: Id, time: f64, by_touch: bool) {
        let is_same_screen = self.scope.replace(scope) == Some(scope);
        let was_clicked_away = self.clicked_at.is_some_and(|clicked| time - clicked < AT_ONCE);
        self.gone.retain(|gone| time < gone.until + GRACE);
        for (_, &Target { key, rect, .. }) in self.before.iter().filter(|(id, _)| !self.now.contains_key(id)) {
            let near = |spot: Pos2| Rect::from_pos(spot).expand(REACH);
            // Moving the mouse shows that the player has seen the change. A finger gives no such sign, so its zone
            // is larger.
            let (zone, grace) = match self.pointer.filter(|&spot| rect.contains(spot)) {
                Some(spot) => (
                    if by_touch { near(spot).union(rect) } else { near(spot) },
                    if is_same_screen && was_clicked_away { GRACE_ON_THE_SAME_SCREEN } else { GRACE },
                ),
                None if by_touch && !was_clicked_away => (rect, GRACE),
                None => continue,
            };
            self.gone.push(Gone { key, zone, at: time, until: time + grace });
        }
        self.before = std::mem::take(&mut self.now);
    }
}
