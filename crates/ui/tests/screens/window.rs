//! The app in a test harness, on a host whose thinking the test controls.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use accesskit::{Action, Live, Node, NodeId, Role, Toggled};
use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::save::{self, Preferences, Saved, TextSize};
use tictactoe_core::session::Session;
use tictactoe_testkit::{FakeHost, FakeNetwork, FakeWindow};
use tictactoe_ui::host::{Place, Sound};
use tictactoe_ui::{
    DEFAULT_SIZE, InputEvent, Item, Key, Keystroke, Modifiers, Paragraph, Shape, TouchPhase, without_name_marks,
};

pub const FRAME: f32 = 0.02;
/// X takes the top row.
pub const X_WINS: &str = "a3 a1 b3 b1 c3";
pub const TIE: &str = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

/// Of a win, in the Night theme.
pub const GOLD: Color32 = Color32::from_rgb(0xFF, 0xC8, 0x57);

pub struct Window {
    pub fake: FakeWindow,
    pub host: Rc<RefCell<FakeHost>>,
}

/// A paragraph of the scene.
pub struct Words<'a> {
    pub text: String,
    pub paragraph: &'a Paragraph,
    /// From the top of its capitals to the foot of its tails.
    pub rect: Rect,
    pub clip: Rect,
}

pub fn words_in(scene: &[Item]) -> impl Iterator<Item = Words<'_>> {
    scene.iter().filter_map(|item| {
        let Shape::Text(corner, ref paragraph) = item.shape else { return None };
        let [above, below] = [0.2, 0.05].map(|ems| vec2(0.0, ems * paragraph.font.size));
        let rect = Rect::from_min_max(corner + above, corner + paragraph.size - below);
        let text = without_name_marks(&paragraph.text);
        (!text.is_empty()).then_some(Words { text, paragraph, rect, clip: item.clip })
    })
}

pub fn rect_of(node: &Node) -> Rect {
    let bounds = node.bounds().unwrap_or_default();
    Rect::from_min_max(pos2(bounds.x0 as f32, bounds.y0 as f32), pos2(bounds.x1 as f32, bounds.y1 as f32))
}

/// The nodes that one lies inside, from the nearest.
pub fn ancestors(window: &FakeWindow, id: NodeId) -> impl Iterator<Item = &Node> {
    let parent = |id: NodeId| window.nodes().iter().find(|(_, node)| node.children().contains(&id));
    std::iter::successors(parent(id), move |&(id, _)| parent(*id)).map(|(_, node)| node)
}

fn name_of(node: &Node) -> String {
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default().into()
}

fn is_called(found: &str, name: &str) -> bool {
    found.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
}

impl Window {
    pub fn new() -> Self {
        Self::open(Saved::default(), DEFAULT_SIZE)
    }

    pub fn open(saved: Saved, size: [f32; 2]) -> Self {
        Self::on_network(Place::Window, saved, size, FakeNetwork::default())
    }

    pub fn with_text_size(text_size: TextSize, size: [f32; 2]) -> Self {
        Self::open(Saved { preferences: Preferences { text_size, ..Preferences::default() }, ..Saved::default() }, size)
    }

    /// A page at this address, with no server.
    pub fn static_page(address: &str) -> Self {
        Self::on_network(Place::Page(address.into()), Saved::default(), DEFAULT_SIZE, FakeNetwork::default())
    }

    pub fn on_network(place: Place, saved: Saved, size: [f32; 2], network: FakeNetwork) -> Self {
        Self::on_host(FakeHost { saved: saved.clone(), network, ..FakeHost::default() }, place, saved, size)
    }

    pub fn on_host(host: FakeHost, place: Place, saved: Saved, size: [f32; 2]) -> Self {
        let mut fake = FakeWindow::on_host(host, place, saved, size.map(|side| side as u16));
        fake.frame_time = FRAME.into();
        let mut window = Self { host: Rc::clone(&fake.host), fake };
        window.wait(0.1);
        window
    }

    /// A round between friends, with these moves made.
    pub fn friends(moves: &str) -> Self {
        let mut window = Self::new();
        window.click("Friend").click("Play").play(moves);
        window
    }

    /// The same between two guests, whose rounds are both of them the player's own.
    pub fn guests(moves: &str) -> Self {
        let mut window = Self::new();
        window.click("Friend").click("Guest, X").click("Play").play(moves);
        window
    }

    /// The window as it would open next time.
    pub fn reopened(&self) -> Self {
        let text = self.host.borrow().saved.to_text();
        Self::open(save::open(text.as_bytes()).unwrap().saved, DEFAULT_SIZE)
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.fake.lay_out();
        }
        self
    }

    /// Delivers events in a single frame, and lets the screen catch up.
    pub fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> &mut Self {
        self.fake.events.extend(events);
        self.wait(3.0 * FRAME)
    }

    pub fn nodes(&self) -> impl Iterator<Item = (String, &Node)> {
        self.fake.nodes().iter().map(|(_, node)| (name_of(node), node))
    }

    pub fn names(&self) -> Vec<String> {
        self.nodes().map(|(name, _)| name).filter(|name| !name.is_empty()).collect()
    }

    #[track_caller]
    pub fn entry(&self, name: &str) -> &(NodeId, Node) {
        let found =
            self.fake.nodes().iter().filter(|(_, node)| is_called(&name_of(node), name) && node.role() != Role::Status);
        // A control comes before a heading or a group of the same name.
        match found.min_by_key(|(_, node)| !node.supports_action(Action::Click)) {
            Some(entry) => entry,
            None => panic!("no {name:?} among {:?}", self.names()),
        }
    }

    #[track_caller]
    pub fn find(&self, name: &str) -> &Node {
        &self.entry(name).1
    }

    #[track_caller]
    pub fn rect(&self, name: &str) -> Rect {
        rect_of(self.find(name))
    }

    /// Less what has scrolled out of sight.
    pub fn seen(&self, name: &str) -> Rect {
        let view = ancestors(&self.fake, self.entry(name).0).find(|node| node.role() == Role::ScrollView);
        self.rect(name).intersect(view.map_or(Rect::EVERYTHING, rect_of))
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

    /// Whether any name contains these words.
    pub fn mentions(&self, words: &str) -> bool {
        self.names().iter().any(|name| name.contains(words))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.find(name).toggled() == Some(Toggled::True)
    }

    pub fn is_disabled(&self, name: &str) -> bool {
        self.find(name).is_disabled()
    }

    pub fn focused(&self) -> String {
        let focused = self.fake.nodes().iter().find(|&&(id, _)| Some(id) == self.fake.focus());
        focused.map(|(_, node)| name_of(node)).unwrap_or_default()
    }

    /// What a screen reader was last told to say.
    pub fn heard(&self) -> String {
        let mut live = self.nodes().filter(|(_, node)| node.live() == Some(Live::Polite));
        live.next().unwrap().0.trim_end().into()
    }

    /// Each with its colour.
    pub fn shapes(&self) -> impl Iterator<Item = (&Shape, Color32)> {
        self.fake.scene().iter().map(|item| (&item.shape, item.colour))
    }

    pub fn words(&self) -> impl Iterator<Item = Words<'_>> {
        words_in(self.fake.scene())
    }

    /// Where these words are drawn.
    pub fn place_of(&self, text: &str) -> Option<Rect> {
        self.words().find(|words| words.text == text).map(|words| words.rect)
    }

    /// The seconds until the next frame, if one is wanted.
    pub fn delay(&self) -> Option<f64> {
        self.fake.output.delay
    }

    /// The names of the controls, less a board's cells, up to their first comma.
    pub fn controls(&self) -> Vec<String> {
        let controls = self.nodes().filter(|(_, node)| node.supports_action(Action::Click));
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

    pub fn session(&self) -> Ref<'_, Session> {
        Ref::map(self.host.borrow(), |host| &host.saved.profile.session)
    }

    pub fn position(&self) -> Position {
        self.session().position().clone()
    }

    pub fn last_sound(&self) -> Option<Sound> {
        self.host.borrow().sounds.last().copied()
    }

    pub fn record(&self) -> String {
        self.session().position().to_string()
    }

    pub fn move_count(&self) -> usize {
        self.session().position().moves().len()
    }

    #[track_caller]
    pub fn centre(&self, name: &str) -> Pos2 {
        self.rect(name).center()
    }

    /// Clicks with no pause before it.
    pub fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.send([InputEvent::MouseAt(Some(pos)), pointer(pos, true), pointer(pos, false)])
    }

    /// Activates a control as a screen reader does.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.fake.request(self.entry(name).0, Action::Click, None);
        self.wait(3.0 * FRAME)
    }

    /// Moves the focus as a screen reader does, to a control that is still there.
    pub fn focus(&mut self, name: &str) -> &mut Self {
        if self.has(name) {
            self.fake.request(self.entry(name).0, Action::Focus, None);
        }
        self.wait(3.0 * FRAME)
    }

    #[track_caller]
    pub fn menu(&mut self, item: &str) -> &mut Self {
        self.click("Menu").click(item)
    }

    /// From Home: a level, Friend or Online.
    #[track_caller]
    pub fn meet(&mut self, opponent: &str) -> &mut Self {
        self.click("Opponent").click(opponent)
    }

    #[track_caller]
    pub fn first_move(&mut self, choice: &str) -> &mut Self {
        self.click("First move").click(choice)
    }

    /// Of whoever is seated for a round between friends.
    pub fn name_of(&self, mark: Mark) -> String {
        let saved = &self.host.borrow().saved;
        saved.name_of(saved.profile.session.person(mark)).unwrap().as_typed().into()
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for cell in moves.split_whitespace() {
            self.click(cell);
        }
        // The result panel waits for the line to be drawn.
        let is_over = self.session().round().outcome().is_some();
        self.wait(if is_over { 0.5 } else { 0.0 })
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.send([press(key, modifiers)])
    }

    /// As an input method hands over text.
    pub fn commit(&mut self, text: &str) -> &mut Self {
        self.send([InputEvent::Text(text.into())])
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send([InputEvent::Paste(text.into())])
    }
}

pub fn pointer(pos: Pos2, is_down: bool) -> InputEvent {
    InputEvent::MouseButton { pos, is_down }
}

pub fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> InputEvent {
    InputEvent::Touch { id, phase, pos }
}

pub fn press(key: Key, modifiers: Modifiers) -> InputEvent {
    InputEvent::Key(Keystroke::of(key, modifiers))
}

/// A key by what it types and where it lies.
pub fn stroke(key: &str, code: &str, modifiers: Modifiers) -> InputEvent {
    InputEvent::Key(Keystroke { key: key.into(), code: code.into(), modifiers, is_repeat: false })
}
