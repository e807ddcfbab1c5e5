//! Moves that are not written as our cells. The digits of a 3×3 board are read. The other forms are ambiguous, and refused.

use super::{DIGITS, ImportError, any_of, lines};
use crate::record::is_separator;
use crate::rules::{Cell, Game};

const COMPASS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

/// None if the words are in no such form.
pub fn read(game: Option<Game>, words: &[&str]) -> Option<Result<Vec<Cell>, ImportError>> {
    let moves = without_move_numbers(words);
    let all = |is_so: fn(&str) -> bool| !moves.is_empty() && moves.iter().all(|word| is_so(word));
    let is_ultimate = game == Some(Game::Ultimate);
    if all(is_compass_pair) || is_ultimate && all(is_cell_pair) {
        return Some(Err(ImportError::BoardThenCell));
    }
    if !all(is_numbers) {
        return None;
    }
    if is_ultimate || game.is_none() && moves.len() > 1 && all(is_digit_pair) {
        return Some(Err(ImportError::DigitPairs));
    }
    let game = game.unwrap_or(Game::CLASSIC);
    let digits = moves.iter().flat_map(|word| word.trim_end_matches('.').bytes()).filter(|&byte| byte != b'-');
    let cells: Option<Vec<Cell>> = digits.map(|byte| game.keypad_cell(byte.checked_sub(b'0')?)).collect();
    Some(cells.ok_or(ImportError::Numbers))
}

/// Numbers that are set out in twos, as in `2,1 3,4`, may be columns and rows.
pub fn are_in_twos(text: &str) -> bool {
    let is_two = |group: &&str| {
        let words = || group.split(is_separator).filter(|word| !word.is_empty());
        words().count() == 2 && words().all(|word| word.chars().all(any_of(DIGITS)))
    };
    [" \t;\r\n", ",;\r\n", ";\r\n"].into_iter().any(|signs| text.split(any_of(signs)).filter(is_two).count() > 1)
}

/// Yixin's `.sav` has the board's two sides and the count of moves on a line each, and then a line for each move.
pub fn is_yixin_save(text: &str) -> bool {
    let lines: Vec<&str> = lines(text).collect();
    let [height, width, count, ref moves @ ..] = lines[..] else { return false };
    let is_point = |line: &&str| line.split_whitespace().map(|word| word.parse::<u8>().is_ok()).eq([true; 2]);
    height == width && width.parse::<u8>().is_ok() && count.parse() == Ok(moves.len()) && moves.iter().all(is_point)
}

/// Only `1.`, `2.` and so on in their order are move numbers, so that the full stop of `5 1 9.` loses no move.
pub fn without_move_numbers<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let (mut moves, mut number) = (Vec::new(), 1);
    for word in words {
        let after = word.strip_prefix(&number.to_string()).and_then(|rest| rest.strip_prefix(any_of(".)")));
        let after = after.filter(|_| number > 1 || moves.is_empty());
        number += usize::from(after.is_some());
        moves.extend(Some(after.unwrap_or(word)).filter(|word| !word.is_empty()));
    }
    moves
}

fn is_numbers(word: &str) -> bool {
    word.contains(any_of(DIGITS)) && word.chars().all(|c| c.is_ascii_digit() || "-./:()".contains(c))
}

fn is_digit_pair(word: &str) -> bool {
    word.bytes().filter(u8::is_ascii_digit).count() == 2
}

/// Such as `b2a1` or `b2/a1`.
fn is_cell_pair(word: &str) -> bool {
    let signs: Vec<u8> = word.bytes().filter(u8::is_ascii_alphanumeric).collect();
    matches!(signs[..], [b'a'..=b'c', b'1'..=b'3', b'a'..=b'c', b'1'..=b'3'])
}

/// Such as `c/nw`.
fn is_compass_pair(word: &str) -> bool {
    word.split_once(any_of("/-:")).is_some_and(|(board, cell)| COMPASS.contains(&board) && COMPASS.contains(&cell))
}
