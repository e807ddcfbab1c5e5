use emath::{Pos2, Rect, Vec2, vec2};
use tictactoe_core::rules::{Cell, Game, Layout, Region};

/// The gap between small boards, as a share of a cell.
const REGION_GAP: f32 = 0.3;
/// Where marks fall: the rack's border, and the room above it for the next disc, as shares of a cell.
const RACK_BORDER: f32 = 0.1;
const HEADROOM: f32 = 0.9;

/// Where a position's cells lie on the screen.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub rect: Rect,
    /// The side of one cell.
    pub side: f32,
    layout: Layout,
}

impl Geometry {
    /// The largest board of square cells that fits, centred.
    pub fn fit(layout: Layout, space: Rect) -> Self {
        Self::fit_under(0.0, layout, space)
    }

    /// The same, with room for a disc to hang over a board where marks fall.
    pub fn fit_for_play(layout: Layout, space: Rect) -> Self {
        Self::fit_under(if layout.marks_fall { HEADROOM } else { 0.0 }, layout, space)
    }

    fn fit_under(headroom: f32, layout: Layout, space: Rect) -> Self {
        let cells = vec2(offset(layout, layout.width - 1), offset(layout, layout.height - 1)) + Vec2::splat(1.0);
        let border = if layout.marks_fall { 2.0 * RACK_BORDER } else { 0.0 };
        let side = (space.size() / (cells + vec2(border, border + headroom))).min_elem().max(1.0);
        let centre = space.center() + vec2(0.0, headroom * side / 2.0);
        Self { rect: Rect::from_center_size(centre, cells * side), side, layout }
    }

    /// The same board, so many times as large, with its centre moved.
    pub fn enlarged(self, factor: f32, shift: Vec2) -> Self {
        let rect = Rect::from_center_size(self.rect.center() + shift, self.rect.size() * factor);
        Self { rect, side: self.side * factor, ..self }
    }

    /// The cells, with their border where marks fall.
    pub fn rack(&self) -> Rect {
        self.rect.expand(if self.layout.marks_fall { RACK_BORDER * self.side } else { 0.0 })
    }

    /// A cell's column, up to where a disc hangs.
    pub fn column(&self, cell: Cell) -> Rect {
        Rect::from_x_y_ranges(
            self.cell(cell).x_range(),
            self.rack().top() - HEADROOM * self.side..=self.rack().bottom(),
        )
    }

    /// The area in which a tap chooses this cell.
    pub fn target(&self, cell: Cell) -> Rect {
        if self.layout.marks_fall { self.column(cell) } else { self.cell(cell) }
    }

    /// The area in which a tap chooses some cell.
    pub fn targets(&self) -> Rect {
        self.rack().union(self.target(Cell::new(0, 0)))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let point = if self.targets().contains(point) { self.rect.shrink(0.01).clamp(point) } else { point };
        let index = |count: u8, distance: f32| {
            (0..count).find(|&index| (0.0..=1.0).contains(&(distance / self.side - offset(self.layout, index))))
        };
        let Layout { width, height, .. } = self.layout;
        Some(Cell::new(index(width, point.x - self.rect.left())?, index(height, self.rect.bottom() - point.y)?))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let offset = |index: u8| offset(self.layout, index) * self.side;
        let corner = self.rect.left_bottom() + vec2(offset(cell.col), -offset(cell.row) - self.side);
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    /// A cell less the margin that keeps a highlight off the grid.
    pub fn tile(&self, cell: Cell) -> Rect {
        self.cell(cell).shrink(self.side * if self.layout.marks_fall { 0.01 } else { 0.06 })
    }

    /// The cells of a small board.
    pub fn inside(&self, region: Region) -> Rect {
        let [first, .., last] = region.cells();
        self.cell(first).union(self.cell(last))
    }

    pub fn region(&self, region: Region) -> Rect {
        self.inside(region).expand(self.side * REGION_GAP * 0.25)
    }
}

/// Where a column or a row starts, in cells from the bottom left.
fn offset(layout: Layout, index: u8) -> f32 {
    f32::from(index) + f32::from(layout.dividers_before(index)) * REGION_GAP
}

/// A board with more cells than this along a side always shows its coordinates.
const SMALL_SIDE: u8 = 5;

pub fn is_large(game: Game) -> bool {
    game.width().max(game.height()) > SMALL_SIDE
}
