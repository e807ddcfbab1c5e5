//! The screens and the painter, frame by frame, with a picture in memory in place of a window.

use std::cell::RefCell;
use std::rc::Rc;

use accesskit::{Action, ActionData, ActionRequest, Node, NodeId, TreeId};
use tictactoe::platform::painter::{DamageRegion, Painter, Picture, Size};
use tictactoe_core::save::Saved;
use tictactoe_ui::host::Place;
use tictactoe_ui::{App, FrameInput, FrameOutput, InputEvent, Item, Key, Keystroke, Modifiers};

use super::FakeHost;

pub struct FakeWindow {
    pub host: Rc<RefCell<FakeHost>>,
    pub painter: Painter,
    pub size: Size,
    /// Kept up to date as a window's is, by painting only what changed.
    pub pixels: Vec<u32>,
    /// For the next frame.
    pub events: Vec<InputEvent>,
    /// Whether a screen reader is following.
    pub is_read: bool,
    /// In seconds.
    pub frame_time: f64,
    /// The latest frame's output, without the scene, which the painter has taken.
    pub output: FrameOutput,
    pub pixels_per_point: f32,
    app: App,
    time: f64,
    damage: DamageRegion,
}

impl FakeWindow {
    pub fn open(saved: Saved, size: Size, pixels_per_point: f32) -> Self {
        Self { pixels_per_point, ..Self::on_host(FakeHost::default(), Place::Window, saved, size) }
    }

    pub fn on_host(host: FakeHost, place: Place, saved: Saved, size: Size) -> Self {
        let (host, painter) = (Rc::new(RefCell::new(host)), Painter::default());
        Self {
            app: App::new(saved, super::services(&host, place, painter.fonts.clone())),
            host,
            painter,
            size,
            pixels: vec![0; usize::from(size[0]) * usize::from(size[1])],
            events: Vec::new(),
            is_read: true,
            frame_time: 1.0 / 60.0,
            output: FrameOutput::default(),
            pixels_per_point: 1.0,
            time: 0.0,
            damage: DamageRegion::default(),
        }
    }

    /// Runs and paints one frame. Says whether another is wanted within a second.
    pub fn frame(&mut self) -> bool {
        let goes_on = self.lay_out();
        self.paint_changes();
        goes_on
    }

    pub fn paint_changes(&mut self) {
        self.painter.paint(&mut self.pixels, self.size, &std::mem::take(&mut self.damage));
    }

    /// As [`Self::frame`], but leaves the pixels as they are.
    pub fn lay_out(&mut self) -> bool {
        self.time += self.frame_time;
        self.host.borrow_mut().network.seconds += self.frame_time;
        let scale = self.pixels_per_point;
        self.output = self.app.frame(FrameInput {
            time: self.time,
            size: self.size.map(|side| f32::from(side) / scale).into(),
            scale,
            events: std::mem::take(&mut self.events),
            has_focus: true,
            fills_screen: false,
            wants_tree: self.is_read,
        });
        let picture =
            Picture { items: std::mem::take(&mut self.output.scene), background: self.app.background(), scale };
        self.damage.add_all(&self.painter.picture.update(picture));
        self.output.delay.is_some_and(|delay| delay < 1.0) || self.host.borrow().network.has_news()
    }

    pub fn scene(&self) -> &[Item] {
        &self.painter.picture.items
    }

    pub fn skip_seconds(&mut self, seconds: f64) {
        self.time += seconds;
        self.host.borrow_mut().network.seconds += seconds;
    }

    /// The latest frame, painted afresh.
    pub fn painted_whole(&mut self) -> Vec<u32> {
        let mut pixels = vec![0; self.pixels.len()];
        self.painter.paint(&mut pixels, self.size, &DamageRegion::everything());
        pixels
    }

    pub fn title(&self) -> String {
        self.app.title()
    }

    /// How many screens lie over Home.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// What a screen reader finds.
    pub fn nodes(&self) -> &[(NodeId, Node)] {
        self.output.tree.as_ref().map_or(&[], |tree| &tree.nodes)
    }

    pub fn focus(&self) -> Option<NodeId> {
        self.output.tree.as_ref().map(|tree| tree.focus)
    }

    pub fn type_key(&mut self, key: Key, modifiers: Modifiers) {
        self.events.push(InputEvent::Key(Keystroke::of(key, modifiers)));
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

    /// Asks for an action as a screen reader does. None if the control is not on the screen.
    pub fn request(&mut self, target_node: NodeId, action: Action, data: Option<ActionData>) -> Option<()> {
        self.nodes().iter().find(|&&(id, _)| id == target_node)?;
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.events.push(InputEvent::Action(request));
        Some(())
    }
}
