//! The caret and the selection in a line of text, and what each key and click does to them.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::{Key, Modifiers};

/// In seconds. Clicks this close together make a double or a triple one.
const DOUBLE_CLICK: f64 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Insert(String),
    /// What an input method is still putting together.
    Compose(String),
    Key(Key, Modifiers),
}

/// A text, with where it is drawn. Places in it are counted in bytes.
pub struct Line<'a> {
    pub text: &'a str,
    /// From [`Fonts::carets`](super::Fonts::carets).
    pub carets: Vec<(usize, f32)>,
}

impl Line<'_> {
    /// The places where the caret can stand.
    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(start, _)| start).chain([self.text.len()])
    }

    pub fn x_of(&self, place: usize) -> f32 {
        self.carets.get(self.carets.partition_point(|&(other, _)| other < place)).map_or(0.0, |&(_, x)| x)
    }

    fn nearest_to(&self, x: f32) -> usize {
        let distance = |&place: &usize| (self.x_of(place) - x).abs();
        self.stops().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}

/// The state of a field that is being edited. The text itself belongs to the screen.
#[derive(Default)]
pub struct Editor {
    pub caret: usize,
    /// The other end of the selection.
    pub anchor: usize,
    /// What an input method may still change. It is in the text already, so that leaving the field keeps it.
    pub composing: Range<usize>,
    /// How far a long text has slid to the left, in points.
    pub slide: f32,
    /// The text before each change.
    earlier: Vec<String>,
    /// When the last click began, and how many came close together.
    clicks: (f64, u8),
}

impl Editor {
    pub fn at_end_of(text: &str) -> Self {
        Self { caret: text.len(), anchor: text.len(), ..Self::default() }
    }

    /// Moves the caret and the selection back inside the text, since the screen may have kept less than was typed.
    pub fn fit_to(&mut self, line: &Line) {
        let fitted = |place| line.stops().find(|&it| it >= place).unwrap_or(line.text.len());
        (self.caret, self.anchor) = (fitted(self.caret), fitted(self.anchor));
        // A composed accent may have joined the letter before it.
        let within = |place| line.text.floor_char_boundary(place);
        self.composing = within(self.composing.start)..within(self.composing.end);
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Selects between two distances from the left of the field.
    pub fn select(&mut self, line: &Line, ends: [f32; 2]) {
        [self.anchor, self.caret] = ends.map(|x| line.nearest_to(x + self.slide));
    }

    /// A second click selects the word at the caret, and a third everything.
    pub fn count_click(&mut self, line: &Line, time: f64) {
        let count = if time - self.clicks.0 < DOUBLE_CLICK { self.clicks.1.saturating_add(1) } else { 1 };
        self.clicks = (time, count);
        let mut words = line.text.split_word_bound_indices().map(|(start, word)| (start, start + word.len()));
        (self.anchor, self.caret) = match count {
            1 => return,
            2 => words.rfind(|&(start, _)| start <= self.caret).unwrap_or_default(),
            _ => (0, line.text.len()),
        };
    }

    /// Gives the new text, if it changes.
    pub fn apply(&mut self, edit: Edit, line: &Line) -> Option<String> {
        match edit {
            Edit::Insert(typed) => Some(self.insert(line.text, &typed.replace(char::is_control, " "))),
            Edit::Compose(typed) if typed.is_empty() && self.composing.is_empty() => None,
            Edit::Compose(typed) => {
                let text = self.insert(line.text, &typed);
                self.composing = self.caret - typed.len()..self.caret;
                Some(text)
            }
            Edit::Key(key, modifiers) => self.press(key, modifiers, line),
        }
    }

    fn press(&mut self, key: Key, Modifiers { shift, alt, command }: Modifiers, line: &Line) -> Option<String> {
        let (text, has_selection) = (line.text, self.caret != self.anchor);
        let is_word_start = |&place: &usize| place == 0 || place == text.len() || text[..place].ends_with(' ');
        let mut stops = line.stops().filter(|place| !(alt || command) || is_word_start(place));
        let target = match key {
            Key::Char('A') if command => {
                (self.anchor, self.caret) = (0, text.len());
                return None;
            }
            Key::Char('Z') if command && !shift => {
                let earlier = self.earlier.pop()?;
                (self.anchor, self.caret, self.composing) = (earlier.len(), earlier.len(), 0..0);
                return Some(earlier);
            }
            Key::Backspace | Key::Delete | Key::Cut => {
                let reach = match key {
                    Key::Backspace if !has_selection => stops.rfind(|&place| place < self.caret),
                    Key::Delete if !has_selection => stops.find(|&place| place > self.caret),
                    _ => None,
                };
                self.anchor = reach.unwrap_or(self.anchor);
                return Some(self.insert(text, ""));
            }
            Key::Home | Key::ArrowUp => 0,
            Key::End | Key::ArrowDown => text.len(),
            // These go by where the letters are drawn, since text may run from right to left.
            Key::ArrowLeft | Key::ArrowRight => {
                let (from, direction) = (line.x_of(self.caret), if key == Key::ArrowLeft { -1.0 } else { 1.0 });
                let ahead = |place| (line.x_of(place) - from) * direction;
                let candidates = stops.filter(|&place| !has_selection || shift || place == self.anchor);
                let nearest = candidates.filter(|&it| ahead(it) > 0.0).min_by(|&a, &b| ahead(a).total_cmp(&ahead(b)));
                nearest.unwrap_or(self.caret)
            }
            _ => return None,
        };
        (self.caret, self.anchor) = (target, if shift { self.anchor } else { target });
        None
    }

    /// Gives the text with `typed` in place of what is being composed, or else of the selection.
    fn insert(&mut self, text: &str, typed: &str) -> String {
        if self.composing.is_empty() {
            self.composing = self.selection();
            self.earlier.push(text.into());
        }
        let Range { start, end } = std::mem::take(&mut self.composing);
        (self.caret, self.anchor) = (start + typed.len(), start + typed.len());
        [&text[..start], typed, &text[end..]].concat()
    }
}
