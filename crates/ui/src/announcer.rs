//! Announcements for a screen reader. Each is spoken once.

use egui::Id;
use egui::accesskit::{Live, Role};

use crate::host::Speech;
use crate::model::Model;
use crate::parts::words::sentence;

/// Orca reads a control's description shortly after it gets the focus, so the text must not change for this many
/// seconds.
const READING_TIME: f64 = 0.6;

#[derive(Default)]
pub struct Announcer {
    waiting: Vec<String>,
    latest: String,
    /// The control that had the focus when the latest news came. It carries the news until the focus moves on.
    carrier: Option<Id>,
    focus: Option<Id>,
    quiet_until: f64,
}

impl Announcer {
    pub fn say(&mut self, words: String) {
        self.waiting.extend(Some(words).filter(|words| !words.is_empty()));
    }

    /// Call it once the focus has settled.
    pub fn speak(&mut self, model: &Model, focus: Option<Id>) {
        let (ctx, speech) = (&model.ctx, model.system.speech());
        let has_moved = std::mem::replace(&mut self.focus, focus) != focus;
        if has_moved && speech == Speech::ThroughFocus && ctx.has_accesskit_node(egui::accesskit_root_id()) {
            self.quiet_until = model.time() + READING_TIME;
        }
        if !self.waiting.is_empty()
            && (has_moved || model.has_reached(self.quiet_until))
            && let Some(last) = self.waiting.pop()
        {
            let announcement = self.waiting.drain(..).map(sentence).chain([last]).collect::<Vec<_>>().join(" ");
            // Screen readers speak only a change, so repeated words get an invisible extra space.
            self.latest = if announcement == self.latest { announcement + "\u{a0}" } else { announcement };
            self.carrier = focus;
        }
        self.carrier.take_if(|&mut carrier| Some(carrier) != focus);
        ctx.accesskit_node_builder(Id::unique("news"), |node| {
            node.set_role(Role::Status);
            node.set_bounds(egui::accesskit::Rect::new(0.0, 0.0, 1.0, 1.0));
            node.set_label(self.latest.clone());
            if speech == Speech::Announced {
                node.set_live(Live::Polite);
            }
        });
        if let Some(carrier) = self.carrier.filter(|_| speech == Speech::ThroughFocus) {
            ctx.accesskit_node_builder(carrier, |node| node.set_description(self.latest.clone()));
        }
    }
}
