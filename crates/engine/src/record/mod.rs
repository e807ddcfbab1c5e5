//! A game as one line of text: `[GAME] [o-first] [MOVE...]`.

mod columns;
mod link;

use std::fmt;
use std::str::FromStr;

pub use link::{Sent, forfeit_word};

use crate::rules::{Cell, Game, GameError, Illegal, Mark, Position};

/// The longest record, in bytes.
pub const MAX_LENGTH: usize = 16 * 1024;

pub const O_FIRST: &str = "o-first";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    TooLong,
    Game { name: String, cause: GameError },
    NotAMove { number: usize, text: String },
    NotAColumn { number: usize, text: String },
    Misplaced { number: usize, text: String },
    Illegal { number: usize, cell: Cell, cause: Illegal },
}

/// In JSON, each of these is the text that a record would use.
macro_rules! serde_as_text {
    ($($kind:ty),*) => {$(
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(|error| serde::de::Error::custom(format_args!("{error:?}")))
            }
        }
    )*};
}

serde_as_text!(Cell, Game, Position);

/// The record in its standard form.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.game())?;
        if self.first() == Mark::O {
            write!(f, " {O_FIRST}")?;
        }
        self.moves().iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// Reads a record as people type it.
impl FromStr for Position {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let Written { game, first, moves } = text.parse()?;
        let mut position = Self::new(game.unwrap_or(Game::CLASSIC), first);
        for (number, cell) in (1..).zip(moves) {
            position.play(cell).map_err(|cause| RecordError::Illegal { number, cell, cause })?;
        }
        Ok(position)
    }
}

/// What a record says, before any rule is applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub game: Option<Game>,
    pub first: Mark,
    pub moves: Vec<Cell>,
}

impl FromStr for Written {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_LENGTH {
            return Err(RecordError::TooLong);
        }
        let text = normalise(text);
        let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
        let game = match words.next_if(|word| names_a_game(word)) {
            Some(name) => Some(name.parse().map_err(|cause| RecordError::Game { name: printable(name), cause })?),
            None => None,
        };
        let first = words.next_if_eq(&O_FIRST).map_or(Mark::X, |_| Mark::O);
        if game.is_some_and(Game::marks_fall) {
            return Ok(Self { game, first, moves: columns::read(words)? });
        }
        let mut moves = Vec::new();
        words.try_for_each(|word| read_word(&mut moves, word))?;
        Ok(Self { game, first, moves })
    }
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Folds the ways of typing one thing into one: case, quotes, `×` and `è`.
pub fn normalise(text: &str) -> String {
    const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '„'];
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = text.trim_matches(is_padding);
    let unquoted = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    let text = unquoted.unwrap_or(text).trim_matches(is_padding).to_lowercase();
    text.replace('×', "x").replace('è', "e").replace("e\u{300}", "e")
}

/// Whether a first word is meant as a game: `WxH…`, or a word of several letters.
fn names_a_game(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() < word.len() {
        return after_digits.starts_with('x');
    }
    word.chars().take_while(|c| c.is_alphabetic()).count() > 2
}

/// Adds the moves of a word that holds moves and move numbers, such as `1.b2a1`.
fn read_word(moves: &mut Vec<Cell>, word: &str) -> Result<(), RecordError> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        if let (1.., Some(after)) = (digits(rest), rest[digits(rest)..].strip_prefix('.')) {
            rest = after;
            continue;
        }
        let number = moves.len() + 1;
        let (name, after) = rest.split_at(first.len_utf8() + digits(&rest[first.len_utf8()..]));
        let Some(cell) = Cell::parse(name) else {
            let text = printable(rest);
            return Err(if rest == O_FIRST || rest.parse::<Game>().is_ok() {
                RecordError::Misplaced { number, text }
            } else {
                RecordError::NotAMove { number, text }
            });
        };
        moves.push(cell);
        rest = after;
    }
    Ok(())
}

/// Input made safe to quote in a message: short, and with nothing that a terminal obeys.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for c in text.chars().take(LONGEST) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}
