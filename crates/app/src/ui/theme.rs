//! Colours and type.

use std::sync::Arc;

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontTweak};
use tictactoe_core::engine::Value;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::Theme;

#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Color32,
    pub surface: Color32,
    /// The border of a surface. Only high contrast needs one.
    pub edge: Color32,
    pub grid: Color32,
    pub x: Color32,
    pub o: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// The line through a win.
    pub strike: Color32,
    /// How much of its colour a mark keeps outside the winning line, while staying at 3:1.
    pub faded: f32,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let (colours, faded): ([u32; 10], f32) = match theme {
            Theme::Night => (
                [0x07080C, 0x171A24, 0x171A24, 0x646C84, 0x4DA3FF, 0xC58BFF, 0xF1F3F9, 0x9AA3B8, 0x4ADE9A, 0xFF7A85],
                0.65,
            ),
            Theme::Paper => (
                [0xF8E1B7, 0xFDF0D5, 0xFDF0D5, 0x754E1A, 0x8C5508, 0x35664F, 0x5C3B10, 0x7A5A2C, 0x1F6B45, 0xA8322A],
                0.78,
            ),
            Theme::HighContrast => (
                [0x000000, 0x141414, 0xFFFFFF, 0xFFFFFF, 0x5CE1FF, 0xFFE14D, 0xFFFFFF, 0xE6E6E6, 0x6BFF9E, 0xFF9C9C],
                0.8,
            ),
        };
        let [background, surface, edge, grid, x, o, text, muted, good, bad] = colours.map(|hex| {
            let [_, red, green, blue] = hex.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        });
        // Paper's text is as brown as its grid, so a win is struck in red pen.
        let strike = if theme == Theme::Paper { bad } else { text };
        Self { background, surface, edge, grid, x, o, text, muted, good, bad, strike, faded }
    }

    pub fn mark(&self, mark: Mark) -> Color32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn value(&self, value: Value) -> Color32 {
        match value {
            Value::Win => self.good,
            Value::Tie => self.text,
            Value::Loss => self.bad,
        }
    }

    /// A colour weakened towards the background. It stays opaque, so crossing strokes show no seam.
    pub fn fade(&self, colour: Color32, strength: f32) -> Color32 {
        self.background.lerp_to_gamma(colour, strength)
    }
}

const BOLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.otf"));

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install_fonts(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, face, family) in [("regular", ttf_inter::REGULAR, FontFamily::Proportional), ("bold", BOLD, bold())] {
        let tweak = FontTweak { hinting: Some(false), ..FontTweak::default() };
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(face).tweak(tweak)));
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts.families.insert(FontFamily::Monospace, vec!["regular".into()]);
    ctx.set_fonts(fonts);
}

/// Sets the little that egui draws itself: the weight of glyphs, and scroll bars.
pub fn install_style(ctx: &egui::Context, theme: Theme) {
    ctx.set_theme(if theme == Theme::Paper { egui::Theme::Light } else { egui::Theme::Dark });
    ctx.all_styles_mut(|style| {
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.animation_time = 0.0;
        style.spacing.scroll.dormant_handle_opacity = 0.4;
        style.spacing.scroll.bar_width = 6.0;
        style.visuals.extreme_bg_color = Palette::of(theme).surface;
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio that WCAG defines.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_and_marks_stand_out_in_every_theme() {
        for theme in [Theme::Night, Theme::Paper, Theme::HighContrast] {
            let p = Palette::of(theme);
            for ground in [p.background, p.surface] {
                for text in [p.text, p.muted, p.good, p.bad, p.x, p.o] {
                    assert!(contrast(text, ground) >= 4.5, "{theme:?}: {text:?} on {ground:?}");
                }
                for drawn in [p.grid, p.fade(p.x, p.faded), p.fade(p.o, p.faded)] {
                    assert!(contrast(drawn, ground) >= 3.0, "{theme:?}: {drawn:?} on {ground:?}");
                }
            }
        }
    }
}
