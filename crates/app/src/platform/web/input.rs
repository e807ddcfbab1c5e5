//! Keys and screen-reader actions, from web/app/input.js. eframe hears keys only while the canvas has the focus,
//! and a screen reader needs the focus on a control.

use egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use egui::{Event, Key, Modifiers};
use serde::Deserialize;

use crate::platform::keypad;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Input {
    Key(Keystroke),
    Paste(String),
    Focus(String),
    Click(String),
    /// The text that is now in a field.
    Fill {
        id: String,
        text: String,
    },
    /// The browser's own button.
    Back,
}

#[derive(Deserialize)]
struct Keystroke {
    key: String,
    code: String,
    pressed: bool,
    repeat: bool,
    alt: bool,
    ctrl: bool,
    shift: bool,
    meta: bool,
}

pub fn events(json: &str, is_mac: bool) -> Vec<Event> {
    match serde_json::from_str(json) {
        Ok(Input::Key(keystroke)) => keystroke.events(is_mac),
        Ok(Input::Paste(text)) => vec![Event::Paste(text)],
        Ok(Input::Focus(id)) => request(Action::Focus, &id, None).into_iter().collect(),
        Ok(Input::Click(id)) => request(Action::Click, &id, None).into_iter().collect(),
        Ok(Input::Fill { id, text }) => {
            request(Action::SetValue, &id, Some(ActionData::Value(text.into()))).into_iter().collect()
        }
        Ok(Input::Back) => {
            let (key, modifiers) = (Key::BrowserBack, Modifiers::NONE);
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into()
        }
        Err(_) => Vec::new(),
    }
}

fn request(action: Action, id: &str, data: Option<ActionData>) -> Option<Event> {
    let target_node = NodeId(id.parse().ok()?);
    Some(Event::AccessKitActionRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data }))
}

impl Keystroke {
    fn events(self, is_mac: bool) -> Vec<Event> {
        let Self { alt, ctrl, shift, meta, pressed, .. } = self;
        let modifiers = Modifiers { alt, ctrl, shift, mac_cmd: is_mac && meta, command: ctrl || meta };
        let mut events = vec![Event::ModifiersChanged(modifiers)];
        let physical_key = match self.code.strip_prefix("Numpad") {
            // With Num Lock off the keys are arrows, and no digits at all.
            Some(_) => Key::from_name(&self.key).and_then(keypad::on_digit_row),
            None => Key::from_name(self.code.trim_start_matches("Key")),
        };
        // The physical key stands in on layouts without Latin letters.
        if let Some(key) = Key::from_name(&self.key).or(physical_key) {
            let event = |pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers };
            if pressed && !self.repeat {
                // Browsers drop some releases, such as under Cmd, and egui would take this press for a repeat.
                events.push(event(false));
            }
            events.push(if pressed && modifiers.command && !shift && key == Key::C {
                Event::Copy
            } else {
                event(pressed)
            });
        }
        if pressed && !modifiers.command && self.key.chars().count() == 1 {
            events.push(Event::Text(self.key));
        }
        events
    }
}
