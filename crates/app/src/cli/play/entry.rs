//! What can be typed at the prompt.

use tictactoe_core::record::{normalise, printable};
use tictactoe_core::rules::{Cell, Game, Mark};
use tictactoe_core::session::Session;

pub enum Entry {
    Move(Cell),
    Undo,
    Hint,
    /// By this mark, or else by the side to move.
    Forfeit(Option<Mark>),
    New,
    Help,
    Quit,
}

impl Entry {
    /// The error says what to type instead.
    pub fn parse(line: &str, game: Game) -> Result<Self, String> {
        let text = normalise(line);
        let advice = || format!("{}, or help.", how_to_move(game));
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Err(advice()),
            ["undo"] => Self::Undo,
            ["hint"] => Self::Hint,
            ["forfeit"] => Self::Forfeit(None),
            ["forfeit", "x"] => Self::Forfeit(Some(Mark::X)),
            ["forfeit", "o"] => Self::Forfeit(Some(Mark::O)),
            ["new"] => Self::New,
            ["help" | "?"] => Self::Help,
            ["quit" | "exit" | "q"] => Self::Quit,
            _ => {
                let cell = Cell::parse(&text).or_else(|| game.cell_for_digit(text.parse().ok()?));
                Self::Move(cell.ok_or_else(|| format!("\"{}\" is not a move. {}", printable(&text), advice()))?)
            }
        })
    }
}

pub fn how_to_move(game: Game) -> String {
    let centre = Cell::new(game.width() / 2, game.height() / 2);
    let digits = if game.cell_for_digit(1).is_some() { " or a digit from 1 to 9" } else { "" };
    format!("Type a cell such as {centre}{digits}")
}

pub fn help(session: &Session) -> String {
    let (undo, forfeit) = match session.computer() {
        Some(_) => ("go back to your previous turn", "give up this round"),
        None => ("take back one move", "give up this round; forfeit x or forfeit o says who does"),
    };
    let digits = session.game().cell_for_digit(1).map(|_| ("1 to 9", "play a cell, counting from the top left"));
    let words = [
        ("undo", undo),
        ("hint", "suggest a move, and say why"),
        ("forfeit", forfeit),
        ("new", "start the next round, or this one again if it is not over"),
        ("help", "show this list"),
        ("quit", "leave"),
    ];
    let rows = [("a1", "play a cell, by column letter and row number")].into_iter().chain(digits).chain(words);
    rows.map(|(entry, effect)| format!("  {entry:<8} {effect}")).collect::<Vec<_>>().join("\n")
}
