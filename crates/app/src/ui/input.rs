//! Clicks and keys, read from raw events and handed out one a frame, so that none is lost or reordered.
//!
//! egui keeps one click a frame, aims it where the pointer ended up, and drops it if it is slow or shaky.

use std::collections::VecDeque;

use egui::{Event, Id, Key, Modifiers, PointerButton, Pos2, Rect};

/// The longest gap between the halves of a double click, in seconds.
const DOUBLE_CLICK: f64 = 0.4;
/// How far a pointer may wander and still be at the same spot, in points.
const WOBBLE: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    from: Pos2,
    to: Pos2,
    time: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Click(Click),
    Key(Key, Modifiers),
    /// From 1 to 9, by its place in the digit row.
    Digit(u8),
    Copy,
    Paste(String),
}

#[derive(Default)]
pub struct Input {
    queue: VecDeque<Gesture>,
    current: Option<Gesture>,
    pressed_at: Option<Pos2>,
    last_click: Option<(Click, Id)>,
    /// Whether the keyboard was used last, so that the focus should show.
    pub by_keyboard: bool,
    pub by_touch: bool,
}

impl Input {
    pub fn begin_frame(&mut self, ctx: &egui::Context) {
        ctx.input(|input| {
            let touched = input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
            input.events.iter().for_each(|event| self.read(event, input.time, touched));
        });
        self.current = self.queue.pop_front();
        if self.current.is_some() {
            ctx.request_repaint();
        }
    }

    fn read(&mut self, event: &Event, time: f64, touched: bool) {
        let gesture = match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.pressed_at = Some(pos);
                self.by_keyboard = false;
                self.by_touch = touched;
                None
            }
            Event::PointerButton { pos: to, button: PointerButton::Primary, .. } => {
                self.pressed_at.take().map(|from| Gesture::Click(Click { from, to, time }))
            }
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                self.by_keyboard = true;
                // Some layouts have the question mark in the digit row.
                if let Some(digit) = physical_key.and_then(digit_of).or(digit_of(key))
                    && !(modifiers.command || modifiers.alt || key == Key::Questionmark)
                {
                    return self.queue.extend((!repeat).then_some(Gesture::Digit(digit)));
                }
                // A held Enter would race through a round and into the next.
                let may_repeat = step_of(key).is_some() || matches!(key, Key::Z | Key::Y | Key::PageUp | Key::PageDown);
                (key != Key::Tab && (may_repeat || !repeat)).then_some(Gesture::Key(key, modifiers))
            }
            Event::Text(ref text) if text == "?" => Some(Gesture::Key(Key::F1, Modifiers::NONE)),
            // A browser handles Tab itself, and then asks for the focus to follow.
            Event::AccessKitActionRequest(ref request) if request.action == egui::accesskit::Action::Focus => {
                self.by_keyboard = true;
                None
            }
            Event::Copy => Some(Gesture::Copy),
            Event::Paste(ref text) => Some(Gesture::Paste(text.clone())),
            _ => None,
        };
        self.queue.extend(gesture);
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

    /// Whether the control `id` was clicked. In a list that scrolls, a drag along it is no click.
    pub fn take_click(&mut self, id: Id, rect: Rect, scrolls: bool) -> bool {
        let lands = |click: &Click| {
            rect.contains(click.from)
                && (click.from.distance(click.to) <= WOBBLE || !scrolls && rect.contains(click.to))
        };
        let Some(click) = self.take(|gesture| match gesture {
            Gesture::Click(click) => Some(*click).filter(lands),
            _ => None,
        }) else {
            return false;
        };
        // The second half of a double click was meant for the control that was here before.
        let is_stray = self.last_click.is_some_and(|(last, last_id)| {
            let same_spot = rect.contains(last.from) && last.from.distance(click.from) <= WOBBLE;
            same_spot && last_id != id && click.time - last.time < DOUBLE_CLICK
        });
        if !is_stray {
            self.last_click = Some((click, id));
        }
        !is_stray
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
