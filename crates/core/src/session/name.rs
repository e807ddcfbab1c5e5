//! A player's name.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// One line of plain text, as it was typed. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl Name {
    /// A letter with its accents counts as one.
    pub const MOST_CHARACTERS: usize = 20;
    /// One letter can carry any number of accents, so code points need a limit too.
    const MOST_CODE_POINTS: usize = 10 * Self::MOST_CHARACTERS;

    /// Keeps the start of a text, without control characters or marks that change the direction of text.
    pub fn new(text: &str) -> Self {
        let steers = |c: &char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let plain: String = spaced.filter(|c| !steers(c)).take(Self::MOST_CODE_POINTS).collect();
        Self(plain.graphemes(true).take(Self::MOST_CHARACTERS).collect())
    }

    pub fn as_typed(&self) -> &str {
        &self.0
    }

    /// None if it is blank.
    pub fn to_show(&self) -> Option<&str> {
        let is_unseen = |c: char| matches!(c, ' ' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
        Some(self.0.trim_matches(is_unseen)).filter(|name| !name.is_empty())
    }

    /// A space at either end does not make another person.
    pub(crate) fn trimmed(&self) -> Self {
        Self(self.to_show().unwrap_or_default().into())
    }
}
