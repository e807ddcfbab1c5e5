//! Rows and columns.

use emath::{Align, Rect, pos2, vec2};

use super::tokens::Spacing;
use super::{Canvas, Element, Measure, Widget, Widths};

/// Widgets in columns. As many go side by side as have room, and the rest go on further rows.
pub struct Flow<'a, M> {
    children: Vec<Element<'a, M>>,
    plan: Plan,
}

#[derive(Clone, Copy)]
struct Plan {
    most_columns: usize,
    /// Whether it always has `most_columns` columns, all of one width.
    is_grid: bool,
    /// In ems.
    least_column: f32,
    spacing: Spacing,
    vertical: Align,
}

pub fn row<'a, M>() -> Flow<'a, M> {
    let plan = Plan {
        most_columns: usize::MAX,
        is_grid: false,
        least_column: 0.0,
        spacing: Spacing::Gap,
        vertical: Align::Center,
    };
    Flow { children: Vec::new(), plan }
}

pub fn column<'a, M>() -> Flow<'a, M> {
    row().at_most_abreast(1)
}

impl<'a, M> Flow<'a, M> {
    pub fn with(mut self, child: impl Widget<M> + 'a) -> Self {
        self.children.push(Box::new(child));
        self
    }

    pub fn with_all(self, children: impl IntoIterator<Item = impl Widget<M> + 'a>) -> Self {
        children.into_iter().fold(self, Self::with)
    }

    pub fn unless_empty(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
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

    pub fn at_most_abreast(mut self, count: usize) -> Self {
        self.plan.most_columns = count;
        self
    }

    pub fn in_columns(mut self, count: usize) -> Self {
        self.plan.is_grid = true;
        self.at_most_abreast(count)
    }

    pub fn columns_of_at_least(mut self, ems: f32) -> Self {
        self.plan.least_column = ems;
        self
    }

    /// With room to spare, it is centred unless it is given one of these two.
    pub fn at_top(mut self) -> Self {
        self.plan.vertical = Align::Min;
        self
    }

    pub fn at_bottom(mut self) -> Self {
        self.plan.vertical = Align::Max;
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
        let widest = Self::widest(c, children);
        let count = children.len().clamp(1, self.most_columns) as f32;
        let across = |width: f32| width * count + self.spacing.of(c.metrics) * (count - 1.0);
        // A row that is not a grid of cards would rather not wrap, so it reports more than its true minimum width.
        let least = if self.least_column > 0.0 { widest.least } else { across(widest.least) };
        Widths { least, natural: across(widest.natural) }
    }

    fn columns(self, c: &Canvas, children: &[&dyn Measure], width: f32) -> usize {
        if self.is_grid {
            return self.most_columns;
        }
        if self.most_columns == 1 || children.len() < 2 {
            return 1;
        }
        let gap = self.spacing.of(c.metrics);
        let needed: f32 = children.iter().map(|child| child.widths(c).least + gap).sum();
        let with_room = if needed - gap <= width && self.least_column == 0.0 {
            children.len()
        } else {
            let least = Self::widest(c, children).least.max(c.metrics.em(self.least_column));
            ((width + gap + 0.01) / (least + gap).max(1.0)) as usize
        };
        let most = with_room.clamp(1, children.len().min(self.most_columns));
        // The rows are filled evenly.
        children.len().div_ceil(children.len().div_ceil(most))
    }

    /// Equal, unless sharing by need would save some child from wrapping, or from breaking a word.
    fn column_widths(self, c: &Canvas, row: &[&dyn Measure], columns: usize, width: f32) -> Vec<f32> {
        // Cards keep to their grid, but anything else fills its row.
        let keeps_to_grid = self.is_grid || self.least_column > 0.0;
        let count = if keeps_to_grid { columns } else { row.len() } as f32;
        let space = width - self.spacing.of(c.metrics) * (count - 1.0);
        if row.len() > 1 && !keeps_to_grid {
            let (naturals, leasts): (Vec<f32>, Vec<f32>) =
                row.iter().map(|child| child.widths(c)).map(|it| (it.natural, it.least)).unzip();
            let with_spare = |needs: Vec<f32>| (space - needs.iter().sum::<f32>(), needs);
            let fitting = [naturals, leasts].map(with_spare).into_iter().find(|&(spare, _)| spare >= -0.01);
            if let Some((spare, needs)) = fitting.filter(|(_, needs)| needs.iter().any(|&need| need > space / count)) {
                return needs.into_iter().map(|need| need + spare / count).collect();
            }
        }
        vec![space / count; row.len()]
    }

    /// Each child's place, measured from the top left corner, and the total height.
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
        let spare = self.vertical.to_factor() * (rect.height() - height).max(0.0);
        places.into_iter().map(|place| place.translate(rect.min.to_vec2() + vec2(0.0, spare.floor()))).collect()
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
