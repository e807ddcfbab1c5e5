use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Cell, Layout, RuleSet, four, ultimate, vanishing};

/// What a line does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LineRule {
    Wins,
    /// Misère.
    Loses,
    /// It wins, unless it is longer than k.
    Exact,
}

impl LineRule {
    pub const ALL: [Self; 3] = [Self::Wins, Self::Loses, Self::Exact];

    /// What follows the game's name in a record.
    fn suffix(self) -> &'static str {
        match self {
            Self::Wins => "",
            Self::Loses => "-misere",
            Self::Exact => "-exact",
        }
    }
}

/// A grid game that is within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    k: u8,
    rule: LineRule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameError {
    Width,
    Height,
    Length,
    /// Holds the longer side.
    LineDoesNotFit(u8),
    /// Holds the name that was probably meant.
    NoLength(String),
    /// A suffix on a game that takes none, or after another suffix.
    BadSuffix,
    Unknown,
}

impl Shape {
    pub const SIDES: RangeInclusive<u8> = 3..=20;
    pub const LENGTHS: RangeInclusive<u8> = 3..=6;
    pub const CLASSIC: Self = Self::square(3, 3, LineRule::Wins);
    pub const GOMOKU: Self = Self::square(15, 5, LineRule::Wins);
    /// The cells and lines of Four in a row. It says nothing of falling: `Game::Four` adds that.
    pub const FOUR: Self = Self { width: 7, height: 6, k: 4, rule: LineRule::Wins };

    const fn square(side: u8, k: u8, rule: LineRule) -> Self {
        Self { width: side, height: side, k, rule }
    }

    pub fn new(width: u8, height: u8, k: u8, rule: LineRule) -> Result<Self, GameError> {
        if !Self::SIDES.contains(&width) {
            Err(GameError::Width)
        } else if !Self::SIDES.contains(&height) {
            Err(GameError::Height)
        } else if !Self::LENGTHS.contains(&k) {
            Err(GameError::Length)
        } else if k > width.max(height) {
            Err(GameError::LineDoesNotFit(width.max(height)))
        } else {
            Ok(Self { width, height, k, rule })
        }
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    /// How many marks in a row end the round.
    pub fn k(self) -> u8 {
        self.k
    }

    pub fn rule(self) -> LineRule {
        self.rule
    }

    pub const fn with_rule(self, rule: LineRule) -> Self {
        Self { rule, ..self }
    }
}

/// Match on it without a wildcard, so that a new game cannot be taken for an old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    Grid(Shape),
    Four,
    Ultimate,
    Vanishing,
}

impl Game {
    pub const CLASSIC: Self = Self::Grid(Shape::CLASSIC);
    pub const MISERE: Self = Self::Grid(Shape::square(3, 3, LineRule::Loses));
    pub const FOUR_BY_FOUR: Self = Self::Grid(Shape::square(4, 4, LineRule::Wins));
    pub const FIVE_BY_FIVE: Self = Self::Grid(Shape::square(5, 4, LineRule::Wins));
    pub const GOMOKU: Self = Self::Grid(Shape::GOMOKU);
    pub const GOMOKU_EXACT: Self = Self::Grid(Shape::GOMOKU.with_rule(LineRule::Exact));
    /// The games of the picker, the best first.
    pub const NAMED: [Self; 7] =
        [Self::CLASSIC, Self::Four, Self::Vanishing, Self::Ultimate, Self::GOMOKU, Self::MISERE, Self::FIVE_BY_FIVE];

    pub(super) fn rules(&self) -> &dyn RuleSet {
        match self {
            Self::Grid(shape) => shape,
            Self::Four => &four::Four,
            Self::Ultimate => &ultimate::Ultimate,
            Self::Vanishing => &vanishing::Vanishing,
        }
    }

    pub fn layout(self) -> Layout {
        match self {
            Self::Grid(Shape { width, height, .. }) => {
                Layout { width, height, small_board_side: None, marks_fall: false }
            }
            Self::Four => Layout { marks_fall: true, ..Self::Grid(Shape::FOUR).layout() },
            Self::Ultimate => ultimate::LAYOUT,
            Self::Vanishing => Self::CLASSIC.layout(),
        }
    }

    pub fn width(self) -> u8 {
        self.layout().width
    }

    pub fn height(self) -> u8 {
        self.layout().height
    }

    pub fn marks_fall(self) -> bool {
        self.layout().marks_fall
    }

    pub fn grid(self) -> Option<Shape> {
        match self {
            Self::Grid(shape) => Some(shape),
            Self::Four | Self::Ultimate | Self::Vanishing => None,
        }
    }

    /// Whether making a line loses.
    pub fn is_misere(self) -> bool {
        self.grid().is_some_and(|shape| shape.rule == LineRule::Loses)
    }

    /// The grid, if any empty cell can be played, marks stay and a line wins.
    pub fn plain_grid(self) -> Option<Shape> {
        self.grid().filter(|shape| match shape.rule {
            LineRule::Wins | LineRule::Exact => true,
            LineRule::Loses => false,
        })
    }

    /// Whether a line wins and marks stay, so that two threats at once are a win.
    pub fn has_forks(self) -> bool {
        self.plain_grid().is_some() || self.marks_fall()
    }

    /// A game of the picker that can be played by the exact rule too: without it, and with it.
    pub fn exact_pair(self) -> Option<[Self; 2]> {
        Some([Self::GOMOKU, Self::GOMOKU_EXACT]).filter(|pair| pair.contains(&self))
    }

    /// The game of the picker that this is, or is a form of. None for a custom game.
    pub fn named(self) -> Option<Self> {
        Some(self.exact_pair().map_or(self, |[plain, _]| plain)).filter(|game| Self::NAMED.contains(game))
    }

    /// How long a round can last.
    pub fn most_moves(self) -> usize {
        self.rules().move_limit().unwrap_or(self.cell_count())
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    pub fn middle(self) -> Cell {
        Cell::new(self.width() / 2, self.height() / 2)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.col < self.width() && cell.row < self.height()
    }

    /// Every cell, in the order a1, b1, and so on.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height()).flat_map(move |row| (0..self.width()).map(move |col| Cell::new(col, row)))
    }

    /// A cell's place in [`Self::cells`].
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width()) + usize::from(cell.col)
    }

    /// The cell so many columns and rows away, if it is on the board.
    pub fn step(self, from: Cell, (across, up): (i8, i8)) -> Option<Cell> {
        let cell = Cell::new(from.col.checked_add_signed(across)?, from.row.checked_add_signed(up)?);
        self.contains(cell).then_some(cell)
    }

    /// Where marks fall, the cell that can be played once this one is taken.
    pub fn above(self, cell: Cell) -> Option<Cell> {
        self.step(cell, (0, 1)).filter(|_| self.marks_fall())
    }

    /// On a 3×3 board, the cell in the same place as a digit on a phone's keypad.
    pub fn keypad_cell(self, digit: u8) -> Option<Cell> {
        Cell::from_digit(digit).filter(|_| self.cell_count() == 9)
    }
}

/// The name that records use.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(shape) => shape.fmt(f),
            Self::Four => f.write_str("four"),
            Self::Ultimate => f.write_str("ultimate"),
            Self::Vanishing => f.write_str("vanishing"),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.width, self.height, self.k) {
            (3, 3, 3) => f.write_str("classic")?,
            (15, 15, 5) => f.write_str("gomoku")?,
            (width, height, k) => write!(f, "{width}x{height}k{k}")?,
        }
        f.write_str(self.rule.suffix())
    }
}

/// Reads a lower-case record name.
impl FromStr for Game {
    type Err = GameError;

    fn from_str(name: &str) -> Result<Self, GameError> {
        let (base, rule) = without_suffix(name);
        match (base, rule) {
            ("classic" | "3x3", _) => Ok(Self::Grid(Shape::CLASSIC.with_rule(rule))),
            ("gomoku", _) => Ok(Self::Grid(Shape::GOMOKU.with_rule(rule))),
            ("misere", LineRule::Wins) => Ok(Self::MISERE),
            ("four", LineRule::Wins) => Ok(Self::Four),
            ("ultimate", LineRule::Wins) => Ok(Self::Ultimate),
            ("vanishing", LineRule::Wins) => Ok(Self::Vanishing),
            ("misere" | "four" | "ultimate" | "vanishing", _) => Err(GameError::BadSuffix),
            _ if without_suffix(base).1 != LineRule::Wins => Err(GameError::BadSuffix),
            _ => parse_shape(base, rule).map(Self::Grid),
        }
    }
}

fn without_suffix(name: &str) -> (&str, LineRule) {
    let stripped = |rule: LineRule| Some((name.strip_suffix(rule.suffix())?, rule));
    [LineRule::Loses, LineRule::Exact].into_iter().find_map(stripped).unwrap_or((name, LineRule::Wins))
}

fn parse_shape(name: &str, rule: LineRule) -> Result<Shape, GameError> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        // A number too big for a byte is over every limit, and is refused as such.
        is_number.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or(GameError::Unknown)
    };
    let (width, rest) = name.split_once('x').ok_or(GameError::Unknown)?;
    let width: u8 = number(width)?;
    if let Some((height, k)) = rest.split_once('k') {
        return Shape::new(width, number(height)?, number(k)?, rule);
    }
    let height = number(rest)?;
    let likely = Shape::new(width, height, width.min(height).clamp(3, 5), rule)?;
    Err(GameError::NoLength(format!("{width}x{height}k{}{}", likely.k, rule.suffix())))
}
