//! The page's events, as web/app/input.js describes them, turned into the screens' input.

use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use emath::pos2;
use serde::Deserialize;
use tictactoe_ui::{InputEvent, Key, Keystroke, Modifiers, TouchPhase};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Input {
    Key {
        key: String,
        code: String,
        repeat: bool,
        alt: bool,
        shift: bool,
        command: bool,
    },
    Paste(String),
    Mouse(Phase, f32, f32),
    Finger(Phase, f32, f32, i32),
    Wheel(f32),
    /// These three name a node of the mirror.
    Focus(String),
    Click(String),
    Fill(String, String),
    /// The browser's own button.
    Back,
}

/// The name of a pointer event, less its first word.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Down,
    Move,
    Up,
    Cancel,
    Leave,
}

pub fn events(json: &str) -> Vec<InputEvent> {
    serde_json::from_str::<Vec<Input>>(json).unwrap_or_default().into_iter().filter_map(event).collect()
}

fn event(input: Input) -> Option<InputEvent> {
    let request = |action, id: String, data| {
        let target_node = NodeId(id.parse().ok()?);
        Some(InputEvent::Action(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data }))
    };
    Some(match input {
        Input::Key { key, code, repeat, alt, shift, command } => {
            InputEvent::Key(Keystroke { key, code, modifiers: Modifiers { shift, alt, command }, is_repeat: repeat })
        }
        Input::Back => InputEvent::Key(Keystroke::of(Key::BrowserBack, Modifiers::NONE)),
        Input::Paste(text) => InputEvent::Paste(text),
        Input::Mouse(Phase::Down, x, y) => InputEvent::MouseButton { pos: pos2(x, y), is_down: true },
        Input::Mouse(Phase::Up, x, y) => InputEvent::MouseButton { pos: pos2(x, y), is_down: false },
        Input::Mouse(Phase::Move, x, y) => InputEvent::MouseAt(Some(pos2(x, y))),
        Input::Mouse(Phase::Cancel | Phase::Leave, ..) => InputEvent::MouseAt(None),
        Input::Finger(phase, x, y, id) => {
            let phase = match phase {
                Phase::Down => TouchPhase::Start,
                Phase::Move => TouchPhase::Move,
                Phase::Up => TouchPhase::End,
                Phase::Cancel | Phase::Leave => TouchPhase::Cancel,
            };
            InputEvent::Touch { id: id.cast_unsigned().into(), phase, pos: pos2(x, y) }
        }
        Input::Wheel(distance) => InputEvent::Wheel(distance),
        Input::Focus(id) => request(Action::Focus, id, None)?,
        Input::Click(id) => request(Action::Click, id, None)?,
        Input::Fill(id, text) => request(Action::SetValue, id, Some(ActionData::Value(text.into())))?,
    })
}
