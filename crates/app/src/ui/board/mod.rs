//! The board as a control: one tab stop, with a named cell for each place.

mod geometry;
mod paint;

use egui::accesskit::Role;
use egui::{Color32, FocusDirection, Id, Rect};
pub use paint::thumbnail;
use tictactoe_core::engine::Analysis;
use tictactoe_core::rules::{Cell, Line, Outcome, Position};
use tictactoe_text::coach::move_value;
use tictactoe_text::t;

use self::geometry::Geometry;
use self::paint::Picture;
use super::canvas::{Canvas, Control};
use super::input::{Gesture, step_of};

/// How long a mark and a winning line take to draw, in seconds.
const MARK_TIME: f64 = 0.15;
const LINE_TIME: f64 = 0.3;
/// A finger cannot hit a smaller cell for sure, so there the first tap only aims.
const FINGER: f32 = 32.0;

/// What to show on the board besides the marks.
pub struct View<'a> {
    pub position: &'a Position,
    /// Whether a person may move now.
    pub is_open: bool,
    /// Whether the arrows and the focus come here even from other controls.
    pub leads: bool,
    /// The cell under discussion, ringed in this colour. If it is empty it shows a ghost mark.
    pub ring: Option<(Cell, Color32)>,
    pub lines: &'a [Line],
    /// The cells that the words beside the board name. They are pointed at.
    pub named: Vec<Cell>,
    pub values: Option<&'a Analysis>,
}

impl<'a> View<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self { position, is_open: false, leads: false, ring: None, lines: &[], named: Vec::new(), values: None }
    }

    fn value_words(&self, cell: Cell) -> Option<String> {
        let &(_, finding) = self.values?.0.iter().find(|(other, _)| *other == cell)?;
        Some(move_value(finding).unwrap_or_else(|| t!(cell_not_proven)))
    }

    fn name(&self, cell: Cell) -> String {
        let position = self.position;
        let mut parts =
            vec![cell.to_string(), position.mark_at(cell).map_or_else(|| t!(cell_empty), |mark| mark.to_string())];
        let mut add = |is_so: bool, words: &dyn Fn() -> String| parts.extend(is_so.then(words));
        add(position.last_move() == Some(cell), &|| t!(cell_last_move));
        add(position.is_over() && position.lines().iter().any(|line| line.cells().contains(&cell)), &|| {
            t!(cell_in_line)
        });
        let is_ghost = self.ring.is_some_and(|(ringed, _)| ringed == cell) && position.mark_at(cell).is_none();
        add(is_ghost, &|| if self.is_open { t!(cell_hint) } else { t!(cell_played_next) });
        if let Some(region) = position.region_of(cell) {
            let state = match (position.region_outcome(region), position.after(cell).map(|next| next.confined_to())) {
                (Some(Outcome::Won(mark)), _) => t!(cell_won_by, mark),
                (Some(Outcome::Tie), _) => t!(cell_board_full),
                (None, Some(Some(board))) => t!(cell_sends, board),
                (None, Some(None)) => t!(cell_frees),
                (None, None) => t!(cell_not_playable),
            };
            parts.extend([t!(cell_in_board, board = region), state]);
        }
        parts.extend(self.value_words(cell));
        parts.join(", ")
    }
}

/// What the board remembers from frame to frame.
#[derive(Default)]
pub struct Board {
    shown: Option<Position>,
    /// When the last move appeared, if it is to be animated.
    moved_at: Option<f64>,
    cursor: Option<Cell>,
    aimed: Option<Cell>,
    hinted: Option<Cell>,
}

impl Board {
    /// Notes a change of position. Only a single new move is animated.
    pub fn follow(&mut self, position: &Position, now: f64) {
        if self.shown.as_ref() == Some(position) {
            return;
        }
        let shown = self.shown.replace(position.clone()).filter(|shown| shown.game() == position.game());
        let is_next = position.last_move().and_then(|cell| shown.as_ref()?.after(cell)).as_ref() == Some(position);
        self.moved_at = is_next.then_some(now);
        self.aimed = None;
        self.cursor = self.cursor.filter(|_| shown.is_some());
        // Where the next move is confined to a small board, the cursor goes there.
        if let Some(region) = position.confined_to() {
            let playable =
                [region.centre()].into_iter().chain(region.cells()).find(|&cell| position.check(cell).is_ok());
            self.cursor = playable.or(self.cursor);
        }
    }

    /// The hint that is showing counts as new again.
    pub fn renew_hint(&mut self) {
        self.hinted = None;
    }

    /// When the last move, and any line that it made, will have been drawn.
    pub fn settles_at(&self) -> f64 {
        self.moved_at.map_or(f64::NEG_INFINITY, |time| time + MARK_TIME + LINE_TIME)
    }

    /// Draws the board, and returns the cell that a person chose, which may be an illegal one.
    pub fn show(&mut self, c: &mut Canvas, room: Rect, view: &View) -> Option<Cell> {
        let (position, gutter) = (view.position, 14.0 * c.scale.text);
        self.follow(position, c.time());
        let is_large = position.game().width().max(position.game().height()) > 5;
        // Small boards keep an empty gutter all round, so that they stay centred and still when coordinates come and go.
        let top_right = if is_large { egui::vec2(0.0, gutter / 3.0) } else { egui::Vec2::splat(gutter) };
        let room =
            Rect::from_min_max(room.min + egui::vec2(gutter, top_right.y), room.max - egui::vec2(top_right.x, gutter));
        let picture = Picture { position, at: Geometry::fit(position.game().layout(), room) };
        let (chosen, attended) = self.interact(c, &picture, view);

        let named = &view.named;
        let start = self.moved_at.unwrap_or(f64::NEG_INFINITY);
        let struck = if position.is_over() { c.progress(start + MARK_TIME, LINE_TIME) } else { 0.0 };
        picture.grid(c);
        picture.last_move(c);
        view.lines
            .iter()
            .for_each(|line| picture.guide(c, line, view.ring.map_or(c.palette.bad, |(_, colour)| colour)));
        let ghost = view.ring.map(|(cell, _)| cell).filter(|&cell| position.check(cell).is_ok());
        if view.is_open {
            picture.playable_regions(c);
            if let Some(cell) = attended.filter(|&cell| position.check(cell).is_ok()) {
                // The keyboard's cursor gets no ghost, which would look like advice.
                if !c.input.by_keyboard {
                    picture.ghost(c, cell, if self.aimed.is_some() { 0.7 } else { 0.25 });
                }
                picture.destination(c, cell);
            }
        }
        if let Some(cell) = ghost {
            picture.ghost(c, cell, if view.is_open { 0.45 } else { c.palette.faded });
        }
        picture.marks(c, c.progress(start, MARK_TIME), struck);
        if let Some(values) = view.values {
            picture.values(c, values, ghost);
        }
        let ringed = view.ring.map(|(cell, _)| cell);
        named
            .iter()
            .filter(|&&cell| Some(cell) != ringed)
            .for_each(|&cell| picture.point_at(c, cell, view.values.is_some()));
        picture.strikes(c, struck);
        if let Some((cell, colour)) = view.ring {
            c.outline(picture.at.tile(cell), 2.0, colour);
        }
        if is_large || !named.is_empty() {
            picture.coordinates(
                c,
                gutter,
                &named.iter().copied().chain(attended.filter(|_| is_large)).collect::<Vec<_>>(),
            );
        }
        if let Some(cell) = attended {
            self.attend(c, &picture, view, cell);
        }
        chosen
    }

    /// The focus ring, and the words that a small cell has no room for.
    fn attend(&self, c: &Canvas, picture: &Picture, view: &View, cell: Cell) {
        if c.input.by_keyboard || self.aimed.is_some() {
            let margin = if picture.has_room_for_words(c) { 0.025 } else { -0.1 };
            c.outline(picture.at.cell(cell).shrink(picture.at.side * margin), 2.5, c.palette.text);
        }
        let value =
            view.values.and_then(|values| move_value(values.of(cell))).filter(|_| !picture.has_room_for_words(c));
        let prompt = self.aimed.filter(|_| view.is_open).map(|_| t!(tap_again));
        if value.is_some() || prompt.is_some() {
            picture.bubble(
                c,
                cell,
                &[Some(cell.to_string()), value, prompt].into_iter().flatten().collect::<Vec<_>>().join(" · "),
            );
        }
    }

    /// Returns the cell chosen, and the cell that is pointed at, aimed at or focused.
    fn interact(&mut self, c: &mut Canvas, picture: &Picture, view: &View) -> (Option<Cell>, Option<Cell>) {
        if !c.is_live {
            return (None, None);
        }
        let (game, scope) = (view.position.game(), c.scope);
        let id = |cell: Cell| -> Id { scope.with(cell) };
        let focused = c.ui.memory(|memory| memory.focused());
        let has_focus = game.cells().any(|cell| focused == Some(id(cell)));
        // The focus goes to a new hint, so that Enter plays it.
        let hinted = view.ring.map(|(cell, _)| cell).filter(|_| view.is_open);
        let new_hint = hinted.filter(|_| self.hinted != hinted);
        self.hinted = hinted;
        let mut cursor = new_hint.or(self.cursor).unwrap_or(Cell::new(game.width() / 2, game.height() / 2));
        let mut takes_focus = new_hint.is_some() || has_focus && focused != Some(id(cursor));
        if view.leads || has_focus {
            hold_arrows(c);
            if let Some(step) = c.input.take_key(step_of) {
                cursor = game.step(cursor, step).filter(|_| has_focus).unwrap_or(cursor);
                takes_focus = true;
                self.aimed = None;
            }
        }
        if takes_focus {
            c.ui.memory_mut(|memory| memory.request_focus(id(cursor)));
        }
        if view.leads {
            c.default_focus.get_or_insert(id(cursor));
        }
        let mut chosen = c.input.take(|gesture| match *gesture {
            Gesture::Digit(digit) => view.position.cell_for_digit(digit),
            _ => None,
        });
        let mut attended = None;
        self.cursor = chosen.or(Some(cursor));
        // In reading order, which is how a screen reader walks the board.
        for cell in (0..game.height()).rev().flat_map(|row| (0..game.width()).map(move |col| Cell::new(col, row))) {
            let name = || view.name(cell);
            let control = Control {
                id: id(cell),
                role: Role::Button,
                name: &name,
                is_enabled: true,
                is_on: None,
                is_tab_stop: cell == cursor,
            };
            let touch = c.control(picture.at.cell(cell), control);
            attended = attended.or((touch.hovered || touch.shows_focus).then_some(cell));
            if touch.activated {
                let only_aims =
                    touch.clicked && c.input.by_touch && picture.at.side < FINGER && self.aimed != Some(cell);
                let is_worth_aiming = view.position.check(cell).is_ok();
                self.cursor = Some(cell);
                self.aimed = (only_aims && is_worth_aiming).then_some(cell);
                chosen = self.aimed.is_none().then_some(cell);
            }
        }
        (chosen.filter(|_| view.is_open), self.aimed.or(attended))
    }
}

/// Keeps egui from moving the focus between controls with the arrow keys this frame.
pub fn hold_arrows(c: &Canvas) {
    let is_arrow =
        |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, .. } if step_of(*key).is_some());
    if c.ui.input(|input| input.events.iter().any(is_arrow)) {
        c.ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}
