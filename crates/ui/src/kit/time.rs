//! The frames' clock, in seconds.

use egui::Context;

pub fn now(ctx: &Context) -> f64 {
    ctx.input(|input| input.time)
}

/// Whether a moment has come. If not, there will be a frame when it does.
pub fn has_reached(ctx: &Context, moment: f64) -> bool {
    let wait = moment - now(ctx);
    if wait > 0.0 {
        ctx.request_repaint_after_secs(wait as f32);
    }
    wait <= 0.0
}
