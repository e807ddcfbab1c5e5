//! The top of every screen: a way back, a title, and the menu. A toast takes the title's place.

use emath::{Rect, vec2};

use super::beside::Beside;
use super::flow::show_each;
use super::{Canvas, Cut, Element, Measure, Tone, Type, Widget, Widths, Wrap, beside, text};

pub struct Bar<'a, M> {
    parts: Beside<'a, M>,
    /// Whether a toast may take the place of its middle.
    can_spare_middle: bool,
    toast: Option<&'a str>,
}

/// As wide as a bare button, to keep a title in the middle.
struct Spacer;

impl Measure for Spacer {
    fn widths(&self, c: &Canvas) -> Widths {
        Widths::exactly(c.metrics.target())
    }
}

impl<M> Widget<M> for Spacer {
    fn show(self: Box<Self>, _: &mut Canvas, _: Rect) -> Option<M> {
        None
    }
}

impl Canvas<'_> {
    /// Cuts a strip from the top of the window, for a warning that stays.
    pub fn warn(&mut self, window: &mut Rect, words: String) {
        let strip = Wrap::<()>::wrapped(text(words, Type::Caption).tone(Tone::Bad).centred()).padded(1.0, 0.5);
        let place = window.cut_top(strip.height(self, window.width()));
        self.painter().rect(place, 0.0, self.palette.surface);
        strip.boxed().show(self, place);
    }
}

fn toast<'a, M: 'a>(words: &str) -> Element<'a, M> {
    let words = text(words, Type::Caption).bold().tone(Tone::Inverse).centred();
    words.wrapped().padded(1.0, 0.6).behind(|c, rect| c.fill(rect, c.palette.text)).boxed()
}

/// A toast goes in the middle of `space`, and is no larger than it need be.
fn toast_place<M>(c: &Canvas, toast: &Element<M>, space: Rect) -> Rect {
    let width = toast.widths(c).natural.min(space.width());
    Rect::from_center_size(space.center(), vec2(width, toast.height(c, width)))
}

impl<'a, M: 'a> Bar<'a, M> {
    pub fn titled(title: String, back: impl Widget<M> + 'a) -> Self {
        Self::around(text(title, Type::Title).heading().centred()).before(back).after(Spacer)
    }

    pub fn around(title: impl Widget<M> + 'a) -> Self {
        Self { parts: beside(title).tight(), can_spare_middle: true, toast: None }
    }

    pub fn before(self, part: impl Widget<M> + 'a) -> Self {
        Self { parts: self.parts.before(part), ..self }
    }

    pub fn after(self, part: impl Widget<M> + 'a) -> Self {
        Self { parts: self.parts.after(part), ..self }
    }

    pub fn keeping_its_middle(self) -> Self {
        Self { can_spare_middle: false, ..self }
    }

    pub fn toast(self, toast: Option<&'a str>) -> Self {
        Self { toast, ..self }
    }

    /// The toast, for the screen to make room for, if it does not fit here.
    pub(super) fn take_toast_that_overflows(&mut self, c: &Canvas, width: f32) -> Option<Element<'a, M>> {
        let element = toast(self.toast?);
        let rect = Rect::from_min_size(emath::Pos2::ZERO, vec2(width, self.height(c, width)));
        let [_, middle, _] = self.parts.places(c, rect);
        let fits = element.widths(c).least <= middle.width() && element.height(c, middle.width()) <= middle.height();
        self.toast.take_if(|_| !(fits && self.can_spare_middle)).map(|_| Box::new(Pill(element)) as Element<M>)
    }
}

struct Pill<'a, M>(Element<'a, M>);

impl<M> Measure for Pill<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.0.widths(c)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.0.height(c, width)
    }
}

impl<M> Widget<M> for Pill<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let place = toast_place(c, &self.0, rect);
        // The announcer has said it, so a screen reader does not get it again here.
        let was_live = std::mem::replace(&mut c.is_live, false);
        self.0.show(c, place);
        c.is_live = was_live;
        None
    }
}

impl<M> Measure for Bar<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.parts.widths(c)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.parts.height(c, width)
    }
}

impl<'a, M: 'a> Widget<M> for Bar<'a, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let places = self.parts.places(c, rect);
        c.frame.drawn.menu_corner.set(rect.right_bottom());
        let mut parts = self.parts.into_parts();
        if let Some(words) = self.toast {
            // The title stays for a screen reader.
            let mut unseen = c.nested();
            unseen.clip = Rect::NOTHING;
            parts[1].replace(Box::new(Pill(toast(words))))?.show(&mut unseen, places[1]);
        }
        show_each(c, parts.into_iter().zip(places).filter_map(|(part, place)| Some((part?, place))))
    }
}
