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
    /// The control whose description holds the latest announcement, until the focus leaves it.
    described_control: Option<Id>,
    focus: Option<Id>,
    hold_text_until: f64,
}

impl Announcer {
    pub fn say(&mut self, words: String) {
        self.waiting.extend(Some(words).filter(|words| !words.is_empty()));
    }

    /// Call it once a frame, after the screen has set the focus.
    pub fn speak(&mut self, model: &Model, focus: Option<Id>) {
        let (ctx, speech) = (&model.ctx, model.system.speech());
        let has_moved = std::mem::replace(&mut self.focus, focus) != focus;
        let is_screen_reader_on = ctx.has_accesskit_node(egui::accesskit_root_id());
        if has_moved && speech == Speech::FocusDescription && is_screen_reader_on {
            self.hold_text_until = model.time() + READING_TIME;
        }
        if !self.waiting.is_empty()
            && (has_moved || model.has_reached(self.hold_text_until))
            && let Some(last) = self.waiting.pop()
        {
            let announcement = self.waiting.drain(..).map(sentence).chain([last]).collect::<Vec<_>>().join(" ");
            // Screen readers speak only a change, so repeated words get an invisible extra space.
            self.latest = if announcement == self.latest { announcement + "\u{a0}" } else { announcement };
            self.described_control = focus;
        }
        self.described_control.take_if(|&mut described_control| Some(described_control) != focus);
        ctx.accesskit_node_builder(Id::unique("announcement"), |node| {
            node.set_role(Role::Status);
            node.set_bounds(egui::accesskit::Rect::new(0.0, 0.0, 1.0, 1.0));
            node.set_label(self.latest.clone());
            if speech == Speech::LiveRegion {
                node.set_live(Live::Polite);
            }
        });
        if let Some(described_control) = self.described_control.filter(|_| speech == Speech::FocusDescription) {
            ctx.accesskit_node_builder(described_control, |node| node.set_description(self.latest.clone()));
        }
    }
}
