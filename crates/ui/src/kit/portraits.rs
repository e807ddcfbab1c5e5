//! The players' faces, and the character that stands for each level.

use emath::{Rect, Vec2, vec2};
use tictactoe_core::engine::Level;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::Face;

use super::Canvas;
use super::drawing::Part::{self, Oval, Polygon, Stroke};
use super::drawing::{Brush, INK, WHITE};
use super::palette::colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    Player(Face),
    Level(Level),
    /// A plain face in the colour of their mark.
    Guest(Mark),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expression {
    #[default]
    Waiting,
    Thinking,
    Happy,
    /// On losing. Nobody is ever sad or cross.
    Surprised,
}

/// The left half of a face. It is drawn with its mirror image.
struct Drawing {
    parts: &'static [Part],
    eye: [u8; 2],
    mouth: Mouth,
}

/// The first number is how far down the face it lies.
enum Mouth {
    /// The second is half its width.
    Lips(u8, u8),
    Beak(u8),
}

const HEAD: [u8; 4] = [50, 56, 42, 37];
const PINK: u32 = 0xF5A9B8;
const NOSE: u32 = 0xE8758D;
const ORANGE: u32 = 0xF2812E;
const GOLD: u32 = 0xFFC857;

#[rustfmt::skip]
fn of_face(face: Face) -> Drawing {
    let (parts, eye, mouth): (&[Part], _, _) = match face {
        Face::Frog => (&[
            Oval([28, 28, 18, 18], 0x7ED36B), Oval([50, 60, 45, 33], 0x7ED36B), Oval([28, 28, 11, 11], WHITE),
            Oval([20, 66, 6, 6], 0xB8AB77),
        ], [28, 28], Mouth::Lips(62, 18)),
        Face::Bear => (&[
            Oval([20, 25, 15, 15], 0xC99568), Oval(HEAD, 0xC99568), Oval([50, 72, 19, 16], 0xF3DDC3),
            Oval([50, 63, 6, 4], INK),
        ], [34, 49], Mouth::Lips(73, 8)),
        Face::Rabbit => (&[
            Oval([34, 24, 10, 22], 0xF4E9F0), Oval([34, 24, 4, 14], PINK), Oval([50, 64, 38, 31], 0xF4E9F0),
            Polygon(&[48, 68, 50, 68, 50, 71], NOSE),
        ], [35, 60], Mouth::Lips(77, 8)),
        Face::Panda => (&[
            Oval([20, 25, 15, 15], 0x565E78), Oval(HEAD, 0xF6F7FB), Oval([32, 53, 12, 14], 0x565E78),
            Oval([33, 52, 8, 8], WHITE), Oval([50, 67, 6, 4], INK),
        ], [33, 52], Mouth::Lips(76, 8)),
        Face::Pig => (&[
            Polygon(&[14, 40, 12, 12, 38, 24], 0xEE8FA6), Oval(HEAD, 0xFBB6C6), Oval([50, 62, 15, 10], 0xEE8FA6),
            Oval([45, 62, 2, 4], 0x9C3F58),
        ], [31, 47], Mouth::Lips(78, 8)),
        Face::Dog => (&[
            Oval([50, 54, 37, 39], 0xF2DFC0), Oval([14, 48, 12, 27], 0x9A6238), Oval([50, 64, 8, 6], INK),
        ], [36, 48], Mouth::Lips(76, 9)),
        Face::Lion => (&[
            Oval([50, 16, 15, 14], 0xC4622D), Oval([27, 24, 15, 15], 0xC4622D), Oval([16, 45, 14, 15], 0xC4622D),
            Oval([19, 68, 15, 15], 0xC4622D), Oval([37, 83, 15, 14], 0xC4622D), Oval([50, 52, 33, 32], 0xF7C469),
            Polygon(&[46, 56, 50, 56, 50, 61], 0x7A3B1A),
        ], [37, 46], Mouth::Lips(67, 8)),
        Face::Penguin => (&[
            Oval([50, 53, 43, 41], 0x4673B8), Oval([35, 55, 18, 23], WHITE), Oval([50, 71, 27, 18], WHITE),
        ], [35, 51], Mouth::Beak(66)),
    };
    Drawing { parts, eye, mouth }
}

/// A chick, a cat, a fox, an owl and a robot.
#[rustfmt::skip]
fn of_level(level: Level) -> Drawing {
    let (parts, eye, mouth): (&[Part], _, _) = match level {
        Level::Easy => (&[
            Stroke(&[50, 22, 50, 8], 6, 0xFFD95E), Stroke(&[48, 22, 41, 11], 5, 0xFFD95E), Oval(HEAD, 0xFFD95E),
            Oval([22, 66, 6, 6], 0xFFAE70),
        ], [34, 52], Mouth::Beak(64)),
        Level::Medium => (&[
            Polygon(&[11, 46, 13, 8, 44, 24], 0x9FB4D9), Polygon(&[20, 27, 20, 19, 28, 23], PINK), Oval(HEAD, 0x9FB4D9),
            Polygon(&[48, 61, 50, 61, 50, 64], NOSE), Stroke(&[4, 62, 20, 64], 2, 0xE4ECFA),
            Stroke(&[5, 73, 20, 70], 2, 0xE4ECFA),
        ], [34, 52], Mouth::Lips(71, 8)),
        Level::Hard => (&[
            Polygon(&[10, 48, 12, 5, 44, 25], 0xFF8A4C), Polygon(&[19, 27, 19, 17, 28, 23], 0x5A2A1A),
            Oval(HEAD, 0xFF8A4C),
            Polygon(&[
                10, 60, 22, 59, 34, 62, 44, 67, 50, 72, 50, 92, 43, 91, 36, 89, 29, 86, 23, 82, 18, 77, 14, 72, 11, 66,
            ], 0xFFF3E6),
            Oval([50, 67, 6, 4], INK),
        ], [34, 50], Mouth::Lips(77, 8)),
        Level::Master => (&[
            Polygon(&[12, 42, 11, 15, 36, 26], 0xA98BE8), Oval(HEAD, 0xA98BE8), Oval([32, 54, 17, 17], 0xF6F0FF),
            Polygon(&[38, 21, 36, 7, 43, 14, 50, 4, 50, 21], GOLD),
        ], [32, 54], Mouth::Beak(71)),
        Level::Auto => (&[
            Stroke(&[50, 22, 50, 10], 4, 0x6FDCC8), Oval([50, 8, 6, 6], GOLD), Stroke(&[10, 52, 10, 62], 16, 0x3FA897),
            Stroke(&[50, 44, 33, 44, 33, 70, 50, 70], 44, 0x6FDCC8),
        ], [34, 52], Mouth::Lips(70, 9)),
    };
    Drawing { parts, eye, mouth }
}

fn of_guest(mark: Mark) -> Drawing {
    let parts: &[Part] = match mark {
        Mark::X => &[Oval([50, 54, 39, 39], 0x8FC3FA)],
        Mark::O => &[Oval([50, 54, 39, 39], 0xD7B4F7)],
    };
    Drawing { parts, eye: [36, 48], mouth: Mouth::Lips(66, 11) }
}

impl Portrait {
    pub fn draw(self, c: &Canvas, rect: Rect, expression: Expression) {
        let Drawing { parts, eye: [x, y], mouth } = match self {
            Self::Player(face) => of_face(face),
            Self::Level(level) => of_level(level),
            Self::Guest(mark) => of_guest(mark),
        };
        let brush = Brush::new(c, rect);
        // A pale face would be lost on a light ground.
        if c.palette.background.intensity() > 0.5 {
            brush.both_sides().into_iter().for_each(|side| side.outline(parts));
        }
        for part in parts.chunks(1) {
            let is_centred = matches!(part, [Oval([50, ..], _)]);
            brush.both_sides().into_iter().take(if is_centred { 1 } else { 2 }).for_each(|side| side.paint(part));
        }
        for x in [x, 100 - x] {
            draw_eye(brush, vec2(x.into(), y.into()), expression);
        }
        draw_mouth(brush, mouth, expression);
    }
}

fn draw_eye(brush: Brush, centre: Vec2, expression: Expression) {
    let (centre, radius) = match expression {
        Expression::Waiting => (centre, 5.0),
        // It looks down at the board.
        Expression::Thinking => (centre + vec2(-3.0, 3.0), 5.0),
        Expression::Surprised => (centre, 6.75),
        Expression::Happy => {
            return brush.line(brush.arc(centre + vec2(0.0, 3.0), vec2(6.0, 5.5), 0.53, 0.97), 4.0, colour(INK));
        }
    };
    brush.disc(centre, radius, colour(INK));
    brush.disc(centre + vec2(1.6, -1.8), 1.7, colour(WHITE));
}

fn draw_mouth(brush: Brush, mouth: Mouth, expression: Expression) {
    let ink = colour(INK);
    let (centre, half) = match mouth {
        Mouth::Lips(y, half) => (vec2(50.0, y.into()), f32::from(half)),
        Mouth::Beak(y) => {
            let gap = if matches!(expression, Expression::Happy | Expression::Surprised) { 5.0 } else { 0.0 };
            let centre = vec2(50.0, y.into());
            brush.disc(centre + vec2(0.0, gap / 2.0), gap, ink);
            brush.fill(brush.arc(centre, vec2(9.0, 6.0), 0.5, 1.0), colour(ORANGE));
            let lower = brush.arc(centre + vec2(0.0, gap - 0.5), vec2(8.5 - gap / 3.0, 9.0), 0.0, 0.5);
            return brush.fill(lower.into_iter().step_by(16).collect(), colour(ORANGE));
        }
    };
    match expression {
        Expression::Waiting => brush.line(brush.arc(centre, vec2(half, half / 2.0), 0.04, 0.46), 3.5, ink),
        Expression::Thinking => brush.line(brush.arc(centre + vec2(0.0, 3.0), vec2(6.0, -1.0), 0.0, 0.5), 3.5, ink),
        Expression::Happy => brush.fill(brush.arc(centre, vec2(half + 2.0, half.min(12.0) + 2.0), 0.0, 0.5), ink),
        Expression::Surprised => brush.fill(brush.arc(centre + vec2(0.0, 4.0), vec2(5.0, 6.0), 0.0, 1.0), ink),
    }
}
