//! The game in a browser. web/app/main.js runs a [`Game`], and the `worker` crate thinks for it.

mod host;
mod input;
mod mirror;
mod page;
mod painter;
mod store;

use ecolor::Color32;
use emath::vec2;
use tictactoe_core::save::Saved;
use tictactoe_text::Language;
use tictactoe_ui::host::Host;
use tictactoe_ui::{App, FrameInput, FrameOutput, PointerIcon};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use self::mirror::Mirror;
use self::page::Page;
use self::painter::{BrowserFonts, Painter};
use super::damage::Picture;

#[wasm_bindgen]
pub struct Game {
    page: Page,
    /// These wait here until the player's language has arrived.
    unopened: Option<(Host, Saved)>,
    app: Option<App>,
    painter: Painter,
    mirror: Mirror,
    /// When the mirror will be out of date, even with no input or news.
    mirror_due: f64,
    /// The background and the text, as the page was last told.
    colours: [Color32; 2],
}

#[wasm_bindgen]
impl Game {
    /// It paints on one context, and measures text on another.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, painted: CanvasRenderingContext2d, measured: CanvasRenderingContext2d) -> Self {
        let (unopened, painter) = (Some(host::open(&page, BrowserFonts::new(measured))), Painter::new(painted));
        Self {
            page,
            unopened,
            app: None,
            painter,
            mirror: Mirror::default(),
            mirror_due: 0.0,
            colours: [Color32::TRANSPARENT; 2],
        }
    }

    /// Takes all the input that waits, and paints the result. Gives the seconds that the next frame can wait, if one is
    /// wanted. The size is in CSS pixels, and the scale in the canvas's pixels to one of those.
    pub fn frame(&mut self, width: f32, height: f32, scale: f32, has_news: bool) -> Option<f64> {
        if let Some((host, saved)) = self.unopened.take_if(|(host, saved)| has_first_language(host, saved)) {
            self.app = Some(App::new(saved, host));
        }
        let (app, page) = (self.app.as_mut()?, &self.page);
        let mut events = input::events(&page.take_input());
        // On a big board the tree takes longer than the picture, so the frames of an animation go without.
        let time = page::monotonic_seconds();
        let wants_tree = has_news || time >= self.mirror_due;
        let output = loop {
            let output = app.frame(FrameInput {
                time,
                size: vec2(width, height),
                scale,
                events: std::mem::take(&mut events),
                has_focus: page::has_focus(),
                fills_screen: true,
                wants_tree,
            });
            if !output.had_gesture {
                break output;
            }
        };
        let FrameOutput { scene, tree, pointer_icon, delay, next_change, .. } = output;
        self.mirror_due = time + next_change.unwrap_or(f64::INFINITY);
        // The canvas picks its Chinese, Japanese or Korean glyphs by the page's language.
        page.set_language(Language::in_use().tag());
        self.painter.paint(Picture { items: scene, background: app.background(), scale });
        page.set_title(&app.title());
        page.set_depth(app.depth());
        page.set_cursor(match pointer_icon {
            PointerIcon::Arrow => "",
            PointerIcon::Hand => "pointer",
            PointerIcon::Text => "text",
        });
        if std::mem::replace(&mut self.colours, app.colours()) != self.colours {
            let [background, text] = self.colours.map(|colour| colour.to_hex());
            page.set_colours(&background, &text);
        }
        if let Some(tree) = tree {
            page.mirror(self.mirror.change(&tree), &tree.focus.0.to_string());
        }
        delay
    }

    /// The canvas has been emptied, so the next frame paints everything.
    #[wasm_bindgen(js_name = forgetPicture)]
    pub fn forget_picture(&mut self) {
        self.painter.picture = Picture::default();
    }

    #[wasm_bindgen(js_name = useNewFonts)]
    pub fn use_new_fonts(&mut self) {
        self.app.iter_mut().for_each(App::measure_text_again);
        self.forget_picture();
    }
}

fn has_first_language(host: &Host, saved: &Saved) -> bool {
    let chosen = saved.preferences.language.and_then(Language::for_tag);
    host.system.has_messages(chosen.unwrap_or_else(|| host.system.language()))
}
