//! What can be typed at the prompt.

use textwrap::core::display_width;
use tictactoe_core::engine::Skill;
use tictactoe_core::record::{is_separator, normalise, printable};
use tictactoe_core::rules::{Cell, Game, Mark, Position};
use tictactoe_core::session::Session;
use tictactoe_text::{errors, t};

use crate::cli::{output, values};

pub enum Entry {
    Move(Cell),
    Undo,
    Hint,
    Review,
    Level(Skill),
    WhichLevel,
    /// By this mark, or else by the side to move.
    Forfeit(Option<Mark>),
    New,
    Help,
    Quit,
}

impl Entry {
    /// The error says what to type instead.
    pub fn parse(line: &str, position: &Position, is_over: bool) -> Result<Self, String> {
        let text = normalise(line);
        let advice = || if is_over { t!(play_how_when_over) } else { how_to_move(position) };
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Err(advice()),
            ["undo"] => Self::Undo,
            ["hint"] => Self::Hint,
            ["review"] => Self::Review,
            ["level"] => Self::WhichLevel,
            ["level", ref name @ ..] => {
                Self::Level(values::Skills::ANY.read(&name.join(" ")).ok_or_else(|| t!(play_levels))?)
            }
            ["forfeit"] => Self::Forfeit(None),
            ["forfeit", "x"] => Self::Forfeit(Some(Mark::X)),
            ["forfeit", "o"] => Self::Forfeit(Some(Mark::O)),
            ["new"] => Self::New,
            ["help" | "?"] => Self::Help,
            ["quit" | "exit" | "q"] => Self::Quit,
            _ => {
                // In Ultimate a lone digit is more likely to be half of a cell's name.
                let digit = text.parse().ok().filter(|_| !position.has_regions());
                let cell = cell(&text).or_else(|| column(&text, position)).or_else(|| position.cell_for_digit(digit?));
                let advice = || errors::cyrillic_letter(&text).unwrap_or_else(advice);
                Self::Move(cell.ok_or_else(|| t!(play_not_a_move, text = printable(&text), advice = advice()))?)
            }
        })
    }
}

/// A column's letter and a row's number in either order, as in `b2`, `b 2`, `b-2` or `2b`.
fn cell(text: &str) -> Option<Cell> {
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    let letter = text.strip_suffix(number).or(text.strip_prefix(number))?;
    Cell::parse(&format!("{}{number}", letter.trim_matches(|c| is_separator(c) || c == '-')))
}

/// Where marks fall, a letter alone is a move.
fn column(text: &str, position: &Position) -> Option<Cell> {
    let lowest = Cell::parse(&format!("{text}1")).filter(|&cell| cell.row == 0 && position.game().contains(cell))?;
    position.game().marks_fall().then(|| position.move_for(lowest))
}

pub fn how_to_move(position: &Position) -> String {
    let game = position.game();
    let cell = game.middle();
    match game.keypad_cell(1) {
        Some(_) => t!(play_how_with_digits, cell),
        None if game.marks_fall() => t!(play_how_with_columns),
        None => t!(play_how, cell),
    }
}

pub fn help(session: &Session) -> String {
    let (undo, forfeit) = match session.seats().computer() {
        Some(_) => (t!(help_undo_turn), t!(help_forfeit)),
        None => (t!(help_undo_move), t!(help_forfeit_friends)),
    };
    let words = [
        ("undo", undo),
        ("hint", t!(help_hint)),
        ("review", t!(help_review)),
        ("level", t!(help_level)),
        ("forfeit", forfeit),
        ("new", t!(help_new)),
        ("help", t!(help_help)),
        ("quit", t!(help_quit)),
    ];
    table(session.game(), words)
}

pub fn help_in_a_room(game: Game) -> String {
    let words = [
        ("undo", t!(help_room_undo)),
        ("yes, no", t!(help_room_answer)),
        ("review", t!(help_room_review)),
        ("forfeit", t!(help_forfeit)),
        ("new", t!(help_room_new)),
        ("help", t!(help_help)),
        ("quit", t!(help_room_quit)),
        ("invite", t!(help_room_invite)),
        ("leave", t!(help_room_leave)),
    ];
    table(game, words)
}

fn table(game: Game, words: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let digit_range = t!(help_digit_range);
    let digits = game.keypad_cell(1).map(|_| (digit_range.as_str(), t!(help_digit)));
    let words = words.into_iter().map(|(entry, effect)| -> (&str, String) { (entry, effect) });
    let moves = if game.marks_fall() { ("d, 4", t!(help_column)) } else { ("a1", t!(help_cell)) };
    let rows = [moves].into_iter().chain(digits).chain(words);
    let width = display_width(&digit_range).max(8);
    let padded = |entry| format!("  {entry}{} ", " ".repeat(width.saturating_sub(display_width(entry))));
    rows.map(|(entry, effect)| output::hanging(&padded(entry), &effect)).collect::<Vec<_>>().join("\n")
}
