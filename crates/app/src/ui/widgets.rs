//! Buttons, choices and switches.

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_text::t;

use super::canvas::{Canvas, Control, Text, Touch};
use super::layout::Cut;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The one button that a screen leads with. It takes the focus.
    Primary,
    Plain,
    Quiet,
}

/// A control's text, with an id that is the same in every language.
pub struct Label {
    pub id: &'static str,
    pub text: String,
}

/// The [`Label`] of a message that takes no arguments.
macro_rules! label {
    ($id:ident) => {
        $crate::ui::widgets::Label { id: stringify!($id), text: tictactoe_text::t!($id) }
    };
}
pub(super) use label;

/// One option of a choice.
pub struct Choice<T> {
    pub text: String,
    /// For a screen reader.
    pub name: String,
    pub value: T,
}

impl<T> Choice<T> {
    pub fn new(text: String, value: T) -> Self {
        Self { name: text.clone(), text, value }
    }
}

/// A button's label, and what pressing it means. It is disabled if that is nothing.
pub struct Button<T> {
    label: Label,
    meaning: Option<T>,
    is_on: Option<bool>,
    look: Option<Look>,
}

pub fn button<T>(label: Label, meaning: T) -> Button<T> {
    Button { label, meaning: Some(meaning), is_on: None, look: None }
}

impl<T> Button<T> {
    pub fn when(self, is_enabled: bool) -> Self {
        Self { meaning: self.meaning.filter(|_| is_enabled), ..self }
    }

    pub fn switched(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Some(Look::Primary), ..self }
    }
}

impl Canvas<'_> {
    /// An enabled tab stop, known by `key` for as long as the screen shows.
    pub fn tab_stop<'n>(
        &self,
        key: impl std::hash::Hash + std::fmt::Debug,
        role: Role,
        name: &'n dyn Fn() -> String,
    ) -> Control<'n> {
        Control { id: self.scope.with(key), role, name, is_enabled: true, is_on: None, is_tab_stop: true }
    }

    pub fn button<T>(&mut self, rect: Rect, look: Look, button: Button<T>) -> Option<T> {
        let (palette, look, is_enabled) = (self.palette, button.look.unwrap_or(look), button.meaning.is_some());
        let (name, role) = (|| button.label.text.clone(), button.is_on.map_or(Role::Button, |_| Role::Switch));
        let control = Control { is_enabled, is_on: button.is_on, ..self.tab_stop(button.label.id, role, &name) };
        let touch = self.control(rect, control);
        let ink = |colour| if is_enabled { colour } else { palette.fade(palette.muted, 0.6) };
        let style = match look {
            Look::Primary if is_enabled => {
                self.default_focus.get_or_insert(control.id);
                self.fill(rect, palette.text);
                Text::new((rect.height() / self.scale.text * 0.34).clamp(15.0, 23.0), palette.background).bold()
            }
            Look::Primary | Look::Plain => {
                self.panel(rect);
                Text::new(15.0, ink(palette.text))
            }
            Look::Quiet if button.is_on == Some(true) => {
                // Underlined, since an outline would look like the focus.
                let style = Text::new(13.5, palette.text);
                let bar = vec2(self.width_of(&button.label.text, style), 2.5 * self.scale.text);
                self.fill(rect.at_most(bar).translate(vec2(0.0, 11.0 * self.scale.text)), palette.good);
                style
            }
            Look::Quiet => Text::new(13.5, ink(palette.muted)),
        };
        // One line only: a long name shrinks rather than wraps.
        let line = self.lay_out("X", style, f32::INFINITY).size().y;
        self.paint_text(rect.at_most(vec2(f32::INFINITY, line)), &button.label.text, style);
        self.feedback(rect, touch);
        button.meaning.filter(|_| touch.activated)
    }

    /// Buttons side by side: equally wide, or as wide as their words if quiet.
    pub fn row<T>(&mut self, mut rect: Rect, look: Look, buttons: impl IntoIterator<Item = Button<T>>) -> Option<T> {
        let buttons: Vec<Button<T>> = buttons.into_iter().collect();
        let (whole, count) = (rect, buttons.len());
        let widths: Vec<f32> = buttons
            .iter()
            .map(|button| self.width_of(&button.label.text, Text::new(13.5, self.palette.text)))
            .collect();
        let padding = (whole.width() - widths.iter().sum::<f32>()) / count as f32;
        let mut pressed = None;
        for (index, button) in buttons.into_iter().enumerate() {
            let place = match look {
                Look::Quiet => rect.cut_left(widths[index] + padding),
                _ => whole.column(index, count, self.space(8.0)),
            };
            pressed = self.button(place, look, button).or(pressed);
        }
        pressed
    }

    /// A captioned choice of one among several.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        area: &mut Rect,
        caption: Label,
        options: &[Choice<T>],
        chosen: Option<T>,
    ) -> Option<T> {
        let palette = self.palette;
        self.label(area.cut_top(self.space(24.0)), &caption.text, Text::new(13.0, palette.muted).left());
        let track = area.cut_top(self.space(44.0));
        self.panel(track);
        let mut picked = None;
        for (index, Choice { text, name, value }) in options.iter().enumerate() {
            let (rect, is_on, named) =
                (track.column(index, options.len(), 0.0), chosen == Some(*value), || name.clone());
            let touch = self.control(
                rect,
                Control { is_on: Some(is_on), ..self.tab_stop((caption.id, index), Role::RadioButton, &named) },
            );
            let pill = rect.shrink(self.space(3.0));
            if is_on {
                self.fill(pill, palette.background);
                self.outline(pill, 1.5, palette.grid);
            }
            self.paint_text(
                pill,
                text,
                if is_on { Text::new(15.0, palette.text).bold() } else { Text::new(15.0, palette.muted) },
            );
            self.feedback(pill, touch);
            picked = picked.or(touch.activated.then_some(*value));
        }
        picked
    }

    /// A panel that is one big control. Returns it with the room left inside.
    pub fn card(&mut self, rect: Rect, control: Control) -> (Touch, Rect) {
        let touch = self.control(rect, control);
        self.panel(rect);
        self.feedback(rect, touch);
        (touch, rect.shrink2(vec2(self.space(16.0), self.space(6.0))))
    }

    /// A title above a line of detail.
    pub fn two_lines(&self, mut rect: Rect, title: &str, detail: &str) {
        rect = rect.at_most(vec2(f32::INFINITY, 42.0 * self.scale.text));
        self.paint_text(rect.cut_top(rect.height() * 0.52), title, Text::new(15.5, self.palette.text).bold().left());
        self.paint_text(rect, detail, Text::new(13.0, self.palette.muted).left());
    }

    /// Returns whether it was flipped.
    pub fn switch(&mut self, area: &mut Rect, Label { id, text: title }: Label, detail: &str, is_on: bool) -> bool {
        let (palette, scale, name) = (self.palette, self.scale.text, || format!("{title}, {detail}"));
        area.cut_top(self.space(10.0));
        let control = Control { is_on: Some(is_on), ..self.tab_stop(id, Role::Switch, &name) };
        let (touch, mut inside) = self.card(area.cut_top(60.0 * scale), control);
        let track = inside.cut_right(44.0 * scale).at_most(vec2(44.0, 24.0) * scale);
        let half = track.height() / 2.0;
        let knob = if is_on { track.right_center() - vec2(half, 0.0) } else { track.left_center() + vec2(half, 0.0) };
        let (fill, edge, dot) = if is_on {
            (palette.good, palette.good, palette.background)
        } else {
            (palette.surface, palette.muted, palette.muted)
        };
        self.ui.painter().rect(track, half, fill, (1.5, edge), egui::StrokeKind::Inside);
        self.ui.painter().circle_filled(knob, half * 0.66, dot);
        self.two_lines(inside, &title, detail);
        touch.activated
    }

    /// A number between a minus and a plus. Returns the number as it now is.
    pub fn stepper(&mut self, mut rect: Rect, caption: Label, value: u8, range: std::ops::RangeInclusive<u8>) -> u8 {
        self.paint_text(rect.cut_top(self.space(24.0)), &caption.text, Text::new(13.0, self.palette.muted).left());
        self.panel(rect);
        self.paint_text(rect, &value.to_string(), Text::new(16.0, self.palette.text).bold());
        let mut result = value;
        for (place, sign, next) in [(0, "−", value - 1), (2, "+", value + 1)] {
            let (end, is_enabled) = (rect.column(place, 3, 0.0), range.contains(&next));
            let name = || {
                if next < value {
                    t!(decrease, what = caption.id, value)
                } else {
                    t!(increase, what = caption.id, value)
                }
            };
            let touch =
                self.control(end, Control { is_enabled, ..self.tab_stop((caption.id, sign), Role::Button, &name) });
            self.paint_text(end, sign, Text::new(19.0, if is_enabled { self.palette.text } else { self.palette.grid }));
            self.feedback(end, touch);
            result = if touch.activated { next } else { result };
        }
        result
    }
}
