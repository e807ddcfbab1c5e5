//! Words. They wrap and are never shrunk. Only a name is ever cut short.

use std::rc::Rc;

use accesskit::Role;
use emath::{Align, Align2, Rect};
use tictactoe_text::Language;

use super::{Canvas, Font, Measure, Paragraph, Tone, Type, Widget, Widths, marked_as_name, without_name_marks};

/// In ems. Text that keeps to one line is cut no shorter than this.
const SHORTEST_LINE: f32 = 2.0;

impl Canvas<'_> {
    pub fn font(&self, kind: Type, is_bold: bool) -> Font {
        Font { size: self.metrics.font_size(kind), is_bold, language: Language::in_use() }
    }

    pub fn lay_out(&self, words: &str, font: Font, align: Align, width: f32) -> Rc<Paragraph> {
        self.frame.typesetter.lay_out(words, font, align, width)
    }

    /// Draws a paragraph half way down `rect`.
    pub fn write(&self, rect: Rect, paragraph: Rc<Paragraph>, tone: Tone) {
        let place = Align2([paragraph.align, Align::Center]).align_size_within_rect(paragraph.size, rect);
        self.painter().text(place.min, paragraph, self.palette.ink(tone));
    }

    /// Draws one line in the middle of `rect`.
    pub fn write_centred(&self, rect: Rect, words: &str, font: Font, tone: Tone) {
        self.write(rect, self.lay_out(words, font, Align::Center, f32::INFINITY), tone);
    }
}

pub struct Text {
    words: String,
    kind: Type,
    is_bold: bool,
    tone: Tone,
    align: Align,
    role: Role,
    is_one_line: bool,
}

pub fn text(words: impl Into<String>, kind: Type) -> Text {
    let is_bold = !matches!(kind, Type::Caption | Type::Body);
    Text {
        words: words.into(),
        kind,
        is_bold,
        tone: Tone::Text,
        align: Align::Min,
        role: Role::Label,
        is_one_line: false,
    }
}

impl Text {
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn muted(self) -> Self {
        self.tone(Tone::Muted)
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn heading(self) -> Self {
        Self { role: Role::Heading, is_bold: true, ..self }
    }

    /// It never wraps, and gives way like a name.
    pub fn on_one_line(self) -> Self {
        Self { words: marked_as_name(&without_name_marks(&self.words)), is_one_line: true, ..self }
    }

    fn paragraph(&self, c: &Canvas, width: f32) -> Rc<Paragraph> {
        let font = c.font(self.kind, self.is_bold);
        if self.is_one_line {
            return c.lay_out(&c.frame.typesetter.shortened(&self.words, font, width), font, self.align, f32::INFINITY);
        }
        c.lay_out(&self.words, font, self.align, width)
    }

    /// Centred lines are made about equally long, so that no word is left alone on the last.
    fn balanced(&self, c: &Canvas, width: f32) -> Rc<Paragraph> {
        let widest = self.paragraph(c, width);
        if self.align != Align::Center || widest.size.y <= widest.font.line_height() {
            return widest;
        }
        let narrower = (1..=4).map(|tenths| width * (1.0 - tenths as f32 / 10.0));
        let unbroken = narrower.filter(|&width| width >= widest.longest_word).map(|width| self.paragraph(c, width));
        unbroken.take_while(|it| it.size.y == widest.size.y).last().unwrap_or(widest)
    }

    fn draw(&self, c: &Canvas, rect: Rect) {
        c.describe(rect, self.role, &self.words);
        if c.can_see(rect) {
            c.write(rect, self.balanced(c, rect.width()), self.tone);
        }
    }
}

impl Measure for Text {
    fn widths(&self, c: &Canvas) -> Widths {
        let Paragraph { size, font, least_width, .. } = *self.paragraph(c, f32::INFINITY);
        let least = if self.is_one_line { size.x.min(SHORTEST_LINE * font.size) } else { least_width };
        // Words never quite touch what is beside them.
        Widths { least, natural: size.x }.plus(2.0)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.paragraph(c, width).size.y
    }
}

impl<M> Widget<M> for Text {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        self.draw(c, rect);
        None
    }
}
