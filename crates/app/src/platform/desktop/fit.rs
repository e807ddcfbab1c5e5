//! A size for the window that the monitor has room for.

use emath::{Vec2, vec2};

use tictactoe_ui::{DEFAULT_SIZE, MIN_SIZE};

const MAX_SIZE: Vec2 = vec2(3840.0, 2160.0);
/// For the frame, the title bar and a task bar. No window system says how much those take before the window opens.
const MARGIN: Vec2 = vec2(16.0, 96.0);
const LEAST_ZOOM: f32 = 0.25;

/// Sizes are in the system's logical pixels.
#[derive(Debug, PartialEq)]
pub struct Fit {
    pub size: Vec2,
    pub min_size: Vec2,
    /// Logical pixels to a point. It is under 1 only on a monitor that is too small for the smallest layout.
    pub zoom: f32,
}

/// `saved` is in points.
pub fn fit(saved: Option<[u16; 2]>, monitor: Option<Vec2>) -> Fit {
    let room = monitor.filter(|size| size.min_elem() > 0.0).map_or(MAX_SIZE, |size| (size - MARGIN).min(MAX_SIZE));
    let zoom = (room / Vec2::from(MIN_SIZE)).min_elem().clamp(LEAST_ZOOM, 1.0);
    let min_size = Vec2::from(MIN_SIZE) * zoom;
    let wanted = Vec2::from(saved.map_or(DEFAULT_SIZE, |size| size.map(f32::from))) * zoom;
    Fit { size: wanted.min(room).max(min_size), min_size, zoom }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_size_is_kept_within_reason() {
        let size = |saved| fit(saved, None).size;
        assert_eq!(size(None), DEFAULT_SIZE.into());
        assert_eq!(size(Some([900, 600])), vec2(900.0, 600.0));
        assert_eq!(size(Some([0, u16::MAX])), vec2(MIN_SIZE[0], MAX_SIZE.y));
        assert_eq!(fit(None, Some(Vec2::ZERO)), fit(None, None));
    }

    #[test]
    fn the_window_and_its_title_bar_fit_the_monitor_and_the_layout_keeps_its_least_size() {
        for monitor in [vec2(1920.0, 1200.0) / 3.0, vec2(1366.0, 768.0), vec2(1280.0, 720.0), vec2(300.0, 640.0)] {
            for saved in [None, Some([5000, 5000]), Some([1, 1])] {
                let Fit { size, min_size, zoom } = fit(saved, Some(monitor));
                assert!(size.x <= monitor.x - 15.0 && size.y <= monitor.y - 95.0, "{size} on {monitor}");
                assert_eq!(((min_size / zoom).round(), size.max(min_size)), (MIN_SIZE.into(), size));
            }
        }
        assert_eq!(
            fit(None, Some(vec2(1920.0, 1080.0))),
            Fit { size: DEFAULT_SIZE.into(), min_size: MIN_SIZE.into(), zoom: 1.0 }
        );
    }
}
