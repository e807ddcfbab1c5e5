//! The caret and the selection in a line of text, and what each key does to them.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::{Key, Modifiers};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Insert(String),
    /// What an input method is still putting together.
    Compose(String),
    Key(Key, Modifiers),
}

/// Places are counted in bytes. The text itself belongs to the screen.
#[derive(Default)]
pub struct Editor {
    pub caret: usize,
    /// The other end of the selection.
    pub anchor: usize,
    pub composing: String,
    /// How far a long text has slid to the left, in points.
    pub slide: f32,
}

/// Where the caret can stand.
pub fn boundaries(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.grapheme_indices(true).map(|(start, _)| start).chain([text.len()])
}

impl Editor {
    pub fn at_end_of(text: &str) -> Self {
        Self { caret: text.len(), anchor: text.len(), ..Self::default() }
    }

    /// The screen may have kept less than was typed.
    pub fn fit_to(&mut self, text: &str) {
        let fitted = |place| boundaries(text).find(|&it| it >= place).unwrap_or(text.len());
        (self.caret, self.anchor) = (fitted(self.caret), fitted(self.anchor));
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Gives the new text, if it changes. `x_of` says where a place is drawn, since text may run from right to left.
    pub fn apply(&mut self, edit: Edit, text: &str, x_of: impl Fn(usize) -> f32) -> Option<String> {
        let (key, Modifiers { shift, alt, command }) = match edit {
            Edit::Insert(typed) => {
                self.composing.clear();
                return Some(self.replace_selection(text, &typed.replace(char::is_control, " ")));
            }
            Edit::Compose(composing) => {
                self.composing = composing;
                return (!self.composing.is_empty()).then(|| self.replace_selection(text, ""));
            }
            Edit::Key(key, modifiers) => (key, modifiers),
        };
        let is_word_start = |&place: &usize| place == 0 || place == text.len() || text[..place].ends_with(' ');
        let stops = || boundaries(text).filter(|place| !(alt || command) || is_word_start(place));
        let has_selection = self.caret != self.anchor;
        let target = match key {
            Key::Char('A') => {
                (self.anchor, self.caret) = (0, text.len());
                return None;
            }
            Key::Backspace | Key::Delete | Key::Cut => {
                let reach = match key {
                    Key::Backspace if !has_selection => stops().rfind(|&place| place < self.caret),
                    Key::Delete if !has_selection => stops().find(|&place| place > self.caret),
                    _ => None,
                };
                self.anchor = reach.unwrap_or(self.anchor);
                return Some(self.replace_selection(text, ""));
            }
            Key::Home | Key::ArrowUp => 0,
            Key::End | Key::ArrowDown => text.len(),
            Key::ArrowLeft | Key::ArrowRight => {
                let ahead = |place| (x_of(place) - x_of(self.caret)) * if key == Key::ArrowLeft { -1.0 } else { 1.0 };
                let candidates = stops().filter(|&place| !has_selection || shift || place == self.anchor);
                let nearest = candidates.filter(|&it| ahead(it) > 0.0).min_by(|&a, &b| ahead(a).total_cmp(&ahead(b)));
                nearest.unwrap_or(self.caret)
            }
            _ => return None,
        };
        (self.caret, self.anchor) = (target, if shift { self.anchor } else { target });
        None
    }

    fn replace_selection(&mut self, text: &str, with: &str) -> String {
        let Range { start, end } = self.selection();
        (self.caret, self.anchor) = (start + with.len(), start + with.len());
        [&text[..start], with, &text[end..]].concat()
    }
}
