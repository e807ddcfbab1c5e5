//! The screens and the painter, frame by frame, with a picture in memory in place of a window.

use std::cell::RefCell;
use std::rc::Rc;

use egui::accesskit::{Action, ActionRequest, TreeId, TreeUpdate};
use egui::{Context, Event, Pos2, RawInput, Rect, ViewportId, vec2};
use tictactoe_core::save::Saved;

use super::World;
use crate::platform::painter::{Damage, Painter, Size};
use crate::ui::App;
use crate::ui::host::Place;

/// In seconds.
const FRAME: f64 = 1.0 / 60.0;

pub struct PretendWindow {
    pub world: Rc<RefCell<World>>,
    pub ctx: Context,
    pub painter: Painter,
    pub size: Size,
    /// Kept up to date as a window's is, by painting only what changed.
    pub pixels: Vec<u32>,
    /// For the next frame.
    pub events: Vec<Event>,
    app: App,
    pixels_per_point: f32,
    time: f64,
    tree: Option<TreeUpdate>,
}

impl PretendWindow {
    pub fn open(saved: Saved, size: Size, pixels_per_point: f32) -> Self {
        let (ctx, world) = (Context::default(), Rc::<RefCell<World>>::default());
        ctx.enable_accesskit();
        let app = App::new(&ctx, saved, super::host(&world, Place::Window));
        let (painter, pixels) = (Painter::default(), vec![0; usize::from(size[0]) * usize::from(size[1])]);
        Self { world, ctx, painter, size, pixels, events: Vec::new(), app, pixels_per_point, time: 0.0, tree: None }
    }

    /// Runs and paints one frame. Says whether another is wanted within a second.
    pub fn frame(&mut self) -> bool {
        self.time += FRAME;
        let points = vec2(self.size[0].into(), self.size[1].into()) / self.pixels_per_point;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points)),
            time: Some(self.time),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.pixels_per_point);
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic(ui.ctx());
            self.app.ui(ui);
        });
        self.tree = output.platform_output.accesskit_update.or(self.tree.take());
        let damage = self.painter.update(output.shapes, &mut output.textures_delta, output.pixels_per_point);
        self.painter.paint(&mut self.pixels, self.size, &damage, self.app.background());
        output.viewport_output.values().any(|viewport| viewport.repaint_delay.as_secs() == 0)
    }

    pub fn skip_seconds(&mut self, seconds: f64) {
        self.time += seconds;
    }

    /// The latest frame, painted afresh.
    pub fn painted_whole(&mut self) -> Vec<u32> {
        let mut pixels = vec![0; self.pixels.len()];
        self.painter.paint(&mut pixels, self.size, &Damage::everything(), self.app.background());
        pixels
    }

    /// Presses a control on the next frame, as a screen reader does. Its name may go on after a comma.
    pub fn press(&mut self, name: &str) -> Option<()> {
        let is_called =
            |found: &str| found.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(','));
        let mut controls = self.tree.as_ref()?.nodes.iter().filter(|(_, node)| node.supports_action(Action::Click));
        let &(target_node, _) = controls.find(|(_, node)| node.label().is_some_and(is_called))?;
        let request = ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node, data: None };
        self.events.push(Event::AccessKitActionRequest(request));
        Some(())
    }
}
