//! The app in a test harness, on a host whose thinking the test controls.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use egui::accesskit::{Role, Toggled};
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use tictactoe::ui::{App, DEFAULT_SIZE, Host, Sound};
use tictactoe_core::engine::Budget;
use tictactoe_core::save::Saved;
use tictactoe_core::task::{Reply, Task};

pub const FRAME: f32 = 0.02;
/// X takes the top row.
pub const X_WINS: &str = "a3 a1 b3 b1 c3";
pub const TIE: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

#[derive(Default)]
pub struct World {
    pub saved: Saved,
    pub replies: VecDeque<(u64, Reply)>,
    /// Keeps replies back, as a slow search would, and lets even cancelled ones through afterwards.
    pub is_slow: bool,
    pub is_thinking: bool,
    pub clipboard: String,
    pub pasted: Option<String>,
    pub notice: Option<String>,
    pub unsaved_because: Option<String>,
    pub address: Option<String>,
    pub sounds: Vec<Sound>,
    pub has_quit: bool,
    pub seed: u64,
}

struct TestHost(Rc<RefCell<World>>);

impl Host for TestHost {
    fn think(&mut self, job: u64, task: Task) {
        let nodes = if matches!(task, Task::FindPuzzles { .. } | Task::Judge { .. }) { 50_000_000 } else { 20_000 };
        let mut world = self.0.borrow_mut();
        world.is_thinking = true;
        task.run(|| Some(Budget::of_nodes(nodes)), |reply| world.replies.push_back((job, reply)));
    }

    fn stop_thinking(&mut self) {
        self.0.borrow_mut().is_thinking = false;
    }

    fn next_reply(&mut self) -> Option<(u64, Reply)> {
        let mut world = self.0.borrow_mut();
        if world.is_slow { None } else { world.replies.pop_front() }
    }

    fn save(&mut self, saved: Saved) {
        self.0.borrow_mut().saved = saved;
    }

    fn unsaved_because(&self) -> Option<String> {
        self.0.borrow().unsaved_because.clone()
    }

    fn take_notice(&mut self) -> Option<String> {
        self.0.borrow_mut().notice.take()
    }

    fn request_paste(&mut self) {
        let mut world = self.0.borrow_mut();
        world.pasted = Some(world.clipboard.clone());
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.0.borrow_mut().pasted.take()
    }

    fn page_address(&self) -> Option<String> {
        self.0.borrow().address.clone()
    }

    fn play(&mut self, sound: Sound) {
        self.0.borrow_mut().sounds.push(sound);
    }

    fn now(&self) -> i64 {
        1_000
    }

    fn date(&self, moment: i64) -> String {
        format!("second {moment}")
    }

    fn seed(&mut self) -> u64 {
        self.0.borrow_mut().seed += 1;
        self.0.borrow().seed
    }
}

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub world: Rc<RefCell<World>>,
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
        let world = Rc::new(RefCell::new(World { saved: saved.clone(), ..World::default() }));
        let mut start = Some((saved, TestHost(world.clone())));
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match (start.take(), app.as_mut()) {
            // Fonts take effect from the next frame, so the first only makes the app.
            (Some((saved, host)), _) => *app = Some(App::new(ui.ctx(), saved, Box::new(host))),
            (None, Some(app)) => {
                app.logic(ui.ctx());
                app.ui(&mut ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect())));
            }
            (None, None) => unreachable!(),
        };
        let harness = Harness::builder().with_size(size).with_step_dt(FRAME).build_ui_state(frame, None);
        let mut window = Self { harness, world };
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
        let text = self.world.borrow().saved.to_text().unwrap();
        Self::open(Saved::from_bytes(text.as_bytes()).unwrap(), DEFAULT_SIZE)
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.harness.step();
            let (output, mut world) = (self.harness.output(), self.world.borrow_mut());
            for command in &output.platform_output.commands {
                if let egui::OutputCommand::CopyText(text) = command {
                    world.clipboard = text.clone();
                }
            }
            let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
            world.has_quit |= commands.any(|command| *command == egui::ViewportCommand::Close);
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
        let mut found =
            self.nodes().filter(|(found, node)| is_called(found, name) && node.accesskit_node().role() != Role::Status);
        match found.next() {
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
        live.next().unwrap().0
    }

    pub fn record(&self) -> String {
        self.world.borrow().saved.session.position().to_string()
    }

    pub fn move_count(&self) -> usize {
        self.world.borrow().saved.session.position().moves().len()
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

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for cell in moves.split_whitespace() {
            self.click(cell);
        }
        // The result panel waits for the line to be drawn.
        let is_over = self.world.borrow().saved.session.round().outcome().is_some();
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
