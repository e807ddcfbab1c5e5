//! What the board shows in place of words: where to look, where to play, and whether a move was right.

use std::f32::consts::TAU;

use emath::{Rect, Vec2, vec2};
use tictactoe_core::rules::{Cell, Mark, Position};

use super::geometry::Geometry;
use super::paint::Picture;
use crate::kit::{Canvas, Figure, Icon, Tone, figure, marks, pointing_hand};

/// In seconds. The hand taps twice, and then rests.
const TAPPING_TIME: f64 = 1.2;
const DRAWING_TIME: f64 = 0.4;
/// In ems.
const MARK_IN_ROW: f32 = 1.9;

impl Picture<'_> {
    /// Each of some marks has a halo, or else a part of the board is lit as a whole. A lit tile under a mark would
    /// look like something to press.
    pub fn light(&self, c: &Canvas, cells: &[Cell]) {
        let mut tiles: Vec<Rect> = cells.iter().map(|&cell| self.at.tile(cell)).collect();
        let is_area = cells.iter().any(|&cell| self.position.mark_at(cell).is_none());
        if is_area {
            tiles = Vec::from_iter(tiles.into_iter().reduce(Rect::union));
        }
        let is_danger = cells.iter().all(|&cell| self.position.mark_at(cell) == Some(self.position.turn().other()));
        let ink = if is_danger { c.palette.bad } else { c.palette.reward };
        for tile in tiles {
            if is_area {
                c.fill(tile, ink.gamma_multiply(0.18));
                c.outline(tile, 1.0, ink);
            } else {
                c.painter().disc(tile.center(), 0.56 * tile.width(), ink.gamma_multiply(0.3));
            }
            if let Some(badge) = self.badge(c, tile) {
                c.painter().disc(badge.center(), badge.width() / 2.0, ink);
                Icon::Eye.draw(c, badge.scale_from_center(0.8), Tone::Inverse);
            }
        }
    }

    /// A tick or a cross on a move that has been made, so that its colour is not alone.
    pub fn judge(&self, c: &Canvas, cell: Cell, tone: Tone) {
        match (tone, self.badge(c, self.at.tile(cell)).filter(|_| self.position.mark_at(cell).is_some())) {
            (Tone::Good, Some(badge)) => Icon::Badge.draw(c, badge, tone),
            (Tone::Bad, Some(badge)) => Icon::Cross.draw(c, badge, tone),
            _ => {}
        }
    }

    /// The place for a badge, on a tile's corner. None if it would hide the cell.
    fn badge(&self, c: &Canvas, tile: Rect) -> Option<Rect> {
        let side = c.metrics.picture(1.6);
        let centre = tile.right_top() + vec2(-0.25, 0.25) * side;
        (self.at.side >= 2.0 * side).then(|| Rect::from_center_size(centre, Vec2::splat(side)))
    }

    pub fn hand(&self, c: &Canvas, cell: Cell, since: f64) {
        let side = (0.52 * self.at.side).max(c.metrics.picture(1.8));
        let lift = c.phase(since, TAPPING_TIME).map_or(0.0, |phase| (1.0 + (2.0 * TAU * phase).cos()) * (1.0 - phase));
        let tip = self.at.cell(cell).center() + Vec2::splat(0.08 * self.at.side) + vec2(0.1, 0.2) * side * lift;
        pointing_hand(c, tip, side);
    }
}

/// How much of a demonstration's step is drawn, from 0 to 1. The mark is step 0, and the line through it is step 1.
fn drawn(c: &Canvas, since: f64, step: f64) -> f32 {
    c.progress(since + TAPPING_TIME + step * DRAWING_TIME, DRAWING_TIME)
}

/// A small board on which a move is played, so many ems across. A hand on it would be taken for a place to press.
pub fn demonstration(before: Position, cell: Cell, since: f64, ems: f32) -> Figure<'static> {
    figure(ems, ems, move |c, space| {
        let Some(after) = before.after(cell) else { return };
        let picture = Picture { position: &after, at: Geometry::fit(after.game().layout(), space) };
        picture.grid(c);
        picture.last_move(c);
        picture.marks(c, drawn(c, since, 0.0), 0.0, false);
        picture.strikes(c, Tone::Triumph, drawn(c, since, 1.0));
    })
}

/// Two marks in a row, and a third that finishes or blocks them. With no board around it, it suggests no cell.
pub fn row_demonstration(two: Mark, third: Mark, since: f64) -> Figure<'static> {
    figure(3.0 * MARK_IN_ROW, MARK_IN_ROW, move |c, space| {
        let cell =
            |place: f32| Rect::from_center_size(space.lerp_inside([place / 6.0, 0.5]), Vec2::splat(space.height()));
        for (place, mark, progress) in [(1.0, two, 1.0), (3.0, two, 1.0), (5.0, third, drawn(c, since, 0.0))] {
            marks::draw(c.painter(), cell(place), mark, c.palette.ink(Tone::Of(mark)), progress);
        }
        let (tone, length) = if two == third { (Tone::Triumph, drawn(c, since, 1.0)) } else { (Tone::Bad, 2.0 / 3.0) };
        if length > 0.0 {
            let ends = [space.left_center(), space.lerp_inside([length, 0.5])];
            c.painter().line(ends, c.metrics.line(), c.palette.ink(tone));
        }
    })
}
