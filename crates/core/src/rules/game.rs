use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Cell;

/// A grid game that is within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    k: u8,
    misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error("the width must be from 3 to 20")]
    Width,
    #[error("the height must be from 3 to 20")]
    Height,
    #[error("the line must be from 3 to 6 marks long")]
    Length,
    #[error("the line must be at most as long as the longer side, {0}")]
    LineDoesNotFit(u8),
    #[error("say how many in a row win, as in {0}")]
    NoLength(String),
    #[error("ultimate has no misère form")]
    MisereUltimate,
    #[error("the games are classic, gomoku, ultimate and WxHkK, such as 4x4k4")]
    Unknown,
}

impl Shape {
    pub const SIDES: RangeInclusive<u8> = 3..=20;
    pub const LENGTHS: RangeInclusive<u8> = 3..=6;

    pub fn new(width: u8, height: u8, k: u8, misere: bool) -> Result<Self, GameError> {
        if !Self::SIDES.contains(&width) {
            Err(GameError::Width)
        } else if !Self::SIDES.contains(&height) {
            Err(GameError::Height)
        } else if !Self::LENGTHS.contains(&k) {
            Err(GameError::Length)
        } else if k > width.max(height) {
            Err(GameError::LineDoesNotFit(width.max(height)))
        } else {
            Ok(Self { width, height, k, misere })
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

    /// Whether making a line loses.
    pub fn misere(self) -> bool {
        self.misere
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    Grid(Shape),
    Ultimate,
}

impl Game {
    pub const CLASSIC: Self = Self::square(3, 3, false);
    pub const MISERE: Self = Self::square(3, 3, true);
    pub const FOUR_BY_FOUR: Self = Self::square(4, 4, false);
    pub const FIVE_BY_FIVE: Self = Self::square(5, 4, false);
    pub const GOMOKU: Self = Self::square(15, 5, false);

    const fn square(side: u8, k: u8, misere: bool) -> Self {
        Self::Grid(Shape { width: side, height: side, k, misere })
    }

    pub fn width(self) -> u8 {
        match self {
            Self::Grid(shape) => shape.width,
            Self::Ultimate => 9,
        }
    }

    pub fn height(self) -> u8 {
        match self {
            Self::Grid(shape) => shape.height,
            Self::Ultimate => 9,
        }
    }

    pub fn is_misere(self) -> bool {
        matches!(self, Self::Grid(shape) if shape.misere)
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
        let Self::Grid(shape) = *self else {
            return f.write_str("ultimate");
        };
        match (shape.width, shape.height, shape.k) {
            (3, 3, 3) => f.write_str("classic")?,
            (15, 15, 5) => f.write_str("gomoku")?,
            (width, height, k) => write!(f, "{width}x{height}k{k}")?,
        }
        f.write_str(if shape.misere { "-misere" } else { "" })
    }
}

/// Reads a lower-case record name.
impl FromStr for Game {
    type Err = GameError;

    fn from_str(name: &str) -> Result<Self, GameError> {
        let (base, misere) = match name.strip_suffix("-misere") {
            Some(base) => (base, true),
            None => (name, false),
        };
        match base {
            "classic" | "3x3" => Ok(Self::square(3, 3, misere)),
            "misere" if !misere => Ok(Self::MISERE),
            "gomoku" => Ok(Self::square(15, 5, misere)),
            "ultimate" if misere => Err(GameError::MisereUltimate),
            "ultimate" => Ok(Self::Ultimate),
            _ => parse_shape(base, misere).map(Self::Grid),
        }
    }
}

fn parse_shape(name: &str, misere: bool) -> Result<Shape, GameError> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        // A number too big for a byte is over every limit, and is refused as such.
        is_number.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or(GameError::Unknown)
    };
    let (width, rest) = name.split_once('x').ok_or(GameError::Unknown)?;
    let width: u8 = number(width)?;
    if let Some((height, k)) = rest.split_once('k') {
        return Shape::new(width, number(height)?, number(k)?, misere);
    }
    let height = number(rest)?;
    let likely = Shape::new(width, height, width.min(height).clamp(3, 5), misere)?;
    let suffix = if misere { "-misere" } else { "" };
    Err(GameError::NoLength(format!("{width}x{height}k{}{suffix}", likely.k)))
}
