//! Putting finished texts together.

use crate::t;

/// Chinese, Japanese and emoji. Korean lies among them, but has spaces between its words.
pub fn needs_no_space(letter: char) -> bool {
    letter >= '\u{2e80}' && !('\u{ac00}'..='\u{d7af}').contains(&letter)
}

/// With a full stop, unless the words have an ending of their own.
pub fn sentence(words: String) -> String {
    if words.ends_with(['.', '?', '!', '…', '。', '？', '！']) { words } else { t!(spoken_sentence, words) }
}

/// Whole sentences, one after another.
pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().fold(String::new(), |text, next| {
        let space = if text.is_empty() || text.ends_with(needs_no_space) { "" } else { " " };
        text + space + &next
    })
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(|before, item| t!(list_of, before, item)).unwrap_or_default()
}
