//! How long one frame of a nearly full 20×20 board takes to lay out and turn into triangles.

use std::time::Instant;

use egui::{Event, RawInput, Rect, pos2};
use tictactoe::ui::{App, Host, Sound};
use tictactoe_core::rules::{Cell, Position};
use tictactoe_core::save::Saved;
use tictactoe_core::task::{Reply, Task};

const FRAMES: usize = 500;

/// A host that pastes one record and does nothing else.
struct Paster(Option<String>);

impl Host for Paster {
    fn think(&mut self, _: u64, _: Task) {}
    fn stop_thinking(&mut self) {}
    fn next_reply(&mut self) -> Option<(u64, Reply)> {
        None
    }
    fn save(&mut self, _: Saved) {}
    fn unsaved_because(&self) -> Option<String> {
        None
    }
    fn take_notice(&mut self) -> Option<String> {
        None
    }
    fn request_paste(&mut self) {}
    fn take_pasted(&mut self) -> Option<String> {
        self.0.take()
    }
    fn page_address(&self) -> Option<String> {
        None
    }
    fn play(&mut self, _: Sound) {}
    fn now(&self) -> i64 {
        0
    }
    fn date(&self, _: i64) -> String {
        String::new()
    }
    fn seed(&mut self) -> u64 {
        0
    }
}

/// 396 marks, laid like bricks so that no line is longer than two.
fn nearly_full() -> Position {
    let mut position: Position = "20x20k6".parse().expect("a game within the limits");
    let (xs, os): (Vec<Cell>, Vec<Cell>) = position.game().cells().partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    for cell in xs.into_iter().zip(os).take(198).flat_map(|(x, o)| [x, o]) {
        position.play(cell).expect("no line is made");
    }
    position
}

fn main() {
    for has_screen_reader in [false, true] {
        let ctx = egui::Context::default();
        if has_screen_reader {
            ctx.enable_accesskit();
        }
        let mut app = App::new(&ctx, Saved::default(), Box::new(Paster(Some(nearly_full().to_string()))));
        let mut frame = |index: usize| {
            let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 720.0)));
            let events = vec![Event::PointerMoved(pos2(100.0 + index as f32, 300.0))];
            let start = Instant::now();
            let mut output = ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                app.logic(ui.ctx());
                app.ui(ui);
            });
            output.textures_delta.clear();
            std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
            start.elapsed().as_secs_f64() * 1000.0
        };
        let mut times: Vec<f64> = (0..FRAMES).map(&mut frame).collect();
        times.sort_by(f64::total_cmp);
        let (median, slow) = (times[FRAMES / 2], times[FRAMES * 95 / 100]);
        println!("screen reader {has_screen_reader}: median {median:.2} ms, 95th percentile {slow:.2} ms");
    }
}
