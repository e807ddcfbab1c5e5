//! The screens. They know egui, and reach everything else through [`Host`].

mod host;

pub use host::{Host, Sound};
use tictactoe_core::save::Saved;

pub const TITLE: &str = "Tic-Tac-Toe";
pub const DEFAULT_SIZE: [f32; 2] = [420.0, 680.0];
pub const MIN_SIZE: [f32; 2] = [320.0, 480.0];

pub struct App {
    saved: Saved,
    host: Box<dyn Host>,
}

impl App {
    pub fn new(_: &egui::Context, saved: Saved, host: Box<dyn Host>) -> Self {
        Self { saved, host }
    }

    /// Everything that must go on while the window is hidden. Call it before each [`Self::ui`].
    pub fn logic(&mut self, _: &egui::Context) {
        self.host.next_reply();
    }

    pub fn ui(&mut self, ui: &mut egui::Ui) {
        ui.painter().rect_filled(ui.max_rect(), 0, self.background());
    }

    pub fn background(&self) -> egui::Color32 {
        egui::Color32::from_gray(self.saved.preferences.theme as u8)
    }
}
