//! Small pieces of plain English.

use crate::engine::{Finding, Value};
use crate::rules::{Cell, Game, Line};

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "three", or digits for a number that is not small.
pub fn number_word(number: usize) -> String {
    let small = ["zero", "one", "two", "three", "four", "five", "six"].get(number);
    small.map_or_else(|| number.to_string(), |word| word.to_string())
}

/// "a1, b2 or c3". A long list is cut short.
pub fn list(cells: &[Cell], joiner: &str) -> String {
    const MOST: usize = 4;
    let mut names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    if names.len() > MOST {
        names.truncate(MOST - 1);
        names.push(count(cells.len() - names.len(), "other"));
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joiner} {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

/// " in 3 moves", counting the player's own, or nothing if that is not known.
pub fn in_moves(finding: Finding) -> String {
    finding.own_moves().map_or(String::new(), |moves| format!(" in {}", count(moves.into(), "move")))
}

/// "two threats at once, at a1 and b3", where `manner` is " at once".
pub fn threats_at(cells: &[Cell], manner: &str) -> String {
    format!("{} threats{manner}, at {}", number_word(cells.len()), list(cells, "and"))
}

/// "top row", "diagonal". Only three lines side by side have names of their own.
pub fn line_name(game: Game, line: &Line) -> &'static str {
    let (from, to) = line.ends();
    if from.row == to.row {
        let names = ["bottom row", "middle row", "top row"];
        if game.height() == 3 { names[usize::from(from.row)] } else { "row" }
    } else if from.col == to.col {
        let names = ["left column", "middle column", "right column"];
        if game.width() == 3 { names[usize::from(from.col)] } else { "column" }
    } else {
        "diagonal"
    }
}

/// What a move leads to, if that is proven: "Wins in 2", "Tie", "Loses".
pub fn verdict_words(finding: Finding) -> Option<String> {
    Some(match (finding.value()?, finding.own_moves()) {
        (Value::Win, Some(moves)) => format!("Wins in {moves}"),
        (Value::Win, None) => "Wins".into(),
        (Value::Tie, _) => "Tie".into(),
        (Value::Loss, _) => "Loses".into(),
    })
}

/// The cells that a sentence names, so that the board can point at them.
pub fn cells_named(text: &str, game: Game) -> Vec<Cell> {
    text.split(|c: char| !c.is_alphanumeric()).filter_map(Cell::parse).filter(|&cell| game.contains(cell)).collect()
}
