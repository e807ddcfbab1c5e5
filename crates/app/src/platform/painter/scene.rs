//! egui's shapes as vello's paths, placed on the pixel grid as egui's own painters place them.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::{CircleShape, ColorMode, Mesh, RectShape, TextShape};
use egui::{Color32, CornerRadius, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId, pos2};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath, Cap, Join, Point};
use vello_cpu::peniko::{Fill, Gradient, ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, Pixmap, RenderContext, Tint, TintMode};

/// How far, in pixels, a curve may stray.
const TOLERANCE: f64 = 0.05;

/// Any other shape is left out of the picture, or drawn more plainly than was asked.
pub fn can_paint(shape: &Shape) -> bool {
    match shape {
        Shape::Noop | Shape::Circle(_) | Shape::LineSegment { .. } => true,
        Shape::Vec(shapes) => shapes.iter().all(can_paint),
        Shape::Rect(rect) => rect.brush.is_none() && rect.blur_width == 0.0 && rect.angle == 0.0,
        Shape::Path(path) => matches!(path.stroke.color, ColorMode::Solid(_)),
        Shape::Text(text) => {
            let is_only_glyphs = |row: &egui::epaint::text::PlacedRow| {
                let glyphs = &row.visuals.glyph_vertex_range;
                let all = row.visuals.mesh.vertices.len();
                // A text field's selection is one more rectangle.
                glyphs.start == 0 && all - glyphs.end <= 4
            };
            text.angle == 0.0 && text.underline.is_empty() && text.galley.rows.iter().all(is_only_glyphs)
        }
        Shape::Mesh(mesh) => is_upright_gradient(mesh),
        _ => false,
    }
}

/// It is how egui fades the edge of a list.
fn is_upright_gradient(mesh: &Mesh) -> bool {
    let [top, .., bottom] = mesh.vertices[..] else { return false };
    let is_an_end = |vertex: &egui::epaint::Vertex| {
        [top, bottom].iter().any(|end| end.pos.y == vertex.pos.y && end.color == vertex.color)
    };
    mesh.texture_id == TextureId::default() && mesh.vertices.len() == 4 && mesh.vertices.iter().all(is_an_end)
}

pub struct Scene<'a> {
    context: &'a mut RenderContext,
    atlas: &'a Arc<Pixmap>,
    /// In pixels.
    area: Rect,
    /// Pixels per point.
    scale: f32,
}

impl<'a> Scene<'a> {
    pub fn begin(
        context: &'a mut RenderContext,
        atlas: &'a Arc<Pixmap>,
        area: Rect,
        scale: f32,
        ground: Color32,
    ) -> Self {
        context.reset_and_resize(area.width() as u16, area.height() as u16);
        context.set_transform(Affine::translate(-point(area.min).to_vec2()));
        // With this rule a ring is two circles, drawn in either direction.
        context.set_fill_rule(Fill::EvenOdd);
        context.set_paint(colour(ground));
        context.fill_rect(&rect(area));
        Self { context, atlas, area, scale }
    }

    pub fn add_clipped<'s>(&mut self, clip: Rect, shapes: impl Iterator<Item = &'s Shape>) {
        if clip == self.area {
            shapes.for_each(|shape| self.add(shape));
        } else if clip.is_positive() {
            self.context.push_clip_rect(&rect(clip));
            shapes.for_each(|shape| self.add(shape));
            self.context.pop_clip();
        }
    }

    fn add(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.add(shape)),
            Shape::Rect(shape) => self.rect(shape),
            Shape::Circle(circle) => self.circle(circle),
            Shape::Text(shape) => self.text(shape),
            Shape::Mesh(mesh) if is_upright_gradient(mesh) => self.gradient(mesh),
            Shape::LineSegment { points, stroke } => self.segment(*points, *stroke),
            Shape::Path(shape) => {
                let path = self.path(&shape.points, shape.closed);
                self.fill(&path, shape.fill);
                if let ColorMode::Solid(ink) = shape.stroke.color {
                    self.stroke(&path, Stroke::new(shape.stroke.width, ink));
                }
            }
            _ => {}
        }
    }

    fn circle(&mut self, circle: &CircleShape) {
        let scale = self.scale;
        let disc = |radius: f32| kurbo::Circle::new(point(circle.center * scale), (radius * scale).into());
        self.fill(disc(circle.radius), circle.fill);
        self.ring(disc(circle.radius + circle.stroke.width), disc(circle.radius), circle.stroke);
    }

    fn rect(&mut self, shape: &RectShape) {
        let (scale, stroke, place) = (self.scale, shape.stroke, shape.rect);
        // So that a hairline never rounds to nothing.
        if stroke.is_empty() && place.width() * scale <= 2.0 {
            return self.segment([place.center_top(), place.center_bottom()], (place.width(), shape.fill).into());
        } else if stroke.is_empty() && place.height() * scale <= 2.0 {
            return self.segment([place.left_center(), place.right_center()], (place.height(), shape.fill).into());
        }
        let place = place.round_to_pixels(scale);
        let outside = match shape.stroke_kind {
            StrokeKind::Inside => 0.0,
            StrokeKind::Middle => stroke.width / 2.0,
            StrokeKind::Outside => stroke.width,
        };
        let rounded = |growth: f32| {
            let radius = |r: u8| if r == 0 { 0.0 } else { f64::from((f32::from(r) + growth + 0.4).max(0.0) * scale) };
            let CornerRadius { nw, ne, se, sw } = shape.corner_radius;
            rect(place.expand(growth) * scale).to_rounded_rect((radius(nw), radius(ne), radius(se), radius(sw)))
        };
        if shape.corner_radius != CornerRadius::ZERO {
            self.fill(rounded(if stroke.is_empty() { 0.0 } else { outside - stroke.width / 2.0 }), shape.fill);
        } else if shape.fill != Color32::TRANSPARENT {
            self.context.set_paint(colour(shape.fill));
            self.context.fill_rect(&rect(place * scale));
        }
        self.ring(rounded(outside), rounded(outside - stroke.width), stroke);
    }

    fn segment(&mut self, [mut from, mut to]: [Pos2; 2], stroke: Stroke) {
        for axis in 0..2 {
            if from[axis] == to[axis] {
                stroke.round_center_to_pixel(self.scale, &mut from[axis]);
                to[axis] = from[axis];
            }
        }
        let side = (to - from).normalized().rot90() * stroke.width / 2.0;
        self.fill(self.path(&[from + side, to + side, to - side, from - side], true), stroke.color);
    }

    /// Copies each glyph from egui's atlas, over any selection.
    fn text(&mut self, text: &TextShape) {
        for row in &text.galley.rows {
            if let [first, _, _, last] = row.visuals.mesh.vertices[row.visuals.glyph_vertex_range.end..] {
                let selection =
                    Rect::from_min_max(first.pos, last.pos).translate(text.pos.to_vec2() + row.pos.to_vec2());
                self.rect(&RectShape::filled(selection, 0, first.color));
            }
        }
        let sampler = ImageSampler::new().with_quality(ImageQuality::Low);
        self.context.set_paint(Image { image: ImageSource::Pixmap(Arc::clone(self.atlas)), sampler });
        for row in &text.galley.rows {
            let origin = text.pos.round_to_pixels(self.scale) + row.pos.to_vec2();
            let (glyphs, _) = row.visuals.mesh.vertices[row.visuals.glyph_vertex_range.clone()].as_chunks();
            for [first, _, _, last] in glyphs {
                let corner = ((origin + first.pos.to_vec2()) * self.scale).round();
                let ink = if first.color == Color32::PLACEHOLDER { text.fallback_color } else { first.color };
                let ink = text.override_text_color.unwrap_or(ink).gamma_multiply(text.opacity_factor);
                self.context.set_tint(Some(Tint { color: colour(ink), mode: TintMode::AlphaMask }));
                self.context.set_paint_transform(Affine::translate(point(corner) - point(first.uv)));
                self.context.fill_rect(&rect(Rect::from_min_size(corner, last.uv - first.uv)));
            }
        }
        self.context.reset_tint();
        self.context.reset_paint_transform();
    }

    fn gradient(&mut self, mesh: &Mesh) {
        let [top, .., bottom] = mesh.vertices[..] else { return };
        let [from, to] = [top, bottom].map(|end| point(pos2(0.0, end.pos.y * self.scale)));
        self.context.set_paint(Gradient::new_linear(from, to).with_stops([top.color, bottom.color].map(colour)));
        self.context.fill_rect(&rect(mesh.calc_bounds() * self.scale));
    }

    fn path(&self, points: &[Pos2], is_closed: bool) -> BezPath {
        let mut path = BezPath::new();
        for (index, at) in points.iter().map(|&at| point(at * self.scale)).enumerate() {
            if index == 0 { path.move_to(at) } else { path.line_to(at) }
        }
        if is_closed && !points.is_empty() {
            path.close_path();
        }
        path
    }

    fn fill(&mut self, shape: impl kurbo::Shape, ink: Color32) {
        if ink != Color32::TRANSPARENT {
            self.context.set_paint(colour(ink));
            self.context.fill_path(&shape.into_path(TOLERANCE));
        }
    }

    /// Cheaper than a stroke, which has to work out both of these curves.
    fn ring(&mut self, outer: impl kurbo::Shape, inner: impl kurbo::Shape, stroke: Stroke) {
        if !stroke.is_empty() {
            let path: BezPath = outer.path_elements(TOLERANCE).chain(inner.path_elements(TOLERANCE)).collect();
            self.fill(path, stroke.color);
        }
    }

    fn stroke(&mut self, path: &BezPath, stroke: Stroke) {
        if !stroke.is_empty() {
            let pen = kurbo::Stroke::new((stroke.width * self.scale).into());
            self.context.set_stroke(pen.with_caps(Cap::Butt).with_join(Join::Round));
            self.context.set_paint(colour(stroke.color));
            self.context.stroke_path(path);
        }
    }
}

/// Red and blue change places, so that vello's RGBA bytes are the window's `0xFFRRGGBB` pixels.
fn colour(colour: Color32) -> AlphaColor<Srgb> {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    AlphaColor::from_rgba8(blue, green, red, alpha)
}

fn point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.min), point(rect.max))
}
