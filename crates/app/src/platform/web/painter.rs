//! Paints a scene on a 2D canvas, and only where it has changed. The browser measures and draws the text.

use std::cell::Cell;

use ecolor::Color32;
use emath::{Pos2, Rect};
use tictactoe_ui::{Font, Fonts, Item, Shape};
use web_sys::{CanvasRenderingContext2d as Context, CanvasWindingRule};

use crate::platform::damage::Picture;

/// In pixels. No canvas is larger.
const LARGEST: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(32_768.0, 32_768.0) };

/// web/app/fonts.js adds the first of these. Until then, and for what it lacks, the system's fonts serve.
fn css_of(font: Font) -> String {
    format!("{} {}px Bundled, system-ui, sans-serif", if font.is_bold { 700 } else { 500 }, font.size)
}

pub struct BrowserFonts {
    context: Context,
    /// Choosing a font is slower than measuring with it.
    chosen: Cell<Option<Font>>,
}

impl BrowserFonts {
    pub fn new(context: Context) -> Self {
        Self { context, chosen: Cell::new(None) }
    }
}

impl Fonts for BrowserFonts {
    fn width(&self, text: &str, font: Font) -> f32 {
        if self.chosen.replace(Some(font)) != Some(font) {
            self.context.set_font(&css_of(font));
        }
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width() as f32)
    }
}

pub struct Painter {
    context: Context,
    pub picture: Picture,
}

impl Painter {
    pub fn new(context: Context) -> Self {
        Self { context, picture: Picture::default() }
    }

    pub fn paint(&mut self, picture: Picture) {
        let damage = self.picture.update(picture);
        let (context, scale) = (&self.context, f64::from(self.picture.scale));
        for area in damage.rects().iter().map(|area| area.intersect(LARGEST)) {
            let [left, top, width, height] = sides(area);
            context.set_fill_style_str(&self.picture.background.to_hex());
            context.fill_rect(left, top, width, height);
            for (clip, items) in self.picture.within(area) {
                let [left, top, width, height] = sides(clip);
                context.save();
                context.begin_path();
                context.rect(left, top, width, height);
                context.clip();
                context.set_line_cap("round");
                context.set_line_join("round");
                context.set_text_align("left");
                // A canvas refuses only what could not be seen anyway, such as a negative radius.
                let _ = context.scale(scale, scale);
                items.for_each(|item| _ = self.draw(item));
                context.restore();
            }
        }
    }

    fn draw(&self, &Item { ref shape, colour, .. }: &Item) -> Result<(), wasm_bindgen::JsValue> {
        let context = &self.context;
        context.begin_path();
        context.set_fill_style_str(&colour.to_hex());
        let trace = |points: &[Pos2]| points.iter().for_each(|at| context.line_to(at.x.into(), at.y.into()));
        match *shape {
            Shape::Rounded { rect, radius, outline } => {
                // An outline is the space between two edges.
                for inset in [0.0].into_iter().chain(outline) {
                    self.trace_rounded(rect.shrink(inset), (radius - inset).max(0.0))?;
                }
                context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
            }
            Shape::Line { ref points, width } => {
                trace(points);
                context.set_stroke_style_str(&colour.to_hex());
                context.set_line_width(width.into());
                context.stroke();
            }
            Shape::Polygon(ref points) => {
                trace(points);
                context.fill();
            }
            Shape::Fade { from, to, .. } => {
                let gradient = context.create_linear_gradient(0.0, from.into(), 0.0, to.into());
                gradient.add_color_stop(0.0, &colour.to_hex())?;
                gradient.add_color_stop(1.0, &clear(colour))?;
                context.set_fill_style_canvas_gradient(&gradient);
                let [left, top, width, height] = sides(shape.bounds());
                context.fill_rect(left, top, width, height);
            }
            Shape::Text(corner, ref paragraph) => {
                context.set_font(&css_of(paragraph.font));
                for run in &paragraph.runs {
                    let start = emath::GuiRounding::round_to_pixels(corner + run.offset, self.picture.scale);
                    let direction = if is_right_to_left(&run.text) { "rtl" } else { "ltr" };
                    js_sys::Reflect::set(context, &"direction".into(), &direction.into())?;
                    context.fill_text(&run.text, start.x.into(), start.y.into())?;
                }
            }
        }
        Ok(())
    }

    /// Safari 15 has no `roundRect`.
    fn trace_rounded(&self, rect: Rect, radius: f32) -> Result<(), wasm_bindgen::JsValue> {
        let corners = [rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top(), rect.right_top()];
        self.context.move_to(rect.center().x.into(), rect.top().into());
        for pair in corners.windows(2) {
            let [[x1, y1], [x2, y2]] = [pair[0], pair[1]].map(|corner| [corner.x, corner.y].map(f64::from));
            self.context.arc_to(x1, y1, x2, y2, radius.into())?;
        }
        self.context.close_path();
        Ok(())
    }
}

/// Left, top, width and height.
fn sides(rect: Rect) -> [f64; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()].map(f64::from)
}

/// The same colour with no opacity. A gradient to transparent black would pass through grey.
fn clear(colour: Color32) -> String {
    let [red, green, blue, _] = colour.to_srgba_unmultiplied();
    format!("#{red:02x}{green:02x}{blue:02x}00")
}

/// Whether its first letter is Hebrew, Arabic or of a script near those. A canvas does not work this out for itself.
fn is_right_to_left(text: &str) -> bool {
    matches!(text.chars().find(|it| it.is_alphabetic()), Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'))
}
