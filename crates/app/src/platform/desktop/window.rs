//! The window around the screens.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Context, IconData, Vec2, ViewportBuilder};
use tictactoe_text::t;

use super::failure::{self, StartFailure};
use super::paste::Paste;
use super::{host, store};
use crate::ui::{self, App};

/// Ties the window to its menu entry, `tictactoe.desktop`.
const APP_ID: &str = "tictactoe";
/// The Dock shows icons larger than any task bar does.
const ICON_SIDE: u32 = if cfg!(target_os = "macos") { 256 } else { 64 };
/// eframe also fits the window to the largest monitor.
const MAX_SIZE: Vec2 = Vec2::new(3840.0, 2160.0);
/// A little under a frame at 60 Hz, so that it holds back only a display that has no vsync.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);

/// Returns when the window has closed and the game is saved.
pub fn open_window() -> Result<(), StartFailure> {
    // The store itself opens only once there is a window, which can tell the player what it found.
    let saved_size = store::data_folder().and_then(|folder| store::peek(&folder)?.preferences.window);
    let viewport = ViewportBuilder::default()
        .with_title(t!(title))
        .with_app_id(APP_ID)
        .with_icon(IconData { rgba: ui::icon::rgba(ICON_SIDE), width: ICON_SIDE, height: ICON_SIDE })
        .with_inner_size(opening_size(saved_size))
        .with_min_inner_size(ui::MIN_SIZE);
    let options = eframe::NativeOptions {
        viewport,
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(super::linux::choose_window_system)),
        ..Default::default()
    };
    let outcome = failure::explain(|started| {
        let create = |creation: &eframe::CreationContext| {
            started();
            Ok(Box::new(Window::new(&creation.egui_ctx)) as _)
        };
        eframe::run_native(APP_ID, options, Box::new(create))
    });
    #[cfg(windows)]
    if let Err(failure) = &outcome {
        super::windows::show_if_no_console(failure);
    }
    outcome
}

fn opening_size(saved: Option<[u16; 2]>) -> Vec2 {
    Vec2::from(saved.map_or(ui::DEFAULT_SIZE, |size| size.map(f32::from))).clamp(ui::MIN_SIZE.into(), MAX_SIZE)
}

struct Window {
    app: App,
    paste: Rc<RefCell<Paste>>,
    next_frame: Instant,
}

impl Window {
    fn new(ctx: &Context) -> Self {
        let paste = Rc::default();
        let (host, saved) = host::open(ctx, Rc::clone(&paste));
        Self { app: App::new(ctx, saved, host), paste, next_frame: Instant::now() }
    }
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        self.next_frame = Instant::now() + SHORTEST_FRAME;
        self.paste.borrow_mut().collect(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.logic(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.ui(ui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.app.background().to_normalized_gamma_f32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_size_is_kept_within_reason() {
        assert_eq!(opening_size(None), ui::DEFAULT_SIZE.into());
        assert_eq!(opening_size(Some([900, 600])), Vec2::new(900.0, 600.0));
        assert_eq!(opening_size(Some([0, u16::MAX])), Vec2::new(ui::MIN_SIZE[0], MAX_SIZE.y));
    }
}
