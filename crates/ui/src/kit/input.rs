//! Clicks and keys, read from raw events and handed out one a frame, so that none is lost or reordered.
//!
//! egui keeps one click a frame, aims it where the pointer ended up, and drops it if it is slow or shaky.

use std::collections::VecDeque;

use egui::accesskit::{Action, NodeId};
use egui::{Context, Event, Id, Key, Modifiers, PointerButton, Pos2, Rect};

use super::click::Click;
use super::stale_taps::StaleTaps;
use super::touch::{Fingers, Pinch};

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Click(Click),
    Key(Key, Modifiers),
    /// From 1 to 9, by its place in the digit row.
    Digit(u8),
    Copy,
    Paste(String),
    /// A screen reader presses a control, or the focus has been put on one from outside.
    Press(NodeId),
    Focus(NodeId),
}

#[derive(Default)]
pub struct Input {
    queue: VecDeque<Gesture>,
    current: Option<Gesture>,
    /// Where and when the mouse's button went down.
    pressed: Option<(Pos2, f64)>,
    /// The key that last went down, by its position, until it comes up.
    held: Option<Key>,
    fingers: Fingers,
    stale_taps: StaleTaps,
    time: f64,
    pub pinch: Option<Pinch>,
    /// Whether the keyboard was used last, so that the focus should show.
    pub by_keyboard: bool,
    pub by_touch: bool,
}

impl Input {
    /// While the player `is_typing`, the keys that edit text are left to the text field.
    pub fn begin_frame(&mut self, ctx: &Context, is_typing: bool) {
        ctx.input(|input| {
            self.time = input.time;
            let has_fingers =
                self.fingers.are_down() || input.events.iter().any(|it| matches!(it, Event::Touch { .. }));
            for event in &input.events {
                let gesture = self.read_pointer(event, has_fingers).or_else(|| self.read_key(event));
                self.queue.extend(gesture);
            }
        });
        self.pinch = self.fingers.take_pinch();
        let is_ours = |gesture: &Gesture| !is_typing || !edits_text(gesture);
        self.current = std::iter::from_fn(|| self.queue.pop_front()).find(is_ours);
        if let Some(Gesture::Click(click)) = self.current {
            self.stale_taps.pointer = Some(click.from);
            self.stale_taps.clicked_at = Some(self.time);
        }
        if self.current.is_some() {
            ctx.request_repaint();
        }
    }

    /// `scope` is the screen that was showing.
    pub fn end_frame(&mut self, scope: Id) {
        self.stale_taps.end_frame(scope, self.time, self.by_touch);
    }

    /// A finger also makes a mouse's events, which are not wanted.
    fn read_pointer(&mut self, event: &Event, has_fingers: bool) -> Option<Gesture> {
        match *event {
            Event::Touch { id, phase, pos, .. } => {
                self.pressed = None;
                self.by_keyboard = false;
                self.by_touch = true;
                return self.fingers.read(id, phase, pos, self.time).map(Gesture::Click);
            }
            _ if has_fingers => {}
            Event::PointerMoved(pos) => self.stale_taps.pointer = Some(pos),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.pressed = Some((pos, self.time));
                self.by_keyboard = false;
                self.by_touch = false;
            }
            Event::PointerButton { pos: to, button: PointerButton::Primary, .. } => {
                return self
                    .pressed
                    .take()
                    .map(|(from, time)| Gesture::Click(Click { from, to, time, by_touch: false }));
            }
            _ => {}
        }
        None
    }

    fn read_key(&mut self, event: &Event) -> Option<Gesture> {
        match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                self.by_keyboard = true;
                // egui goes by the character, so to it a key that went down as + and came up as = is held for ever.
                let repeat =
                    self.held.replace(physical_key.unwrap_or(key)) == Some(physical_key.unwrap_or(key)) && repeat;
                // Some layouts have the question mark in the digit row.
                if let Some(digit) = physical_key.and_then(digit_of).or(digit_of(key))
                    && !(modifiers.command || modifiers.alt || key == Key::Questionmark)
                {
                    return (!repeat).then_some(Gesture::Digit(digit));
                }
                // A held Enter would race through a round and into the next.
                let may_repeat =
                    step_of(key).is_some() || matches!(key, Key::Tab | Key::Z | Key::Y | Key::PageUp | Key::PageDown);
                (key != Key::Questionmark && (may_repeat || !repeat)).then_some(Gesture::Key(key, modifiers))
            }
            Event::Key { key, physical_key, .. } => {
                self.held.take_if(|held| *held == physical_key.unwrap_or(key));
                None
            }
            Event::Text(ref text) if text == "?" => Some(Gesture::Key(Key::Questionmark, Modifiers::NONE)),
            Event::AccessKitActionRequest(ref request) => match request.action {
                Action::Click => Some(Gesture::Press(request.target_node)),
                // A browser handles Tab itself, and then asks for the focus to follow.
                Action::Focus => {
                    self.by_keyboard = true;
                    Some(Gesture::Focus(request.target_node))
                }
                _ => None,
            },
            Event::Copy => Some(Gesture::Copy),
            Event::Paste(ref text) => Some(Gesture::Paste(text.clone())),
            _ => None,
        }
    }

    /// Takes this frame's gesture if `read` makes something of it.
    pub fn take<T>(&mut self, read: impl FnOnce(&Gesture) -> Option<T>) -> Option<T> {
        let meaning = read(self.current.as_ref()?)?;
        self.current = None;
        Some(meaning)
    }

    /// Takes a key pressed without Ctrl or Alt, if `read` makes something of it.
    pub fn take_key<T>(&mut self, read: impl FnOnce(Key) -> Option<T>) -> Option<T> {
        self.take(|gesture| match *gesture {
            Gesture::Key(key, modifiers) if !modifiers.command && !modifiers.alt => read(key),
            _ => None,
        })
    }

    pub fn take_exactly(&mut self, wanted: &Gesture) -> bool {
        self.current.take_if(|gesture| gesture == wanted).is_some()
    }

    /// Takes a click that began on a control, unless it was meant for one that has just gone from there.
    pub fn take_click(&mut self, id: Id, key: Id, rect: Rect) -> Option<Click> {
        self.stale_taps.note(id, key, rect, self.time);
        let click = self.take(|gesture| match *gesture {
            Gesture::Click(click) => rect.contains(click.from).then_some(click),
            _ => None,
        })?;
        self.stale_taps.admit(id, click).then_some(click)
    }

    /// Where a press that is still under way began.
    pub fn press_origin(&self) -> Option<Pos2> {
        self.fingers.press_origin().or(self.pressed.map(|(pos, _)| pos))
    }
}

fn edits_text(gesture: &Gesture) -> bool {
    match *gesture {
        Gesture::Key(Key::Tab | Key::Enter | Key::Escape | Key::F1 | Key::F10, _) => false,
        Gesture::Key(Key::Q | Key::Plus | Key::Equals | Key::Minus | Key::Num0, modifiers) => !modifiers.command,
        Gesture::Key(..) | Gesture::Digit(_) | Gesture::Copy | Gesture::Paste(_) => true,
        Gesture::Click(_) | Gesture::Press(_) | Gesture::Focus(_) => false,
    }
}

fn digit_of(key: Key) -> Option<u8> {
    key.name().parse().ok().filter(|digit| (1..=9).contains(digit))
}

/// An arrow key as (across, up).
pub fn step_of(key: Key) -> Option<(i8, i8)> {
    match key {
        Key::ArrowLeft => Some((-1, 0)),
        Key::ArrowRight => Some((1, 0)),
        Key::ArrowUp => Some((0, 1)),
        Key::ArrowDown => Some((0, -1)),
        _ => None,
    }
}
