//! The painter, on every frame of the tour.

use tictactoe::platform::painter::Size;
use tictactoe_core::save::Theme;
use tictactoe_testkit::FakeWindow;
use tictactoe_testkit::tour::{Observer, Screenshots, Tour, default_size};

/// A part is painted from its own corner, so a smoothed edge's coverage may be rounded the other way. Two
/// edges may meet on one pixel.
const ROUNDING: u8 = 2;

fn first_difference(a: &[u32], b: &[u32]) -> Option<usize> {
    let differs = |(a, b): (&u32, &u32)| {
        a != b && a.to_le_bytes().into_iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > ROUNDING)
    };
    let mut rows = a.chunks(256).zip(b.chunks(256)).enumerate().filter(|(_, (a, b))| a != b);
    rows.find_map(|(row, (a, b))| Some(row * 256 + a.iter().zip(b).position(differs)?))
}

#[derive(Default)]
struct Inspector {
    frames: usize,
    screenshots: Screenshots,
}

impl Observer for Inspector {
    fn frame(&mut self, window: &mut FakeWindow) {
        self.frames += 1;
        let (frames, width) = (self.frames, usize::from(window.size[0]));
        window.paint_changes();
        let whole = window.painted_whole();
        if let Some(index) = first_difference(&whole, &window.pixels) {
            let (x, y) = (index % width, index / width);
            panic!("frame {frames}, at {x},{y}: {:x} in place of {:x}", window.pixels[index], whole[index]);
        }
    }

    fn stop(&mut self, name: &'static str, window: &mut FakeWindow) {
        self.screenshots.stop(name, window);
    }
}

/// Takes the tour, and checks every frame on the way.
fn check(theme: Theme, size: Size, pixels_per_point: f32) -> Vec<(&'static str, Vec<u32>)> {
    let tour = Tour { theme, pixels_per_point, ..Tour::usual(size) };
    let Inspector { frames, screenshots } = tour.take(Inspector::default()).unwrap();
    assert!(frames > 300, "{frames}");
    screenshots.0
}

#[test]
fn every_screen_is_painted_in_full_and_painting_the_changes_gives_the_same_picture() {
    let pictures = check(Theme::Night, default_size(), 1.0);
    for (index, (name, pixels)) in pictures.iter().enumerate() {
        assert!(pixels.iter().all(|pixel| pixel >> 24 == 0xff), "{name} is not opaque");
        assert!(pictures[..index].iter().all(|(_, other)| other != pixels), "{name} is a repeat");
    }
    // The background, then X's blue and O's violet, so red and blue are the right way round.
    let hint = &pictures.iter().find(|(name, _)| *name == "hint").unwrap().1;
    assert_eq!(hint[0], 0xff07_080c);
    for ink in [0xff4d_a3ff, 0xffc5_8bff] {
        assert!(hint.iter().filter(|&&pixel| pixel == ink).count() > 2000);
    }
}

#[test]
fn the_changes_give_the_same_picture_in_a_wide_window() {
    check(Theme::HighContrast, [860, 480], 1.0);
}

#[test]
fn the_changes_give_the_same_picture_in_the_smallest_window_at_a_fractional_scale() {
    check(Theme::Paper, [401, 601], 1.25);
}
