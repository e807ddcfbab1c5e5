//! A body with something at either end.

use emath::{Rect, vec2};

use super::flow::show_each;
use super::tokens::Spacing;
use super::{Canvas, Cut, Element, Measure, Widget, Widths};

/// A body between two ends that keep their own widths. With no room between them, it goes below.
pub struct Beside<'a, M> {
    /// Before, the body, and after.
    parts: [Option<Element<'a, M>>; 3],
    spacing: Spacing,
    is_centred: bool,
}

pub fn beside<'a, M>(body: impl Widget<M> + 'a) -> Beside<'a, M> {
    Beside { parts: [None, Some(Box::new(body)), None], spacing: Spacing::Gap, is_centred: false }
}

impl<'a, M> Beside<'a, M> {
    pub fn before(mut self, part: impl Widget<M> + 'a) -> Self {
        self.parts[0] = Some(Box::new(part));
        self
    }

    pub fn after(mut self, part: impl Widget<M> + 'a) -> Self {
        self.parts[2] = Some(Box::new(part));
        self
    }

    pub fn tight(self) -> Self {
        Self { spacing: Spacing::Tight, ..self }
    }

    /// The three keep together in the middle, and do not spread.
    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    fn arrangement(&self, c: &Canvas) -> Ends<'_> {
        let parts = self.parts.each_ref().map(|part| part.as_ref().map(|part| part as &dyn Measure));
        Ends { parts, gap: self.spacing.of(c.metrics), is_centred: self.is_centred }
    }

    pub(super) fn places(&self, c: &Canvas, rect: Rect) -> [Rect; 3] {
        self.arrangement(c).places(c, rect).0
    }

    pub(super) fn into_parts(self) -> [Option<Element<'a, M>>; 3] {
        self.parts
    }
}

struct Ends<'a> {
    parts: [Option<&'a dyn Measure>; 3],
    gap: f32,
    is_centred: bool,
}

impl Ends<'_> {
    fn widths(&self, c: &Canvas) -> [Widths; 3] {
        self.parts.map(|part| part.map_or_else(Widths::default, |part| part.widths(c)))
    }

    fn gaps(&self) -> [f32; 2] {
        [0, 2].map(|end| self.parts[end].map_or(0.0, |_| self.gap))
    }

    fn total(&self, [before, body, after]: [Widths; 3]) -> Widths {
        body.plus(before.natural + after.natural + self.gaps().iter().sum::<f32>())
    }

    /// Where each part goes, and the height that they need together.
    fn places(&self, c: &Canvas, rect: Rect) -> ([Rect; 3], f32) {
        let (widths, gaps) = (self.widths(c), self.gaps());
        let total = self.total(widths);
        let height = |part: usize, width| self.parts[part].map_or(0.0, |it| it.height(c, width));
        let [before, _, after] = widths.map(|widths| widths.natural.min(rect.width()));
        let ends_height = height(0, before).max(height(2, after));
        if total.least <= rect.width() + 0.01 || gaps == [0.0; 2] {
            let mut body = if self.is_centred { rect.no_wider_than(total.natural) } else { rect };
            let ends = [body.cut_left(before), body.cut_right(after)];
            body.cut_left(gaps[0]);
            body.cut_right(gaps[1]);
            return ([ends[0], body, ends[1]], ends_height.max(height(1, body.width())));
        }
        let needed = ends_height + self.gap + height(1, rect.width());
        let mut body = rect.no_taller_than(needed);
        let mut ends = body.cut_top(ends_height);
        body.cut_top(self.gap);
        if self.is_centred {
            ends = ends.no_wider_than(before + after);
        }
        ([ends.cut_left(before), body, ends.cut_right(after)], needed)
    }
}

impl<M> Measure for Beside<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        let ends = self.arrangement(c);
        ends.total(ends.widths(c))
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.arrangement(c).places(c, Rect::from_min_size(emath::Pos2::ZERO, vec2(width, 0.0))).1
    }
}

impl<M> Widget<M> for Beside<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let places = self.places(c, rect);
        show_each(c, self.parts.into_iter().zip(places).filter_map(|(part, place)| Some((part?, place))))
    }
}
