//! The hand that points at a cell, and the pictures of the reactions.

use emath::{Pos2, Rect, Vec2, vec2};
use tictactoe_core::room::Reaction;

use super::Canvas;
use super::drawing::Part::{self, Oval, Polygon, Stroke};
use super::drawing::{Brush, INK, WHITE};

const YELLOW: u32 = 0xFFC857;

/// With its fingertip at `tip`.
pub fn pointing_hand(c: &Canvas, tip: Pos2, side: f32) {
    const HAND: &[Part] = &[
        Stroke(&[24, 12, 46, 58], 19, WHITE),
        Stroke(&[20, 62, 48, 80], 17, WHITE),
        Stroke(&[54, 42, 60, 56], 17, WHITE),
        Stroke(&[68, 40, 73, 52], 17, WHITE),
        Stroke(&[82, 41, 87, 56], 16, WHITE),
        Polygon(&[38, 56, 92, 52, 94, 64, 91, 82, 54, 96, 44, 84], WHITE),
    ];
    let rect = Rect::from_min_size(tip - vec2(0.22, 0.06) * side, Vec2::splat(side));
    draw(c, rect, HAND);
}

pub fn reaction(c: &Canvas, rect: Rect, reaction: Reaction) {
    let parts: &[Part] = match reaction {
        Reaction::Wave => &[
            Stroke(&[28, 20, 40, 60], 13, YELLOW),
            Stroke(&[46, 11, 51, 56], 13, YELLOW),
            Stroke(&[65, 14, 62, 56], 13, YELLOW),
            Stroke(&[83, 28, 72, 62], 12, YELLOW),
            Stroke(&[15, 58, 40, 78], 14, YELLOW),
            Oval([54, 70, 24, 23], YELLOW),
        ],
        Reaction::WellPlayed => &[
            Stroke(&[54, 13, 52, 30, 40, 52], 17, YELLOW),
            Stroke(&[40, 50, 82, 50], 14, YELLOW),
            Stroke(&[40, 62, 82, 62], 14, YELLOW),
            Stroke(&[40, 73, 79, 73], 14, YELLOW),
            Stroke(&[38, 50, 38, 84, 74, 84], 14, YELLOW),
            Polygon(&[10, 46, 25, 46, 25, 90, 10, 90], 0x4DA3FF),
        ],
        Reaction::Oops => &[
            Oval([48, 52, 42, 42], YELLOW),
            Oval([33, 44, 5, 7], INK),
            Oval([63, 44, 5, 7], INK),
            Oval([48, 71, 8, 10], INK),
            Polygon(&[84, 8, 91, 24, 77, 24], 0x4DA3FF),
            Oval([84, 28, 9, 9], 0x4DA3FF),
        ],
    };
    draw(c, rect, parts);
}

fn draw(c: &Canvas, rect: Rect, parts: &[Part]) {
    let brush = Brush::new(c, rect);
    brush.outline(parts);
    brush.paint(parts);
}
