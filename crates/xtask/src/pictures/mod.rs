//! Contact sheets of every screen, and the README's picture.

#[cfg(test)]
mod tests;
mod tour;

use anyhow::{Context, Result};
use tictactoe::platform::painter::Size;
use tictactoe::ui::{DEFAULT_SIZE, MIN_SIZE};
use tictactoe_core::save::Theme;

use self::tour::{THEMES, Tour};
use crate::image;
use crate::tools::{root, write};

const IN_README: [&str; 4] = ["home", "hint", "result", "review"];
/// In pixels.
const GAP: usize = 12;
const WIDEST_SHEET: usize = 2700;
const GROUND: u32 = 0xff77_7777;

fn sizes() -> [Size; 3] {
    [MIN_SIZE, DEFAULT_SIZE, [1280.0, 720.0]].map(|size| size.map(|side| side as u16))
}

pub fn build() -> Result<()> {
    let folder = root().join("dist/pictures");
    for (theme_name, theme) in THEMES {
        for size @ [width, height] in sizes() {
            let pictures = Tour { theme, size, pixels_per_point: 1.0 }.take(|_| ())?;
            let all: Vec<&[u32]> = pictures.iter().map(|(_, pixels)| &pixels[..]).collect();
            write(&folder.join(format!("{theme_name}-{width}x{height}.png")), sheet(&all, size)?)?;
            if theme == Theme::Night && size == sizes()[1] {
                let named = |name| pictures.iter().find(|it| it.0 == name).map(|it| &it.1[..]).context(name);
                let chosen: Vec<&[u32]> = IN_README.into_iter().map(named).collect::<Result<_>>()?;
                write(&root().join("docs/screenshot.png"), sheet(&chosen, size)?)?;
            }
        }
    }
    println!("Wrote the contact sheets to {}, and docs/screenshot.png.", folder.display());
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
