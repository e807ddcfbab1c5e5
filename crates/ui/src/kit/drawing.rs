//! Coloured pictures, each a list of parts on a grid of 100 by 100.

use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use super::palette::colour;
use super::{Canvas, Painter, Shape};

/// For eyes, mouths and outlines.
pub const INK: u32 = 0x1B1526;
pub const WHITE: u32 = 0xFFFFFF;
const OUTLINE: f32 = 1.6;

/// Each has its colour as 0xRRGGBB.
#[derive(Clone, Copy)]
pub enum Part {
    /// Its centre, and its radius across and down.
    Oval([u8; 4], u32),
    /// Through x, y, x, y and so on. Its corners are rounded.
    Polygon(&'static [u8], u32),
    /// The same path left open, and its width.
    Stroke(&'static [u8], u8, u32),
}

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    painter: Painter<'a>,
    centre: Pos2,
    /// One step of the grid, in points. Its x is negative for a mirror image.
    step: Vec2,
}

impl<'a> Brush<'a> {
    pub fn new(c: &Canvas<'a>, rect: Rect) -> Self {
        Self { painter: c.painter(), centre: rect.center(), step: Vec2::splat(rect.size().min_elem() / 100.0) }
    }

    /// This brush, and one that draws its mirror image.
    pub fn both_sides(self) -> [Self; 2] {
        [self, Self { step: vec2(-self.step.x, self.step.y), ..self }]
    }

    fn at(self, place: Vec2) -> Pos2 {
        self.centre + (place - Vec2::splat(50.0)) * self.step
    }

    fn path(self, path: &[u8]) -> impl Iterator<Item = Pos2> {
        path.as_chunks().0.iter().map(move |&[x, y]| self.at(vec2(x.into(), y.into())))
    }

    /// A part of an oval's edge, in turns clockwise from the right.
    pub fn arc(self, centre: Vec2, radii: Vec2, from: f32, to: f32) -> Vec<Pos2> {
        let point = |index: u8| Vec2::angled(TAU * emath::lerp(from..=to, f32::from(index) / 32.0));
        (0..=32).map(|index| self.at(centre + point(index) * radii)).collect()
    }

    pub fn line(self, points: Vec<Pos2>, width: f32, ink: Color32) {
        self.painter.line(points, width * self.step.y, ink);
    }

    pub fn fill(self, points: Vec<Pos2>, ink: Color32) {
        self.painter.add(Shape::Polygon(points), ink);
    }

    pub fn disc(self, centre: Vec2, radius: f32, ink: Color32) {
        self.painter.disc(self.at(centre), radius * self.step.y, ink);
    }

    pub fn paint(self, parts: &[Part]) {
        parts.iter().for_each(|&part| self.part(part, 0.0, colour));
    }

    /// Paints the parts dark and a little larger. Painting them again on top leaves an outline.
    pub fn outline(self, parts: &[Part]) {
        parts.iter().for_each(|&part| self.part(part, OUTLINE, |_| colour(INK)));
    }

    fn part(self, part: Part, spread: f32, ink: impl Fn(u32) -> Color32) {
        match part {
            Part::Oval([x, y, across, down], hex) => {
                let (centre, radii) = (vec2(x.into(), y.into()), vec2(across.into(), down.into()));
                self.fill(self.arc(centre, radii + Vec2::splat(spread), 0.0, 1.0), ink(hex));
            }
            Part::Polygon(path, hex) => {
                self.fill(self.path(path).collect(), ink(hex));
                self.line(self.path(path).chain(self.path(path).take(1)).collect(), 3.0 + 2.0 * spread, ink(hex));
            }
            Part::Stroke(path, width, hex) => {
                self.line(self.path(path).collect(), f32::from(width) + 2.0 * spread, ink(hex))
            }
        }
    }
}
