//! What every widget draws with: shapes, named controls, and paced animation.

use accesskit::{Action, Role};
use ecolor::Color32;
use emath::{Pos2, Rect};

use super::click::Click;
use super::focus::{Focus, Stop};
use super::input::{Gesture, Input};
use super::{Frame, Id, Key, Metrics, Painter, Palette, PointerIcon, Scroll, Tree};

/// A control as the keyboard and a screen reader meet it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// Tells it from the screen's other controls, in any language.
    pub key: Id,
    pub role: Role,
    pub name: &'a dyn Fn() -> String,
    pub is_enabled: bool,
    pub is_on: Option<bool>,
    /// Whether Tab enters its group here.
    pub is_entry: bool,
    /// Whether it takes the focus as it appears.
    pub autofocus: bool,
}

pub struct Canvas<'a> {
    pub frame: &'a Frame<'a>,
    pub input: &'a mut Input,
    pub focus: &'a mut Focus,
    pub(super) scroll: &'a mut Scroll,
    pub palette: Palette,
    pub metrics: Metrics,
    /// Distinguishes this screen's controls from those with the same key on other screens.
    pub scope: Id,
    pub animates: bool,
    /// False behind a question, or within a control, where things are only drawn.
    pub is_live: bool,
    /// The part of the window that can be seen and pressed.
    pub clip: Rect,
    /// Whether a drag here scrolls.
    pub(super) scrolls: bool,
    /// The node of the accessibility tree to which controls are added.
    parent: Id,
    pub(super) group: Option<Id>,
    pub(super) is_in_choice: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(
        frame: &'a Frame<'a>,
        input: &'a mut Input,
        (focus, scroll): (&'a mut Focus, &'a mut Scroll),
        palette: Palette,
        metrics: Metrics,
    ) -> Self {
        Self {
            frame,
            input,
            focus,
            scroll,
            palette,
            metrics,
            scope: Tree::root(),
            animates: true,
            is_live: true,
            clip: frame.window,
            scrolls: false,
            parent: Tree::root(),
            group: None,
            is_in_choice: false,
        }
    }

    /// The same canvas, with settings that can be changed for a part of the screen.
    pub fn nested(&mut self) -> Canvas<'_> {
        Canvas { input: self.input, focus: self.focus, scroll: self.scroll, ..*self }
    }

    /// For a part of the window that a screen reader meets as one named thing, with controls inside it.
    pub fn container(&mut self, rect: Rect, key: Id, role: Role, name: &str) -> Canvas<'_> {
        let id = self.id(key).with("inside");
        self.publish(id, rect, role, &|| name.into(), |node| {
            if matches!(role, Role::Dialog | Role::AlertDialog) {
                node.set_modal();
            }
        });
        Canvas { parent: id, ..self.nested() }
    }

    /// Makes the controls that follow one stop for Tab.
    pub fn begin_group(&mut self, key: Id) {
        self.group = Some(self.id(key));
    }

    pub fn painter(&self) -> Painter<'a> {
        Painter { items: &self.frame.drawn.scene, clip: self.clip, scale: self.frame.scale }
    }

    /// Paints over everything else, anywhere in the window.
    pub fn foreground(&self) -> Painter<'a> {
        Painter { items: &self.frame.drawn.foreground, clip: self.frame.window, ..self.painter() }
    }

    pub fn can_see(&self, rect: Rect) -> bool {
        self.clip.intersects(rect)
    }

    pub fn time(&self) -> f64 {
        self.frame.clock.now()
    }

    /// How far an animation has come, from 0 to 1. None once it is over, or with reduced motion.
    pub fn phase(&self, start: f64, seconds: f64) -> Option<f32> {
        let share = ((self.time() - start) / seconds) as f32;
        if !self.animates || share >= 1.0 {
            return None;
        }
        self.frame.clock.request_animation_frame();
        Some(share.max(0.0))
    }

    /// As [`Self::phase`], easing out, and 1 when it is over.
    pub fn progress(&self, start: f64, seconds: f64) -> f32 {
        self.phase(start, seconds).map_or(1.0, |share| 1.0 - (1.0 - share).powi(2))
    }

    /// Whether a screen reader or a browser is following the controls.
    pub fn is_read(&self) -> bool {
        self.is_live && self.frame.tree.is_some()
    }

    /// Names something that is drawn.
    pub fn describe(&self, rect: Rect, role: Role, name: &str) {
        if self.is_read() && !name.is_empty() {
            self.publish(self.scope.with((name, role)), rect, role, &|| name.into(), |_| {});
        }
    }

    /// Adds to what a screen reader finds. `more` sets whatever else it should know.
    pub(super) fn publish(
        &self,
        id: Id,
        rect: Rect,
        role: Role,
        name: &dyn Fn() -> String,
        more: impl FnOnce(&mut accesskit::Node),
    ) {
        if self.is_live {
            self.frame.with_tree(|tree| more(tree.add(self.parent, id, rect, role, &name())));
        }
    }

    pub fn id(&self, key: Id) -> Id {
        self.scope.with(key)
    }

    /// Offers a control to the keyboard and a screen reader, and says whether either has pressed it. A disabled one
    /// keeps its place in the tab order, so the focus never jumps.
    pub fn offer(&mut self, rect: Rect, node: Node) -> bool {
        if !self.is_live {
            return false;
        }
        let id = self.id(node.key);
        self.publish(id, rect, node.role, node.name, |published| {
            published.add_action(Action::Click);
            if let Some(is_on) = node.is_on {
                published.set_toggled(is_on.into());
            }
            if !node.is_enabled {
                published.set_disabled();
            }
        });
        let Node { is_entry, is_enabled, autofocus, .. } = node;
        self.add_stop(
            Stop { id, rect, group: self.group.unwrap_or(id), is_entry, is_enabled, is_field: false },
            autofocus,
        );
        // As in any form, Enter on an option of a choice is left to the screen.
        let is_keyed = |key| (key == Key::Space || key == Key::Enter && !self.is_in_choice).then_some(());
        let is_asked = self.input.take(|gesture| (*gesture == Gesture::Press(id.node())).then_some(())).is_some();
        if is_asked {
            self.focus.give_to(id);
        }
        is_asked || self.focus.choosing == Some(id) || self.focus.has(id) && self.input.take_key(is_keyed).is_some()
    }

    pub(super) fn add_stop(&mut self, stop: Stop, autofocus: bool) {
        // In a page too small for it, a control can be left with less than no room.
        let Stop { id, rect, .. } = stop;
        self.focus.add(Stop { rect: Rect::from_two_pos(rect.min, rect.max), ..stop }, autofocus);
        if self.shows_focus(id) && self.focus.revealed.replace(id) != Some(id) {
            self.reveal(rect.expand(self.metrics.gap()));
        }
    }

    pub fn shows_focus(&self, id: Id) -> bool {
        self.is_live && self.focus.has(id) && self.input.by_keyboard
    }

    /// A click that began on the visible part of `rect`.
    pub fn take_click(&mut self, key: Id, rect: Rect) -> Option<Click> {
        let (id, visible) = (self.id(key), rect.intersect(self.clip));
        self.is_live.then(|| self.input.take_click(id, key, visible))?
    }

    pub fn can_drag(&self) -> bool {
        self.scrolls
    }

    /// Where the mouse is, if it is in use and over the visible part of `rect`.
    pub fn hover(&self, rect: Rect) -> Option<Pos2> {
        let is_in_use = self.is_live && !self.input.by_keyboard && !self.input.by_touch;
        self.input.mouse.filter(|&pos| is_in_use && rect.intersect(self.clip).contains(pos))
    }

    pub fn set_pointer_icon(&self, icon: PointerIcon) {
        self.frame.drawn.pointer_icon.set(icon);
    }

    pub fn radius(&self, rect: Rect) -> f32 {
        self.metrics.radius().min(rect.size().min_elem() * 0.28)
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.painter().rect(rect, self.radius(rect), colour);
    }

    /// The width is a share of the usual line's.
    pub fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        self.painter().rect_outline(rect, self.radius(rect), width * self.metrics.line(), colour);
    }

    pub fn panel(&self, rect: Rect) {
        self.fill(rect, self.palette.surface);
        if self.palette.edge != self.palette.surface {
            self.outline(rect, 0.5, self.palette.edge);
        }
    }

    pub fn focus_ring(&self, rect: Rect) {
        let (line, reach) = (self.metrics.line(), 1.5 * self.metrics.line());
        self.painter().rect_outline(rect.expand(reach), self.radius(rect) + reach, line, self.palette.text);
    }
}
