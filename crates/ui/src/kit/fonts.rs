//! Inter, in two weights. It draws Latin, Greek and Cyrillic.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

const BOLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.otf"));

pub(super) fn font(size: f32, is_bold: bool) -> FontId {
    FontId::new(size, if is_bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional })
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, face, is_bold) in [("regular", ttf_inter::REGULAR, false), ("bold", BOLD, true)] {
        let tweak = FontTweak { hinting: Some(false), ..FontTweak::default() };
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_owned(with_tailed_l(face)).tweak(tweak)));
        fonts.families.insert(font(1.0, is_bold).family, vec![name.into()]);
    }
    fonts.families.insert(FontFamily::Monospace, vec!["regular".into()]);
    ctx.set_fonts(fonts);
}

/// A text less the characters that there is no glyph for.
pub fn drawable(ctx: &Context, text: &str) -> String {
    ctx.fonts_mut(|fonts| text.chars().filter(|&character| fonts.has_glyph(&font(1.0, false), character)).collect())
}

/// Inter's usual l is the same stroke as its I, and its feature `cv05` gives l a tail. egui cannot ask for a feature,
/// so this one takes the name of a feature that is always on.
fn with_tailed_l(face: &[u8]) -> Vec<u8> {
    let mut face = face.to_vec();
    // The features come last in the file, and each tag is at an even place.
    if let Some(pair) = face.as_chunks::<2>().0.windows(2).rposition(|tag| tag == [*b"cv", *b"05"]) {
        face[pair * 2..][..4].copy_from_slice(b"liga");
    }
    face
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn l_is_wider_than_capital_i_and_three_scripts_can_be_drawn() {
        let ctx = Context::default();
        install(&ctx);
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            for is_bold in [false, true] {
                let galley = ui.painter().layout_no_wrap("lI".into(), font(100.0, is_bold), egui::Color32::WHITE);
                let [l, i] = [0, 1].map(|index| galley.rows[0].glyphs[index].uv_rect.size.x);
                assert!(l > 1.4 * i, "{l} and {i}");
            }
            assert_eq!(drawable(ui.ctx(), "Zoë Nguyễn, Ζωή, Маша明🙂"), "Zoë Nguyễn, Ζωή, Маша");
        });
        output.textures_delta.clear();
    }

    #[test]
    fn every_character_of_every_language_has_a_glyph_in_both_weights() {
        let ctx = Context::default();
        install(&ctx);
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            let alphabet: String = ('a'..='z').chain('A'..='Z').collect();
            let pseudo = tictactoe_text::pseudo::pseudolocalise(&alphabet).into_owned();
            let text: String = tictactoe_text::Language::all().map(|it| it.source()).chain([pseudo]).collect();
            let mut missing: std::collections::BTreeSet<char> = text.chars().filter(|&it| it != '\n').collect();
            ui.fonts_mut(|fonts| {
                missing.retain(|&it| ![false, true].iter().all(|&is_bold| fonts.has_glyph(&font(1.0, is_bold), it)));
            });
            assert_eq!(String::from_iter(missing), "");
        });
        output.textures_delta.clear();
    }
}
