//! Colours.

use ecolor::Color32;
use tictactoe_core::engine::Value;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::Theme;

pub fn colour(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// What a colour means, whatever the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Muted,
    Disabled,
    /// On the primary button, or anything else in the text's colour.
    Inverse,
    Good,
    Bad,
    Reward,
    /// Of a win.
    Triumph,
    Of(Mark),
}

impl From<Value> for Tone {
    fn from(value: Value) -> Self {
        match value {
            Value::Win => Self::Good,
            Value::Tie => Self::Text,
            Value::Loss => Self::Bad,
        }
    }
}

/// A happy face is yellow in every theme.
pub const SUNSHINE: Color32 = Color32::from_rgb(0xFF, 0xC8, 0x57);
pub const ON_SUNSHINE: Color32 = Color32::from_rgb(0x3A, 0x24, 0x08);

#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Color32,
    pub surface: Color32,
    /// The border of a surface. Only high contrast needs one.
    pub edge: Color32,
    pub grid: Color32,
    /// The empty part of a progress bar, faint enough not to pass for the full part.
    pub track: Color32,
    pub x: Color32,
    pub o: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub reward: Color32,
    pub triumph: Color32,
    /// How much of its colour a mark keeps outside the winning line, while staying at 3:1.
    pub faded: f32,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let (grounds, inks, faded): ([u32; 5], [u32; 7], f32) = match theme {
            Theme::Night => (
                [0x07080C, 0x171A24, 0x171A24, 0x646C84, 0x2C303C],
                [0x4DA3FF, 0xC58BFF, 0xF1F3F9, 0x9AA3B8, 0x4ADE9A, 0xFF7A85, 0xFFC857],
                0.63,
            ),
            Theme::Paper => (
                [0xF8E1B7, 0xFDF0D5, 0xFDF0D5, 0x754E1A, 0xE8D0A4],
                [0x1F5FA8, 0xA8401A, 0x4A2F0C, 0x70522A, 0x1F6B45, 0xA8322A, 0x8A5A00],
                0.75,
            ),
            Theme::HighContrast => (
                [0x000000, 0x141414, 0xFFFFFF, 0xFFFFFF, 0x666666],
                [0x5CE1FF, 0xFFE14D, 0xFFFFFF, 0xE6E6E6, 0x6BFF9E, 0xFF9C9C, 0xFFB84D],
                0.7,
            ),
        };
        let [background, surface, edge, grid, track] = grounds.map(colour);
        let [x, o, text, muted, good, bad, reward] = inks.map(colour);
        // Paper's gold is as brown as its grid.
        let triumph = if theme == Theme::Paper { good } else { reward };
        Self { background, surface, edge, grid, track, x, o, text, muted, good, bad, reward, triumph, faded }
    }

    pub fn ink(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Text => self.text,
            Tone::Muted => self.muted,
            Tone::Disabled => self.fade(self.muted, 0.55),
            Tone::Inverse => self.background,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Reward => self.reward,
            Tone::Triumph => self.triumph,
            Tone::Of(mark) => self.mark(mark),
        }
    }

    pub fn mark(&self, mark: Mark) -> Color32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// A colour weakened towards the background. It stays opaque, so crossing strokes show no seam.
    pub fn fade(&self, colour: Color32, strength: f32) -> Color32 {
        self.background.lerp_to_gamma(colour, strength)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio that WCAG defines.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(ecolor::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_and_marks_stand_out_in_every_theme() {
        for theme in [Theme::Night, Theme::Paper, Theme::HighContrast] {
            let p = Palette::of(theme);
            assert!(contrast(p.good, p.track) >= 3.0, "{theme:?}: progress on its track");
            for ground in [p.background, p.surface] {
                for text in [p.text, p.muted, p.good, p.bad, p.reward, p.x, p.o] {
                    assert!(contrast(text, ground) >= 4.5, "{theme:?}: {text:?} on {ground:?}");
                }
                for drawn in [p.grid, p.fade(p.x, p.faded), p.fade(p.o, p.faded)] {
                    assert!(contrast(drawn, ground) >= 3.0, "{theme:?}: {drawn:?} on {ground:?}");
                }
            }
        }
    }
}
