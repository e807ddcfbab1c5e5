//! Contact sheets of every screen, and the manual's pictures.

use anyhow::{Context, Result};
use tictactoe::platform::painter::Size;
use tictactoe_core::save::{TextSize, Theme};
use tictactoe_testkit::SystemFonts;
use tictactoe_testkit::tour::{Screenshots, Tour, default_size, sizes};
use tictactoe_text::Language;

use crate::image;
use crate::tools::{root, write};

const THEMES: [(&str, Theme); 3] =
    [("night", Theme::Night), ("paper", Theme::Paper), ("high-contrast", Theme::HighContrast)];
/// Each picture of the manual, and the stops of the tour that it shows.
const IN_MANUAL: [(&str, &[&str]); 7] = [
    ("readme", &["home", "hint", "win", "a hint in four"]),
    ("playing", &["home", "opponents", "a star", "two players"]),
    ("games", &["four in a row", "vanishing", "ultimate", "five in a row"]),
    ("learn", &["a lesson", "nudge", "review", "the trainer"]),
    ("online", &["online", "an invitation", "a room"]),
    ("class", &["a class gathers", "a class plays", "a round in class", "a podium"]),
    ("settings", &["settings", "languages"]),
];
/// In pixels.
const GAP: usize = 12;
const WIDEST_SHEET: usize = 2700;
const GROUND: u32 = 0xff77_7777;

pub fn build(only: &str, language: Language) -> Result<()> {
    let folder = root().join("dist/pictures").join(language.tag());
    let enlarged = ("night-large-text", Theme::Night, TextSize::LARGEST);
    for (name, theme, text_size) in
        THEMES.map(|(name, theme)| (name, theme, TextSize::USUAL)).into_iter().chain([enlarged])
    {
        for size @ [width, height] in sizes() {
            let file = format!("{name}-{width}x{height}.png");
            if !file.contains(only) {
                continue;
            }
            let Screenshots(pictures) =
                Tour { language, theme, text_size, system_fonts: SystemFonts::Real, ..Tour::usual(size) }
                    .take(Screenshots::default())?;
            let all: Vec<&[u32]> = pictures.iter().map(|(_, pixels)| &pixels[..]).collect();
            write(&folder.join(file), sheet(&all, size)?)?;
            if name == "night" && size == default_size() && language == Language::ENGLISH {
                let named = |&name| pictures.iter().find(|it| it.0 == name).map(|it| &it.1[..]).context(name);
                for (file, stops) in IN_MANUAL {
                    let chosen: Vec<&[u32]> = stops.iter().map(named).collect::<Result<_>>()?;
                    write(&root().join(format!("docs/pictures/{file}.png")), sheet(&chosen, size)?)?;
                }
            }
        }
    }
    println!("Wrote the contact sheets to {}.", folder.display());
    Ok(())
}

/// Pictures of one size, side by side in rows, as a PNG file.
fn sheet(pictures: &[&[u32]], size: Size) -> Result<Vec<u8>> {
    let [width, height] = size.map(usize::from);
    let columns = pictures.len().min(WIDEST_SHEET / (width + GAP));
    let [across, down] = [columns * (width + GAP) - GAP, pictures.len().div_ceil(columns) * (height + GAP) - GAP];
    let mut sheet = vec![GROUND; across * down];
    for (index, picture) in pictures.iter().enumerate() {
        let (left, top) = (index % columns * (width + GAP), index / columns * (height + GAP));
        for (to, from) in sheet.chunks_mut(across).skip(top).zip(picture.chunks(width)) {
            to[left..][..width].copy_from_slice(from);
        }
    }
    let rgba: Vec<u8> = sheet.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect();
    image::png(&rgba, across as u32, down as u32)
}
