//! How long one frame of a nearly full 20×20 board takes to lay out and turn into triangles.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use egui::{Event, RawInput, Rect, pos2};
use tictactoe::platform::pretend::{self, World};
use tictactoe::ui::App;
use tictactoe::ui::host::Place;
use tictactoe_core::rules::{Cell, Position};
use tictactoe_core::save::Saved;

const FRAMES: usize = 500;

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
        let world = Rc::new(RefCell::new(World { pasted: Some(nearly_full().to_string()), ..World::default() }));
        let mut app = App::new(&ctx, Saved::default(), pretend::host(&world, Place::Window));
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
