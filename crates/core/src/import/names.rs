//! The games as people call them, and as the window does.

const NAMES: [(&str, &str); 19] = [
    ("tic-tac-toe", "classic"),
    ("tic tac toe", "classic"),
    ("tictactoe", "classic"),
    ("noughts and crosses", "classic"),
    ("four in a row", "four"),
    ("four-in-a-row", "four"),
    ("4 in a row", "four"),
    ("connect four", "four"),
    ("connect-four", "four"),
    ("connect 4", "four"),
    ("connect4", "four"),
    ("five in a row", "gomoku"),
    ("five-in-a-row", "gomoku"),
    ("exactly five", "gomoku-exact"),
    ("gomoku exact", "gomoku-exact"),
    ("ultimate tic-tac-toe", "ultimate"),
    ("ultimate tic tac toe", "ultimate"),
    ("vanishing tic-tac-toe", "vanishing"),
    ("vanishing tic tac toe", "vanishing"),
];

/// The text, with a name at its start put as a record has it.
pub fn with_standard_name(text: &str) -> String {
    let spaced = text.replace(['\u{a0}', '\u{202f}'], " ");
    let respell = |&(spoken, written): &(&str, &str)| {
        let rest = spaced.trim_start().strip_prefix(spoken).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
        Some(format!("{written}{rest}"))
    };
    NAMES.iter().find_map(respell).unwrap_or_else(|| text.into())
}
