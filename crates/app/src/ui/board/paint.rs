//! The parts of a board's picture. They ask what is on the board, never which game it is.

use egui::{Color32, Pos2, Rangef, Rect, Vec2, pos2, vec2};
use tictactoe_core::engine::{Analysis, Value};
use tictactoe_core::rules::{Cell, Line, Mark, Outcome, Position};
use tictactoe_text::coach::move_value;

use super::geometry::Geometry;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::layout::Cut;
use crate::ui::marks;

/// Below this side, in points at normal type, a cell has no room for words.
const ROOM_FOR_WORDS: f32 = 54.0;
/// A cell this wide holds its value and a name or a ghost mark too.
const ROOM_FOR_BOTH: f32 = 66.0;

pub struct Picture<'a> {
    pub position: &'a Position,
    pub at: Geometry,
}

/// A small still picture of a position.
pub fn thumbnail(c: &Canvas, room: Rect, position: &Position) {
    let picture = Picture { position, at: Geometry::fit(position.game().layout(), room) };
    picture.grid(c);
    picture.marks(c, 1.0, 0.0);
    picture.strikes(c, 1.0);
}

impl Picture<'_> {
    pub fn grid(&self, c: &Canvas) {
        let layout = self.position.game().layout();
        let Some(side) = layout.small_board_side else {
            return self.rule(c, self.at.rect, (layout.width, layout.height), c.palette.grid);
        };
        for region in self.position.regions() {
            c.panel(self.at.region(region));
            let strength = self.position.region_outcome(region).map_or(1.0, |_| 0.35);
            let colour = c.palette.surface.lerp_to_gamma(c.palette.grid, strength);
            self.rule(c, self.at.inside(region), (side, side), colour);
        }
    }

    fn rule(&self, c: &Canvas, rect: Rect, (columns, rows): (u8, u8), colour: Color32) {
        let (side, painter) = (self.at.side, c.ui.painter());
        let width = (side * 0.036).round().max(1.0);
        // Small cells get an outer frame too, or the edge cells would not look like cells.
        let is_framed = columns.max(rows) > 7;
        let span = rect.shrink(if is_framed { 0.0 } else { side * 0.05 });
        let offsets =
            |count: u8| (u8::from(!is_framed)..count + u8::from(is_framed)).map(|index| f32::from(index) * side);
        let upright = offsets(columns).map(|x| Rect::from_x_y_ranges(Rangef::point(rect.left() + x), span.y_range()));
        let level = offsets(rows).map(|y| Rect::from_x_y_ranges(span.x_range(), Rangef::point(rect.top() + y)));
        // So many lines at full strength would drown the marks.
        let colour = if is_framed { c.palette.fade(colour, 0.6) } else { colour };
        for line in upright.chain(level) {
            painter.rect_filled(line.expand(width / 2.0), (width / 2.0).floor(), colour);
        }
    }

    pub fn last_move(&self, c: &Canvas) {
        let Some(last) = self.position.last_move().filter(|_| !self.position.is_over()) else { return };
        if self.has_room_for_words(c) && self.position.region_of(last).is_none() {
            c.panel(self.at.tile(last));
        } else {
            c.fill(self.at.tile(last), c.palette.fade(c.palette.grid, 0.3));
            c.outline(self.at.tile(last), 1.0, c.palette.muted);
        }
    }

    /// The newest mark is drawn as far as `progress`. Marks outside the final lines recede by `fading`.
    pub fn marks(&self, c: &Canvas, progress: f32, fading: f32) {
        let (position, palette, lines) = (self.position, c.palette, self.position.lines());
        let colour = |cell: Cell, mark: Mark| {
            let stands_out = lines.is_empty() || lines.iter().any(|line| line.cells().contains(&cell));
            palette.fade(palette.mark(mark), if stands_out { 1.0 } else { egui::lerp(1.0..=palette.faded, fading) })
        };
        let newest = position.last_move();
        for (cell, mark) in position.marks() {
            let is_covered =
                position.region_of(cell).and_then(|region| position.region_outcome(region)?.winner()).is_some();
            let ink =
                if is_covered { palette.surface.lerp_to_gamma(palette.mark(mark), 0.2) } else { colour(cell, mark) };
            // A mark fills more of a small cell.
            let rect = self.at.cell(cell).expand(if self.at.side < 32.0 { self.at.side * 0.06 } else { 0.0 });
            marks::draw(c.ui.painter(), rect, mark, ink, if newest == Some(cell) { progress } else { 1.0 });
        }
        for region in position.regions() {
            if let Some(Outcome::Won(mark)) = position.region_outcome(region) {
                let progress =
                    if newest.and_then(|cell| position.region_of(cell)) == Some(region) { progress } else { 1.0 };
                let rect = self.at.region(region).expand(self.at.side * 0.15);
                marks::draw(c.ui.painter(), rect, mark, colour(region.centre(), mark), progress);
            }
        }
    }

    pub fn ghost(&self, c: &Canvas, cell: Cell, strength: f32) {
        let mark = self.position.turn();
        marks::draw(c.ui.painter(), self.at.cell(cell), mark, c.palette.fade(c.palette.mark(mark), strength), 1.0);
    }

    /// Strikes through every line that ended the round.
    pub fn strikes(&self, c: &Canvas, progress: f32) {
        let scale = self.position.game().layout().small_board_side.map_or(1.0, f32::from);
        for line in self.position.lines().iter().filter(|_| progress > 0.0) {
            self.line(c, line, 0.42 * scale, (self.at.side * 0.062 * scale).max(2.0), c.palette.strike, progress);
        }
    }

    /// A line that the coach is talking about.
    pub fn guide(&self, c: &Canvas, line: &Line, colour: Color32) {
        // Dotted, so that it cannot be taken for the grid or for a win.
        let (from, to) = line.ends();
        let (ends, radius) = ([from, to].map(|cell| self.at.cell(cell).center()), (self.at.side * 0.022).max(1.7));
        c.ui.painter().extend(egui::Shape::dotted_line(&ends, colour, radius * 4.0, radius));
    }

    fn line(&self, c: &Canvas, line: &Line, overhang: f32, width: f32, colour: Color32, progress: f32) {
        let (from, to) = line.ends();
        let (from, to) = (self.at.cell(from).center(), self.at.cell(to).center());
        let reach = (to - from).normalized() * self.at.side * overhang;
        marks::stroke(c.ui.painter(), [from - reach, (from - reach).lerp(to + reach, progress)], width, colour);
    }

    pub fn playable_regions(&self, c: &Canvas) {
        for region in self.position.playable_regions() {
            c.outline(self.at.region(region), 2.0, c.palette.mark(self.position.turn()));
        }
    }

    /// Dashes round the small boards that a move would send the opponent to.
    pub fn destination(&self, c: &Canvas, cell: Cell) {
        let Some(next) = self.position.region_of(cell).and_then(|_| self.position.after(cell)) else { return };
        for region in next.playable_regions() {
            let rect = self.at.region(region).shrink(self.at.side * 0.13);
            let path = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            let (stroke, dash) =
                (egui::Stroke::new(2.0 * c.scale.text, c.palette.mark(next.turn())), self.at.side * 0.18);
            c.ui.painter().extend(egui::Shape::dashed_line(&path, stroke, dash, dash));
        }
    }

    /// Letters below and numbers to the left. Those of the `lit` cells stand out.
    pub fn coordinates(&self, c: &Canvas, gutter: f32, lit: &[Cell]) {
        let (game, size) = (self.position.game(), (self.at.side * 0.8 / c.scale.text).min(12.0));
        let style =
            |is_lit| if is_lit { Text::new(size, c.palette.text).bold() } else { Text::new(size, c.palette.muted) };
        let frame = self.position.regions().map(|region| self.at.region(region)).fold(self.at.rect, Rect::union);
        let place = |x, y| Rect::from_center_size(pos2(x, y), Vec2::splat(gutter * 2.0));
        for cell in (0..game.width()).map(|col| Cell::new(col, 0)) {
            let rect = place(self.at.cell(cell).center().x, frame.bottom() + gutter * 0.6);
            c.paint_text(rect, &cell.letter().to_string(), style(lit.iter().any(|other| other.col == cell.col)));
        }
        for cell in (0..game.height()).map(|row| Cell::new(0, row)) {
            let rect = place(frame.left() - gutter * 0.6, self.at.cell(cell).center().y);
            c.paint_text(rect, &(cell.row + 1).to_string(), style(lit.iter().any(|other| other.row == cell.row)));
        }
    }

    /// Points at a cell that some text names: with its name if that fits, else with a ring.
    pub fn point_at(&self, c: &Canvas, cell: Cell, shows_values: bool) {
        let mut tile = self.at.tile(cell);
        if self.has_room(c, shows_values) {
            let tag = tile.cut_top(19.0 * c.scale.text).cut_left(26.0 * c.scale.text);
            c.ui.painter().rect_filled(tag, tag.height() / 2.0, c.palette.background);
            c.paint_text(tag, &cell.to_string(), Text::new(12.0, c.palette.text).bold());
        } else {
            c.outline(tile, 1.5, c.palette.text);
        }
    }

    pub fn has_room_for_words(&self, c: &Canvas) -> bool {
        self.has_room(c, false)
    }

    fn has_room(&self, c: &Canvas, is_shared: bool) -> bool {
        self.at.side >= c.scale.text * if is_shared { ROOM_FOR_BOTH } else { ROOM_FOR_WORDS }
    }

    /// Writes what each move leads to. The `ghost` cell has room for it only at its foot.
    pub fn values(&self, c: &Canvas, values: &Analysis, ghost: Option<Cell>) {
        let losing = values.moves_where(|finding| finding.value() == Some(Value::Loss)).len();
        // Where nearly everything loses, the exceptions are the news.
        let is_sea_of_losses = losing > 24 && losing * 2 > values.0.len();
        for &(cell, finding) in &values.0 {
            let mut tile = self.at.tile(cell);
            match (finding.value(), move_value(finding)) {
                (Some(value), Some(words)) if self.has_room(c, ghost == Some(cell)) => {
                    let size =
                        if ghost == Some(cell) { 11.0 } else { (self.at.side / c.scale.text * 0.17).clamp(12.0, 15.0) };
                    let style = Text::new(size, c.palette.value(value)).bold();
                    let backing = c.lay_out(&words, style, tile.width()).size() + vec2(c.space(10.0), c.space(4.0));
                    let place = if ghost == Some(cell) { tile.cut_bottom(backing.y + 2.0) } else { tile };
                    c.fill(place.at_most(backing), c.palette.background);
                    c.paint_text(place, &words, style);
                }
                _ if ghost == Some(cell) => {}
                (Some(value @ Value::Loss), _) if is_sea_of_losses => {
                    symbol(c, tile.center(), self.at.side * 0.09, value)
                }
                (Some(value), _) => symbol(c, tile.center(), self.at.side * 0.17, value),
                (None, _) if is_sea_of_losses => c.paint_text(tile, "?", Text::new(14.0, c.palette.text).bold()),
                (None, _) => {}
            }
        }
    }

    /// A label for a small cell. Under a finger it keeps to the far edge of the board.
    pub fn bubble(&self, c: &Canvas, cell: Cell, text: &str) {
        let (style, target) = (Text::new(13.0, c.palette.background).bold(), self.at.cell(cell));
        let size = vec2(c.width_of(text, style) + 16.0 * c.scale.text, 24.0 * c.scale.text);
        let window = c.ui.clip_rect().shrink2(size / 2.0);
        let edges = self.at.rect.shrink(size.y * 0.4);
        let y = match c.input.by_touch {
            true if target.center().y < edges.top() + edges.height() / 3.0 => edges.bottom(),
            true => edges.top(),
            false => target.top() - size.y * 0.7,
        };
        let rect = Rect::from_center_size(window.clamp(pos2(target.center().x, y)), size);
        c.fill(rect, c.palette.text);
        c.paint_text(rect, text, style);
    }
}

/// Up for a win, down for a loss, level for a tie: none can be taken for a mark.
fn symbol(c: &Canvas, centre: Pos2, reach: f32, value: Value) {
    let colour = c.palette.value(value);
    let rise = match value {
        Value::Win => -reach,
        Value::Loss => reach,
        Value::Tie => {
            let bar = |y: f32| [centre + vec2(-reach, y * reach), centre + vec2(reach, y * reach)];
            for y in [-0.45, 0.45] {
                marks::stroke(c.ui.painter(), bar(y), reach * 0.35, colour);
            }
            return;
        }
    };
    let corners = [vec2(-reach, -rise * 0.7), vec2(0.0, rise), vec2(reach, -rise * 0.7)].map(|corner| centre + corner);
    c.ui.painter().add(egui::Shape::convex_polygon(corners.to_vec(), colour, egui::Stroke::NONE));
}
