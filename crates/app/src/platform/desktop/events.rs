//! winit's events as the screens' input.

use emath::{Pos2, pos2};
use tictactoe_ui::{InputEvent, Keystroke, Modifiers, TouchPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{self, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, PhysicalKey};

/// The points that one notch of the wheel scrolls.
const WHEEL_STEP: f32 = 40.0;

/// Keeps the modifiers and the mouse's position, which winit leaves out of key and button events.
#[derive(Default)]
pub struct EventReader {
    modifiers: Modifiers,
    mouse: Option<Pos2>,
}

impl EventReader {
    /// `scale` is in pixels per point.
    pub fn read(&mut self, event: &WindowEvent, scale: f32, paste: impl FnOnce() -> String) -> Option<InputEvent> {
        let in_points = |at: PhysicalPosition<f64>| pos2(at.x as f32, at.y as f32) / scale;
        Some(match *event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                let command = held.control_key() || cfg!(target_os = "macos") && held.super_key();
                self.modifiers = Modifiers { shift: held.shift_key(), alt: held.alt_key(), command };
                return None;
            }
            // A synthetic key was already down when the window took the focus.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } if event.state.is_pressed() => {
                let stroke = self.keystroke(event);
                match stroke.clipboard_key() {
                    Some(tictactoe_ui::Key::Paste) => InputEvent::Paste(paste()),
                    _ => InputEvent::Key(stroke),
                }
            }
            WindowEvent::Ime(Ime::Preedit(ref text, _)) => InputEvent::Composing(text.clone()),
            WindowEvent::Ime(Ime::Disabled) => InputEvent::Composing(String::new()),
            WindowEvent::Ime(Ime::Commit(ref text)) => InputEvent::Text(text.clone()),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = Some(in_points(position));
                InputEvent::MouseAt(self.mouse)
            }
            WindowEvent::CursorLeft { .. } => InputEvent::MouseAt(None),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                InputEvent::MouseButton { pos: self.mouse?, is_down: state.is_pressed() }
            }
            WindowEvent::MouseWheel { delta, .. } => InputEvent::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => -notches * WHEEL_STEP,
                MouseScrollDelta::PixelDelta(distance) => -in_points(distance).y,
            }),
            WindowEvent::Touch(event::Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    event::TouchPhase::Started => TouchPhase::Start,
                    event::TouchPhase::Moved => TouchPhase::Move,
                    event::TouchPhase::Ended => TouchPhase::End,
                    event::TouchPhase::Cancelled => TouchPhase::Cancel,
                };
                InputEvent::Touch { id, phase, pos: in_points(location) }
            }
            _ => return None,
        })
    }

    /// winit's variants have the web's names for keys.
    fn keystroke(&self, event: &KeyEvent) -> Keystroke {
        let typed = event.text.as_ref().filter(|text| !text.contains(char::is_control));
        let key = match (typed, &event.logical_key) {
            (Some(text), _) | (None, Key::Character(text)) => text.to_string(),
            (None, Key::Named(name)) => format!("{name:?}"),
            (None, Key::Dead(_)) => "Dead".into(),
            (None, Key::Unidentified(_)) => String::new(),
        };
        let code = if let PhysicalKey::Code(code) = event.physical_key { format!("{code:?}") } else { String::new() };
        Keystroke { key, code, modifiers: self.modifiers, is_repeat: event.repeat }
    }
}
