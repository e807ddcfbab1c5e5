//! The screens and the painter, frame by frame, with a picture in memory in place of a window.

use std::cell::RefCell;
use std::rc::Rc;

use egui::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, TreeId, TreeUpdate};
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, ViewportId, vec2};
use tictactoe::platform::painter::{DamageRegion, Painter, Size};
use tictactoe_core::save::Saved;

use super::FakeHost;

use tictactoe_ui::App;
use tictactoe_ui::host::Place;

/// In seconds.
const FRAME: f64 = 1.0 / 60.0;

pub struct FakeWindow {
    pub host: Rc<RefCell<FakeHost>>,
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
    damage: DamageRegion,
    tree: Option<TreeUpdate>,
}

impl FakeWindow {
    pub fn open(saved: Saved, size: Size, pixels_per_point: f32) -> Self {
        let (ctx, host) = (Context::default(), Rc::<RefCell<FakeHost>>::default());
        ctx.enable_accesskit();
        let app = App::new(&ctx, saved, super::services(&host, Place::Window));
        let (painter, pixels) = (Painter::default(), vec![0; usize::from(size[0]) * usize::from(size[1])]);
        Self {
            host,
            ctx,
            painter,
            size,
            pixels,
            events: Vec::new(),
            app,
            pixels_per_point,
            time: 0.0,
            damage: DamageRegion::default(),
            tree: None,
        }
    }

    /// Runs and paints one frame. Says whether another is wanted within a second.
    pub fn frame(&mut self) -> bool {
        let goes_on = self.lay_out();
        self.paint_changes();
        goes_on
    }

    pub fn paint_changes(&mut self) {
        self.painter.paint(&mut self.pixels, self.size, &std::mem::take(&mut self.damage), self.app.background());
    }

    /// As [`Self::frame`], but leaves the pixels as they are.
    pub fn lay_out(&mut self) -> bool {
        self.time += FRAME;
        self.host.borrow_mut().network.seconds = self.time;
        let points = vec2(self.size[0].into(), self.size[1].into()) / self.pixels_per_point;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, points)),
            time: Some(self.time),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.pixels_per_point);
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic();
            self.app.ui(ui);
        });
        self.tree = output.platform_output.accesskit_update.or(self.tree.take());
        self.damage.add_all(&self.painter.update(output.shapes, &mut output.textures_delta, output.pixels_per_point));
        let is_animating = output.viewport_output.values().any(|viewport| viewport.repaint_delay.as_secs() == 0);
        is_animating || self.host.borrow().network.has_news()
    }

    pub fn skip_seconds(&mut self, seconds: f64) {
        self.time += seconds;
    }

    /// The latest frame, painted afresh.
    pub fn painted_whole(&mut self) -> Vec<u32> {
        let mut pixels = vec![0; self.pixels.len()];
        self.painter.paint(&mut pixels, self.size, &DamageRegion::everything(), self.app.background());
        pixels
    }

    /// How many screens lie over Home.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// What a screen reader finds.
    pub fn nodes(&self) -> &[(NodeId, Node)] {
        self.tree.as_ref().map_or(&[], |tree| &tree.nodes)
    }

    pub fn focus(&self) -> Option<NodeId> {
        self.tree.as_ref().map(|tree| tree.focus)
    }

    pub fn type_key(&mut self, key: Key, modifiers: Modifiers) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.events.extend([true, false].map(event));
    }

    /// The control with this name, which may go on after a comma.
    pub fn find(&self, name: &str, action: Action) -> Option<NodeId> {
        let is_called =
            |found: &str| found.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(','));
        let mut controls = self.nodes().iter().filter(|(_, node)| node.supports_action(action));
        controls.find(|(_, node)| node.label().is_some_and(is_called)).map(|&(id, _)| id)
    }

    /// Presses a control on the next frame.
    pub fn press(&mut self, name: &str) -> Option<()> {
        self.request(self.find(name, Action::Click)?, Action::Click, None)
    }

    pub fn fill(&mut self, name: &str, text: &str) -> Option<()> {
        self.request(self.find(name, Action::SetValue)?, Action::SetValue, Some(ActionData::Value(text.into())))
    }

    /// As a screen reader does. None if the control is not on the screen.
    pub fn request(&mut self, target_node: NodeId, action: Action, data: Option<ActionData>) -> Option<()> {
        self.nodes().iter().find(|&&(id, _)| id == target_node)?;
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.events.push(Event::AccessKitActionRequest(request));
        Some(())
    }
}
