//! Words. They wrap, and are never shrunk or cut.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, Galley, Rect, pos2};

use super::{Canvas, Measure, Tone, Type, Widget, Widths, fonts};

#[derive(Clone, Copy)]
pub struct Style {
    /// In points.
    pub size: f32,
    pub is_bold: bool,
    pub tone: Tone,
}

impl Canvas<'_> {
    pub fn lay_out(&self, words: &str, style: Style, align: Align, width: f32) -> Arc<Galley> {
        let (font, colour) = (fonts::font(style.size, style.is_bold), self.palette.ink(style.tone));
        self.painter().layout_job(LayoutJob { halign: align, ..LayoutJob::simple(words.into(), font, colour, width) })
    }

    /// Draws a galley half way down `rect`.
    pub fn write(&self, rect: Rect, galley: Arc<Galley>) {
        let across = egui::lerp(rect.x_range(), galley.job.halign.to_factor());
        self.painter().galley(pos2(across, rect.center().y - galley.size().y / 2.0), galley, self.palette.text);
    }
}

pub struct Text {
    words: String,
    kind: Type,
    is_bold: bool,
    tone: Tone,
    align: Align,
    role: Role,
}

pub fn text(words: impl Into<String>, kind: Type) -> Text {
    let is_bold = !matches!(kind, Type::Caption | Type::Body);
    Text { words: words.into(), kind, is_bold, tone: Tone::Text, align: Align::Min, role: Role::Label }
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

    fn galley(&self, c: &Canvas, width: f32) -> Arc<Galley> {
        let style = Style { size: c.metrics.font_size(self.kind), is_bold: self.is_bold, tone: self.tone };
        c.lay_out(&self.words, style, self.align, width)
    }

    /// Centred lines are made about equally long, so that no word is left alone on the last.
    fn balanced(&self, c: &Canvas, width: f32) -> Arc<Galley> {
        let galley = self.galley(c, width);
        if self.align != Align::Center || galley.rows.len() < 2 {
            return galley;
        }
        let least = self.widths(c).least;
        let narrower = (1..=4).map(|tenths| width * (1.0 - tenths as f32 / 10.0)).filter(|&width| width >= least);
        let as_tall = narrower.map(|width| self.galley(c, width)).take_while(|it| it.rows.len() == galley.rows.len());
        as_tall.last().unwrap_or(galley)
    }

    fn draw(&self, c: &Canvas, rect: Rect) {
        c.describe(rect, self.role, &self.words);
        if c.ui.is_rect_visible(rect) {
            c.write(rect, self.balanced(c, rect.width()));
        }
    }
}

impl Measure for Text {
    fn widths(&self, c: &Canvas) -> Widths {
        let galley = self.galley(c, f32::INFINITY);
        let words = galley.rows.iter().flat_map(|row| row.glyphs.split(|glyph| glyph.chr == ' '));
        let width = |word: &[egui::epaint::text::Glyph]| Some(word.last()?.max_x() - word.first()?.pos.x);
        // egui rounds the width that it wraps to.
        Widths { least: words.filter_map(width).fold(0.0, f32::max), natural: galley.size().x }.plus(2.0)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.galley(c, width).size().y
    }
}

impl<M> Widget<M> for Text {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        self.draw(c, rect);
        None
    }
}
