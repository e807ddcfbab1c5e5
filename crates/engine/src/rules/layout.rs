/// How a game's cells are arranged: all that drawing an empty board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub width: u8,
    pub height: u8,
    /// In cells, if the board is divided into small ones.
    pub small_board_side: Option<u8>,
    pub marks_fall: bool,
}

impl Layout {
    /// How many dividers lie before this column, or below this row.
    pub fn dividers_before(self, index: u8) -> u8 {
        self.small_board_side.map_or(0, |side| index / side)
    }

    /// Whether a divider lies just before this column, or just below this row.
    pub fn is_divided_at(self, index: u8) -> bool {
        self.dividers_before(index) > self.dividers_before(index.saturating_sub(1))
    }
}
