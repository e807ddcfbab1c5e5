//! The game's own drawing of its icon, as a file.

pub fn png(side: u32) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&tictactoe::ui::icon::rgba(side))?;
    Ok(bytes)
}
