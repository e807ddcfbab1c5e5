//! A board where marks fall: a rack of holes, and discs that carry the marks.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, pos2};
use tictactoe_core::rules::{Cell, Mark};

use super::paint::Picture;
use crate::kit::{Canvas, marks};

/// As shares of a cell's side.
const HOLE: f32 = 0.42;
const DISC: f32 = 0.40;
const MARK: f32 = 0.66;
/// In points. On a smaller disc, a mark would be a smudge.
const LEAST_MARKED_DISC: f32 = 4.0;
const DASHES: u8 = 8;

/// At full `strength` it has the mark's own colour.
fn disc(c: &Canvas, centre: Pos2, side: f32, mark: Mark, strength: f32) {
    c.painter().disc(centre, DISC * side, c.palette.fade(c.palette.mark(mark), strength));
    if DISC * side >= LEAST_MARKED_DISC {
        marks::draw(
            c.painter(),
            Rect::from_center_size(centre, Vec2::splat(MARK * side)),
            mark,
            c.palette.background,
            1.0,
        );
    }
}

impl Picture<'_> {
    pub fn rack(&self, c: &Canvas) {
        let (rack, side) = (self.at.rack(), self.at.side);
        c.painter().rect(rack, 0.35 * side, c.palette.fade(c.palette.grid, 0.36));
        for cell in self.position.game().cells() {
            c.painter().disc(self.at.cell(cell).center(), HOLE * side, c.palette.background);
        }
    }

    /// `progress` goes from 0, where it hangs, to 1, where it has landed. It gathers speed on the way.
    pub fn falling_disc(&self, c: &Canvas, cell: Cell, mark: Mark, strength: f32, progress: f32) {
        let centre = self.over(cell).lerp(self.at.cell(cell).center(), progress * progress);
        disc(c, centre, self.at.side, mark, strength);
    }

    /// The next disc, over a cell's column.
    pub fn hanging_disc(&self, c: &Canvas, cell: Cell) {
        disc(c, self.over(cell), self.at.side, self.position.turn(), 1.0);
    }

    fn over(&self, cell: Cell) -> Pos2 {
        pos2(self.at.cell(cell).center().x, self.at.column(cell).top() + DISC * self.at.side)
    }

    /// A faint disc of the opponent's on their winning cell, and a sign that forbids the cell under it. A cross would
    /// look like an X.
    pub fn danger(&self, c: &Canvas, cell: Cell) {
        self.falling_disc(c, cell, self.position.turn().other(), 0.45, 1.0);
        let (centre, radius) = (self.at.cell(self.position.move_for(cell)).center(), 0.3 * self.at.side);
        let (reach, width) = (Vec2::angled(TAU / 8.0) * radius, 0.08 * self.at.side);
        c.painter().ring(centre, radius, width, c.palette.bad);
        c.painter().line([centre - reach, centre + reach], width, c.palette.bad);
    }

    /// Dashes round the hole where the next disc would land.
    pub fn landing(&self, c: &Canvas, cell: Cell) {
        let (centre, width) = (self.at.cell(cell).center(), c.metrics.line());
        let point = |turns: f32| centre + Vec2::angled(TAU * turns / f32::from(DASHES)) * (HOLE * self.at.side - width);
        for dash in (0..DASHES).map(f32::from) {
            let ink = c.palette.mark(self.position.turn());
            c.painter().line([dash, dash + 0.25, dash + 0.5].map(point), width, ink);
        }
    }
}
