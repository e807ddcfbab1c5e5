//! The game in a browser. web/app/main.js calls [`start`], and web/app/worker.js calls `think`.

mod host;
mod input;
mod mirror;
mod page;
mod store;
mod worker;

use wasm_bindgen::prelude::*;

use self::mirror::Mirror;
use self::page::Page;
use crate::ui::App;

/// Runs the game on the canvas.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement, page: Page) -> Result<(), JsValue> {
    let create: eframe::AppCreator = Box::new(move |creation| {
        let ctx = creation.egui_ctx.clone();
        ctx.enable_accesskit();
        let (host, saved) = host::open(&page);
        let app = App::new(&ctx, saved, host);
        page.on_news(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
        Ok(Box::new(Shell { app, page, mirror: Mirror::default(), background: None }))
    });
    eframe::WebRunner::new().start(canvas, eframe::WebOptions { dithering: false, ..Default::default() }, create).await
}

struct Shell {
    app: App,
    page: Page,
    mirror: Mirror,
    background: Option<egui::Color32>,
}

impl eframe::App for Shell {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.app.logic(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.ui(ui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.app.background().to_normalized_gamma_f32()
    }

    fn raw_input_hook(&mut self, ctx: &egui::Context, raw: &mut egui::RawInput) {
        // eframe looks for the focus on the canvas, but it is in the mirror.
        raw.events.retain(|event| !matches!(event, egui::Event::WindowFocused(_)));
        // web/app/input.js presses this button to have a frame run at once.
        raw.events
            .retain(|event| !matches!(event, egui::Event::PointerButton { button: egui::PointerButton::Middle, .. }));
        raw.focused = self.page.has_focus();
        if let Some(text) = self.page.next_input() {
            raw.events.extend(input::events(&text, ctx.os().is_mac()));
            ctx.request_repaint();
        }
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            self.page.mirror(self.mirror.change(&tree, ctx.zoom_factor()), &tree.focus.0.to_string());
        }
        let background = self.app.background();
        if self.background.replace(background) != Some(background) {
            self.page.set_background(&background.to_hex());
        }
    }
}
