//! What egui-winit leaves out of a key: the clipboard's shortcuts, and that it lies on the numeric keypad.

use egui::{Event, Key};

use crate::platform::keypad;

/// Rewrites an event that came from one key.
pub fn refine(event: &mut Event, is_on_keypad: bool, clipboard_text: impl FnOnce() -> String) {
    let Event::Key { key, physical_key, pressed, modifiers, .. } = event else { return };
    let has_old_shortcuts = cfg!(windows) && *key == Key::Insert;
    if is_on_keypad {
        // With Num Lock off the keys are arrows, and no digits at all.
        *physical_key = keypad::on_digit_row(*key);
    } else if *pressed && (*key == Key::Copy || modifiers.command && (*key == Key::C || has_old_shortcuts)) {
        *event = Event::Copy;
    } else if *pressed && (*key == Key::Cut || modifiers.command && *key == Key::X) {
        *event = Event::Cut;
    } else if *pressed
        && (*key == Key::Paste || modifiers.command && *key == Key::V || modifiers.shift && has_old_shortcuts)
    {
        *event = Event::Paste(clipboard_text());
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

    use super::*;

    fn press(key: Key, physical_key: Option<Key>, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
    }

    fn refined(mut event: Event, is_on_keypad: bool) -> Event {
        refine(&mut event, is_on_keypad, || "b2".into());
        event
    }

    #[test]
    fn the_keypad_stands_for_the_digit_row_only_while_it_types_digits() {
        let seven = |key, physical_key| press(key, physical_key, Modifiers::NONE);
        assert_eq!(refined(seven(Key::Num7, Some(Key::Num7)), true), seven(Key::Num7, Some(Key::Num1)));
        assert_eq!(refined(seven(Key::Home, Some(Key::Num7)), true), seven(Key::Home, None));
        assert_eq!(refined(seven(Key::Num7, Some(Key::Num7)), false), seven(Key::Num7, Some(Key::Num7)));
    }

    #[test]
    fn the_shortcuts_copy_and_paste() {
        assert_eq!(refined(press(Key::C, None, Modifiers::COMMAND), false), Event::Copy);
        assert_eq!(refined(press(Key::X, None, Modifiers::COMMAND), false), Event::Cut);
        assert_eq!(refined(press(Key::V, None, Modifiers::COMMAND), false), Event::Paste("b2".into()));
        assert_eq!(refined(press(Key::V, None, Modifiers::NONE), false), press(Key::V, None, Modifiers::NONE));
    }
}
