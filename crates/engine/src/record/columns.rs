//! The moves of Four in a row: all digits, as in `445`, or all letters and cells, as in `d d e1`. A mixture is refused,
//! since `d 4` may mean one cell or two moves.

use super::{RecordError, printable};
use crate::rules::{Cell, Shape};

pub fn read<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<Cell>, RecordError> {
    let mut words = words.peekable();
    let is_in_digits = words.peek().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let mut moves = Vec::new();
    for mut rest in words {
        while !rest.is_empty() {
            let refusal = || RecordError::NotAColumn { number: moves.len() + 1, text: printable(rest) };
            let (cell, length) = first_move(rest, is_in_digits, &moves).ok_or_else(refusal)?;
            moves.push(cell);
            rest = &rest[length..];
        }
    }
    Ok(moves)
}

/// The first move and its length in bytes. For a full column it gives the top cell, which the rules then refuse.
fn first_move(text: &str, is_in_digits: bool, earlier: &[Cell]) -> Option<(Cell, usize)> {
    let length = 1 + text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    if !is_in_digits && length > 1 {
        return Some((Cell::parse(&text[..length])?, length));
    }
    let first = if is_in_digits { b'1' } else { b'a' };
    let col = text.bytes().next()?.checked_sub(first).filter(|&col| col < Shape::FOUR.width())?;
    let under = earlier.iter().filter(|cell| cell.col == col).take(usize::from(Shape::FOUR.height()) - 1).count();
    Some((Cell::new(col, under as u8), 1))
}
