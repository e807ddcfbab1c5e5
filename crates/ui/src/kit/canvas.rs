//! What every widget draws with: shapes, named controls, and paced animation.

use egui::accesskit::{self, Action, Role};
use egui::emath::GuiRounding;
use egui::{Color32, Id, Key, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder};

use super::click::Click;
use super::focus::{Focus, Stop};
use super::input::{Gesture, Input};
use super::{Metrics, Palette};

/// Without vsync, an unpaced animation would repaint flat out.
const FRAME: f32 = 1.0 / 60.0;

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
    pub ui: &'a mut Ui,
    pub input: &'a mut Input,
    pub focus: &'a mut Focus,
    pub palette: Palette,
    pub metrics: Metrics,
    /// Distinguishes this screen's controls from those with the same key on other screens.
    pub scope: Id,
    pub animates: bool,
    /// False behind a question, or within a control, where things are only drawn.
    pub is_live: bool,
    /// Where a menu hangs from: the bottom right of the screen's bar.
    pub menu_corner: &'a mut Pos2,
    /// Whether a drag here scrolls.
    pub(super) scrolls: bool,
    pub(super) group: Option<Id>,
    pub(super) is_in_choice: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(
        ui: &'a mut Ui,
        input: &'a mut Input,
        focus: &'a mut Focus,
        palette: Palette,
        metrics: Metrics,
        menu_corner: &'a mut Pos2,
    ) -> Self {
        let scope = Id::unique("window");
        Self {
            ui,
            input,
            focus,
            palette,
            metrics,
            scope,
            animates: true,
            is_live: true,
            menu_corner,
            scrolls: false,
            group: None,
            is_in_choice: false,
        }
    }

    /// The same canvas, drawing into a part of the window.
    pub fn within<'b>(&'b mut self, ui: &'b mut Ui) -> Canvas<'b> {
        Canvas { ui, input: self.input, focus: self.focus, menu_corner: self.menu_corner, ..*self }
    }

    /// A part of the window that a screen reader meets as one named thing, with controls inside it.
    pub fn container(&mut self, rect: Rect, key: Id, role: Role, name: &str) -> Ui {
        let rect = rect.round_ui();
        let builder = UiBuilder::new().scope_id(self.scope.with(key).with("inside")).max_rect(rect);
        let mut ui = self.ui.new_child(builder);
        ui.set_min_size(rect.size().max(egui::Vec2::ZERO));
        if self.is_live {
            self.name(ui.unique_id(), rect, role, &|| name.into());
        }
        ui
    }

    /// Makes the controls that follow one stop for Tab.
    pub fn begin_group(&mut self, key: Id) {
        self.group = Some(self.scope.with(key));
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn time(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    /// How far an animation has come, from 0 to 1. None once it is over, or with reduced motion.
    pub fn phase(&self, start: f64, seconds: f64) -> Option<f32> {
        let share = ((self.time() - start) / seconds) as f32;
        if !self.animates || share >= 1.0 {
            return None;
        }
        // egui subtracts one predicted frame from the delay.
        self.ui.ctx().request_repaint_after_secs(FRAME + self.ui.input(|input| input.predicted_dt).min(FRAME));
        Some(share.max(0.0))
    }

    /// As [`Self::phase`], easing out, and 1 when it is over.
    pub fn progress(&self, start: f64, seconds: f64) -> f32 {
        self.phase(start, seconds).map_or(1.0, |share| 1.0 - (1.0 - share).powi(2))
    }

    /// Whether a screen reader or a browser is following the controls.
    pub fn is_read(&self) -> bool {
        self.is_live && self.ui.ctx().has_accesskit_node(egui::accesskit_root_id())
    }

    /// Names something that is drawn.
    pub fn describe(&self, rect: Rect, role: Role, name: &str) {
        if self.is_read() && !name.is_empty() {
            let mut id = self.scope.with((name, role));
            while self.ui.ctx().has_accesskit_node(id) {
                id = id.with("again");
            }
            // Registering it with egui puts it among the controls, in reading order.
            self.ui.interact(rect, id, Sense::hover());
            self.name(id, rect, role, &|| name.into());
        }
    }

    fn name(&self, id: Id, rect: Rect, role: Role, name: &dyn Fn() -> String) {
        self.ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(role);
            let (min, max) = (rect.min, rect.max);
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
            match role {
                Role::Label => node.set_value(name()),
                _ => node.set_label(name()),
            }
        });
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
        self.publish(id, rect, node);
        self.add_stop(rect, node);
        // As in any form, Enter on an option of a choice is left to the screen.
        let is_keyed = |key| {
            (key == Key::Space || key == Key::Enter && !(self.is_in_choice && node.role == Role::RadioButton))
                .then_some(())
        };
        let is_asked = self.input.take_exactly(&Gesture::Press(id.accesskit_id()));
        if is_asked {
            self.focus.give_to(id);
        }
        is_asked || self.focus.choosing == Some(id) || self.focus.has(id) && self.input.take_key(is_keyed).is_some()
    }

    pub(super) fn publish(&self, id: Id, rect: Rect, node: Node) {
        // egui would take the focus from a control that it has not heard of.
        self.ui.interact(rect, id, Sense::click());
        self.name(id, rect, node.role, node.name);
        self.ui.ctx().accesskit_node_builder(id, |built| {
            // The focus decides where Tab stops.
            built.remove_action(Action::Focus);
            if let Some(is_on) = node.is_on {
                built.set_toggled(is_on.into());
            }
            if !node.is_enabled {
                built.set_disabled();
            }
        });
    }

    pub(super) fn add_stop(&mut self, rect: Rect, Node { key, role, is_entry, is_enabled, autofocus, .. }: Node) {
        let id = self.id(key);
        // In a page too small for it, a control can be left with less than no room.
        let rect = Rect::from_two_pos(rect.min, rect.max);
        self.focus.add(
            Stop { id, rect, group: self.group.unwrap_or(id), is_entry, is_enabled, is_field: role == Role::TextInput },
            autofocus,
        );
        if self.shows_focus(id) && self.focus.revealed.replace(id) != Some(id) && self.scrolls {
            self.ui.scroll_to_rect(rect.expand(self.metrics.gap()), None);
        }
    }

    pub fn shows_focus(&self, id: Id) -> bool {
        self.is_live && self.focus.has(id) && self.input.by_keyboard
    }

    /// A click that began on the visible part of `rect`.
    pub fn take_click(&mut self, key: Id, rect: Rect) -> Option<Click> {
        let (id, visible) = (self.id(key), rect.intersect(self.ui.clip_rect()));
        self.is_live.then(|| self.input.take_click(id, key, visible))?
    }

    pub fn can_drag(&self) -> bool {
        self.scrolls
    }

    /// Where the mouse is, if it is in use and over the visible part of `rect`.
    pub fn hover(&self, rect: Rect) -> Option<Pos2> {
        let is_in_use = self.is_live && !self.input.by_keyboard && !self.input.by_touch;
        let visible = rect.intersect(self.ui.clip_rect());
        self.ui.input(|input| input.pointer.hover_pos()).filter(|&pos| is_in_use && visible.contains(pos))
    }

    pub fn radius(&self, rect: Rect) -> f32 {
        self.metrics.radius().min(rect.size().min_elem() * 0.28)
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.painter().rect_filled(rect, self.radius(rect), colour);
    }

    /// The width is a share of the usual line's.
    pub fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.metrics.line(), colour);
        self.painter().rect_stroke(rect, self.radius(rect), stroke, StrokeKind::Inside);
    }

    pub fn panel(&self, rect: Rect) {
        self.fill(rect, self.palette.surface);
        if self.palette.edge != self.palette.surface {
            self.outline(rect, 0.5, self.palette.edge);
        }
    }

    pub fn focus_ring(&self, rect: Rect) {
        let line = self.metrics.line();
        let stroke = Stroke::new(line, self.palette.text);
        self.painter().rect_stroke(
            rect.expand(line / 2.0),
            self.radius(rect) + line / 2.0,
            stroke,
            StrokeKind::Outside,
        );
    }
}
