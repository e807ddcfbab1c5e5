use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Cell, Layout, ultimate};

/// What a line does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LineRule {
    Wins,
    /// Misère.
    Loses,
}

impl LineRule {
    pub const ALL: [Self; 2] = [Self::Wins, Self::Loses];

    /// What follows the game's name in a record.
    fn suffix(self) -> &'static str {
        match self {
            Self::Wins => "",
            Self::Loses => "-misere",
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
    /// With the longer side.
    LineDoesNotFit(u8),
    /// With the name that was probably meant.
    NoLength(String),
    MisereUltimate,
    Unknown,
}

impl Shape {
    pub const SIDES: RangeInclusive<u8> = 3..=20;
    pub const LENGTHS: RangeInclusive<u8> = 3..=6;
    pub const GOMOKU: Self = Self::square(15, 5, LineRule::Wins);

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
}

/// Match on it without a wildcard, so that a new game cannot be taken for an old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    Grid(Shape),
    Ultimate,
}

impl Game {
    pub const CLASSIC: Self = Self::Grid(Shape::square(3, 3, LineRule::Wins));
    pub const MISERE: Self = Self::Grid(Shape::square(3, 3, LineRule::Loses));
    pub const FOUR_BY_FOUR: Self = Self::Grid(Shape::square(4, 4, LineRule::Wins));
    pub const FIVE_BY_FIVE: Self = Self::Grid(Shape::square(5, 4, LineRule::Wins));
    pub const GOMOKU: Self = Self::Grid(Shape::GOMOKU);
    /// The games that have names of their own, the best first.
    pub const NAMED: [Self; 6] =
        [Self::CLASSIC, Self::Ultimate, Self::GOMOKU, Self::MISERE, Self::FIVE_BY_FIVE, Self::FOUR_BY_FOUR];

    pub fn layout(self) -> Layout {
        match self {
            Self::Grid(shape) => Layout { width: shape.width, height: shape.height, small_board_side: None },
            Self::Ultimate => ultimate::LAYOUT,
        }
    }

    pub fn width(self) -> u8 {
        self.layout().width
    }

    pub fn height(self) -> u8 {
        self.layout().height
    }

    /// Whether making a line loses.
    pub fn is_misere(self) -> bool {
        match self {
            Self::Grid(shape) => match shape.rule {
                LineRule::Wins => false,
                LineRule::Loses => true,
            },
            Self::Ultimate => false,
        }
    }

    /// The grid, if any k marks in a row win on it. Only there do threats and forks mean what they usually do.
    pub fn plain_grid(self) -> Option<Shape> {
        match self {
            Self::Grid(shape) => match shape.rule {
                LineRule::Wins => Some(shape),
                LineRule::Loses => None,
            },
            Self::Ultimate => None,
        }
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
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

    /// The cell that a digit plays. Only 3×3 boards are played by digit.
    pub fn cell_for_digit(self, digit: u8) -> Option<Cell> {
        Cell::from_digit(digit).filter(|_| self.cell_count() == 9)
    }
}

/// The name that records use.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(shape) => shape.fmt(f),
            Self::Ultimate => f.write_str("ultimate"),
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
        let (base, rule) = match name.strip_suffix(LineRule::Loses.suffix()) {
            Some(base) => (base, LineRule::Loses),
            None => (name, LineRule::Wins),
        };
        match (base, rule) {
            ("classic" | "3x3", _) => Ok(Self::Grid(Shape::square(3, 3, rule))),
            ("misere", LineRule::Wins) => Ok(Self::MISERE),
            ("gomoku", _) => Ok(Self::Grid(Shape { rule, ..Shape::GOMOKU })),
            ("ultimate", LineRule::Wins) => Ok(Self::Ultimate),
            ("ultimate", LineRule::Loses) => Err(GameError::MisereUltimate),
            _ => parse_shape(base, rule).map(Self::Grid),
        }
    }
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
