//! The board as a control: one stop for Tab, with a named cell for each place.

mod discs;
mod geometry;
mod labels;
mod paint;
mod pointing;
mod view;
mod zoom;

use std::cell::RefCell;

use accesskit::Role;
use emath::{Rect, vec2};
use tictactoe_core::rules::{Cell, Game, Line, Position};
use tictactoe_text::coach::move_value;
use tictactoe_text::t;

use self::geometry::Geometry;
pub use self::geometry::is_large;
use self::paint::Picture;
pub use self::paint::thumbnail;
pub use self::pointing::{demonstration, row_demonstration};
pub use self::view::BoardView;
use self::zoom::Zoom;
use crate::kit::{Canvas, Click, Gesture, Id, Key, Measure, Node, PointerIcon, Tone, Widget, burst};

/// How long a mark and a winning line take to draw, in seconds.
const MARK_TIME: f64 = 0.15;
const LINE_TIME: f64 = 0.3;
/// How long a disc falls. It must land before the computer replies.
const FALL_TIME: f64 = 0.28;
/// In points. On smaller cells, the first tap only aims and the second plays.
const FINGER: f32 = 32.0;
/// A second tap this far outside the aimed cell still plays it, as a share of the cell.
const AIM_SLACK: f32 = 0.2;

/// The board keeps its cursor, zoom and animation to itself.
#[derive(Default)]
pub struct Board(RefCell<BoardState>);

#[derive(Default)]
struct BoardState {
    shown: Option<Position>,
    /// When the last move appeared, if it is to be animated.
    moved_at: Option<f64>,
    cursor: Option<Cell>,
    aimed: Option<Cell>,
    hinted: Option<Cell>,
    /// When the hint came.
    hinted_at: f64,
    zoom: Zoom,
    /// The cells that must be brought into sight.
    wanted: Vec<Cell>,
}

impl Board {
    /// For a board that takes over from another.
    pub fn with_cursor(cursor: Option<Cell>) -> Self {
        Self(RefCell::new(BoardState { cursor, ..BoardState::default() }))
    }

    /// `on_cell` gets the cell that a person chose, which may be an illegal one.
    pub fn showing<'a, M: 'a>(&'a self, view: BoardView<'a>, on_cell: fn(Cell) -> M) -> impl Widget<M> + 'a {
        BoardWidget { board: self, view, on_cell }
    }

    /// Makes the hand tap again, and sends the focus back to the hint.
    pub fn renew_hint(&mut self) {
        self.0.get_mut().hinted = None;
    }
}

struct BoardWidget<'a, M> {
    board: &'a Board,
    view: BoardView<'a>,
    on_cell: fn(Cell) -> M,
}

impl<M> Measure for BoardWidget<'_, M> {}

impl<M> Widget<M> for BoardWidget<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        self.board.0.borrow_mut().show(c, rect, &self.view).map(self.on_cell)
    }
}

fn mark_time(game: Game) -> f64 {
    if game.marks_fall() { FALL_TIME } else { MARK_TIME }
}

/// How long a round's last move and its line take to draw.
pub fn settling_time(game: Game) -> f64 {
    mark_time(game) + LINE_TIME
}

fn key_of_board() -> Id {
    Id::of("board")
}

impl BoardState {
    /// Notes a change of position. Only a single new move is animated.
    fn follow(&mut self, position: &Position, now: f64) {
        if self.shown.as_ref() == Some(position) {
            return;
        }
        let given = self.cursor.filter(|_| self.shown.is_none());
        let Some(shown) = self.shown.replace(position.clone()).filter(|shown| shown.game() == position.game()) else {
            *self = Self { shown: self.shown.take(), cursor: first_open_cell(position).or(given), ..Self::default() };
            return;
        };
        let is_next = position.last_move().and_then(|cell| shown.after(cell)).as_ref() == Some(position);
        self.moved_at = is_next.then_some(now);
        self.aimed = None;
        self.wanted = position.moves().iter().rev().take(2).copied().collect();
        self.cursor = first_open_cell(position).or(self.cursor);
        if position.is_over() || position.moves().is_empty() {
            self.zoom = Zoom::default();
        }
    }

    fn show(&mut self, c: &mut Canvas, rect: Rect, view: &BoardView) -> Option<Cell> {
        let position = &*view.position;
        self.follow(position, c.time());
        self.aimed.take_if(|_| !c.is_live || !view.is_open);
        let (gutter, is_large) = (labels::gutter(c, position.game()), is_large(position.game()));
        // Small boards keep an empty gutter all round, so that they stay centred and still when coordinates come and go.
        let top_right = vec2(if is_large { gutter / 3.0 } else { gutter }, gutter / 4.0);
        let space = Rect::from_min_max(rect.min + vec2(gutter, top_right.y), rect.max - vec2(top_right.x, gutter));
        let whole = Geometry::fit_for_play(position.game().layout(), space);
        let picture =
            Picture { position, at: if position.game().marks_fall() { whole } else { self.zoomed(c, whole, space) } };

        let mut inner = c.container(rect, key_of_board(), Role::Group, &t!(board));
        if self.zoom.is_on() {
            inner.clip = inner.clip.intersect(space.expand(inner.metrics.line()));
            inner.keep_drags(space);
        }
        inner.begin_group(key_of_board());
        let chosen = if inner.is_live { self.interact(&mut inner, &picture, view) } else { None };
        let hovered = inner.hover(space).and_then(|point| picture.at.cell_at(point));
        let focused = self.cursor.filter(|&cell| inner.shows_focus(inner.id(Id::of(cell))));
        let attended = self.aimed.or(focused).or(hovered.map(|cell| position.move_for(cell)));
        self.paint(&inner, &picture, view, attended);

        if is_large || !view.named.is_empty() {
            let lit: Vec<Cell> = view.named.iter().copied().chain(attended.filter(|_| is_large)).collect();
            picture.coordinates(c, space, &lit);
        }
        if let Some(cell) = attended.filter(|&cell| space.contains(picture.at.cell(cell).center())) {
            self.explain(c, &picture, view, position.move_for(cell));
        }
        if let Some((mark, start)) = view.confetti
            && let Some((from, to)) = position.lines().first().map(Line::ends)
        {
            burst(c, picture.at.cell(from).union(picture.at.cell(to)).center(), mark, start);
        }
        chosen.filter(|_| view.is_open)
    }

    fn zoomed(&mut self, c: &Canvas, whole: Geometry, space: Rect) -> Geometry {
        let can_zoom = whole.side < c.metrics.target();
        match c.input.pinch.filter(|pinch| c.is_live && space.contains(pinch.origin)) {
            _ if !can_zoom => self.zoom = Zoom::default(),
            Some(pinch) => self.zoom.pinch(whole, pinch),
            None => {}
        }
        if let Some(part) =
            self.wanted.drain(..).map(|cell| whole.cell(cell).expand(whole.side / 2.0)).reduce(Rect::union)
        {
            self.zoom.reveal(whole, part, space);
        }
        self.zoom.apply(whole, space)
    }

    fn interact(&mut self, c: &mut Canvas, picture: &Picture, view: &BoardView) -> Option<Cell> {
        let game = view.position.game();
        let click = c.take_click(key_of_board(), picture.at.targets());
        let tapped = click.and_then(|click| self.tap(c, picture, view, click));
        let typed = c.input.take_key(|key| match key {
            Key::Char(digit @ '1'..='9') => view.before_move().cell_for_digit(digit as u8 - b'0'),
            Key::Keypad(digit) if game.marks_fall() => view.before_move().cell_for_digit(digit),
            // Cells are played as the keys lie, with 7 at the top left.
            Key::Keypad(digit) => {
                view.before_move().cell_for_digit(*[7, 8, 9, 4, 5, 6, 1, 2, 3].get(usize::from(digit) - 1)?)
            }
            _ => None,
        });
        let cursor = self.move_cursor(c, view, typed, click.is_some());

        // Only a screen reader needs every cell, and it walks them in reading order.
        let cells_of = |row| (0..game.width()).map(move |col| Cell::new(col, row));
        let in_order = (0..game.height()).rev().flat_map(cells_of);
        let (is_read, mut pressed) = (c.is_read(), None);
        for cell in in_order.filter(|&cell| is_read || cell == cursor) {
            let (key, name, is_entry) = (Id::of(cell), || view.name(cell), cell == cursor);
            let autofocus = view.autofocus && is_entry;
            let node =
                Node { key, role: Role::Button, name: &name, is_enabled: true, is_on: None, is_entry, autofocus };
            if c.offer(picture.at.cell(cell), node) {
                self.cursor = Some(cell);
                pressed = Some(view.before_move().move_for(cell));
            }
        }
        tapped.or(typed).or(pressed)
    }

    /// The cell that a click plays.
    fn tap(&mut self, c: &Canvas, picture: &Picture, view: &BoardView, click: Click) -> Option<Cell> {
        let at = picture.at;
        let confirmed = self.aimed.filter(|&cell| at.cell(cell).expand(at.side * AIM_SLACK).contains(click.from));
        let cell = confirmed.or(at.cell_at(click.from))?;
        if !click.lands_on(at.target(cell).expand(at.side * AIM_SLACK), c.can_drag() || self.zoom.is_on()) {
            return None;
        }
        // The second half of a double tap would drop the other player's disc on top.
        let is_falling =
            picture.position.game().marks_fall() && self.moved_at.is_some_and(|at| c.time() < at + FALL_TIME);
        if is_falling && picture.position.last_move().is_some_and(|last| last.col == cell.col) {
            return None;
        }
        let played = view.before_move().move_for(cell);
        let is_hard_to_hit = click.by_touch && at.side < FINGER && !picture.position.game().marks_fall();
        let only_aims = is_hard_to_hit && confirmed.is_none() && picture.position.check(played).is_ok();
        self.cursor = Some(played);
        self.aimed = only_aims.then_some(cell);
        (!only_aims).then_some(played)
    }

    /// Gives the cell where the cursor now is, and keeps the focus with it.
    fn move_cursor(&mut self, c: &mut Canvas, view: &BoardView, typed: Option<Cell>, was_clicked: bool) -> Cell {
        let game = view.position.game();
        let has_focus = c.focus.is_in_group(c.id(key_of_board()));
        let sent = c.input.take(|gesture| match *gesture {
            Gesture::Focus(node) => game.cells().find(|&cell| c.scope.with(Id::of(cell)).node() == node),
            _ => None,
        });
        // The focus goes to a new hint, so that Enter plays it.
        let hinted = view.ring.map(|(cell, _)| cell).filter(|&cell| view.has_hand && view.position.check(cell).is_ok());
        let new_hint = hinted.filter(|_| std::mem::replace(&mut self.hinted, hinted) != hinted);
        self.hinted = hinted;
        self.hinted_at = new_hint.map_or(self.hinted_at, |_| c.time());
        let mut cursor = sent.or(new_hint).or(typed).or(self.cursor).unwrap_or(view.position.move_for(game.middle()));
        let step = if view.autofocus || has_focus { c.input.take_key(Key::step) } else { None };
        if let Some(step) = step {
            // Where marks fall, Left and Right go to where one would land, and Up and Down read a column.
            let next =
                game.step(cursor, step).map(|cell| if step.0 == 0 { cell } else { view.position.move_for(cell) });
            cursor = next.filter(|_| has_focus).unwrap_or(cursor);
            self.aimed = None;
        }
        let was_sent = step.is_some() || sent.or(new_hint).is_some();
        if was_sent {
            self.wanted = vec![cursor];
            c.frame.clock.request_frame();
        }
        if has_focus || was_clicked || was_sent {
            c.focus.give_to(c.id(Id::of(cursor)));
        }
        self.cursor = Some(cursor);
        cursor
    }

    fn paint(&self, c: &Canvas, picture: &Picture, view: &BoardView, attended: Option<Cell>) {
        let (position, start) = (picture.position, self.moved_at.unwrap_or(f64::NEG_INFINITY));
        let struck = if position.is_over() { c.progress(start + mark_time(position.game()), LINE_TIME) } else { 0.0 };
        let ghost = view.ring.map(|(cell, _)| cell).filter(|&cell| position.check(cell).is_ok());
        picture.grid(c);
        let falling = c.phase(start, mark_time(position.game())).filter(|_| position.game().marks_fall());
        if falling.is_none() {
            picture.last_move(c);
        }
        if let Some(cell) = self.aimed {
            picture.cross_hairs(c, cell);
        }
        picture.light(c, &view.look_at);
        if let Some((cell, tone)) = view.ring {
            picture.highlight(c, cell, tone);
        }
        for cell in position.game().cells().filter(|cell| view.right_moves.contains(cell)) {
            picture.highlight_correct(c, cell, view.values.is_some());
        }
        if let Some(cell) = view.estimated_move {
            picture.suggest(c, cell);
        }
        let invites_move = view.is_open && !view.replaces_last;
        if invites_move || view.shows_sending {
            picture.playable_regions(c);
        }
        let coming = attended.map(|cell| position.move_for(cell));
        if let Some(cell) = coming.filter(|&cell| invites_move && position.check(cell).is_ok()) {
            if !c.input.by_keyboard {
                c.set_pointer_icon(PointerIcon::Hand);
            }
            if position.game().marks_fall() {
                picture.landing(c, cell);
            } else if !c.input.by_keyboard {
                // The keyboard's cursor gets no ghost, which would look like advice.
                picture.ghost(c, cell, if self.aimed.is_some() { 0.8 } else { 0.25 });
            }
            picture.destination(c, cell);
        }
        if position.game().marks_fall() && invites_move && falling.is_none() {
            picture.hanging_disc(c, attended.or(self.cursor).unwrap_or(position.game().middle()));
        }
        if let Some(cell) = view.danger {
            picture.danger(c, cell);
        }
        // A disc that hangs over a hint stands in for its ghost.
        if let Some(cell) = ghost.filter(|_| !(position.game().marks_fall() && view.has_hand)) {
            picture.ghost(c, cell, if view.has_hand { 0.45 } else { c.palette.faded });
        }
        picture.marks(c, falling.unwrap_or_else(|| c.progress(start, MARK_TIME)), struck, view.shows_numbers());
        for line in &view.lines {
            let is_theirs = |&cell: &Cell| position.mark_at(cell) == Some(position.turn().other());
            let is_danger = view.has_hand && line.cells().iter().any(is_theirs);
            picture.guide(c, line, view.ring.filter(|_| !is_danger).map_or(Tone::Bad, |(_, tone)| tone));
        }
        if let Some(values) = view.values {
            picture.values(c, values, ghost);
        }
        picture.strikes(c, view.strike, struck);
        if view.shows_numbers() {
            picture.numbers(c);
        }
        let marked = [view.ring.map(|(cell, _)| cell), view.estimated_move];
        let is_marked = |cell: &Cell| marked.contains(&Some(*cell)) || view.right_moves.contains(cell);
        for &cell in view.named.iter().filter(|cell| !is_marked(cell)) {
            picture.point_at(c, cell, view.values.is_some());
        }
        if view.shows_sending {
            picture.sending(c);
        }
        if let Some(cell) = attended.filter(|_| c.input.by_keyboard || self.aimed.is_some()) {
            picture.cursor(c, cell);
        }
        match view.ring {
            // The hand would cover the cell's value.
            Some(_) if view.has_hand && view.values.is_some() => {}
            Some((cell, _)) if view.has_hand => picture.hand(c, cell, self.hinted_at),
            Some((cell, tone)) => picture.judge(c, cell, tone),
            None => {}
        }
    }

    /// The words that a small cell has no room for.
    fn explain(&self, c: &Canvas, picture: &Picture, view: &BoardView, cell: Cell) {
        let hidden_values = view.values.filter(|_| !picture.has_room_for_values(c));
        let value = hidden_values.and_then(|values| move_value(values.of(cell)));
        let prompt = self.aimed.filter(|_| view.is_open).map(|_| t!(tap_again));
        if value.is_some() || prompt.is_some() {
            let parts: Vec<String> = [Some(cell.to_string()), value, prompt].into_iter().flatten().collect();
            picture.bubble(c, cell, &parts.join(" · "));
        }
    }
}

/// In Ultimate the cursor goes to a small board that is open, the centre's if it may.
fn first_open_cell(position: &Position) -> Option<Cell> {
    let middle = position.game().middle();
    let region = position.playable_regions().into_iter().min_by_key(|region| region.centre().distance(middle))?;
    [region.centre()].into_iter().chain(region.cells()).find(|&cell| position.check(cell).is_ok())
}
