//! A board drawn in text, row by row from the top: `XO.|.X.|..O`, a ruled grid, a table or a list of cells.

use super::{DIGITS, ImportError, Imported, Remark, any_of, arrange};
use crate::record::MAX_LENGTH;
use crate::rules::{Cell, Game, Mark};

/// Tried in this order, to part rows or cells.
const SEPARATORS: [char; 5] = ['/', '|', ';', ',', '\t'];
const XS: [&str; 5] = ["x", "×", "✕", "✖", "❌"];
const OS: [&str; 5] = ["o", "○", "◯", "⭕", "🔵"];
const BLANKS: [&str; 14] = ["", ".", "-", "*", "·", "?", "#", "+", "b", "□", "⬜", "⬛", "null", "none"];
/// How programs print a board, and what each way comes to. The order matters.
const RESPELLINGS: [(&str, &str); 12] = [
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\u{a0}", " "),
    // Cyrillic letters that look the same.
    ("\u{445}", "x"),
    ("\u{43e}", "o"),
    ("│", "|"),
    ("┃", "|"),
    ("║", "|"),
    ("' '", "."),
    ("],", "\n"),
    ("] [", "|"),
    ("][", "|"),
];
/// Brackets and quotes, and the sign that asks for an emoji's coloured form.
const IGNORED: [char; 8] = ['[', ']', '"', '\'', '`', '“', '”', '\u{fe0f}'];

/// None if the text is not meant as a diagram.
pub fn read(text: &str) -> Option<Result<Imported, ImportError>> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let (name, rest) = text.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let named = name.trim_end_matches(any_of(":,")).parse::<Game>().ok();
    let (text, turn) = without_turn(if named.is_some() { rest } else { text });
    let text = RESPELLINGS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)).replace(IGNORED, "");
    let games = named.map_or(vec![Game::CLASSIC, Game::GOMOKU], |game| vec![game]);
    let Some((game, marks)) = games.into_iter().find_map(|game| Some((game, marks(&text, game)?))) else {
        let has_only_marks = text.chars().filter(|c| c.is_alphanumeric()).all(any_of("xo0"));
        let error = if named.is_some_and(|game| game.grid().is_none()) {
            ImportError::DiagramOfGame
        } else {
            ImportError::DiagramShape
        };
        return (has_only_marks && text.contains(any_of("xo"))).then_some(Err(error));
    };
    // A run of numbers is a list of moves, and not a board of numbered blanks.
    if marks.is_empty() && text.contains(any_of(DIGITS)) && text.trim().lines().count() == 1 {
        return None;
    }
    Some(arranged(game, &marks, turn))
}

/// Only on a plain board can the marks have been played in any order.
fn arranged(game: Game, marks: &[(Cell, Mark)], turn: Option<Mark>) -> Result<Imported, ImportError> {
    game.grid().ok_or(ImportError::DiagramOfGame)?;
    let record = arrange::position(game, marks, turn.unwrap_or(Mark::X))?;
    if turn.is_some_and(|turn| turn != record.turn()) {
        return Err(ImportError::Unreachable);
    }
    Ok(Imported::of(record).remark_if(marks.len() > 2, Remark::OrderMadeUp))
}

/// The board, and whose turn the words after it say that it is.
fn without_turn(text: &str) -> (&str, Option<Mark>) {
    let rest = text.trim_end().trim_end_matches('.');
    let before = [" to move", " to play", "'s turn", "’s turn"].into_iter().find_map(|words| rest.strip_suffix(words));
    let stated = |(sign, mark)| {
        let board = before?.strip_suffix(sign)?;
        Some((board.strip_suffix(any_of(" \r\n"))?.trim_end_matches(','), Some(mark)))
    };
    [('x', Mark::X), ('o', Mark::O)].into_iter().find_map(stated).unwrap_or((text, None))
}

/// None unless the text has just this game's cells.
fn marks(text: &str, game: Game) -> Option<Vec<(Cell, Mark)>> {
    let (width, height) = (usize::from(game.width()), usize::from(game.height()));
    let of_rows = |rows: Vec<&str>| {
        let rows = Some(rows).filter(|rows| rows.len() == height)?;
        let mut marks = Vec::new();
        for (index, row) in rows.into_iter().enumerate() {
            marks.extend(splits(row, width).into_iter().find_map(|cells| marks_in(&cells, index * width, game))?);
        }
        Some(marks)
    };
    let lines = without_coordinates(text);
    let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    let unruled = filled.iter().copied().filter(|line| !is_rule(line)).collect();
    let on_one_line = || {
        let [line] = filled[..] else { return None };
        let in_rows = splits(line, height).into_iter().find_map(of_rows);
        in_rows.or_else(|| splits(line, width * height).iter().find_map(|cells| marks_in(cells, 0, game)))
    };
    // `---` is a row of blanks or a rule between rows, and a line of spaces is a row or nothing. The count tells which.
    [lines, filled.clone(), unruled].into_iter().find_map(of_rows).or_else(on_one_line)
}

/// The lines, without a line of column letters and the row numbers that go with one.
fn without_coordinates(text: &str) -> Vec<&str> {
    let is_letters = |line: &str| line.chars().filter(|c| c.is_alphanumeric()).take(3).eq(['a', 'b', 'c']);
    let lines = text.split('\n').filter(|line| !line.is_empty());
    if !text.split('\n').any(is_letters) {
        return lines.collect();
    }
    let is_number = |c: char| c.is_ascii_digit();
    lines.filter(|line| !is_letters(line)).map(|line| line.trim().trim_matches(is_number)).collect()
}

fn is_rule(line: &str) -> bool {
    let is_box_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let has_stroke = ["--", "-+", "==", "__"].iter().any(|it| line.contains(it)) || line.contains(is_box_drawing);
    let is_ruling = |c| "-+=_|: ".contains(c) || is_box_drawing(c);
    has_stroke && line.chars().all(is_ruling) && !line.contains("_|")
}

/// The ways to cut a text into so many parts.
fn splits(text: &str, count: usize) -> Vec<Vec<&str>> {
    let mut ways = Vec::new();
    for separator in SEPARATORS {
        let parts: Vec<&str> = text.split(separator).collect();
        ways.push(match parts[..] {
            [left, ref inside @ .., right]
                if inside.len() == count && left.trim().is_empty() && right.trim().is_empty() =>
            {
                inside.to_vec()
            }
            _ => parts,
        });
    }
    ways.push(text.split_whitespace().collect());
    // A space is a blank only where nothing else is.
    if !text.contains(any_of(".-_")) {
        ways.push(text.split_inclusive(|_| true).collect());
    }
    if !text.trim().contains(' ') {
        ways.push(text.trim().split_inclusive(|_| true).collect());
    }
    ways.retain(|parts| parts.len() == count);
    ways
}

/// Of cells in reading order, the first of which has `before` cells before it. None if one is not a cell.
fn marks_in(cells: &[&str], before: usize, game: Game) -> Option<Vec<(Cell, Mark)>> {
    let mut marks = Vec::new();
    for (index, text) in (before..).zip(cells) {
        let (down, across) = (index / usize::from(game.width()), index % usize::from(game.width()));
        let cell = Cell::new(across as u8, game.height() - 1 - down as u8);
        match text.trim_matches(|c: char| c.is_whitespace() || c == '_') {
            sign if XS.contains(&sign) => marks.push((cell, Mark::X)),
            sign if OS.contains(&sign) => marks.push((cell, Mark::O)),
            // Games in a terminal show each free cell's number.
            sign if BLANKS.contains(&sign) || sign.parse() == Ok(index + 1) => {}
            _ => return None,
        }
    }
    Some(marks)
}
