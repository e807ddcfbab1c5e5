//! What every screen draws with: text, named controls, and paced animation.

use std::sync::Arc;

use egui::accesskit::{self, Action, Live, Role};
use egui::text::LayoutJob;
use egui::{Align, Color32, FontFamily, FontId, Galley, Id, Key, Rect, Sense, Stroke, StrokeKind, Ui, pos2};

use super::input::Input;
use super::layout::Scale;
use super::theme::{self, Palette};

/// Without vsync, an unpaced animation would repaint flat out.
const FRAME: f32 = 1.0 / 60.0;

#[derive(Clone, Copy)]
pub struct Text {
    size: f32,
    is_bold: bool,
    colour: Color32,
    align: Align,
}

impl Text {
    pub fn new(size: f32, colour: Color32) -> Self {
        Self { size, is_bold: false, colour, align: Align::Center }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }
}

/// A control as a screen reader meets it.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    pub id: Id,
    pub role: Role,
    pub name: &'a dyn Fn() -> String,
    pub is_enabled: bool,
    pub is_on: Option<bool>,
    pub is_tab_stop: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub activated: bool,
    pub clicked: bool,
    pub hovered: bool,
    /// Focused, with the keyboard in use.
    pub shows_focus: bool,
}

pub struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub input: &'a mut Input,
    /// The control that takes the focus when nothing else has it.
    pub default_focus: &'a mut Option<Id>,
    pub palette: Palette,
    pub scale: Scale,
    /// Sets this screen's controls apart from their namesakes on others.
    pub scope: Id,
    pub animates: bool,
    /// False behind a question, where things are only drawn.
    pub is_live: bool,
    pub scrolls: bool,
}

impl Canvas<'_> {
    pub fn space(&self, size: f32) -> f32 {
        size * self.scale.space
    }

    pub fn time(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    /// How far an animation has come, from 0 to 1, easing out.
    pub fn progress(&self, start: f64, seconds: f64) -> f32 {
        let share = ((self.time() - start) / seconds) as f32;
        if !self.animates || share >= 1.0 {
            return 1.0;
        }
        // egui subtracts one predicted frame from the delay.
        self.ui.ctx().request_repaint_after_secs(FRAME + self.ui.input(|input| input.predicted_dt).min(FRAME));
        1.0 - (1.0 - share.max(0.0)).powi(2)
    }

    pub fn lay_out(&self, text: &str, style: Text, width: f32) -> Arc<Galley> {
        let family = if style.is_bold { theme::bold() } else { FontFamily::Proportional };
        let font = FontId::new((style.size * self.scale.text * 2.0).round().max(2.0) / 2.0, family);
        let job = LayoutJob { halign: style.align, ..LayoutJob::simple(text.into(), font, style.colour, width) };
        self.ui.painter().layout_job(job)
    }

    pub fn width_of(&self, text: &str, style: Text) -> f32 {
        self.lay_out(text, style, f32::INFINITY).size().x
    }

    /// Draws text in the middle of `rect`. It wraps, and then shrinks, so it never clips.
    pub fn paint_text(&self, rect: Rect, text: &str, mut style: Text) {
        let mut galley = self.lay_out(text, style, rect.width());
        while galley.size().y > rect.height() + 2.0 && style.size > 7.0 {
            style.size -= 0.5;
            galley = self.lay_out(text, style, rect.width());
        }
        let corner = pos2(egui::lerp(rect.x_range(), style.align.to_factor()), rect.center().y - galley.size().y / 2.0);
        self.ui.painter().galley(corner, galley, style.colour);
    }

    /// Text that a screen reader reads too.
    pub fn label(&self, rect: Rect, text: &str, style: Text) {
        self.paint_text(rect, text, style);
        self.describe(rect, Role::Label, text);
    }

    pub fn heading(&self, rect: Rect, text: &str, style: Text) {
        self.paint_text(rect, text, style.bold());
        self.describe(rect, Role::Heading, text);
    }

    /// Names something drawn.
    pub fn describe(&self, rect: Rect, role: Role, name: &str) {
        if self.is_live && !name.is_empty() {
            // Registering it with egui puts it among the controls, in reading order.
            let id = self.ui.interact(rect, self.scope.with((name, role)), Sense::hover()).id;
            self.node(id, rect, role, &|| name.into(), |_| {});
        }
    }

    /// Has a screen reader speak `text` whenever it changes.
    pub fn announce(&self, text: &str) {
        let rect = Rect::from_min_size(self.ui.max_rect().min, egui::Vec2::splat(1.0));
        self.node(Id::unique("announcement"), rect, Role::Status, &|| text.into(), |node| node.set_live(Live::Polite));
    }

    fn node(&self, id: Id, rect: Rect, role: Role, name: &dyn Fn() -> String, more: impl FnOnce(&mut accesskit::Node)) {
        self.ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(role);
            let (min, max) = (rect.min, rect.max);
            node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
            match role {
                Role::Label => node.set_value(name()),
                _ => node.set_label(name()),
            }
            more(node);
        });
    }

    /// Makes `rect` a control. A disabled one keeps its place in the tab order, so the focus never jumps.
    pub fn control(&mut self, rect: Rect, control: Control) -> Touch {
        if !self.is_live {
            return Touch::default();
        }
        let Control { id, is_enabled, .. } = control;
        let response = self.ui.interact(rect, id, if control.is_tab_stop { Sense::click() } else { Sense::CLICK });
        self.node(id, rect, control.role, control.name, |node| {
            node.add_action(Action::Click);
            if let Some(is_on) = control.is_on {
                node.set_toggled(is_on.into());
            }
            if !is_enabled {
                node.set_disabled();
            }
        });
        let has_focus = self.ui.memory(|memory| memory.has_focus(id));
        let clicked = self.input.take_click(id, rect.intersect(self.ui.clip_rect()), self.scrolls);
        let pressed =
            has_focus && self.input.take_key(|key| matches!(key, Key::Enter | Key::Space).then_some(())).is_some();
        let asked = self.ui.input(|input| input.has_accesskit_action_request(id, Action::Click));
        if clicked || asked {
            response.request_focus();
            self.ui.ctx().request_repaint();
        }
        let shows_focus = has_focus && self.input.by_keyboard;
        if self.scrolls && shows_focus && self.ui.data(|data| data.get_temp(self.scope)) != Some(id) {
            self.ui.data_mut(|data| data.insert_temp(self.scope, id));
            self.ui.scroll_to_rect(rect.expand(self.space(8.0)), None);
        }
        let hovered = is_enabled && response.hovered() && !self.input.by_keyboard && !self.input.by_touch;
        if hovered {
            self.ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        Touch { activated: is_enabled && (clicked || pressed || asked), clicked, hovered, shows_focus }
    }

    pub fn radius(&self, rect: Rect) -> f32 {
        self.space(14.0).min(rect.size().min_elem() * 0.26)
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.ui.painter().rect_filled(rect, self.radius(rect), colour);
    }

    pub fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.scale.text, colour);
        self.ui.painter().rect_stroke(rect, self.radius(rect), stroke, StrokeKind::Inside);
    }

    pub fn panel(&self, rect: Rect) {
        self.fill(rect, self.palette.surface);
        if self.palette.edge != self.palette.surface {
            self.outline(rect, 1.0, self.palette.edge);
        }
    }

    /// The hover tint and the focus ring of a control that has been drawn.
    pub fn feedback(&self, rect: Rect, touch: Touch) {
        if touch.hovered {
            self.fill(rect, self.palette.grid.gamma_multiply(0.14));
        }
        if touch.shows_focus {
            let (ring, stroke) = (rect.expand(self.space(2.0)), Stroke::new(2.0 * self.scale.text, self.palette.text));
            self.ui.painter().rect_stroke(ring, self.radius(rect) + self.space(2.0), stroke, StrokeKind::Outside);
        }
    }
}
