//! What a widget is, and the simplest ones.

use accesskit::Role;
use emath::{Align, Rect, Vec2, vec2};

use super::{Canvas, Cut, Icon, Tone};

#[derive(Clone, Copy, Default)]
pub struct Widths {
    /// Any narrower, and a word would break.
    pub least: f32,
    /// With nothing wrapped.
    pub natural: f32,
}

impl Widths {
    pub fn exactly(width: f32) -> Self {
        Self { least: width, natural: width }
    }

    pub fn max(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), natural: self.natural.max(other.natural) }
    }

    pub fn plus(self, width: f32) -> Self {
        Self { least: self.least + width, natural: self.natural + width }
    }
}

/// The defaults ask for no room. They suit a widget that fills whatever it is given, such as a page or a board.
pub trait Measure {
    fn widths(&self, _: &Canvas) -> Widths {
        Widths::default()
    }

    fn height(&self, _: &Canvas, _width: f32) -> f32 {
        0.0
    }
}

/// `M` is what using it means to the screen.
pub trait Widget<M>: Measure {
    /// Draws it, and gives the meaning of whatever the player has just done to it.
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M>;
}

pub type Element<'a, M> = Box<dyn Widget<M> + 'a>;

impl<M> Measure for Element<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        (**self).widths(c)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        (**self).height(c, width)
    }
}

impl<M> Widget<M> for Element<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        (*self).show(c, rect)
    }
}

type Paint<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;
type Shift<'a> = Box<dyn FnOnce(&Canvas) -> Vec2 + 'a>;

/// A drawing.
pub struct Figure<'a> {
    /// In ems. With no width it takes all that it is given.
    size: Vec2,
    paint: Paint<'a>,
}

pub fn figure<'a>(width: f32, height: f32, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Figure<'a> {
    Figure { size: vec2(width, height), paint: Box::new(paint) }
}

pub fn icon(icon: Icon, tone: Tone, ems: f32) -> Figure<'static> {
    figure(ems, ems, move |c, rect| icon.draw(c, rect, tone))
}

/// Shares of a whole, side by side on a track.
pub fn progress_bar(shares: Vec<(f32, Tone)>) -> Figure<'static> {
    figure(0.0, 0.4, move |c, mut rest| {
        let (whole, radius) = (rest.width(), rest.height() / 2.0);
        c.painter().rect(rest, radius, c.palette.track);
        for (share, tone) in shares.into_iter().filter(|&(share, _)| share > 0.0) {
            c.painter().rect(rest.cut_left(whole * share), radius, c.palette.ink(tone));
        }
    })
}

impl Measure for Figure<'_> {
    fn widths(&self, c: &Canvas) -> Widths {
        Widths::exactly(c.metrics.picture(self.size.x))
    }

    fn height(&self, c: &Canvas, _: f32) -> f32 {
        c.metrics.picture(self.size.y)
    }
}

impl<M> Widget<M> for Figure<'_> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let width = if self.size.x > 0.0 { c.metrics.picture(self.size.x) } else { rect.width() };
        let rect = rect.at_most(vec2(width, c.metrics.picture(self.size.y)));
        if c.can_see(rect) {
            (self.paint)(c, rect);
        }
        None
    }
}

/// A widget with room, a backing or a name added around it.
pub struct Wrapped<'a, M> {
    inner: Element<'a, M>,
    /// As shares of a panel's padding.
    padding: Vec2,
    /// In ems.
    least_height: f32,
    width: Option<f32>,
    can_wrap: bool,
    /// If set, it takes only the width that it needs, and is aligned like this.
    align: Option<Align>,
    behind: Option<Paint<'a>>,
    over: Option<Paint<'a>>,
    name: Option<(Role, String)>,
    /// In ems.
    shift: Option<Shift<'a>>,
}

pub trait Wrap<'a, M>: Widget<M> + Sized + 'a {
    fn boxed(self) -> Element<'a, M> {
        Box::new(self)
    }

    fn wrapped(self) -> Wrapped<'a, M> {
        Wrapped {
            inner: self.boxed(),
            padding: Vec2::ZERO,
            least_height: 0.0,
            width: None,
            can_wrap: true,
            align: None,
            behind: None,
            over: None,
            name: None,
            shift: None,
        }
    }

    fn on_panel(self) -> Wrapped<'a, M> {
        self.wrapped().padded(1.0, 1.0).behind(|c, rect| c.panel(rect))
    }
}

impl<'a, M, W: Widget<M> + 'a> Wrap<'a, M> for W {}

impl<'a, M> Wrapped<'a, M> {
    pub fn padded(self, across: f32, down: f32) -> Self {
        Self { padding: vec2(across, down), ..self }
    }

    pub fn at_least(self, least_height: f32) -> Self {
        Self { least_height, ..self }
    }

    /// Gives it a fixed width, whatever is inside.
    pub fn wide(self, ems: f32) -> Self {
        Self { width: Some(ems), ..self }
    }

    /// It asks for the room to stay on one line.
    pub fn unbroken(self) -> Self {
        Self { can_wrap: false, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align: Some(align), ..self }
    }

    pub fn behind(self, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self { behind: Some(Box::new(paint)), ..self }
    }

    pub fn under(self, paint: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self { over: Some(Box::new(paint)), ..self }
    }

    /// A screen reader hears this in place of what is inside.
    pub fn named(self, role: Role, name: String) -> Self {
        Self { name: Some((role, name)), ..self }
    }

    /// Moves what is inside without moving anything around it.
    pub fn shifted(self, shift: impl FnOnce(&Canvas) -> Vec2 + 'a) -> Self {
        Self { shift: Some(Box::new(shift)), ..self }
    }

    fn inset(&self, c: &Canvas) -> Vec2 {
        (self.padding * c.metrics.padding()).round()
    }
}

impl<M> Measure for Wrapped<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        if let Some(ems) = self.width {
            return Widths::exactly(c.metrics.em(ems));
        }
        let widths = self.inner.widths(c).plus(2.0 * self.inset(c).x);
        if self.can_wrap { widths } else { Widths::exactly(widths.natural) }
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        let inset = 2.0 * self.inset(c);
        (self.inner.height(c, width - inset.x) + inset.y).max(c.metrics.em(self.least_height))
    }
}

impl<M> Widget<M> for Wrapped<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let narrowed = |align: Align| {
            align.align_size_within_range(self.widths(c).natural.ceil().min(rect.width()), rect.x_range())
        };
        let rect = self.align.map_or(rect, |align| Rect::from_x_y_ranges(narrowed(align), rect.y_range()));
        let (inside, was_live) = (rect.shrink2(self.inset(c)), c.is_live);
        if let Some(paint) = self.behind {
            paint(c, rect);
        }
        if let Some((role, name)) = self.name {
            c.describe(rect, role, &name);
            c.is_live = false;
        }
        let shift = self.shift.map_or(Vec2::ZERO, |shift| shift(c) * c.metrics.em(1.0));
        let meaning = self.inner.show(c, inside.translate(shift));
        c.is_live = was_live;
        if let Some(paint) = self.over {
            paint(c, rect);
        }
        meaning
    }
}

pub struct FirstThatFits<'a, M>([Element<'a, M>; 2]);

/// The first, unless it would have to wrap a row or break a word.
pub fn first_that_fits<'a, M>(first: impl Widget<M> + 'a, second: impl Widget<M> + 'a) -> FirstThatFits<'a, M> {
    FirstThatFits([Box::new(first), Box::new(second)])
}

impl<M> FirstThatFits<'_, M> {
    fn is_first(&self, c: &Canvas, width: f32) -> bool {
        self.0[0].widths(c).least <= width + 0.01
    }
}

impl<M> Measure for FirstThatFits<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        Widths { least: self.0[1].widths(c).least, ..self.0[0].widths(c) }
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.0[usize::from(!self.is_first(c, width))].height(c, width)
    }
}

impl<M> Widget<M> for FirstThatFits<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let is_first = self.is_first(c, rect.width());
        let [first, second] = self.0;
        if is_first { first } else { second }.show(c, rect)
    }
}
