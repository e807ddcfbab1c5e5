//! Announcements for a screen reader. Each is spoken once.

use accesskit::{Live, Role};
use emath::{Pos2, Rect, Vec2};

use crate::host::Speech;
use crate::kit::{Frame, Id, Tree, without_name_marks};
use crate::model::Model;
use tictactoe_text::sentence;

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
        self.waiting.extend(Some(without_name_marks(&words)).filter(|words| !words.is_empty()));
    }

    /// Call it once a frame, after the screen has set the focus.
    pub fn speak(&mut self, frame: &Frame, model: &Model, focus: Option<Id>) {
        let speech = model.system.speech();
        let has_moved = std::mem::replace(&mut self.focus, focus) != focus;
        let is_screen_reader_on = frame.tree.is_some();
        if has_moved && speech == Speech::FocusDescription && is_screen_reader_on {
            self.hold_text_until = model.time() + READING_TIME;
        }
        if !self.waiting.is_empty()
            && !model.voice.is_speaking()
            && (has_moved || model.has_reached(self.hold_text_until))
            && let Some(last) = self.waiting.pop()
        {
            let announcement = self.waiting.drain(..).map(sentence).chain([last]).collect::<Vec<_>>().join(" ");
            // Screen readers speak only a change, so repeated words get an invisible extra space.
            self.latest = if announcement == self.latest { announcement + "\u{a0}" } else { announcement };
            self.described_control = focus;
        }
        self.described_control.take_if(|&mut described_control| Some(described_control) != focus);
        frame.with_tree(|tree| {
            let corner = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
            let status = tree.add(Tree::root(), Id::of("announcement"), corner, Role::Status, &self.latest);
            match speech {
                Speech::LiveRegion => status.set_live(Live::Polite),
                Speech::FocusDescription => {
                    if let Some(control) = self.described_control.and_then(|id| tree.node(id)) {
                        control.set_description(&*self.latest);
                    }
                }
            }
        });
    }
}
