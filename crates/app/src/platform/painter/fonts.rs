//! Turns a line of text into glyphs: Inter's, and the system's for whatever Inter lacks.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions, FallbackKey, FontInfoOverride, Script};
use parley::{FontContext, FontFeatures, FontWeight, GlyphRun, LayoutContext, StyleProperty};
use tictactoe_text::Language;
use tictactoe_ui::{Font, Fonts, Id};
use unicode_segmentation::UnicodeSegmentation;

/// Medium, then bold. It has Latin, Greek and Cyrillic.
pub const INTER: [&[u8]; 2] = [ttf_inter::REGULAR, include_bytes!(concat!(env!("OUT_DIR"), "/bold.otf"))];
/// The characters that Chinese, Japanese and Korean share.
const HAN: Script = Script::from_bytes(*b"Hani");
/// Inter's usual l is the same stroke as its I. This gives it a tail.
const FEATURES: &str = "'cv05'";
/// It asks for the emoji of a sign that Inter may have too, such as a heart.
const AS_EMOJI: char = '\u{fe0f}';
const MOST_CACHED: usize = 512;

pub type Layout = parley::Layout<()>;

pub struct DesktopFonts(RefCell<Shaper>);

struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    cache: HashMap<Id, Rc<Layout>>,
}

impl Default for DesktopFonts {
    fn default() -> Self {
        let mut collection = Collection::new(CollectionOptions { system_fonts: false, shared: false });
        for (face, is_bold) in INTER.into_iter().zip([false, true]) {
            let named =
                FontInfoOverride { family_name: Some("Bundled"), weight: Some(weight(is_bold)), ..Default::default() };
            collection.register_fonts(Blob::new(Arc::new(face)), Some(named));
        }
        let fonts = FontContext { collection, source_cache: Default::default() };
        Self(RefCell::new(Shaper { fonts, layouts: LayoutContext::new(), cache: HashMap::new() }))
    }
}

fn weight(is_bold: bool) -> FontWeight {
    if is_bold { FontWeight::BOLD } else { FontWeight::MEDIUM }
}

pub fn glyph_runs(layout: &Layout) -> impl Iterator<Item = GlyphRun<'_, ()>> {
    layout.lines().flat_map(|line| line.items()).filter_map(|item| match item {
        parley::PositionedLayoutItem::GlyphRun(run) => Some(run),
        parley::PositionedLayoutItem::InlineBox(_) => None,
    })
}

/// A character that no font has gets the first glyph, which is a box.
fn lacks_a_glyph(layout: &Layout) -> bool {
    glyph_runs(layout).any(|run| run.glyphs().any(|glyph| glyph.id == 0))
}

impl Shaper {
    fn load_system_fonts(&mut self) {
        self.fonts.collection.load_system_fonts();
        // fontique keeps one answer for both Simplified Chinese and no language. Whichever is asked first decides it,
        // and with no language the system may pick a Japanese font.
        self.fonts.collection.fallback_families((HAN, "zh-CN")).next();
    }

    /// Inter, and then the system's font for the language, if it is one of the three that have Han characters.
    fn families(&mut self, locale: Option<&fontique::Language>) -> String {
        let (collection, key) = (&mut self.fonts.collection, FallbackKey::new(HAN, locale));
        let regional = key.locale().and_then(|_| collection.fallback_families(key).next());
        let name = regional.and_then(|family| collection.family_name(family));
        format!("Bundled, {}system-ui, sans-serif", name.map(|name| format!("\"{name}\", ")).unwrap_or_default())
    }

    fn shape(&mut self, text: &str, font: Font) -> Layout {
        let locale = fontique::Language::parse(font.language.tag()).ok();
        let families = self.families(locale.as_ref());
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(families.as_str().into()));
        builder.push_default(StyleProperty::Locale(locale));
        builder.push_default(StyleProperty::FontFeatures(FontFeatures::from(FEATURES)));
        builder.push_default(StyleProperty::FontSize(font.size));
        builder.push_default(weight(font.is_bold));
        for (start, letter) in text.grapheme_indices(true).filter(|(_, letter)| letter.contains(AS_EMOJI)) {
            builder.push(StyleProperty::FontFamily("emoji, Bundled".into()), start..start + letter.len());
        }
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }
}

impl DesktopFonts {
    pub fn layout(&self, text: &str, font: Font) -> Rc<Layout> {
        let (shaper, id) = (&mut *self.0.borrow_mut(), font.id_of(text));
        if let Some(layout) = shaper.cache.get(&id) {
            return Rc::clone(layout);
        }
        let mut layout = shaper.shape(text, font);
        // Listing the system's fonts would double the time to start, so it waits until one is needed.
        if lacks_a_glyph(&layout) || text.contains(AS_EMOJI) {
            shaper.load_system_fonts();
            layout = shaper.shape(text, font);
        }
        if shaper.cache.len() >= MOST_CACHED {
            shaper.cache.clear();
        }
        Rc::clone(shaper.cache.entry(id).or_insert(Rc::new(layout)))
    }
}

impl Fonts for DesktopFonts {
    fn width(&self, text: &str, font: Font) -> f32 {
        self.layout(text, font).full_width()
    }

    fn can_draw(&self, language: Language) -> bool {
        !lacks_a_glyph(&self.layout(language.name(), Font { size: 1.0, is_bold: false, language }))
    }

    fn carets(&self, text: &str, font: Font) -> Vec<(usize, f32)> {
        let (layout, mut left, mut carets) = (self.layout(text, font), 0.0, Vec::new());
        for run in layout.lines().flat_map(|line| line.runs()) {
            for letter in run.visual_clusters() {
                let (bytes, right) = (letter.text_range(), left + letter.advance());
                let (start, end) = if run.is_rtl() { (right, left) } else { (left, right) };
                carets.push((bytes.start, start));
                carets.extend((bytes.end == text.len()).then_some((bytes.end, end)));
                left = right;
            }
        }
        carets.sort_by_key(|&(place, _)| place);
        carets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEDIUM: Font = Font { size: 100.0, is_bold: false, language: Language::ENGLISH };
    const FONTS: [Font; 2] = [MEDIUM, Font { is_bold: true, ..MEDIUM }];

    fn needs_system_font(language: &Language) -> bool {
        matches!(language.tag(), "ja" | "ko" | "zh-Hans")
    }

    #[test]
    #[ignore = "it needs the Noto CJK fonts, which .ci/run installs"]
    fn each_language_gets_its_own_regions_font_and_glyphs() {
        let fonts = DesktopFonts::default();
        let drawn = Language::all().filter(needs_system_font).map(|language| {
            let font = Font { language, ..MEDIUM };
            assert!(fonts.can_draw(language));
            assert!(language.source().lines().all(|line| !lacks_a_glyph(&fonts.layout(line, font))));
            let layout = fonts.layout("直。", font);
            let runs: Vec<_> = glyph_runs(&layout).collect();
            assert_eq!(runs.len(), 1);
            (runs[0].run().font().index, runs[0].glyphs().next().unwrap().id)
        });
        // Noto's file holds the faces for Japan, Korea and mainland China in that order.
        let (faces, glyphs): (Vec<_>, Vec<_>) = drawn.unzip();
        assert_eq!(faces, [0, 1, 2]);
        assert_ne!(glyphs[0], glyphs[2]);
    }

    #[test]
    fn l_has_a_tail_and_bold_is_wider() {
        let fonts = DesktopFonts::default();
        let [medium, bold] = FONTS.map(|font| ["l", "I", "Play"].map(|text| fonts.width(text, font)));
        assert!(medium[0] > medium[1] && bold[0] > bold[1] && bold[2] > medium[2], "{medium:?} {bold:?}");
    }

    #[test]
    fn only_chinese_japanese_and_korean_need_the_systems_fonts() {
        let alphabet: String = ('a'..='z').chain('A'..='Z').collect();
        let pseudo = tictactoe_text::pseudo::pseudolocalise(&alphabet).into_owned();
        let text: String =
            Language::all().filter(|it| !needs_system_font(it)).map(Language::source).chain([pseudo]).collect();
        let shaper = &mut DesktopFonts::default().0.into_inner();
        let mut missing: std::collections::BTreeSet<char> = text.chars().filter(|&it| it != '\n').collect();
        missing.retain(|it| FONTS.iter().any(|&font| lacks_a_glyph(&shaper.shape(&it.to_string(), font))));
        assert_eq!(String::from_iter(missing), "");
        assert!(lacks_a_glyph(&shaper.shape("明", FONTS[0])));
    }

    #[test]
    fn the_caret_of_a_right_to_left_name_starts_at_the_right() {
        let (fonts, name) = (DesktopFonts::default(), "עדי");
        let (bytes, places): (Vec<_>, Vec<_>) = fonts.carets(name, FONTS[0]).into_iter().unzip();
        assert_eq!(bytes, [0, 2, 4, 6]);
        assert!(places.is_sorted_by(|a, b| a > b) && places[3].abs() < 0.1, "{places:?}");
    }
}
