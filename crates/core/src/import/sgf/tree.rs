//! SGF's syntax. It keeps a count of open brackets and no tree, so that nesting costs no memory.

use crate::import::{DIGITS, ImportError, any_of};
use crate::record::printable;

/// Some programs open a bracket for every move, and a game has up to 400.
pub const MAX_DEPTH: usize = 1000;

/// A name and one of its values.
pub type Property<'a> = (&'a str, &'a str);

/// The text from where the next game begins, if one does. A file may have a letter or a heading around its games.
pub fn start(text: &str) -> Option<&str> {
    let begins_game = |rest: &&str| {
        let inside = rest[1..].trim_start();
        inside.strip_prefix(';').is_some_and(|node| starts_property(node.trim_start_matches(is_node_start)))
    };
    text.match_indices('(').map(|(index, _)| &text[index..]).find(begins_game)
}

/// The properties along the first variation of the game at the start of `text`, and the text after that game.
pub fn main_line(text: &str) -> Result<(Vec<Property<'_>>, &str), ImportError> {
    let (mut properties, mut name) = (Vec::new(), "");
    let (mut rest, mut depth, mut is_main) = (text, 0_usize, true);
    while let Some(next) = rest.chars().next() {
        let mut after = &rest[next.len_utf8()..];
        match next {
            '(' if depth == MAX_DEPTH => return Err(ImportError::TooDeep),
            '(' => depth += 1,
            ')' if depth <= 1 => return Ok((properties, after)),
            ')' => {
                depth -= 1;
                is_main = false;
            }
            ';' => name = "",
            '[' if !name.is_empty() => {
                let end = value_end(after).ok_or(ImportError::CutShort)?;
                properties.extend(is_main.then(|| (name, after[..end].trim())));
                after = &after[end + 1..];
            }
            _ if starts_property(rest) => (name, after) = split_name(rest),
            // One program writes the time there.
            '0'..='9' if name.is_empty() => after = rest.trim_start_matches(any_of(DIGITS)),
            _ if split_name(rest).1.is_empty() => break,
            _ => return Err(ImportError::Garbled(printable(rest))),
        }
        rest = after.trim_start();
    }
    Err(ImportError::CutShort)
}

fn is_node_start(c: char) -> bool {
    c == ';' || c.is_whitespace()
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

fn starts_property(text: &str) -> bool {
    let (name, rest) = split_name(text);
    !name.is_empty() && rest.trim_start().starts_with('[')
}

/// Where the `]` that closes a value is.
fn value_end(text: &str) -> Option<usize> {
    text.match_indices(']').map(|(index, _)| index).find(|&index| !is_escaped(&text[..index]))
}

fn is_escaped(before: &str) -> bool {
    !(before.len() - before.trim_end_matches('\\').len()).is_multiple_of(2)
}

/// Whether the text after a `]` can follow a value.
fn follows_value(after: &str) -> bool {
    let next = after.trim_start_matches(|c| is_node_start(c) || c == '(' || c == ')');
    next.is_empty() || next.starts_with('[') || starts_property(next)
}

pub fn count_value_ends(text: &str) -> usize {
    text.match_indices(']').filter(|(index, _)| follows_value(&text[index + 1..])).count()
}

/// In Shift JIS, GBK and Big5, the byte of `]` or `\` may be half of a character. Misread, it ends a value in its
/// middle, or lets it run on over the next move. This looks for either in the first `length` bytes.
pub fn has_unclear_bracket(text: &str, length: usize) -> bool {
    text[..length].match_indices(']').any(|(index, _)| {
        let before = &text[..index];
        let is_after_character = before.trim_end_matches('\\').ends_with(|c: char| !c.is_ascii());
        is_after_character && is_escaped(before) == follows_value(&text[index + 1..])
    })
}
