//! The X and the O, as strokes.

use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Rect, Vec2, vec2};
use tictactoe_core::rules::Mark;

use super::Painter;

/// Sizes as shares of a cell's side.
pub const X_REACH: f32 = 0.235;
pub const O_RADIUS: f32 = 0.28;
pub const THICKNESS: f32 = 0.115;

/// Draws the first `progress` of a mark, as a pen would.
pub fn draw(painter: Painter, cell: Rect, mark: Mark, colour: Color32, progress: f32) {
    let (centre, side) = (cell.center(), cell.size().min_elem());
    let width = (side * THICKNESS).max(1.5);
    match mark {
        Mark::X => {
            for (arm, share) in [(vec2(1.0, 1.0), progress * 2.0), (vec2(-1.0, 1.0), progress * 2.0 - 1.0)] {
                let (from, to) = (centre - arm * side * X_REACH, centre + arm * side * X_REACH);
                if share > 0.0 {
                    painter.line([from, from.lerp(to, share.min(1.0))], width, colour);
                }
            }
        }
        Mark::O if progress >= 1.0 => painter.ring(centre, side * O_RADIUS, width, colour),
        Mark::O => {
            let point = |share: f32| centre + Vec2::angled(TAU * (share * progress - 0.25)) * side * O_RADIUS;
            painter.line((0..=48).map(|step| point(step as f32 / 48.0)), width, colour);
        }
    }
}

/// A thin mark that leaves its middle clear, for a number.
pub fn draw_hollow(painter: Painter, cell: Rect, mark: Mark, colour: Color32) {
    let (centre, side) = (cell.center(), cell.size().min_elem());
    let width = (side * THICKNESS * 0.7).max(1.2);
    match mark {
        Mark::X => {
            for arm in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
                painter.line([0.25, 0.37].map(|reach| centre + arm * side * reach), width, colour);
            }
        }
        Mark::O => painter.ring(centre, side * 0.45 - width / 2.0, width, colour),
    }
}
