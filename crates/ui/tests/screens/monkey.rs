//! Seeded random use of every screen, at any size: nothing panics, there is always a way on and a way Home, and the
//! [`promises`] hold.

use std::collections::BTreeSet;

use accesskit::{Action, Node, Role};
use emath::{Pos2, pos2};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::room::{Act, SavedSeat, Stage};
use tictactoe_core::rules::Cell;
use tictactoe_core::save::{self, Saved};
use tictactoe_core::session::Face;
use tictactoe_testkit::{FakeNetwork, FakeWindow, Friend};
use tictactoe_text::{Language, t};
use tictactoe_ui::host::{ThinkFailure, Unsaved};
use tictactoe_ui::{InputEvent, Key, Modifiers, TouchPhase};

use crate::promises;
use crate::window::{pointer, stroke};

const STEPS: usize = 900;
const SIZES: [[u16; 2]; 6] = [[420, 680], [320, 480], [640, 360], [1280, 720], [180, 320], [40, 30]];
const KEYS: &str = "Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Home End F1 F10 H M N R Z Y 1 5 9 0 + -";
const TEXTS: [&str; 6] =
    ["b2 a1 c3", "ultimate e5 d4", "20x3k6-misere a1", "gomoku h8", "b2 b2", "\u{202e}Zoë\n明 { x }"];
const LINKS: [&str; 5] =
    ["#classic,b2", "#classic,a3,a1,b3,b1", "#classic,a3,a1,b3,b1,c3", "#classic,b2,x-forfeits", "#gomoku,h8"];
const NAMES: [&str; 4] = ["", "Ada", "Ben", TEXTS[5]];
/// Something that only each screen has.
const LANDMARKS: [&str; 27] = [
    "Game",
    "Games",
    "Increase width",
    "Reset round",
    "New round",
    "Next mistake",
    "Latest rounds",
    "Lessons",
    "Puzzle sets",
    "Show me",
    "Previous",
    "Previous month",
    "Back to the round",
    "Export save",
    "Keys",
    "Cancel",
    "Copy game",
    "Join",
    "Ask to undo",
    "Round by link",
    "Master",
    "First to 3",
    "Add a player",
    "Face",
    "Beat the owl",
    "Boards",
    "Rename or remove",
];

struct Monkey {
    window: FakeWindow,
    random: Random,
    earlier: Saved,
    /// By another window's game, in this step.
    is_replaced: bool,
    seen: BTreeSet<String>,
    pressed: BTreeSet<String>,
}

impl Monkey {
    fn settle(&mut self) {
        for _ in 0..3 {
            self.window.lay_out();
        }
    }

    fn spot(&mut self) -> Pos2 {
        let [x, y] = self.window.size.map(|side| self.random.random_range(0.0..f32::from(side)));
        pos2(x, y)
    }

    /// A board has so many cells that they would crowd the other controls out.
    fn press_something(&mut self, wants_cell: bool) {
        let controls = self.window.nodes().iter().filter(|(_, node)| node.supports_action(Action::Click));
        let is_wanted = |name: &&str| name.split(',').next().and_then(Cell::parse).is_some() == wants_cell;
        let names: Vec<String> =
            controls.filter_map(|(_, node)| node.label()).filter(is_wanted).map(Into::into).collect();
        // It is often curious, or it would seldom reach the screens that lie deepest.
        let is_curious = self.random.random_bool(0.7);
        let is_new = |name: &&String| is_curious && !self.pressed.contains(*name);
        if let Some(name) = names.iter().find(is_new).or(names.choose(&mut self.random)) {
            self.window.press(name);
            self.pressed.insert(name.clone());
        }
    }

    fn act(&mut self) {
        let (spot, text) = (self.spot(), *TEXTS.choose(&mut self.random).unwrap());
        match self.random.random_range(0..100) {
            0..45 => self.press_something(false),
            45..62 => self.press_something(true),
            62..78 => {
                let key = *KEYS.split(' ').collect::<Vec<_>>().choose(&mut self.random).unwrap();
                let modifiers = [Modifiers::NONE, Modifiers::NONE, Modifiers::COMMAND, Modifiers::SHIFT];
                self.window.events.push(stroke(key, "", *modifiers.choose(&mut self.random).unwrap()));
            }
            78 => self.window.events.push(InputEvent::Paste((*LINKS.choose(&mut self.random).unwrap()).into())),
            79 if self.random.random() => self.restart(),
            79..82 => {
                self.window.events.extend([InputEvent::MouseAt(Some(spot)), pointer(spot, true), pointer(spot, false)])
            }
            82..90 => {
                let phases = [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel];
                let (id, phase) = (self.random.random_range(0..3), *phases.choose(&mut self.random).unwrap());
                self.window.events.push(InputEvent::Touch { id, phase, pos: spot });
            }
            90 => self.window.events.push(InputEvent::Paste(text.into())),
            91..93 => {
                let field = if self.random.random() { "X's name" } else { "O's name" };
                self.window.fill(field, NAMES.choose(&mut self.random).unwrap());
            }
            93..96 => self.window.size = *SIZES.choose(&mut self.random).unwrap(),
            _ => self.upset_the_world(),
        }
        self.stir_friend();
        self.window.skip_seconds(if self.random.random() { 0.0 } else { 1.0 });
        self.settle();
    }

    fn restart(&mut self) {
        let mut old = self.window.host.take();
        let opened = save::open(old.saved.to_text().as_bytes()).unwrap();
        assert_eq!((opened.left_out, opened.saved.to_text()), (vec![], old.saved.to_text()));
        self.window = FakeWindow::open(opened.saved.clone(), self.window.size, 1.0);
        let mut host = self.window.host.borrow_mut();
        host.saved = opened.saved;
        host.friends = std::mem::take(&mut old.friends);
        host.network = FakeNetwork::to(&old.network.server, None);
        host.network.hosting = old.network.hosting.clone();
    }

    /// Acts, and checks what that has done to the saved game.
    fn act_and_compare(&mut self) {
        let state = |window: &FakeWindow| {
            let host = window.host.borrow();
            (host.saved.clone(), host.file.clone())
        };
        let (before, file) = state(&self.window);
        let asks = |name: String| self.window.nodes().iter().any(|(_, node)| node.label() == Some(&name));
        let (may_clear, may_export_seats) = (asks(t!(clear_history_title)), asks(t!(export_seats_title)));
        let may_import = asks(t!(import_title));
        let said_before = self.window.nodes().iter().map(|(_, node)| node).find(|node| node.live().is_some()).cloned();
        self.is_replaced = false;
        self.act();
        let (after, file_now) = state(&self.window);
        if may_import {
            promises::seats_stay(&before, &after);
        } else if !may_clear && !self.is_replaced {
            promises::nothing_is_lost_or_credited_to_another(&before, &after);
        }
        promises::totals_are_those_of_the_rounds(&after);
        let exported = file_now.filter(|now| Some(now) != file.as_ref()).unwrap_or_default();
        assert!(may_export_seats || !save::has_secrets(&String::from_utf8_lossy(&exported)));
        // An announcement is heard only as it changes. The last one stays while a winning line is drawn.
        let is_news = |node: &&Node| Some(*node) != said_before.as_ref();
        let nodes = self.window.nodes().iter().map(|(_, node)| node).filter(is_news);
        let names: Vec<&str> = nodes.filter_map(|node| node.label().or(node.value())).collect();
        if names.contains(&"Undo") {
            promises::the_words_fit_the_round(&after, &names);
        }
    }

    /// A friend may take up an invitation or join a class that is showing, and then plays as wildly.
    fn stir_friend(&mut self) {
        let host = &mut *self.window.host.borrow_mut();
        let online = &host.saved.profile.online;
        let invitation = online.room_on_screen.filter(|&code| online.seat(code).is_some_and(SavedSeat::awaits_friend));
        if let Some(code) = invitation.filter(|_| self.random.random()) {
            host.friends = vec![Friend::join(&host.network.server, code, TEXTS[5])];
        }
        let is_gathering = |seat: &&SavedSeat| seat.class.as_ref().is_some_and(|it| it.stage == Stage::Gathering);
        if let Some(class) = online.room_on_screen.and_then(|code| online.seat(code)).filter(is_gathering) {
            host.friends = vec![Friend::join_class(&host.network.server, class.code, TEXTS[5], Face::Pig)];
        }
        if let Some(friend) = host.friends.first_mut().filter(|_| online.room_on_screen.is_some()) {
            let moves = friend.seat.position().map(|position| position.legal_moves()).unwrap_or_default();
            let others = [Act::AskUndo, Act::AllowUndo, Act::RefuseUndo, Act::Rematch, Act::Forfeit];
            let acts: Vec<Act> = moves.into_iter().take(5).map(Act::Move).chain(others).collect();
            friend.does(*acts.choose(&mut self.random).unwrap());
        }
    }

    fn upset_the_world(&mut self) {
        let mut host = self.window.host.borrow_mut();
        match self.random.random_range(0..5) {
            3 if host.network.server.borrow().is_down => host.network.server.borrow_mut().is_down = false,
            3 if self.random.random() => host.network.server.borrow_mut().kill(),
            0 => {
                std::mem::swap(&mut self.earlier, &mut host.saved);
                host.incoming = Some(host.saved.clone());
                self.is_replaced = true;
            }
            1 => host.unsaved = self.random.random_bool(0.3).then_some(Unsaved::DiskFull),
            2 => host.think_failure = self.random.random_bool(0.3).then_some(ThinkFailure::Crashed),
            _ => host.is_slow = self.random.random_bool(0.3),
        }
    }

    fn check(&mut self, step: usize) {
        let controls = self.window.nodes().iter().filter(|(_, node)| node.supports_action(Action::Click));
        assert!(self.window.depth() > 0 || controls.count() <= 11, "step {step}: Home is crowded");
        let focused = self.window.nodes().iter().find(|(id, _)| Some(*id) == self.window.focus());
        let is_control = |node: &Node| node.supports_action(Action::Click) || node.role() == Role::TextInput;
        assert!(focused.is_some_and(|(_, node)| is_control(node)), "step {step}: no control has the focus");
        let names = self.window.nodes().iter().filter_map(|(_, node)| node.label()?.split(',').next());
        self.seen.extend(names.map(Into::into));
    }

    fn go_home(&mut self, step: usize) {
        // One Esc may only leave a text field, or close a notice that has just come.
        for _ in 0..self.window.depth() + 3 {
            self.window.type_key(Key::Escape, Modifiers::NONE);
            self.settle();
        }
        let names: Vec<&str> = self.window.nodes().iter().filter_map(|(_, node)| node.label()).collect();
        let can_play = [t!(play), t!(resume)].iter().any(|name| names.contains(&name.as_str()));
        assert!(self.window.depth() == 0 && can_play, "step {step}: Esc leads to {names:?}");
        // The landmarks have English names.
        if Language::in_use() != Language::ENGLISH {
            for name in [&t!(menu), &t!(settings), &t!(language), "English"] {
                self.window.press(name).unwrap();
                self.settle();
            }
        }
    }
}

/// Gives the names that the monkey has seen.
fn roam(seed: u64) -> BTreeSet<String> {
    let mut monkey = Monkey {
        window: FakeWindow::open(Saved::default(), SIZES[0], 1.0),
        random: Random::seed_from_u64(seed),
        earlier: Saved::default(),
        is_replaced: false,
        seen: BTreeSet::new(),
        pressed: BTreeSet::new(),
    };
    monkey.settle();
    for step in 1..=STEPS {
        monkey.act_and_compare();
        monkey.check(step);
        if step % 45 == 0 {
            monkey.go_home(step);
        }
        // These lie too deep to be found by chance alone.
        let way: &[&str] = match step {
            _ if step % 270 == 0 => &["Opponent", "Online", "Invite a friend", "Host on this network"],
            135 => &["Learn", "Puzzles", "Win now"],
            225 => &["Learn", "Puzzle trainer"],
            405 => &["Game", "Custom"],
            495 => &["Daily puzzle", "Past puzzles"],
            585 => &["Opponent", "Online", "Class", "Host on this network", "Start"],
            _ => &[],
        };
        for name in way {
            monkey.window.press(name);
            monkey.settle();
            monkey.stir_friend();
            monkey.settle();
        }
    }
    let text = monkey.window.host.borrow().saved.to_text();
    assert_eq!(tictactoe_core::save::open(text.as_bytes()).unwrap().left_out, []);
    monkey.seen
}

#[test]
fn monkeys_reach_every_screen_and_break_no_promise() {
    let start = |seed| std::thread::Builder::new().name(format!("seed {seed}")).spawn(move || roam(seed)).unwrap();
    let monkeys: Vec<_> = (0..5).map(start).collect();
    let seen: BTreeSet<String> = monkeys.into_iter().flat_map(|monkey| monkey.join().unwrap()).collect();
    assert_eq!(LANDMARKS.into_iter().filter(|&name| !seen.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
