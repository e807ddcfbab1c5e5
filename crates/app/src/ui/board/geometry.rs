use egui::{Rect, Vec2, vec2};
use tictactoe_core::rules::{Cell, Position, Region};

/// The gap between small boards, as a share of a cell.
const REGION_GAP: f32 = 0.3;

/// Where a position's cells lie on the screen.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub rect: Rect,
    /// The side of one cell.
    pub side: f32,
    gap: f32,
}

impl Geometry {
    /// The largest board of square cells that fits, centred.
    pub fn fit(position: &Position, room: Rect) -> Self {
        let game = position.game();
        let gap = position.regions().next().map_or(0.0, |_| REGION_GAP);
        let cells = vec2(game.width().into(), game.height().into()) + Vec2::splat(2.0 * gap);
        let side = (room.size() / cells).min_elem().max(1.0);
        Self { rect: Rect::from_center_size(room.center(), cells * side), side, gap }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let offset = |index: u8| (f32::from(index) + f32::from(index / 3) * self.gap) * self.side;
        let corner = self.rect.left_bottom() + vec2(offset(cell.col), -offset(cell.row) - self.side);
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    /// A cell less the margin that keeps a highlight off the grid.
    pub fn tile(&self, cell: Cell) -> Rect {
        self.cell(cell).shrink(self.side * 0.06)
    }

    pub fn region(&self, region: Region) -> Rect {
        self.cell(region.centre()).expand(self.side * (1.0 + self.gap * 0.25))
    }
}
