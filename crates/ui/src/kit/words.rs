//! Where a line of text may break.

use tictactoe_text::needs_no_space;
use unicode_segmentation::UnicodeSegmentation;

/// Unicode's marks for text that has a direction of its own. No name holds them.
pub const NAME_START: char = '\u{2068}';
pub const NAME_END: char = '\u{2069}';

/// A line may break after each.
pub struct Word {
    /// With the spaces that follow it. A part of a name is marked as a whole name is.
    pub text: String,
    pub continues_name: bool,
}

/// With `by_phrases`, Chinese and Japanese do not break after every letter.
pub fn words(text: &str, by_phrases: bool) -> Vec<Word> {
    let is_between_words = |&end: &usize| match (text[..end].chars().next_back(), text[end..].chars().next()) {
        (Some(last), Some(next)) if !last.is_whitespace() => {
            (needs_no_space(last) || needs_no_space(next)) && (!by_phrases || starts_a_phrase(last, next))
        }
        _ => true,
    };
    let mut is_in_name = false;
    let marked = |word: &str| {
        let continues_name = is_in_name;
        let start = if continues_name { NAME_START.to_string() } else { String::new() };
        is_in_name = word.rmatches([NAME_START, NAME_END]).next().map_or(is_in_name, |mark| mark.contains(NAME_START));
        let end = if is_in_name { NAME_END.to_string() } else { String::new() };
        let (letters, spaces) = word.split_at(word.trim_end().len());
        Word { text: [&start, letters, &end, spaces].concat(), continues_name }
    };
    split_where(text, is_between_words).map(marked).collect()
}

/// The ways to break a word that is too wide for a line, the best first.
pub const WAYS_TO_BREAK: [fn(&str) -> Vec<&str>; 3] = [
    |word| word.split_inclusive(|it: char| it.is_ascii_punctuation()).collect(),
    |word| split_where(word, |_| true).collect(),
    |word| word.graphemes(true).collect(),
];

/// Splits at those of Unicode's line breaks that are wanted.
fn split_where(text: &str, is_wanted: impl FnMut(&usize) -> bool) -> impl Iterator<Item = &str> {
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end).filter(is_wanted);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

fn is_hiragana(letter: char) -> bool {
    ('\u{3041}'..='\u{309f}').contains(&letter)
}

/// A phrase ends at punctuation. In Japanese most also end in hiragana, and the next begins in another script.
fn starts_a_phrase(last: char, next: char) -> bool {
    !last.is_alphanumeric() || last == 'を' || is_hiragana(last) && !is_hiragana(next)
}
