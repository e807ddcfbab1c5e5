//! Stands in for the system's Chinese, Japanese and Korean fonts, so that tests give one result on any machine.

use std::rc::Rc;

use tictactoe_text::Language;
use tictactoe_ui::{Font, Fonts};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SystemFonts {
    /// Each of their letters is one em wide.
    #[default]
    Square,
    Missing,
    Real,
}

pub struct FakeFonts(pub Rc<dyn Fonts>, pub SystemFonts);

fn is_square(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{d7af}' | '\u{ff01}'..='\u{ff60}')
}

impl Fonts for FakeFonts {
    fn width(&self, text: &str, font: Font) -> f32 {
        if self.1 == SystemFonts::Real {
            return self.0.width(text, font);
        }
        let others = text.split(is_square).filter(|part| !part.is_empty()).map(|part| self.0.width(part, font));
        text.matches(is_square).count() as f32 * font.size + others.sum::<f32>()
    }

    fn can_draw(&self, language: Language) -> bool {
        match self.1 {
            SystemFonts::Square => true,
            SystemFonts::Missing => !language.name().contains(is_square),
            SystemFonts::Real => self.0.can_draw(language),
        }
    }

    fn carets(&self, text: &str, font: Font) -> Vec<(usize, f32)> {
        self.0.carets(text, font)
    }
}
