//! Turns events into gestures, and hands out one a frame, so that each sees the effect of the last.

use std::collections::VecDeque;

use accesskit::{Action, ActionData, NodeId};
use emath::{Pos2, Rect};

use super::click::Click;
use super::editor::Edit;
use super::stale_taps::StaleTaps;
use super::touch::{Drag, Fingers, Pinch};
use super::{FrameClock, Id, InputEvent, Key, Keystroke, Modifiers};

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Click(Click),
    Key(Key, Modifiers),
    Copy,
    Paste(String),
    /// For the text field that has the focus.
    Edit(Edit),
    /// A screen reader or the page presses a control, puts the focus on one, or replaces a field's text.
    Press(NodeId),
    Focus(NodeId),
    Fill(NodeId, String),
}

/// What an event means outside a text field, and within one. Both are kept, since the gestures queued before it may
/// move the focus.
type Meanings = [Option<Gesture>; 2];

#[derive(Default)]
pub struct Input {
    queue: VecDeque<Meanings>,
    current: Option<Gesture>,
    /// Where and when the mouse's button went down.
    pressed: Option<(Pos2, f64)>,
    pub(super) fingers: Fingers,
    stale_taps: StaleTaps,
    time: f64,
    pub(super) mouse: Option<Pos2>,
    /// These four are reset in each frame.
    pub(super) wheel: f32,
    pub(super) drag: Option<Drag>,
    pub pinch: Option<Pinch>,
    pub had_gesture: bool,
    /// Whether the keyboard was used last, so that the focus should show.
    pub by_keyboard: bool,
    pub by_touch: bool,
}

impl Input {
    pub fn begin_frame(&mut self, events: Vec<InputEvent>, is_typing: bool, clock: &FrameClock) {
        self.time = clock.now();
        self.wheel = 0.0;
        let has_fingers = self.fingers.are_down() || events.iter().any(|it| matches!(it, InputEvent::Touch { .. }));
        for event in events {
            let meanings = self.read(event, has_fingers);
            self.queue.push_back(meanings);
        }
        self.pinch = self.fingers.take_pinch();
        self.drag = self.fingers.take_drag();
        let mut queued = std::iter::from_fn(|| self.queue.pop_front());
        self.current = queued.find_map(|[usual, in_field]| if is_typing { in_field } else { usual });
        if let Some(Gesture::Click(click)) = self.current {
            self.stale_taps.pointer = Some(click.from);
            self.stale_taps.clicked_at = Some(self.time);
        }
        self.had_gesture = self.current.is_some();
        if self.had_gesture {
            clock.request_frame();
        }
    }

    /// `scope` is the screen that was showing.
    pub fn end_frame(&mut self, scope: Id) {
        self.stale_taps.end_frame(scope, self.time, self.by_touch);
    }

    fn read(&mut self, event: InputEvent, has_fingers: bool) -> Meanings {
        let edit = |edit| Some(Gesture::Edit(edit));
        match event {
            InputEvent::Key(stroke) => {
                self.by_keyboard = true;
                [usual_meaning(&stroke), meaning_in_field(&stroke)]
            }
            InputEvent::Text(text) => [None, edit(Edit::Insert(text))],
            InputEvent::Composing(text) => [None, edit(Edit::Compose(text))],
            InputEvent::Paste(text) => [Some(Gesture::Paste(text.clone())), edit(Edit::Insert(text))],
            InputEvent::Action(request) => {
                // A browser handles Tab itself, and then asks for the focus to follow.
                self.by_keyboard |= request.action == Action::Focus;
                let gesture = match (request.action, request.data) {
                    (Action::Click, _) => Some(Gesture::Press(request.target_node)),
                    (Action::Focus, _) => Some(Gesture::Focus(request.target_node)),
                    (Action::SetValue, Some(ActionData::Value(text))) => {
                        Some(Gesture::Fill(request.target_node, text.into()))
                    }
                    _ => None,
                };
                [gesture.clone(), gesture]
            }
            event => [self.read_pointer(&event, has_fingers); 2].map(|click| click.map(Gesture::Click)),
        }
    }

    /// A finger may also make a mouse's events, which are not wanted.
    fn read_pointer(&mut self, event: &InputEvent, has_fingers: bool) -> Option<Click> {
        match *event {
            InputEvent::Touch { id, phase, pos } => {
                (self.pressed, self.by_keyboard, self.by_touch) = (None, false, true);
                return self.fingers.read(id, phase, pos, self.time);
            }
            _ if has_fingers => {}
            InputEvent::Wheel(distance) => self.wheel += distance,
            InputEvent::MouseAt(pos) => {
                self.mouse = pos;
                self.stale_taps.pointer = pos.or(self.stale_taps.pointer);
            }
            InputEvent::MouseButton { pos, is_down: true } => {
                (self.pressed, self.by_keyboard, self.by_touch) = (Some((pos, self.time)), false, false);
                self.mouse = Some(pos);
            }
            InputEvent::MouseButton { pos: to, is_down: false } => {
                return self.pressed.take().map(|(from, time)| Click { from, to, time, by_touch: false });
            }
            _ => {}
        }
        None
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

    /// Where the mouse's button went down, and where the mouse is now, for as long as it is held.
    pub(super) fn mouse_drag(&self) -> Option<(Pos2, Pos2)> {
        Some((self.pressed?.0, self.mouse?))
    }
}

fn usual_meaning(stroke: &Keystroke) -> Option<Gesture> {
    let (key, modifiers) = (stroke.meaning()?, stroke.modifiers);
    // A held Enter would race through a round and into the next.
    let may_repeat =
        key.step().is_some() || matches!(key, Key::Tab | Key::Char('Z' | 'Y') | Key::PageUp | Key::PageDown);
    match key {
        _ if stroke.is_repeat && !may_repeat => None,
        _ if stroke.clipboard_key() == Some(Key::Copy) => Some(Gesture::Copy),
        _ => Some(Gesture::Key(key, modifiers)),
    }
}

fn meaning_in_field(stroke: &Keystroke) -> Option<Gesture> {
    if let Some(text) = stroke.text() {
        return Some(Gesture::Edit(Edit::Insert(text.into())));
    }
    match stroke.clipboard_key().or(stroke.meaning())? {
        Key::Tab | Key::Enter | Key::Escape | Key::BrowserBack | Key::F1 | Key::F10 => usual_meaning(stroke),
        Key::Char('Q' | '+' | '=' | '-' | '0') => usual_meaning(stroke),
        key => Some(Gesture::Edit(Edit::Key(key, stroke.modifiers))),
    }
}
