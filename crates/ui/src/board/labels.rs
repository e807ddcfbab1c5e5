//! Words and signs on and around the board: coordinates, move values, and a bubble over a small cell.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};
use tictactoe_core::engine::{Analysis, Value};
use tictactoe_core::rules::{Cell, Game};
use tictactoe_text::coach::move_value;
use tictactoe_text::t;

use super::paint::Picture;
use crate::kit::{Canvas, Cut, Font, Measure, Shape, Tone, Type, text};

/// In ems. Below this side, a cell has no room for words.
const ROOM_FOR_WORDS: f32 = 3.8;
/// A cell this wide holds its value and a name or a ghost mark too.
const ROOM_FOR_BOTH: f32 = 5.2;

/// The room that coordinates take beside the board.
pub fn gutter(c: &Canvas, game: Game) -> f32 {
    c.metrics.em(if game.height() < 10 { 0.95 } else { 1.2 })
}

impl Picture<'_> {
    /// Letters below and numbers to the left, as many as have room. Those of the `lit` cells stand out.
    pub fn coordinates(&self, c: &Canvas, space: Rect, lit: &[Cell]) {
        let (game, reach) = (self.position.game(), gutter(c, self.position.game()) * 0.55);
        let regions = self.position.regions().map(|region| self.at.region(region));
        let frame = regions.fold(self.at.rack(), Rect::union).intersect(space.expand(c.metrics.line()));
        // A letter takes less room than a line of text.
        let [across, down] =
            [1.0, 1.1].map(|share| (c.metrics.font_size(Type::Caption) * share / self.at.side).ceil() as u8);
        let write = |index: u8, lit: &[u8], stride: u8, words: String, centre: Pos2| {
            let is_lit = lit.contains(&index);
            let mut before = lit.iter().take_while(|&&other| other != index);
            let is_crowded = before.any(|other| other.abs_diff(index) < stride);
            if !is_crowded && (is_lit || index.is_multiple_of(stride)) {
                let tone = if is_lit { Tone::Text } else { Tone::Muted };
                c.write_centred(Rect::from_pos(centre), &words, c.font(Type::Caption, is_lit), tone);
            }
        };
        let (lit_columns, lit_rows): (Vec<u8>, Vec<u8>) = lit.iter().map(|cell| (cell.col, cell.row)).unzip();
        for cell in (0..game.width()).map(|col| Cell::new(col, 0)) {
            let x = self.at.cell(cell).center().x;
            if space.x_range().contains(x) {
                write(cell.col, &lit_columns, across, cell.letter().to_string(), pos2(x, frame.bottom() + reach * 0.9));
            }
        }
        for cell in (0..game.height()).map(|row| Cell::new(0, row)) {
            let y = self.at.cell(cell).center().y;
            if space.y_range().contains(y) {
                write(cell.row, &lit_rows, down, (cell.row + 1).to_string(), pos2(frame.left() - reach, y));
            }
        }
    }

    /// Each move's number, within its mark.
    pub fn numbers(&self, c: &Canvas) {
        for (index, &cell) in self.position.moves().iter().enumerate().filter(|&(_, &cell)| !self.is_covered(cell)) {
            let number = (index + 1).to_string();
            let fitting = self.at.side * [0.56, 0.48, 0.36][number.len().min(3) - 1];
            let largest = c.font(Type::Title, true);
            let font = Font { size: fitting.min(largest.size).floor().max(1.0), ..largest };
            c.write_centred(self.at.cell(cell), &number, font, Tone::Text);
        }
    }

    /// Points at a cell that some text names: with its name if that fits, else with a ring.
    pub fn point_at(&self, c: &Canvas, cell: Cell, shows_values: bool) {
        let mut tile = self.at.tile(cell);
        if self.has_room(c, shows_values) {
            let tag = tile.cut_top(c.metrics.em(1.2)).cut_left(c.metrics.em(1.7));
            c.painter().rect(tag, tag.height() / 2.0, c.palette.background);
            c.write_centred(tag, &cell.to_string(), c.font(Type::Caption, true), Tone::Text);
        } else {
            self.outline_tile(c, cell, 0.75, c.palette.text);
        }
    }

    pub fn has_room_for_words(&self, c: &Canvas) -> bool {
        self.has_room(c, false)
    }

    fn has_room(&self, c: &Canvas, is_shared: bool) -> bool {
        self.at.side >= c.metrics.em(if is_shared { ROOM_FOR_BOTH } else { ROOM_FOR_WORDS })
    }

    /// Whether a cell holds this language's words for every value, with none broken.
    pub fn has_room_for_values(&self, c: &Canvas) -> bool {
        let width = |words| text(words, Type::Caption).bold().widths(c).least;
        let values = || [t!(value_wins, moves = 0_u8), t!(value_wins, moves = 2_u8), t!(value_tie), t!(value_loses)];
        self.has_room_for_words(c) && values().into_iter().all(|it| width(it) <= self.at.tile(Cell::new(0, 0)).width())
    }

    /// Writes what each move leads to. The `ghost` cell has room for it only at its foot.
    pub fn values(&self, c: &Canvas, values: &Analysis, ghost: Option<Cell>) {
        let losing = values.moves_where(|finding| finding.value() == Some(Value::Loss)).len();
        // Where most moves lose, their signs are drawn small, so that the others stand out.
        let mostly_loses = losing > 24 && losing * 2 > values.0.len();
        let in_words = self.has_room_for_values(c);
        for &(cell, finding) in &values.0 {
            let (mut tile, is_ghost) = (self.at.tile(cell), ghost == Some(cell));
            match (finding.value(), move_value(finding)) {
                (Some(value), Some(words)) if in_words && self.has_room(c, is_ghost) => {
                    let paragraph = c.lay_out(&words, c.font(Type::Caption, true), Align::Center, tile.width());
                    let backing = paragraph.size + vec2(c.metrics.gap(), c.metrics.tight());
                    let place = if is_ghost { tile.cut_bottom(backing.y + c.metrics.line()) } else { tile };
                    c.fill(place.at_most(backing), c.palette.background);
                    c.write(place, paragraph, value.into());
                }
                _ if is_ghost => {}
                (Some(Value::Loss), _) if mostly_loses => symbol(c, tile.center(), self.at.side * 0.09, Value::Loss),
                (Some(value), _) => symbol(c, tile.center(), self.at.side * 0.17, value),
                (None, _) if mostly_loses => c.outline(tile.shrink(self.at.side * 0.25), 0.75, c.palette.text),
                (None, _) => {}
            }
        }
    }

    /// A label with a tail that points at a cell. It is above the cell, where no finger hides it.
    pub fn bubble(&self, c: &Canvas, cell: Cell, words: &str) {
        let window = c.frame.window;
        let target = self.at.cell(cell);
        let tail = c.metrics.gap();
        let padding = c.metrics.padding();
        let paragraph = c.lay_out(words, c.font(Type::Caption, true), Align::Center, window.width() - 2.0 * padding.x);
        let size = paragraph.size + padding * vec2(2.0, 1.5);
        let tip = target.center_top() - vec2(0.0, target.height() * 0.15);
        let centre = (tip - vec2(0.0, tail + size.y / 2.0)).min(window.max - size / 2.0).max(window.min + size / 2.0);
        let rect = Rect::from_center_size(centre, size);
        let painter = c.foreground();
        let corners = [Vec2::ZERO, vec2(-tail, -tail - 1.0), vec2(tail, -tail - 1.0)].map(|corner| tip + corner);
        painter.add(Shape::Polygon(corners.into()), c.palette.text);
        painter.rect(rect, c.radius(rect), c.palette.text);
        painter.text(centre - paragraph.size / 2.0, paragraph, c.palette.background);
    }
}

/// Up for a win, down for a loss, level for a tie: none can be taken for a mark.
fn symbol(c: &Canvas, centre: Pos2, reach: f32, value: Value) {
    let colour = c.palette.ink(value.into());
    let rise = match value {
        Value::Win => -reach,
        Value::Loss => reach,
        Value::Tie => {
            for y in [-0.45, 0.45] {
                c.painter().line([-1.0, 1.0].map(|x| centre + vec2(x, y) * reach), reach * 0.35, colour);
            }
            return;
        }
    };
    let corners = [vec2(-reach, -rise * 0.7), vec2(0.0, rise), vec2(reach, -rise * 0.7)].map(|corner| centre + corner);
    c.painter().add(Shape::Polygon(corners.into()), colour);
}
