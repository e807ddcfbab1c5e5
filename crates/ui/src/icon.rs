//! The icon: four cells of the Night board, with the marks in the board's own proportions.

use ecolor::Color32;
use emath::{Pos2, Vec2, pos2, vec2};
use tictactoe_core::save::Theme;

use crate::kit::Palette;
use crate::kit::marks::{O_RADIUS, THICKNESS, X_REACH};

/// Lengths are shares of the icon's side.
const CORNER: f32 = 0.22;
const CELL: f32 = 0.42;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Rounded,
    /// It fills its square, for a launcher to cut any shape from. Only the central circle of four fifths is sure to stay.
    Maskable,
}

/// How much of a maskable icon's side the usual one covers.
const MASKABLE_SHARE: f32 = 0.75;

enum Figure {
    Line(Pos2, Pos2),
    Ring(Pos2),
}

/// Each figure with its width and colour.
fn figures() -> Vec<(Figure, f32, Color32)> {
    let (palette, width) = (Palette::of(Theme::Night), CELL * THICKNESS * 1.2);
    let mut figures = vec![
        (Figure::Line(pos2(0.5, 0.12), pos2(0.5, 0.88)), 0.025, palette.grid),
        (Figure::Line(pos2(0.12, 0.5), pos2(0.88, 0.5)), 0.025, palette.grid),
    ];
    for side in [-CELL / 2.0, CELL / 2.0] {
        let cross = pos2(0.5 + side, 0.5 + side);
        let arms = [vec2(1.0, 1.0), vec2(-1.0, 1.0)].map(|arm| arm * CELL * X_REACH);
        figures.extend(arms.map(|arm| (Figure::Line(cross - arm, cross + arm), width, palette.x)));
        figures.push((Figure::Ring(pos2(0.5 - side, 0.5 + side)), width, palette.o));
    }
    figures
}

/// `side` × `side` pixels of red, green, blue and unmultiplied alpha.
pub fn rgba(side: u32, outline: Outline) -> Vec<u8> {
    let share = if outline == Outline::Maskable { MASKABLE_SHARE } else { 1.0 };
    let figures = figures();
    let scale = side as f32 * share;
    let ground = Palette::of(Theme::Night).surface;
    let coverage = |outside: f32| (0.5 - outside * scale).clamp(0.0, 1.0);
    let pixel = |index: u32| {
        let point = pos2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5) / scale
            - Vec2::splat((1.0 / share - 1.0) / 2.0);
        let colour = figures.iter().fold(ground, |below, (figure, width, colour)| {
            let distance = match *figure {
                Figure::Ring(centre) => (point.distance(centre) - CELL * O_RADIUS).abs(),
                Figure::Line(from, to) => {
                    let along = (point - from).dot(to - from) / (to - from).length_sq();
                    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
                }
            };
            below.lerp_to_gamma(*colour, coverage(distance - width / 2.0))
        });
        let past_corner = ((point - pos2(0.5, 0.5)).abs() - Vec2::splat(0.5 - CORNER)).max(Vec2::ZERO);
        let opacity = if outline == Outline::Maskable { 1.0 } else { coverage(past_corner.length() - CORNER) };
        [colour.r(), colour.g(), colour.b(), (255.0 * opacity) as u8]
    };
    (0..side * side).flat_map(pixel).collect()
}

pub fn svg() -> String {
    let hex = |colour: Color32| format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b());
    let element = |(figure, width, colour)| {
        let shape = match figure {
            Figure::Line(from, to) => format!(r#"path d="M{:.3} {:.3}L{:.3} {:.3}""#, from.x, from.y, to.x, to.y),
            Figure::Ring(at) => format!(r#"circle cx="{:.3}" cy="{:.3}" r="{:.3}""#, at.x, at.y, CELL * O_RADIUS),
        };
        format!(r#"<{shape} stroke="{}" stroke-width="{width:.3}"/>"#, hex(colour))
    };
    let ground = hex(Palette::of(Theme::Night).surface);
    let body = figures().into_iter().map(element).collect::<String>();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 1 1" fill="none" stroke-linecap="round"><rect width="1" height="1" rx="{CORNER}" fill="{ground}"/>{body}</svg>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maskable_icon_is_opaque_and_has_only_its_ground_outside_the_safe_circle() {
        let bytes = rgba(100, Outline::Maskable);
        let pixels = bytes.as_chunks::<4>().0;
        let ground = Palette::of(Theme::Night).surface.to_array();
        let from_centre =
            |index: usize| pos2((index % 100) as f32 + 0.5, (index / 100) as f32 + 0.5).distance(pos2(50.0, 50.0));
        let farthest_drawn =
            (0..pixels.len()).filter(|&index| pixels[index] != ground).map(from_centre).fold(0.0, f32::max);
        assert!((30.0..=40.0).contains(&farthest_drawn), "{farthest_drawn}");
    }
}
