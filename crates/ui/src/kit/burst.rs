//! Confetti. It lies over everything, takes no input, and ends by itself.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, vec2};
use tictactoe_core::rules::Mark;

use super::{Canvas, marks};

/// In seconds.
const DURATION: f64 = 1.1;
const PIECES: u8 = 36;
/// In ems.
const REACH: f32 = 11.0;
const FALL: f32 = 6.0;
const GOLDEN_TURN: f32 = 0.381_966;

pub fn burst(c: &Canvas, origin: Pos2, mark: Mark, start: f64) {
    let Some(phase) = c.phase(start, DURATION).filter(|&phase| phase > 0.0) else { return };
    let painter = c.foreground();
    let flown = 1.0 - (1.0 - phase).powi(3);
    let size = c.metrics.picture(1.5) * (3.0 * (1.0 - phase)).min(1.0);
    for piece in 0..PIECES {
        // The golden angle spreads the pieces evenly, with no visible pattern.
        let place =
            Vec2::angled(TAU * GOLDEN_TURN * f32::from(piece)) * (f32::from(piece + 2) / f32::from(PIECES)).sqrt();
        let centre =
            origin + place * c.metrics.picture(REACH) * flown + vec2(0.0, c.metrics.picture(FALL) * phase * phase);
        match piece % 3 {
            0 => {
                marks::draw(painter, Rect::from_center_size(centre, Vec2::splat(size)), mark, c.palette.mark(mark), 1.0)
            }
            1 => painter.disc(centre, size * 0.22, c.palette.reward),
            _ => painter.disc(centre, size * 0.17, c.palette.good),
        }
    }
}
