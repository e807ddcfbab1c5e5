//! What a screen wants shown on the board, and what each cell is called.

use std::borrow::Cow;

use tictactoe_core::engine::Analysis;
use tictactoe_core::rules::{Cell, Illegal, Line, Mark, Outcome, Position};
use tictactoe_text::coach::move_value;
use tictactoe_text::t;

use crate::kit::Tone;

pub struct BoardView<'a> {
    pub position: Cow<'a, Position>,
    /// Whether a person may move now.
    pub is_open: bool,
    /// Whether that move takes the place of the last one.
    pub replaces_last: bool,
    /// Whether the arrows and the focus come here even from other controls.
    pub autofocus: bool,
    /// The cell under discussion, ringed in this tone. If it is empty it shows a ghost mark.
    pub ring: Option<(Cell, Tone)>,
    /// Whether a hand points at that cell, as the one to play.
    pub has_hand: bool,
    /// The marks, or the part of the board, that the player should look at.
    pub look_at: Vec<Cell>,
    /// The moves that should have been made. They are green.
    pub right_moves: Vec<Cell>,
    /// A move that only looks better. It has a question mark, and is not green.
    pub estimated_move: Option<Cell>,
    pub lines: Vec<Line>,
    /// Where marks fall, a winning cell of the opponent's. The cell under it is marked as forbidden.
    pub danger: Option<Cell>,
    /// The cells that the words beside the board name. They are pointed at.
    pub named: Vec<Cell>,
    pub values: Option<&'a Analysis>,
    /// The tone of the line through a win.
    pub strike: Tone,
    /// Whose confetti is thrown from the winning line, and from when.
    pub confetti: Option<(Mark, f64)>,
    /// Whether to show how the last move picked the small board to play in.
    pub shows_sending: bool,
    /// Whether each mark shows its move's number, if the board is large.
    pub wants_numbers: bool,
}

impl<'a> BoardView<'a> {
    pub fn of(position: Cow<'a, Position>) -> Self {
        Self {
            position,
            is_open: false,
            replaces_last: false,
            autofocus: false,
            ring: None,
            has_hand: false,
            look_at: Vec::new(),
            right_moves: Vec::new(),
            estimated_move: None,
            lines: Vec::new(),
            danger: None,
            named: Vec::new(),
            values: None,
            strike: Tone::Text,
            confetti: None,
            shows_sending: false,
            wants_numbers: false,
        }
    }

    /// The position that a move is made in.
    pub(super) fn before_move(&self) -> Cow<'_, Position> {
        if self.replaces_last { Cow::Owned(self.position.before_last_move()) } else { Cow::Borrowed(&self.position) }
    }

    pub(super) fn shows_numbers(&self) -> bool {
        self.wants_numbers && super::geometry::is_large(self.position.game())
    }

    fn value_words(&self, cell: Cell) -> Option<String> {
        let &(_, finding) = self.values?.0.iter().find(|(other, _)| *other == cell)?;
        Some(move_value(finding).unwrap_or_else(|| t!(cell_not_proven)))
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        let position = &*self.position;
        let is_in_line = position.is_over() && position.lines().iter().any(|line| line.cells().contains(&cell));
        let is_ghost = self.ring.is_some_and(|(ringed, _)| ringed == cell) && position.mark_at(cell).is_none();
        let mut parts =
            vec![cell.to_string(), position.mark_at(cell).map_or_else(|| t!(cell_empty), |mark| mark.to_string())];
        let goes = |mark| position.vanishing_mark(mark) == Some(cell);
        let number = position.moves().iter().position(|&played| played == cell).filter(|_| self.shows_numbers());
        parts.extend(goes(position.turn()).then(|| t!(cell_vanishes_next)));
        parts.extend(goes(position.turn().other()).then(|| t!(cell_vanishes_later)));
        parts.extend(number.map(|index| t!(cell_move_number, number = index + 1)));
        parts.extend((position.last_move() == Some(cell)).then(|| t!(cell_last_move)));
        if position.game().marks_fall() && !position.is_over() {
            parts.extend(position.check(cell).is_ok().then(|| t!(cell_lands_here)));
            parts.extend((position.check(cell) == Err(Illegal::FullColumn)).then(|| t!(cell_column_full)));
        }
        parts.extend(is_in_line.then(|| t!(cell_in_line)));
        parts.extend(is_ghost.then(|| if self.has_hand { t!(cell_hint) } else { t!(cell_played_next) }));
        parts.extend(self.look_at.contains(&cell).then(|| t!(cell_look_here)));
        parts.extend(self.right_moves.contains(&cell).then(|| t!(cell_right_move)));
        parts.extend((self.estimated_move == Some(cell)).then(|| t!(cell_looks_best)));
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
