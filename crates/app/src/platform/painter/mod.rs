//! Paints egui's shapes on the CPU, and only where they have changed. It needs no display.

mod damage;
mod scene;

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::{ClippedShape, ImageData};
use egui::{Color32, Pos2, Rect, Shape, TextureId, TexturesDelta, vec2};
use vello_cpu::{Pixmap, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit};

pub use damage::DamageRegion;
use scene::Scene;
pub use scene::can_paint;

/// Width and height, in pixels.
pub type Size = [u16; 2];

pub struct Painter {
    context: RenderContext,
    resources: Resources,
    /// egui's glyphs.
    atlas: Arc<Pixmap>,
    shapes: Vec<ClippedShape>,
    /// Pixels per point.
    scale: f32,
}

impl Default for Painter {
    fn default() -> Self {
        let (context, atlas) = (RenderContext::new(1, 1), Arc::new(Pixmap::new(1, 1)));
        Self { context, resources: Resources::new(), atlas, shapes: Vec::new(), scale: 0.0 }
    }
}

impl Painter {
    /// Takes a frame, and gives the pixels in which it differs from the last.
    pub fn update(&mut self, shapes: Vec<ClippedShape>, textures: &mut TexturesDelta, scale: f32) -> DamageRegion {
        let is_all_new = self.update_atlas(textures) || scale != self.scale;
        let earlier = std::mem::replace(&mut self.shapes, shapes);
        self.scale = scale;
        if is_all_new {
            return DamageRegion::everything();
        }
        damage::changed(&earlier, &self.shapes).into_iter().map(|shape| bounds(shape, scale)).collect()
    }

    /// The shapes of the latest frame.
    pub fn shapes(&self) -> &[ClippedShape] {
        &self.shapes
    }

    /// Says whether the glyphs that were there may have moved.
    fn update_atlas(&mut self, textures: &mut TexturesDelta) -> bool {
        let mut is_replaced = false;
        for delta in textures.set.remove(&TextureId::default()).into_iter().flatten() {
            let (ImageData::Color(image), [x, y]) = (&delta.image, delta.pos.unwrap_or_default());
            if delta.is_whole() {
                let earlier = std::mem::replace(
                    &mut self.atlas,
                    Arc::new(Pixmap::new(image.width() as u16, image.height() as u16)),
                );
                // An atlas that has only grown holds its glyphs where they were.
                is_replaced |= !damage::only_adds(earlier.data_as_u8_slice(), image.as_raw());
            }
            let atlas = Arc::make_mut(&mut self.atlas);
            let stride = usize::from(atlas.width()) * 4;
            let rows = atlas.data_as_u8_slice_mut().chunks_mut(stride).skip(y);
            for (to, from) in rows.zip(image.as_raw().chunks(image.width().max(1) * 4)) {
                to[x * 4..][..from.len()].copy_from_slice(from);
            }
        }
        textures.clear();
        is_replaced
    }

    /// Paints the damaged part of a picture, whose pixels are `0xFFRRGGBB`, row by row.
    pub fn paint(&mut self, pixels: &mut [u32], [width, height]: Size, damage: &DamageRegion, background: Color32) {
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(width.into(), height.into()));
        for area in damage.rects().iter().map(|area| area.intersect(whole)).filter(Rect::is_positive) {
            let Some(target) = PixmapMut::new(width, height, bytemuck::cast_slice_mut(pixels)) else { return };
            self.record(area, background);
            let offset = (area.left() as i32, area.top() as i32);
            let settings = RasterizerSettings { target_init: TargetInit::SrcOver, offset, ..Default::default() };
            self.context.render_with(target, &mut self.resources, settings);
            // Lets go of the atlas, so that the next glyph does not copy it.
            self.context.reset();
        }
    }

    fn record(&mut self, area: Rect, background: Color32) {
        let scale = self.scale;
        let mut scene = Scene::begin(&mut self.context, &self.atlas, area, scale, background);
        for run in self.shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect) {
            let clip = (run[0].clip_rect * scale).round_to_pixels(1.0).intersect(area);
            let visible = run.iter().filter(|shape| bounds(shape, scale).intersects(clip));
            scene.add_clipped(clip, visible.map(|clipped| &clipped.shape));
        }
        self.context.flush();
    }
}

/// The pixels that a shape can touch.
fn bounds(clipped: &ClippedShape, scale: f32) -> Rect {
    fn reach(shape: &Shape) -> Rect {
        match shape {
            // epaint's own bounds allow a circle only half of its stroke.
            Shape::Circle(circle) => circle.visual_bounding_rect().expand(circle.stroke.width / 2.0),
            // epaint gives an empty text infinite bounds.
            Shape::Text(text) => text.galley.mesh_bounds.translate(text.pos.to_vec2()),
            Shape::Vec(shapes) => shapes.iter().map(reach).fold(Rect::NOTHING, Rect::union),
            other => other.visual_bounding_rect(),
        }
    }
    // Shapes are moved by up to a pixel to lie on the grid, and then smoothed.
    let rect = (reach(&clipped.shape) * scale).expand(2.0).intersect((clipped.clip_rect * scale).expand(1.0));
    Rect::from_min_max(rect.min.floor(), rect.max.ceil())
}
