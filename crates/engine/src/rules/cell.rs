use std::fmt;
use std::str::FromStr;

/// A place on a board, counted from the bottom left. Cells sort as a1, b1, …, a2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub const fn new(col: u8, row: u8) -> Self {
        Self { row, col }
    }

    /// Reads a lower-case name such as `b2`. The cell may lie off any board.
    pub fn parse(name: &str) -> Option<Self> {
        let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
        let number = name.get(1..)?;
        if !number.starts_with(|digit| ('1'..='9').contains(&digit)) {
            return None;
        }
        Some(Self::new(letter - b'a', number.parse::<u8>().ok()? - 1))
    }

    /// The cell that a digit from 1 to 9 means on a 3×3 board, in reading order.
    pub fn from_digit(digit: u8) -> Option<Self> {
        let index = digit.checked_sub(1).filter(|&index| index < 9)?;
        Some(Self::new(index % 3, 2 - index / 3))
    }

    pub fn letter(self) -> char {
        char::from(b'a'.saturating_add(self.col))
    }

    /// How many king's steps apart two cells are.
    pub fn distance(self, other: Self) -> u8 {
        let across = self.col.abs_diff(other.col);
        across.max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), u16::from(self.row) + 1)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotACell;

impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::parse(name).ok_or(NotACell)
    }
}
