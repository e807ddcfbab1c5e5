//! The parts of a board's picture. They ask what is on the board, never which game it is.

use ecolor::Color32;
use emath::{Pos2, Rangef, Rect, Vec2};
use tictactoe_core::rules::{Cell, Line, Mark, Outcome, Position};

use super::geometry::Geometry;
use super::view::BoardView;
use crate::kit::{Canvas, Figure, Icon, Tone, figure, marks};

/// On a board with more marks, fading them would repaint too much in each frame.
const MOST_MARKS_TO_FADE: usize = 60;
/// The mark that goes next is smaller as well as faint, so that no theme and no eye needs the colour alone.
const GOING_SIZE: f32 = 0.72;
/// The other player's oldest mark shrinks less.
const AGEING_SIZE: f32 = 0.84;

/// How many dashes and gaps make up one side of a small board.
const DASHES_AND_GAPS: f32 = 13.0;

pub struct Picture<'a> {
    pub position: &'a Position,
    pub at: Geometry,
}

/// A small still picture of a board, so many ems across.
pub fn thumbnail(view: BoardView, ems: f32) -> Figure {
    figure(ems, ems, move |c, space| {
        let picture = Picture { position: &view.position, at: Geometry::fit(view.position.game().layout(), space) };
        picture.grid(c);
        if let Some((cell, tone)) = view.ring {
            picture.highlight(c, cell, tone);
        }
        for &cell in &view.right_moves {
            picture.highlight_correct(c, cell, false);
        }
        picture.marks(c, 1.0, 0.0, false);
        for line in &view.lines {
            picture.guide(c, line, Tone::Good);
        }
        picture.strikes(c, view.strike, 1.0);
        if view.shows_sending {
            picture.playable_regions(c);
            picture.sending(c);
        }
    })
}

impl Picture<'_> {
    pub fn grid(&self, c: &Canvas) {
        let layout = self.position.game().layout();
        if layout.marks_fall {
            return self.rack(c);
        }
        let Some(side) = layout.small_board_side else {
            return self.rule(c, self.at.rect, (layout.width, layout.height), c.palette.grid);
        };
        for region in self.position.regions() {
            // A tint shows on a panel as well as on the background.
            c.fill(self.at.region(region), c.palette.grid.gamma_multiply(0.17));
            if c.palette.edge != c.palette.surface {
                c.outline(self.at.region(region), 0.5, c.palette.edge);
            }
            let strength = self.position.region_outcome(region).map_or(1.0, |_| 0.35);
            let colour = c.palette.surface.lerp_to_gamma(c.palette.grid, strength);
            self.rule(c, self.at.inside(region), (side, side), colour);
        }
    }

    fn rule(&self, c: &Canvas, rect: Rect, (columns, rows): (u8, u8), colour: Color32) {
        let side = self.at.side;
        let width = (side * 0.032).round().max(1.0);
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
            c.painter().rect(line.expand(width / 2.0), (width / 2.0).floor(), colour);
        }
    }

    fn tile_radius(&self, c: &Canvas, cell: Cell) -> f32 {
        if self.position.game().marks_fall() { self.at.side } else { c.radius(self.at.tile(cell)) }
    }

    fn fill_tile(&self, c: &Canvas, cell: Cell, colour: Color32) {
        c.painter().rect(self.at.tile(cell), self.tile_radius(c, cell), colour);
    }

    /// The width is a share of the usual line's.
    pub fn outline_tile(&self, c: &Canvas, cell: Cell, width: f32, colour: Color32) {
        c.painter().rect_outline(self.at.tile(cell), self.tile_radius(c, cell), width * c.metrics.line(), colour);
    }

    pub fn last_move(&self, c: &Canvas) {
        let Some(last) = self.position.last_move().filter(|_| !self.position.is_over()) else { return };
        if self.position.game().marks_fall() {
            self.outline_tile(c, last, 0.75, c.palette.text);
        } else if self.at.side >= c.metrics.target() && self.position.region_of(last).is_none() {
            c.panel(self.at.tile(last));
        } else {
            c.fill(self.at.tile(last), c.palette.fade(c.palette.grid, 0.3));
            c.outline(self.at.tile(last), 0.5, c.palette.muted);
        }
    }

    /// Where the keyboard is, or a first tap.
    pub fn cursor(&self, c: &Canvas, cell: Cell) {
        let usual = if self.has_room_for_words(c) { 0.025 } else { -0.1 };
        let margin = if self.position.game().marks_fall() { -0.05 } else { usual };
        c.outline(self.at.cell(cell).shrink(self.at.side * margin), 1.25, c.palette.text);
    }

    pub fn highlight(&self, c: &Canvas, cell: Cell, tone: Tone) {
        let strength = if self.position.game().marks_fall() { 0.35 } else { 0.13 };
        self.fill_tile(c, cell, c.palette.ink(tone).gamma_multiply(strength));
        self.outline_tile(c, cell, 1.0, c.palette.ink(tone));
    }

    /// Green, and ticked unless its value or a mark is there.
    pub fn highlight_correct(&self, c: &Canvas, cell: Cell, shows_values: bool) {
        let tile = self.at.tile(cell);
        if shows_values || self.position.mark_at(cell).is_some() {
            self.highlight(c, cell, Tone::Good);
        } else if self.has_room_for_words(c) {
            self.highlight(c, cell, Tone::Good);
            Icon::Tick.draw(c, tile.shrink(tile.width() / 4.0), Tone::Good);
        } else {
            self.fill_tile(c, cell, c.palette.good);
            Icon::Tick.draw(c, tile, Tone::Inverse);
        }
    }

    /// For a move that is only an estimate.
    pub fn suggest(&self, c: &Canvas, cell: Cell) {
        let tile = self.at.tile(cell);
        self.highlight(c, cell, Tone::Reward);
        Icon::Question.draw(
            c,
            if self.has_room_for_words(c) { tile.shrink(tile.width() / 4.0) } else { tile },
            Tone::Reward,
        );
    }

    /// A cell's row and column, which a finger does not hide.
    pub fn cross_hairs(&self, c: &Canvas, cell: Cell) {
        let (board, cell) = (self.at.rect, self.at.cell(cell));
        for (across, down) in [(board.x_range(), cell.y_range()), (cell.x_range(), board.y_range())] {
            c.painter().rect(Rect::from_x_y_ranges(across, down), 0.0, c.palette.grid.gamma_multiply(0.22));
        }
    }

    /// The newest mark is drawn as far as `progress`. Marks outside a winning line recede by `fading`.
    pub fn marks(&self, c: &Canvas, progress: f32, fading: f32, is_numbered: bool) {
        let (position, palette, lines) = (self.position, c.palette, self.position.lines());
        let fades = !lines.is_empty() && !position.game().is_misere() && position.moves().len() <= MOST_MARKS_TO_FADE;
        let strength = |cell: Cell| {
            let stands_out = !fades || lines.iter().any(|line| line.cells().contains(&cell));
            if stands_out { 1.0 } else { emath::lerp(1.0..=palette.faded, fading) }
        };
        let colour = |cell: Cell, mark: Mark| palette.fade(palette.mark(mark), strength(cell));
        let newest = position.last_move();
        self.old_marks(c, progress);
        for (cell, mark) in position.marks().filter(|&(cell, mark)| position.vanishing_mark(mark) != Some(cell)) {
            let ink = match self.is_covered(cell) {
                true => palette.surface.lerp_to_gamma(palette.mark(mark), 0.2),
                false => colour(cell, mark),
            };
            if is_numbered && !self.is_covered(cell) {
                marks::draw_hollow(c.painter(), self.at.cell(cell), mark, ink);
                continue;
            }
            let progress = if newest == Some(cell) { progress } else { 1.0 };
            if position.game().marks_fall() {
                self.falling_disc(c, cell, mark, strength(cell), progress);
                continue;
            }
            // A mark fills more of a small cell.
            let rect = self.at.cell(cell).expand(if self.at.side < 32.0 { self.at.side * 0.06 } else { 0.0 });
            marks::draw(c.painter(), rect, mark, ink, progress);
        }
        for region in position.regions() {
            if let Some(Outcome::Won(mark)) = position.region_outcome(region) {
                let progress =
                    if newest.and_then(|cell| position.region_of(cell)) == Some(region) { progress } else { 1.0 };
                let rect = self.at.region(region).expand(self.at.side * 0.15);
                marks::draw(c.painter(), rect, mark, colour(region.centre(), mark), progress);
            }
        }
    }

    /// Whether the big mark of a small board that is won lies over a cell.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.position.region_of(cell).and_then(|region| self.position.region_outcome(region)?.winner()).is_some()
    }

    /// The marks that do not stay. Each ages by one step as the newest is drawn, and the one that it replaces fades away.
    fn old_marks(&self, c: &Canvas, progress: f32) {
        let (position, turn) = (self.position, self.position.turn());
        let faint = c.palette.faded;
        let [fresh, ageing, going, gone] = [(1.0, 1.0), (AGEING_SIZE, faint), (GOING_SIZE, faint), (0.5, 0.0)];
        let steps = [
            (position.vanishing_mark(turn.other()), turn.other(), fresh, ageing),
            (position.vanishing_mark(turn), turn, ageing, going),
            (position.just_freed().filter(|_| progress < 1.0), turn.other(), going, gone),
        ];
        for (cell, mark, from, to) in steps {
            let Some(rect) = cell.map(|cell| self.at.cell(cell)) else { continue };
            let size = emath::lerp(from.0..=to.0, progress);
            let strength = emath::lerp(from.1..=to.1, progress);
            marks::draw(
                c.painter(),
                rect.scale_from_center(size),
                mark,
                c.palette.fade(c.palette.mark(mark), strength),
                1.0,
            );
        }
    }

    pub fn ghost(&self, c: &Canvas, cell: Cell, strength: f32) {
        let mark = self.position.turn();
        if self.position.game().marks_fall() {
            return self.falling_disc(c, cell, mark, strength, 1.0);
        }
        marks::draw(c.painter(), self.at.cell(cell), mark, c.palette.fade(c.palette.mark(mark), strength), 1.0);
    }

    /// Strikes through every line that won the round. A line that lost it is boxed and dotted instead.
    pub fn strikes(&self, c: &Canvas, tone: Tone, progress: f32) {
        let scale = self.position.game().layout().small_board_side.map_or(1.0, f32::from);
        let overhang = self.at.side * 0.4 * scale;
        let width = (self.at.side * 0.062 * scale).max(1.2);
        for line in self.position.lines().iter().filter(|_| progress > 0.0) {
            if self.position.game().is_misere() {
                let shown = (progress * line.cells().len() as f32).ceil() as usize;
                for &cell in line.cells().iter().take(shown) {
                    self.highlight(c, cell, Tone::Bad);
                }
                self.guide(c, line, Tone::Bad);
            } else {
                let (from, to) = line.ends();
                let [from, to] = [from, to].map(|cell| self.at.cell(cell).center());
                let reach = (to - from).normalized() * overhang;
                let ends = [from - reach, (from - reach).lerp(to + reach, progress)];
                c.painter().line(ends, width, c.palette.ink(tone));
            }
        }
    }

    /// A line that the coach is talking about.
    pub fn guide(&self, c: &Canvas, line: &Line, tone: Tone) {
        // Dotted, so that it cannot be taken for the grid or for a win.
        let (from, to) = line.ends();
        let ends = [from, to].map(|cell| self.at.cell(cell).center());
        let radius = (self.at.side * 0.022).max(1.4);
        for dot in spaced(ends, radius * 4.0) {
            c.painter().disc(dot, radius, c.palette.ink(tone));
        }
    }

    pub fn playable_regions(&self, c: &Canvas) {
        for region in self.position.playable_regions() {
            c.outline(self.at.region(region), 1.0, c.palette.mark(self.position.turn()));
        }
    }

    /// Dashes round the small boards that a move would send the opponent to.
    pub fn destination(&self, c: &Canvas, cell: Cell) {
        let Some(next) = self.position.region_of(cell).and_then(|_| self.position.after(cell)) else { return };
        for region in next.playable_regions() {
            let rect = self.at.region(region).shrink(self.at.side * 0.13);
            let path = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            for side in path.windows(2) {
                let ends: Vec<Pos2> = spaced([side[0], side[1]], rect.width() / DASHES_AND_GAPS).collect();
                for &dash in ends.as_chunks::<2>().0 {
                    c.painter().line(dash, c.metrics.line(), c.palette.mark(next.turn()));
                }
            }
        }
    }

    /// The last move within its small board, and the matching board within the whole, with an arrow between.
    pub fn sending(&self, c: &Canvas) {
        let Some((last, region)) = self.position.last_move().zip(self.position.confined_to()) else { return };
        let (cell, board, colour) = (self.at.cell(last), self.at.region(region), c.palette.reward);
        for rect in [cell, board] {
            c.fill(rect, colour.gamma_multiply(0.16));
            c.outline(rect, 1.25, colour);
        }
        if !board.contains(cell.center()) {
            let way = (board.center() - cell.center()).normalized();
            let (tip, width) = (board.center(), (self.at.side * 0.09).max(1.5));
            let barb = |turn: f32| tip - Vec2::angled(way.angle() + turn) * self.at.side * 0.5;
            for from in [cell.center() + way * self.at.side * 0.7, barb(0.5), barb(-0.5)] {
                c.painter().line([from, tip], width, colour);
            }
        }
    }
}

/// Points from one end of a line to the other, about so far apart.
fn spaced([from, to]: [Pos2; 2], pitch: f32) -> impl Iterator<Item = Pos2> {
    let gaps = (from.distance(to) / pitch).round().max(1.0) as u16;
    (0..=gaps).map(move |step| from.lerp(to, f32::from(step) / f32::from(gaps)))
}
