//! The app in a test harness, on a host whose thinking the test controls.

use std::cell::RefCell;
use std::rc::Rc;

use egui::accesskit::{Action, Role, Toggled};
use egui::{Color32, Event, Key, Modifiers, PointerButton, Pos2, Shape};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use tictactoe_core::save::{self, Saved};
use tictactoe_testkit::{FakeHost, FakeNetwork};
use tictactoe_ui::host::Place;
use tictactoe_ui::{App, DEFAULT_SIZE};

pub const FRAME: f32 = 0.02;
/// X takes the top row.
pub const X_WINS: &str = "a3 a1 b3 b1 c3";
pub const TIE: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

/// Of a win, in the Night theme.
pub const GOLD: Color32 = Color32::from_rgb(0xFF, 0xC8, 0x57);

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub host: Rc<RefCell<FakeHost>>,
    pub has_quit: bool,
}

fn name_of(node: &Node) -> String {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default()
}

fn is_called(found: &str, name: &str) -> bool {
    found.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
}

impl Window {
    pub fn new() -> Self {
        Self::open(Saved::default(), DEFAULT_SIZE)
    }

    pub fn open(saved: Saved, size: [f32; 2]) -> Self {
        Self::open_in(Place::Window, saved, size)
    }

    pub fn open_in(place: Place, saved: Saved, size: [f32; 2]) -> Self {
        Self::on_network(place, saved, size, FakeNetwork::default())
    }

    pub fn on_network(place: Place, saved: Saved, size: [f32; 2], network: FakeNetwork) -> Self {
        let host = Rc::new(RefCell::new(FakeHost { saved: saved.clone(), network, ..FakeHost::default() }));
        let mut start = Some((saved, tictactoe_testkit::services(&host, place)));
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match (start.take(), app.as_mut()) {
            // Fonts take effect from the next frame, so the first only makes the app.
            (Some((saved, host)), _) => *app = Some(App::new(ui.ctx(), saved, host)),
            (None, Some(app)) => {
                app.logic();
                app.ui(&mut ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect())));
            }
            (None, None) => unreachable!(),
        };
        let harness = Harness::builder().with_size(size).with_step_dt(FRAME).build_ui_state(frame, None);
        let mut window = Self { harness, host, has_quit: false };
        window.wait(0.1);
        window
    }

    /// A round between friends, with these moves made.
    pub fn friends(moves: &str) -> Self {
        let mut window = Self::new();
        window.click("Friend").click("Play").play(moves);
        window
    }

    /// The window as it would open next time.
    pub fn reopened(&self) -> Self {
        let text = self.host.borrow().saved.to_text();
        Self::open(save::open(text.as_bytes()).unwrap().saved, DEFAULT_SIZE)
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.host.borrow_mut().network.seconds += f64::from(FRAME);
            self.harness.step();
            let output = self.harness.output();
            let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
            self.has_quit |= commands.any(|command| *command == egui::ViewportCommand::Close);
        }
        self
    }

    /// Delivers events in a single frame, and lets the screen catch up.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.wait(3.0 * FRAME)
    }

    pub fn nodes(&self) -> impl Iterator<Item = (String, Node<'_>)> {
        self.harness.root().children_recursive().map(|node| (name_of(&node), node))
    }

    pub fn names(&self) -> Vec<String> {
        self.nodes().map(|(name, _)| name).filter(|name| !name.is_empty()).collect()
    }

    #[track_caller]
    pub fn find(&self, name: &str) -> Node<'_> {
        let found =
            self.nodes().filter(|(found, node)| is_called(found, name) && node.accesskit_node().role() != Role::Status);
        // A control comes before a heading or a group of the same name.
        match found.min_by_key(|(_, node)| !node.accesskit_node().data().supports_action(Action::Click)) {
            Some((_, node)) => node,
            None => panic!("no {name:?} among {:?}", self.names()),
        }
    }

    #[track_caller]
    pub fn sees(&mut self, names: &[&str]) -> &mut Self {
        for name in names {
            self.find(name);
        }
        self
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().iter().any(|found| is_called(found, name))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.find(name).accesskit_node().toggled() == Some(Toggled::True)
    }

    pub fn is_disabled(&self, name: &str) -> bool {
        self.find(name).accesskit_node().is_disabled()
    }

    pub fn focused(&self) -> String {
        self.nodes().find(|(_, node)| node.is_focused()).map(|(name, _)| name).unwrap_or_default()
    }

    /// What a screen reader was last told to say.
    pub fn heard(&self) -> String {
        let mut live = self.nodes().filter(|(_, node)| node.accesskit_node().live() == egui::accesskit::Live::Polite);
        live.next().unwrap().0.trim_end().into()
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// Where these words are drawn.
    pub fn place_of(&self, words: &str) -> Option<egui::Rect> {
        self.shapes().find_map(|shape| match shape {
            Shape::Text(text) if text.galley.text() == words => Some(text.visual_bounding_rect()),
            _ => None,
        })
    }

    /// The names of the controls, less a board's cells, up to their first comma.
    pub fn controls(&self) -> Vec<String> {
        let controls = self.nodes().filter(|(_, node)| node.accesskit_node().data().supports_action(Action::Click));
        let names = controls.filter_map(|(name, _)| Some(name.split(',').next()?.to_owned()));
        names.filter(|name| !name.is_empty() && tictactoe_core::rules::Cell::parse(name).is_none()).collect()
    }

    /// Plays a round in which the player moves first, and the computer's moves are given too.
    pub fn against(&mut self, moves: &str) -> &mut Self {
        let cells: Vec<&str> = moves.split(' ').collect();
        self.host.borrow_mut().moves = cells.iter().skip(1).step_by(2).map(|cell| cell.parse().unwrap()).collect();
        for cell in cells.iter().step_by(2) {
            self.click(cell).wait(0.34);
        }
        self.wait(0.5)
    }

    pub fn record(&self) -> String {
        self.host.borrow().saved.session.position().to_string()
    }

    pub fn move_count(&self) -> usize {
        self.host.borrow().saved.session.position().moves().len()
    }

    #[track_caller]
    pub fn centre(&self, name: &str) -> Pos2 {
        self.find(name).rect().center()
    }

    /// Clicks with no pause before it.
    pub fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.send([Event::PointerMoved(pos), pointer(pos, true), pointer(pos, false)])
    }

    /// Activates a control as a screen reader does.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.find(name).click_accesskit();
        self.wait(3.0 * FRAME)
    }

    /// Moves the focus as a screen reader does, to a control that is still there.
    pub fn focus(&mut self, name: &str) -> &mut Self {
        if self.has(name) {
            self.find(name).focus();
        }
        self.wait(3.0 * FRAME)
    }

    #[track_caller]
    pub fn menu(&mut self, item: &str) -> &mut Self {
        self.click("Menu").click(item)
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for cell in moves.split_whitespace() {
            self.click(cell);
        }
        // The result panel waits for the line to be drawn.
        let is_over = self.host.borrow().saved.session.round().outcome().is_some();
        self.wait(if is_over { 0.5 } else { 0.0 })
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.into())])
    }
}

pub fn pointer(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}
