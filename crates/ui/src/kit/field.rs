//! A line of text that the player types.

use std::sync::Arc;

use egui::accesskit::{Action, ActionData, Role};
use egui::emath::GuiRounding;
use egui::{Align, Align2, Frame, Galley, Key, Pos2, Rect, TextEdit, UiBuilder, vec2};

use super::{Canvas, Cut, Icon, Label, Measure, Node, Style, Tone, Type, Widget, Widths, fonts};

/// In ems.
const ICON: f32 = 1.35;
const LEAST_WIDTH: f32 = 8.0;

pub struct Field<'a, M> {
    entry: Entry<'a>,
    on_change: Box<dyn FnOnce(String) -> M + 'a>,
    on_enter: Option<M>,
    on_escape: Option<M>,
}

enum Typed {
    Text(String),
    Enter,
    Escape,
}

impl<M> Field<'_, M> {
    pub fn on_enter(self, meaning: M) -> Self {
        Self { on_enter: Some(meaning), ..self }
    }

    /// Without this, Esc only leaves the field.
    pub fn on_escape(self, meaning: M) -> Self {
        Self { on_escape: Some(meaning), ..self }
    }
}

struct Entry<'a> {
    label: Label,
    icon: Icon,
    value: &'a str,
}

pub fn field<'a, M>(
    label: Label,
    icon: Icon,
    value: &'a str,
    on_change: impl FnOnce(String) -> M + 'a,
) -> Field<'a, M> {
    Field { entry: Entry { label, icon, value }, on_change: Box::new(on_change), on_enter: None, on_escape: None }
}

/// Of the icon, and of the text.
fn places(c: &Canvas, field: Rect) -> (Rect, Rect) {
    let (mut line, side) = (field.shrink2(vec2(c.metrics.gap(), 0.0)), c.metrics.picture(ICON));
    let picture = line.cut_left(side).no_taller_than(side);
    line.cut_left(c.metrics.tight());
    (picture, line.round_ui())
}

impl Entry<'_> {
    fn show(&self, c: &mut Canvas, rect: Rect) -> Option<Typed> {
        let id = c.id(self.label.key);
        if c.take_click(self.label.key, rect).is_some_and(|click| click.is_steady()) {
            c.focus.give_to(id);
        }
        c.panel(rect);
        let has_focus = c.is_live && c.focus.has(id);
        c.outline(rect, if has_focus { 1.0 } else { 0.5 }, if has_focus { c.palette.text } else { c.palette.grid });
        let (picture, line) = places(c, rect);
        self.icon.draw(c, picture, self.icon.own_tone().unwrap_or(Tone::Muted));
        if self.value.is_empty() {
            c.write(line, self.placeholder(c, line));
        }
        if !c.is_live {
            let font = fonts::font(c.metrics.font_size(Type::Body), false);
            c.painter().with_clip_rect(line).text(
                line.left_center(),
                Align2::LEFT_CENTER,
                self.value,
                font,
                c.palette.text,
            );
            return None;
        }
        let (key, name) = (self.label.key, || self.label.text.clone());
        let node = Node {
            key,
            role: Role::TextInput,
            name: &name,
            is_enabled: true,
            is_on: None,
            is_entry: true,
            autofocus: false,
        };
        c.add_stop(rect, node);
        let changed = if cfg!(target_arch = "wasm32") { self.leave_to_page(c, line, node) } else { self.edit(c, line) };
        if let Some(text) = changed.filter(|text| text != self.value) {
            return Some(Typed::Text(text));
        }
        let ends = |key| matches!(key, Key::Enter | Key::Escape).then_some(key);
        let key = c.focus.has(id).then(|| c.input.take_key(ends))??;
        c.focus.release();
        Some(if key == Key::Enter { Typed::Enter } else { Typed::Escape })
    }

    /// The field's name, which shows while it is empty. It wraps, where egui's or a browser's own would be cut.
    fn placeholder(&self, c: &Canvas, line: Rect) -> Arc<Galley> {
        let style = Style { size: c.metrics.font_size(Type::Body), is_bold: false, tone: Tone::Muted };
        c.lay_out(&self.label.text, style, Align::Min, line.width())
    }

    fn edit(&self, c: &mut Canvas, line: Rect) -> Option<String> {
        let (id, mut value) = (c.id(self.label.key), self.value.to_owned());
        let font = fonts::font(c.metrics.font_size(Type::Body), false);
        let edit = TextEdit::singleline(&mut value)
            .id(id)
            .font(font)
            .text_color(c.palette.text)
            .frame(Frame::NONE)
            .align(Align2::LEFT_CENTER)
            .return_key(None)
            .desired_width(line.width())
            .min_size(line.size());
        let response =
            edit.show(&mut c.ui.new_child(UiBuilder::new().scope_id(id.with("field")).max_rect(line))).response;
        // A press puts the cursor in, before it has become a click.
        if response.has_focus() && response.is_pointer_button_down_on() {
            c.focus.give_to(id);
        }
        c.ui.ctx().accesskit_node_builder(id, |node| node.set_label(self.label.text.clone()));
        Some(value)
    }

    /// The page lays an input of its own over the node, since only that brings up a phone's keyboard.
    fn leave_to_page(&self, c: &mut Canvas, line: Rect, node: Node) -> Option<String> {
        let key = node.key;
        c.publish(c.id(key), line.intersect(c.ui.clip_rect()), node);
        let typed =
            c.ui.input(|input| match &input.accesskit_action_requests(c.id(key), Action::SetValue).last()?.data {
                Some(ActionData::Value(text)) => Some(text.to_string()),
                _ => None,
            });
        c.ui.ctx().accesskit_node_builder(c.id(key), |node| {
            node.set_value(typed.as_deref().unwrap_or(self.value));
            node.set_font_size(c.metrics.font_size(Type::Body));
        });
        typed
    }
}

impl<M> Measure for Field<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        Widths::exactly(c.metrics.em(LEAST_WIDTH))
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        let (_, line) = places(c, Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0)));
        c.metrics.target().max(self.entry.placeholder(c, line).size().y + c.metrics.em(0.8))
    }
}

impl<M> Widget<M> for Field<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        match self.entry.show(c, rect)? {
            Typed::Text(text) => Some((self.on_change)(text)),
            Typed::Enter => self.on_enter,
            Typed::Escape => self.on_escape,
        }
    }
}
