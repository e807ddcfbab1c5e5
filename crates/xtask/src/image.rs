//! The game's own drawings, as files.

use anyhow::Result;
use tictactoe_ui::icon::{self, Outline};

pub fn png(rgba: &[u8], width: u32, height: u32) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(rgba)?;
    Ok(bytes)
}

pub fn icon(side: u32, outline: Outline) -> Result<Vec<u8>> {
    png(&icon::rgba(side, outline), side, side)
}
