//! Widgets above, beside and in place of one another.

use egui::{Rect, Vec2, pos2, vec2};

use super::{Canvas, Element, Measure, Metrics, Widget, Widths};

/// Layout by slicing: each cut removes a strip and returns it.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The centred part that is no larger than `size`.
    fn at_most(&self, size: Vec2) -> Rect;

    fn no_wider_than(&self, width: f32) -> Rect {
        self.at_most(vec2(width, f32::INFINITY))
    }

    fn no_taller_than(&self, height: f32) -> Rect {
        self.at_most(vec2(f32::INFINITY, height))
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let (strip, rest) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        *self = rest;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let (rest, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        *self = rest;
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let (strip, rest) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        *self = rest;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let (rest, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        *self = rest;
        strip
    }

    fn at_most(&self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(size))
    }
}

#[derive(Clone, Copy)]
enum Spacing {
    None,
    Tight,
    Gap,
    Loose,
}

impl Spacing {
    fn of(self, metrics: Metrics) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Tight => metrics.tight(),
            Self::Gap => metrics.gap(),
            Self::Loose => 2.0 * metrics.gap(),
        }
    }
}

/// Widgets in columns. As many go side by side as have room, and the rest go on further rows.
pub struct Flow<'a, M> {
    children: Vec<Element<'a, M>>,
    plan: Plan,
}

#[derive(Clone, Copy)]
struct Plan {
    most_columns: usize,
    /// In ems.
    least_column: f32,
    spacing: Spacing,
    keeps_to_top: bool,
}

pub fn row<'a, M>() -> Flow<'a, M> {
    let plan = Plan { most_columns: usize::MAX, least_column: 0.0, spacing: Spacing::Gap, keeps_to_top: false };
    Flow { children: Vec::new(), plan }
}

pub fn column<'a, M>() -> Flow<'a, M> {
    let mut flow = row();
    flow.plan.most_columns = 1;
    flow
}

impl<'a, M> Flow<'a, M> {
    pub fn with(mut self, child: impl Widget<M> + 'a) -> Self {
        self.children.push(Box::new(child));
        self
    }

    pub fn with_all(self, children: impl IntoIterator<Item = impl Widget<M> + 'a>) -> Self {
        children.into_iter().fold(self, Self::with)
    }

    pub fn is_empty(&self) -> bool {
        self.children.is_empty()
    }

    pub fn touching(self) -> Self {
        self.spaced(Spacing::None)
    }

    pub fn tight(self) -> Self {
        self.spaced(Spacing::Tight)
    }

    pub fn loose(self) -> Self {
        self.spaced(Spacing::Loose)
    }

    fn spaced(mut self, spacing: Spacing) -> Self {
        self.plan.spacing = spacing;
        self
    }

    pub fn columns_of_at_least(mut self, ems: f32) -> Self {
        self.plan.least_column = ems;
        self
    }

    /// With room to spare, it is otherwise centred.
    pub fn at_top(mut self) -> Self {
        self.plan.keeps_to_top = true;
        self
    }

    fn measures(&self) -> Vec<&dyn Measure> {
        self.children.iter().map(|child| child as &dyn Measure).collect()
    }

    /// Where each child goes.
    pub(super) fn places(&self, c: &Canvas, rect: Rect) -> Vec<Rect> {
        self.plan.places(c, &self.measures(), rect)
    }

    pub(super) fn into_children(self) -> Vec<Element<'a, M>> {
        self.children
    }
}

impl Plan {
    fn widest(c: &Canvas, children: &[&dyn Measure]) -> Widths {
        children.iter().map(|child| child.widths(c)).fold(Widths::default(), Widths::max)
    }

    fn widths(self, c: &Canvas, children: &[&dyn Measure]) -> Widths {
        let (widest, count) = (Self::widest(c, children), children.len().clamp(1, self.most_columns) as f32);
        let across = |width: f32| width * count + self.spacing.of(c.metrics) * (count - 1.0);
        // A row would rather not wrap, so it asks for more than it could live with.
        Widths { least: across(widest.least), natural: across(widest.natural) }
    }

    fn columns(self, c: &Canvas, children: &[&dyn Measure], width: f32) -> usize {
        if self.most_columns == 1 || children.len() < 2 {
            return 1;
        }
        let gap = self.spacing.of(c.metrics);
        let needed: f32 = children.iter().map(|child| child.widths(c).natural + gap).sum();
        if needed - gap <= width && self.least_column == 0.0 {
            return children.len();
        }
        let least = Self::widest(c, children).least.max(c.metrics.em(self.least_column));
        let most = (((width + gap + 0.01) / (least + gap).max(1.0)) as usize).clamp(1, children.len());
        // The rows are filled evenly.
        children.len().div_ceil(children.len().div_ceil(most))
    }

    /// Equal, unless sharing by need would save some child from wrapping.
    fn column_widths(self, c: &Canvas, row: &[&dyn Measure], columns: usize, width: f32) -> Vec<f32> {
        // Cards keep to their grid, but anything else fills its row.
        let count = if self.least_column > 0.0 { columns } else { row.len() } as f32;
        let room = width - self.spacing.of(c.metrics) * (count - 1.0);
        if row.len() > 1 && self.least_column == 0.0 {
            let needs: Vec<f32> = row.iter().map(|child| child.widths(c).natural).collect();
            let spare = room - needs.iter().sum::<f32>();
            if spare >= 0.0 && needs.iter().any(|&need| need > room / count) {
                return needs.into_iter().map(|need| need + spare / count).collect();
            }
        }
        vec![room / count; row.len()]
    }

    /// From the top left corner, with the height of them all.
    fn lay_out(self, c: &Canvas, children: &[&dyn Measure], width: f32) -> (Vec<Rect>, f32) {
        let (gap, columns) = (self.spacing.of(c.metrics), self.columns(c, children, width));
        let (mut top, mut places) = (0.0, Vec::new());
        for row in children.chunks(columns) {
            let (widths, mut left) = (self.column_widths(c, row, columns, width), 0.0);
            let height = row.iter().zip(&widths).map(|(child, &width)| child.height(c, width)).fold(0.0, f32::max);
            for width in widths {
                places.push(Rect::from_min_size(pos2(left, top), vec2(width, height)));
                left += width + gap;
            }
            top += height + gap;
        }
        (places, (top - gap).max(0.0))
    }

    fn places(self, c: &Canvas, children: &[&dyn Measure], rect: Rect) -> Vec<Rect> {
        let (places, height) = self.lay_out(c, children, rect.width());
        let spare = if self.keeps_to_top { 0.0 } else { (rect.height() - height).max(0.0) };
        places.into_iter().map(|place| place.translate(rect.min.to_vec2() + vec2(0.0, (spare / 2.0).floor()))).collect()
    }
}

impl<M> Measure for Flow<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.plan.widths(c, &self.measures())
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.plan.lay_out(c, &self.measures(), width).1
    }
}

impl<M> Widget<M> for Flow<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let places = self.places(c, rect);
        show_each(c, self.children.into_iter().zip(places))
    }
}

pub(super) fn show_each<'a, M>(c: &mut Canvas, placed: impl IntoIterator<Item = (Element<'a, M>, Rect)>) -> Option<M> {
    placed.into_iter().fold(None, |meaning, (child, place)| child.show(c, place).or(meaning))
}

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

    pub fn loose(self) -> Self {
        Self { spacing: Spacing::Loose, ..self }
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

    /// With the height that they need.
    fn places(&self, c: &Canvas, rect: Rect) -> ([Rect; 3], f32) {
        let (widths, gaps) = (self.widths(c), self.gaps());
        let (total, height) =
            (self.total(widths), |part: usize, width| self.parts[part].map_or(0.0, |it| it.height(c, width)));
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
        self.arrangement(c).places(c, Rect::from_min_size(egui::Pos2::ZERO, vec2(width, 0.0))).1
    }
}

impl<M> Widget<M> for Beside<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let places = self.places(c, rect);
        show_each(c, self.parts.into_iter().zip(places).filter_map(|(part, place)| Some((part?, place))))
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
