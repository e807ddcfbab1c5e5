//! A frame's picture, as a list of shapes. The window and the page each paint it in their own way.

use std::cell::RefCell;
use std::rc::Rc;

use ecolor::Color32;
use emath::{GuiRounding, Pos2, Rangef, Rect};

use super::Paragraph;

/// A rectangle that is thinner than this many pixels keeps its thickness wherever it lies.
const THIN: f32 = 8.0;

/// Lengths are in points.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle or a circle. With an outline's width, only that much of its inside is painted.
    Rounded {
        rect: Rect,
        radius: f32,
        outline: Option<f32>,
    },
    /// With round ends and corners.
    Line {
        points: Vec<Pos2>,
        width: f32,
    },
    Polygon(Vec<Pos2>),
    /// A gradient that has its full colour at the height `from`, and none at `to`.
    Fade {
        across: Rangef,
        from: f32,
        to: f32,
    },
    /// From its top left corner.
    Text(Pos2, Rc<Paragraph>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub colour: Color32,
    /// Nothing is painted outside it.
    pub clip: Rect,
}

impl Shape {
    /// All that it can paint.
    pub fn bounds(&self) -> Rect {
        match *self {
            Self::Rounded { rect, .. } => rect,
            Self::Line { ref points, width } => Rect::from_points(points).expand(width / 2.0),
            Self::Polygon(ref points) => Rect::from_points(points),
            Self::Fade { across, from, to } => Rect::from_x_y_ranges(across, Rangef::new(from, to).as_positive()),
            // Accents and tails reach beyond their lines.
            Self::Text(corner, ref text) => Rect::from_min_size(corner, text.size).expand(0.5 * text.font.size),
        }
    }
}

/// Adds shapes to one layer of the scene.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub(super) items: &'a RefCell<Vec<Item>>,
    pub(super) clip: Rect,
    /// Pixels per point.
    pub(super) scale: f32,
}

impl Painter<'_> {
    pub fn add(self, shape: Shape, colour: Color32) {
        let clip = self.clip.round_to_pixels(self.scale);
        if colour.a() > 0 && shape.bounds().is_finite() && shape.bounds().intersect(clip).is_positive() {
            self.items.borrow_mut().push(Item { shape, colour, clip });
        }
    }

    pub fn clipped_to(self, rect: Rect) -> Self {
        Self { clip: self.clip.intersect(rect), ..self }
    }

    pub fn rect(self, rect: Rect, radius: f32, colour: Color32) {
        self.rounded(self.on_pixels(rect), radius, None, colour);
    }

    pub fn rect_outline(self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.rounded(self.on_pixels(rect), radius, Some(width), colour);
    }

    pub fn disc(self, centre: Pos2, radius: f32, colour: Color32) {
        self.rounded(Rect::from_pos(centre).expand(radius), radius, None, colour);
    }

    /// The radius reaches the middle of the stroke.
    pub fn ring(self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        let outer = radius + width / 2.0;
        self.rounded(Rect::from_pos(centre).expand(outer), outer, Some(width), colour);
    }

    pub fn line(self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        self.add(Shape::Line { points: points.into_iter().collect(), width }, colour);
    }

    /// A crisp line across.
    pub fn rule(self, across: Rangef, y: f32, width: f32, colour: Color32) {
        self.rect(Rect::from_x_y_ranges(across, Rangef::point(y).expand(width / 2.0)), 0.0, colour);
    }

    pub fn text(self, corner: Pos2, paragraph: Rc<Paragraph>, colour: Color32) {
        let has_name = paragraph.has_name();
        let shape = Shape::Text(corner.round_to_pixels(self.scale), paragraph);
        // A name can pile up accents far beyond its line.
        if has_name { self.clipped_to(shape.bounds()) } else { self }.add(shape, colour);
    }

    fn rounded(self, rect: Rect, radius: f32, outline: Option<f32>, colour: Color32) {
        let half = rect.size().min_elem() / 2.0;
        let outline = outline.filter(|&width| width < half);
        self.add(Shape::Rounded { rect, radius: radius.min(half).max(0.0), outline }, colour);
    }

    /// Edges that lie between pixels would be blurred.
    fn on_pixels(self, rect: Rect) -> Rect {
        let [across, down] = [rect.x_range(), rect.y_range()].map(|range| {
            let (min, max) = (range.min * self.scale, range.max * self.scale);
            let span =
                if max > min && max - min < THIN { (max - min).round().max(1.0) } else { max.round() - min.round() };
            let start = ((min + max - span) / 2.0).round();
            Rangef::new(start / self.scale, (start + span) / self.scale)
        });
        Rect::from_x_y_ranges(across, down)
    }
}
