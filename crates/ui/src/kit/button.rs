//! Things to press.

use std::convert::Infallible;

use accesskit::Role;
use emath::{Rect, Vec2};

use super::{
    Canvas, Cut, Element, Icon, Id, Measure, Node, PointerIcon, Tone, Type, Widget, Widths, Wrap, Wrapped, beside,
    column, first_that_fits, icon, text,
};

/// In ems.
const ICON: f32 = 1.35;
const LARGE_ICON: f32 = 2.4;
const PRIMARY_HEIGHT: f32 = 3.6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// The one button that a screen leads with. It takes the focus.
    Primary,
    Plain,
    /// These two have the icon above the label.
    Tool,
    PrimaryTool,
    Quiet,
    /// Only its icon shows.
    Bare,
    MenuItem,
    /// One option of a choice.
    Segment,
    /// An option with its icon above its label.
    TallSegment,
    Card,
    /// A card that lies on a panel.
    Inset,
}

/// A control's text, with a key that is the same in every language.
#[derive(Clone)]
pub struct Label {
    pub key: Id,
    pub text: String,
}

impl Label {
    pub fn new<K: std::hash::Hash>(key: K, text: String) -> Self {
        // Include the type, since the first variants of any two enums have the same hash.
        Self { key: Id::of((std::any::type_name::<K>(), key)), text }
    }
}

/// The [`Label`] of a message that takes no arguments.
macro_rules! label {
    ($id:ident) => {
        $crate::kit::Label::new(stringify!($id), tictactoe_text::t!($id))
    };
}
pub(crate) use label;

type Content<'a> = Element<'a, Infallible>;

/// A button's look and name. [`Self::on_press`] turns it into a control.
pub struct Button<'a> {
    label: Label,
    look: Look,
    icon: Option<Icon>,
    /// For a screen reader, if the label is not enough.
    name: Option<String>,
    language: Option<&'static str>,
    keys: Option<String>,
    content: Option<Wrapped<'a, Infallible>>,
    role: Role,
    is_enabled: bool,
    is_on: Option<bool>,
    outline: Option<Tone>,
    is_large: bool,
    autofocus: bool,
}

pub fn button<'a>(label: Label, look: Look) -> Button<'a> {
    Button {
        label,
        look,
        icon: None,
        name: None,
        language: None,
        keys: None,
        content: None,
        role: Role::Button,
        is_enabled: true,
        is_on: None,
        outline: None,
        is_large: false,
        autofocus: matches!(look, Look::Primary | Look::PrimaryTool),
    }
}

/// A panel that is one big control. Only a screen reader meets its label.
pub fn card<'a>(label: Label, content: impl Widget<Infallible> + 'a) -> Button<'a> {
    Button { content: Some(content.wrapped().padded(1.0, 1.0)), ..button(label, Look::Card) }
}

impl<'a> Button<'a> {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// For a button whose name is in another language than the screen.
    pub fn spoken_in(self, tag: &'static str) -> Self {
        Self { language: Some(tag), ..self }
    }

    /// The shortcut that a menu shows.
    pub fn keys(self, keys: Option<String>) -> Self {
        Self { keys, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn switched(self, is_on: bool) -> Self {
        Self { role: Role::Switch, is_on: Some(is_on), ..self }
    }

    /// One of a group, which Tab enters at the one that is chosen.
    pub fn chosen(self, is_on: bool) -> Self {
        Self { role: Role::RadioButton, is_on: Some(is_on), ..self }
    }

    /// An outline marks the suggested button.
    pub fn outlined(self, tone: impl Into<Option<Tone>>) -> Self {
        Self { outline: tone.into(), ..self }
    }

    /// A card with little room at its sides.
    pub fn narrow_padding(self) -> Self {
        Self { content: self.content.map(|content| content.padded(0.2, 1.0)), ..self }
    }

    /// A primary button with a headline for its label.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    pub fn inset(self) -> Self {
        Self { look: Look::Inset, ..self }
    }

    /// A card with no panel of its own.
    pub fn flat(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn autofocus(self, autofocus: bool) -> Self {
        Self { autofocus, ..self }
    }

    pub fn on_press<M>(mut self, meaning: impl Into<M>) -> Control<'a, M> {
        let content = self.content.take().map_or_else(|| self.usual_content(), Wrap::boxed);
        Control { button: self, content, meaning: meaning.into() }
    }

    fn tone(&self) -> Tone {
        match self.look {
            _ if !self.is_enabled => Tone::Disabled,
            Look::Primary | Look::PrimaryTool => Tone::Inverse,
            Look::Segment | Look::TallSegment if self.is_on != Some(true) => Tone::Muted,
            Look::Quiet | Look::Bare => Tone::Muted,
            _ => Tone::Text,
        }
    }

    fn usual_content(&self) -> Content<'a> {
        let tone = self.tone();
        let words = |kind| text(&self.label.text, kind).tone(tone);
        let tone_of = |icon: Icon| if self.is_enabled { icon.own_tone().unwrap_or(tone) } else { tone };
        let picture = || self.icon.map(|it| icon(it, tone_of(it), if self.is_large { LARGE_ICON } else { ICON }));
        let stacked = |kind| column().touching().with_all(picture()).with(words(kind).centred());
        let inline =
            |kind| picture().into_iter().fold(beside(words(kind).centred()).centred(), |it, icon| it.before(icon));
        let (content, across) = match self.look {
            Look::Primary => (inline(if self.is_large { Type::Headline } else { Type::Title }).boxed(), 0.7),
            Look::Plain | Look::Card | Look::Inset => {
                (first_that_fits(inline(Type::Body).wrapped().unbroken(), stacked(Type::Body)).boxed(), 0.6)
            }
            Look::Segment => (inline(Type::Body).tight().boxed(), 0.4),
            Look::Quiet => (
                first_that_fits(inline(Type::Caption).tight().wrapped().unbroken(), stacked(Type::Caption)).boxed(),
                0.2,
            ),
            Look::Tool | Look::PrimaryTool | Look::TallSegment => (stacked(Type::Caption).boxed(), 0.3),
            Look::Bare => (column().with_all(picture()).boxed(), 0.0),
            Look::MenuItem => (self.menu_item(), 1.0),
        };
        content.wrapped().padded(across, 0.7).boxed()
    }

    fn menu_item(&self) -> Content<'a> {
        let (tone, is_on) = (self.tone(), self.is_on == Some(true));
        let item = || {
            let tick = is_on.then(|| icon(Icon::Tick, Tone::Good, ICON));
            let words =
                tick.into_iter().fold(beside(text(&self.label.text, Type::Body).tone(tone)), |it, tick| it.after(tick));
            self.icon.into_iter().fold(beside(words), |it, picture| it.before(icon(picture, tone, ICON)))
        };
        match &self.keys {
            Some(keys) => first_that_fits(item().after(text(keys, Type::Caption).muted()), item()).boxed(),
            None => item().boxed(),
        }
    }
}

pub struct Control<'a, M> {
    button: Button<'a>,
    content: Content<'a>,
    meaning: M,
}

impl<M> Widget<M> for Control<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let button @ &Button { ref label, look, is_enabled, is_on, .. } = &self.button;
        let rect = if look == Look::Bare { rect.at_most(Vec2::splat(rect.width())) } else { rect };
        let (id, name) = (c.id(label.key), || button.name.as_ref().unwrap_or(&label.text).clone());
        let autofocus = button.autofocus && is_enabled;
        let node = Node {
            key: label.key,
            role: button.role,
            name: &name,
            is_enabled,
            is_on,
            is_entry: is_on == Some(true) || autofocus,
            autofocus,
        };
        let is_clicked = c.take_click(label.key, rect).is_some_and(|click| click.lands_on(rect, c.can_drag()));
        if is_clicked {
            c.focus.give_to(id);
        }
        let is_pressed = c.offer(rect, node) || is_clicked;
        if let Some(tag) = button.language {
            c.frame.with_tree(|tree| tree.node(id).into_iter().for_each(|node| node.set_language(tag)));
        }

        let skin = if matches!(look, Look::Segment | Look::TallSegment) { rect.shrink(c.metrics.line()) } else { rect };
        self.paint_skin(c, skin);
        let is_held = c.is_live && c.input.press_origin().is_some_and(|pos| rect.intersect(c.clip).contains(pos));
        if is_enabled && (is_held || c.hover(rect).is_some()) {
            c.set_pointer_icon(PointerIcon::Hand);
            c.fill(skin, c.palette.grid.gamma_multiply(if is_held { 0.3 } else { 0.14 }));
        }
        if c.shows_focus(id) {
            c.focus_ring(skin);
        }
        if c.can_see(rect) {
            let was_live = std::mem::replace(&mut c.is_live, false);
            self.content.show(c, rect);
            c.is_live = was_live;
        }
        (is_pressed && is_enabled).then_some(self.meaning)
    }
}

impl<M> Control<'_, M> {
    pub fn suggested(mut self, is_suggested: bool) -> Self {
        self.button.outline = is_suggested.then_some(Tone::Reward);
        self
    }

    pub(super) fn key(&self) -> Id {
        self.button.label.key
    }

    fn paint_skin(&self, c: &Canvas, rect: Rect) {
        let is_chosen = self.button.role == Role::RadioButton && self.button.is_on == Some(true);
        match self.button.look {
            Look::Primary | Look::PrimaryTool if self.button.is_enabled => c.fill(rect, c.palette.good),
            Look::Primary | Look::PrimaryTool | Look::Plain | Look::Tool | Look::Card => c.panel(rect),
            Look::Inset if c.palette.edge != c.palette.surface => c.panel(rect),
            Look::Inset => c.fill(rect, c.palette.background),
            Look::Segment | Look::TallSegment if is_chosen => c.fill(rect, c.palette.background),
            Look::Segment | Look::TallSegment | Look::Quiet | Look::Bare | Look::MenuItem => {}
        }
        if is_chosen && self.button.look == Look::Card {
            c.outline(rect, 1.25, c.palette.text);
        } else if let Some(tone) = self.button.outline.or(is_chosen.then_some(Tone::Muted)) {
            c.outline(rect, 0.75, c.palette.ink(tone));
        }
    }
}

impl<M> Measure for Control<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.content.widths(c).max(Widths::exactly(c.metrics.target()))
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        let is_grand = self.button.look == Look::Primary && !c.metrics.is_short();
        let least = if is_grand { c.metrics.picture(PRIMARY_HEIGHT) } else { 0.0 };
        self.content.height(c, width).max(least).max(c.metrics.target()).ceil()
    }
}
