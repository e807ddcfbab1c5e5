//! A link as a QR code.

use std::cell::RefCell;

use ecolor::Color32;
use emath::{Rect, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

use super::{Figure, figure};

/// The blank border that a scanner needs, in modules.
const QUIET: usize = 3;

#[derive(Clone)]
pub struct Qr {
    /// Row by row.
    is_dark: Vec<bool>,
    side: usize,
}

/// The code of the latest link, which is too slow to work out in each frame.
#[derive(Default)]
pub struct QrCache(RefCell<(String, Option<Qr>)>);

impl QrCache {
    pub fn of(&self, link: &str) -> Option<Qr> {
        let mut latest = self.0.borrow_mut();
        if latest.0 != link {
            *latest = (link.into(), Qr::of(link));
        }
        latest.1.clone()
    }
}

impl Qr {
    fn of(link: &str) -> Option<Self> {
        // A screen is not scratched or creased, so the coarsest code scans best.
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        Some(Self { side: code.width(), is_dark: code.into_colors().iter().map(|&it| it == Color::Dark).collect() })
    }

    /// Black on white in every theme, and on whole pixels, since scanners fail on anything else.
    pub fn figure(self, ems: f32) -> Figure<'static> {
        figure(ems, ems, move |c, space| {
            let (scale, modules) = (c.frame.scale, (self.side + 2 * QUIET) as f32);
            let module = (space.size().min_elem() * scale / modules).floor().max(1.0) / scale;
            let corner = ((space.center() - Vec2::splat(module * modules / 2.0)) * scale).round() / scale;
            c.painter().rect(Rect::from_min_size(corner, Vec2::splat(module * modules)), module * 1.5, Color32::WHITE);
            for (row, cells) in self.is_dark.chunks(self.side).enumerate() {
                let mut column = 0;
                for run in cells.chunk_by(|a, b| a == b) {
                    let start = corner + vec2((column + QUIET) as f32, (row + QUIET) as f32) * module;
                    if run[0] {
                        c.painter().rect(
                            Rect::from_min_size(start, vec2(run.len() as f32, 1.0) * module),
                            0.0,
                            Color32::BLACK,
                        );
                    }
                    column += run.len();
                }
            }
        })
    }
}
