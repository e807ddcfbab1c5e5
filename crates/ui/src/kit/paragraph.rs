//! Breaks text into lines. The platform only measures words, so lines break by the same rules everywhere.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use emath::{Align, Vec2, vec2};
use tictactoe_text::{Language, needs_no_space};
use unicode_segmentation::UnicodeSegmentation;

use super::Id;
use super::words::{NAME_END, NAME_START, WAYS_TO_BREAK, Word, words};

/// Inter's, in ems.
const LINE_HEIGHT: f32 = 1.21;
const ASCENT: f32 = 0.969;
/// In ems. A name gives way to its neighbours until it is this short.
const SHORTEST_NAME: f32 = 6.0;
/// In ems. Chinese and Japanese could break after any letter, so a layout gives them at least this width.
const SHORTEST_PHRASE: f32 = 5.0;
const MOST_CACHED: usize = 2048;
/// Sums of widths may be rounded either way.
const TOLERANCE: f32 = 0.05;

/// Marks a name within a sentence. It is then drawn apart, so that a right-to-left one cannot reorder the words
/// around it, and is shortened where another word would be broken.
pub fn marked_as_name(name: &str) -> String {
    format!("{NAME_START}{name}{NAME_END}")
}

pub fn without_name_marks(text: &str) -> String {
    text.replace([NAME_START, NAME_END], "")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// In points.
    pub size: f32,
    pub is_bold: bool,
    /// Chinese, Japanese and Korean share characters, but each draws some of them in its own way.
    pub language: Language,
}

impl Font {
    pub fn line_height(self) -> f32 {
        (LINE_HEIGHT * self.size).round()
    }

    /// Tells a text in this font from any other.
    pub fn id_of(self, text: &str) -> Id {
        Id::of((text, self.size.to_bits(), self.is_bold, self.language))
    }
}

/// The platform's typefaces. Lengths are in points, and a text is one line.
pub trait Fonts {
    fn width(&self, text: &str, font: Font) -> f32;

    /// Whether there is a font for its script. A page cannot tell.
    fn can_draw(&self, _: Language) -> bool {
        true
    }

    /// The byte at which each letter starts, and then the text's end, each with how far from the left the caret stands
    /// there. A page needs none, since the browser edits its fields.
    fn carets(&self, _text: &str, _: Font) -> Vec<(usize, f32)> {
        Vec::new()
    }
}

#[derive(Debug, PartialEq)]
pub struct Paragraph {
    pub text: String,
    pub font: Font,
    pub size: Vec2,
    pub align: Align,
    pub runs: Vec<Run>,
    /// The width of the longest word.
    pub longest_word: f32,
    /// The same, with long names cut short.
    pub least_width: f32,
}

/// A line, or a part of one, that is painted in one go.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub text: String,
    /// From the paragraph's corner to the left end of the baseline.
    pub offset: Vec2,
}

impl Paragraph {
    pub(super) fn has_name(&self) -> bool {
        self.text.contains(NAME_START)
    }
}

pub struct Typesetter {
    pub fonts: Rc<dyn Fonts>,
    widths: Cache<f32>,
    paragraphs: Cache<Rc<Paragraph>>,
}

struct Cache<T>(RefCell<HashMap<Id, T, foldhash::fast::FixedState>>);

impl<T: Clone> Cache<T> {
    fn get(&self, id: Id, make: impl FnOnce() -> T) -> T {
        let mut entries = self.0.borrow_mut();
        if entries.len() >= MOST_CACHED {
            entries.clear();
        }
        entries.entry(id).or_insert_with(make).clone()
    }
}

impl Typesetter {
    pub fn new(fonts: Rc<dyn Fonts>) -> Self {
        Self { fonts, widths: Cache(RefCell::default()), paragraphs: Cache(RefCell::default()) }
    }

    pub fn lay_out(&self, text: &str, font: Font, align: Align, width: f32) -> Rc<Paragraph> {
        let id = font.id_of(text).with((align as u8, width.to_bits()));
        self.paragraphs.get(id, || Rc::new(Wrapper { typesetter: self, font, limit: width }.paragraph(text, align)))
    }

    /// A line whose name is cut short, if it is too wide.
    pub fn shortened(&self, line: &str, font: Font, width: f32) -> String {
        Wrapper { typesetter: self, font, limit: width }.shortened(line)
    }
}

struct Wrapper<'a> {
    typesetter: &'a Typesetter,
    font: Font,
    limit: f32,
}

impl Wrapper<'_> {
    fn paragraph(&self, text: &str, align: Align) -> Paragraph {
        // A child reads Japanese best by phrases. In Chinese, only a centred line looks wrong with half a word.
        let by_phrases = align == Align::Center || self.font.language.tag() == "ja";
        let (words, shortest_phrase) = (words(text, by_phrases), SHORTEST_PHRASE * self.font.size);
        let least = |Word { text: word, .. }: &Word| {
            let name = name_in(word).map_or(0.0, |(_, name, _)| self.width(name));
            let width = self.width(word.trim_end()) - (name - SHORTEST_NAME * self.font.size).max(0.0);
            if word.contains(needs_no_space) && name == 0.0 { width.min(shortest_phrase) } else { width }
        };
        let (lines, font) = (self.lines(&words), self.font);
        let size =
            vec2(lines.iter().map(|&(_, width)| width).fold(0.0, f32::max), lines.len() as f32 * font.line_height());
        let mut runs = Vec::new();
        for (row, (line, width)) in lines.iter().enumerate() {
            let baseline = (row as f32 + 0.5) * font.line_height() + (ASCENT - LINE_HEIGHT / 2.0) * font.size;
            let mut offset = vec2((size.x - width) * align.to_factor(), baseline);
            let parts: Vec<&str> = line.split([NAME_START, NAME_END]).filter(|part| !part.is_empty()).collect();
            for (index, &part) in parts.iter().enumerate() {
                runs.push(Run { text: part.into(), offset });
                offset.x += if index + 1 < parts.len() { self.width(part) } else { 0.0 };
            }
        }
        let longest_word = words.iter().map(|word| self.width(word.text.trim_end())).fold(0.0, f32::max);
        // A name that could break after any letter still asks for room for several.
        let names = text.split(NAME_START).skip(1).filter_map(|rest| rest.split([NAME_END, ' ']).next());
        let names = names.map(|name| self.width(name).min(SHORTEST_NAME * font.size));
        let phrase = text.contains(needs_no_space).then(|| size.x.min(shortest_phrase));
        let least_width = words.iter().map(least).chain(names).chain(phrase).fold(0.0, f32::max);
        Paragraph { text: text.into(), font, size, align, runs, longest_word, least_width }
    }

    /// Each with its width.
    fn lines(&self, words: &[Word]) -> Vec<(String, f32)> {
        let mut lines = Vec::new();
        let (mut line, mut width, mut width_with_space) = (String::new(), 0.0, 0.0);
        for (word, piece) in words.iter().flat_map(|word| self.pieces(&word.text).into_iter().map(move |it| (word, it)))
        {
            let (letters, spaces) = piece.split_at(piece.trim_end().len());
            if line.ends_with('\n')
                || !line.is_empty() && width_with_space + self.width(letters) > self.limit + TOLERANCE
            {
                lines.push((std::mem::take(&mut line).trim_end().into(), width));
                width_with_space = 0.0;
            }
            // The words of one name are joined again, since they may run from right to left.
            match line.rfind(NAME_END).filter(|_| word.continues_name) {
                Some(end) => {
                    line.remove(end);
                    line += piece.trim_start_matches(NAME_START);
                }
                None => line += &piece,
            }
            width = width_with_space + self.width(letters);
            width_with_space = width + self.width(spaces.trim_end_matches('\n'));
        }
        lines.push((line.trim_end().into(), width));
        lines
    }

    fn pieces(&self, word: &str) -> Vec<String> {
        if self.fits(word) || name_in(word).is_some() {
            return vec![self.shortened(word)];
        }
        let mut pieces = vec![word];
        for split in WAYS_TO_BREAK {
            pieces = pieces.into_iter().flat_map(|it| if self.fits(it) { vec![it] } else { split(it) }).collect();
        }
        pieces.into_iter().map(Into::into).collect()
    }

    fn shortened(&self, text: &str) -> String {
        let Some((before, name, after)) = name_in(text).filter(|_| !self.fits(text)) else { return text.into() };
        let cut_at = |(end, _)| format!("{before}{}{after}", marked_as_name(&format!("{}…", name[..end].trim_end())));
        let mut shorter = name.grapheme_indices(true).skip(1).map(cut_at);
        let shortest = shorter.next().unwrap_or_else(|| text.into());
        shorter.take_while(|it| self.fits(it)).last().unwrap_or(shortest)
    }

    fn fits(&self, text: &str) -> bool {
        self.width(text.trim_end()) <= self.limit + TOLERANCE
    }

    fn width(&self, text: &str) -> f32 {
        let Typesetter { fonts, widths, .. } = self.typesetter;
        let parts = text.split([NAME_START, NAME_END]).filter(|part| !part.is_empty());
        parts.map(|part| widths.get(self.font.id_of(part), || fonts.width(part, self.font))).sum()
    }
}

/// What comes before the first name, the name, and what comes after.
fn name_in(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(NAME_START)?;
    rest.split_once(NAME_END).map(|(name, after)| (before, name, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is as wide as the font's size.
    struct Square;

    impl Fonts for Square {
        fn width(&self, text: &str, font: Font) -> f32 {
            text.graphemes(true).count() as f32 * font.size
        }
    }

    /// Brackets stand for the marks of a name. It gives a bar between runs, and a slash between lines.
    fn wrapped(text: &str, letters: u8) -> String {
        let language = Language::first_of(text.contains(['の', 'を', 'が']).then(|| "ja".into()));
        let text = text.replace('[', "\u{2068}").replace(']', "\u{2069}");
        let font = Font { size: 10.0, is_bold: false, language };
        let paragraph = Typesetter::new(Rc::new(Square)).lay_out(&text, font, Align::Min, 10.0 * f32::from(letters));
        let line = |runs: &[Run]| runs.iter().map(|run| &*run.text).collect::<Vec<_>>().join("|");
        paragraph.runs.chunk_by(|a, b| a.offset.y == b.offset.y).map(line).collect::<Vec<_>>().join(" / ")
    }

    #[test]
    fn lines_break_between_words_and_within_one_only_if_they_must() {
        assert_eq!(wrapped("one two three\nfour", 9), "one two / three / four");
        assert_eq!(wrapped("at QK7M-RX4D", 10), "at / QK7M-RX4D");
        assert_eq!(wrapped("Tic-Tac-Toe", 9), "Tic-Tac- / Toe");
        assert_eq!(wrapped("Qui gagne ?", 10), "Qui / gagne ?");
        assert_eq!(wrapped("abcde\u{301}fg", 5), "abcde\u{301} / fg");
    }

    #[test]
    fn a_script_without_spaces_breaks_between_letters_but_not_before_a_full_stop() {
        assert_eq!(wrapped("现在轮到你了。继续", 6), "现在轮到你 / 了。继续");
        assert_eq!(wrapped("あなたの番です。次へ", 7), "あなたの / 番です。次へ");
        assert_eq!(wrapped("コマを落として4つならべよう", 8), "コマを落として / 4つならべよう");
        assert_eq!(wrapped("ありがとう。", 5), "ありがと / う。");
        assert_eq!(wrapped("Hi [김민수]", 4), "Hi / 김민수");
    }

    #[test]
    fn a_name_is_a_run_of_its_own_on_each_line() {
        assert_eq!(wrapped("[עדי לוי] 3, [نور] 1", 20), "עדי לוי| 3, |نور| 1");
        assert_eq!(wrapped("[نور🙂] [עדי  לוי]", 20), "نور🙂| |עדי  לוי");
        assert_eq!(wrapped("Winner: [עדי לוי]!", 11), "Winner: |עדי / לוי|!");
    }

    #[test]
    fn no_mixture_of_marks_spaces_and_scripts_loses_a_letter_unless_it_says_so() {
        let pieces = ["[", "]", " ", "\n", "ab", "明", "\u{301}", "\u{a0}", "-"];
        let letters = |text: &str| text.chars().filter(|it| it.is_alphabetic()).collect::<String>();
        for number in 0..9_usize.pow(5) {
            let text: String = (0..5).map(|place| pieces[number / 9_usize.pow(place) % 9]).collect();
            let shown = wrapped(&text, (number % 4) as u8);
            assert!(
                letters(&shown) == letters(&text) || text.contains('[') && shown.contains('…'),
                "{text:?}: {shown:?}"
            );
        }
    }

    #[test]
    fn a_name_that_is_too_long_is_shortened_between_whole_letters() {
        assert_eq!(wrapped("[Bartholomew]’s turn", 8), "Barth…|’s / turn");
        assert_eq!(wrapped("[สมศักดิ์ศรี]", 4), "สมศั…");
        assert_eq!(wrapped("[Ada]", 0), "A…");
    }
}
