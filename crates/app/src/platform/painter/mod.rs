//! Paints a scene on the CPU, and only where it has changed. It needs no display.

pub mod fonts;

use std::rc::Rc;

use ecolor::Color32;
use emath::{GuiRounding, Pos2, Rect, Vec2, vec2};
use tictactoe_ui::{Item, Paragraph, Shape};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath, Point, Shape as _};
use vello_cpu::peniko::{Fill, Gradient};
use vello_cpu::{Glyph, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit};

use self::fonts::{DesktopFonts, glyph_runs};
pub use super::damage::{DamageRegion, Picture};

/// Width and height, in pixels.
pub type Size = [u16; 2];

/// How far, in pixels, a curve may stray.
const TOLERANCE: f32 = 0.05;

pub struct Painter {
    pub fonts: Rc<DesktopFonts>,
    pub picture: Picture,
    context: RenderContext,
    resources: Resources,
}

impl Default for Painter {
    fn default() -> Self {
        let (context, resources) = (RenderContext::new(1, 1), Resources::new());
        Self { fonts: Rc::default(), picture: Picture::default(), context, resources }
    }
}

impl Painter {
    /// Paints the damaged part of the picture, whose pixels are `0xFFRRGGBB`, row by row.
    pub fn paint(&mut self, pixels: &mut [u32], [width, height]: Size, damage: &DamageRegion) {
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(width.into(), height.into()));
        for area in damage.rects().iter().map(|area| area.intersect(whole)).filter(Rect::is_positive) {
            let Some(target) = PixmapMut::new(width, height, bytemuck::cast_slice_mut(pixels)) else { return };
            self.record(area);
            let [left, top, right, bottom] =
                [area.left(), area.top(), area.right(), area.bottom()].map(|it| it as usize);
            let offset = (left as i32, top as i32);
            let settings = RasterizerSettings { target_init: TargetInit::SrcOver, offset, ..Default::default() };
            self.context.render_with(target, &mut self.resources, settings);
            // vello writes red first, and a window takes blue first.
            for row in pixels.chunks_mut(width.into()).take(bottom).skip(top) {
                swap_red_and_blue(&mut row[left..right]);
            }
        }
    }

    fn record(&mut self, area: Rect) {
        let Self { fonts, picture, context, resources } = self;
        let to_area = Affine::translate(-point(area.min).to_vec2());
        context.reset_and_resize(area.width() as u16, area.height() as u16);
        context.set_transform(to_area);
        context.set_paint(colour(picture.background));
        context.fill_rect(&rect(area));
        let mut pen = Pen { context, resources, fonts, scale: picture.scale };
        for (clip, items) in picture.within(area) {
            pen.context.push_clip_rect(&rect(clip));
            items.for_each(|item| pen.draw(item));
            pen.context.pop_clip();
        }
        context.flush();
    }
}

fn swap_red_and_blue(pixels: &mut [u32]) {
    for pixel in pixels {
        *pixel = *pixel & 0xff00_ff00 | (*pixel & 0x00ff_00ff).rotate_left(16);
    }
}

/// Turns shapes, which are in points, into vello's paths, which are in pixels.
struct Pen<'a> {
    context: &'a mut RenderContext,
    resources: &'a mut Resources,
    fonts: &'a DesktopFonts,
    scale: f32,
}

impl Pen<'_> {
    fn draw(&mut self, item: &Item) {
        let scale = self.scale;
        self.context.set_paint(colour(item.colour));
        match item.shape {
            Shape::Rounded { rect: place, radius: 0.0, outline: None } => self.context.fill_rect(&rect(place * scale)),
            Shape::Rounded { rect: place, radius, outline } => {
                let edge = |inset: f32| {
                    let radius = f64::from((radius - inset).max(0.0) * scale);
                    rect(place.shrink(inset) * scale).to_rounded_rect(radius).into_path(TOLERANCE.into())
                };
                // An outline is the space between two edges, which is cheaper than a stroke.
                self.context.set_fill_rule(Fill::EvenOdd);
                self.context.fill_path(&[0.0].into_iter().chain(outline).flat_map(edge).collect());
                self.context.set_fill_rule(Fill::NonZero);
            }
            Shape::Line { ref points, width } => {
                self.context.set_stroke(kurbo::Stroke::new((width * scale).into()));
                self.context.stroke_path(&self.path(points));
            }
            Shape::Polygon(ref points) => self.context.fill_path(&self.path(points)),
            Shape::Fade { from, to, .. } => {
                let [from, to] = [from, to].map(|y| Point::new(0.0, (y * scale).into()));
                let stops = [colour(item.colour), colour(item.colour).with_alpha(0.0)];
                self.context.set_paint(Gradient::new_linear(from, to).with_stops(stops));
                self.context.fill_rect(&rect(item.shape.bounds() * scale));
            }
            Shape::Text(corner, ref paragraph) => {
                // Light letters on a dark ground look thin. A second coat fills their smoothed edges.
                let coats = if item.colour.intensity() > 0.5 { 2 } else { 1 };
                (0..coats).for_each(|_| self.write(corner, paragraph));
            }
        }
    }

    fn path(&self, points: &[Pos2]) -> BezPath {
        let mut path = BezPath::new();
        for (index, at) in points.iter().map(|&at| point(at * self.scale)).enumerate() {
            if index == 0 { path.move_to(at) } else { path.line_to(at) }
        }
        path
    }

    fn write(&mut self, corner: Pos2, paragraph: &Paragraph) {
        for run in &paragraph.runs {
            let start = ((corner + run.offset) * self.scale).round_to_pixels(1.0);
            for part in glyph_runs(&self.fonts.layout(&run.text, paragraph.font)) {
                let glyphs = part.positioned_glyphs().map(|glyph| {
                    let at = start + Vec2::new(glyph.x, glyph.y - part.baseline()) * self.scale;
                    Glyph { id: glyph.id, x: at.x, y: at.y }
                });
                let builder = self.context.glyph_run(self.resources, part.run().font());
                let builder = builder.font_size(part.run().font_size() * self.scale).hint(false);
                // A glyph that a damaged font cannot give is left out, and the others are drawn.
                let _ =
                    builder.normalized_coords(bytemuck::cast_slice(part.run().normalized_coords())).fill_glyphs(glyphs);
            }
        }
    }
}

fn colour(colour: Color32) -> AlphaColor<Srgb> {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.min), point(rect.max))
}
