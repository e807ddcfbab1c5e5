//! Input, as a platform hands it over.

use accesskit::ActionRequest;
use emath::Pos2;

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Key(Keystroke),
    /// Text that an input method has finished.
    Text(String),
    /// What an input method is still putting together.
    Composing(String),
    Paste(String),
    /// None once the mouse has left.
    MouseAt(Option<Pos2>),
    /// Only the main button is reported.
    MouseButton {
        pos: Pos2,
        is_down: bool,
    },
    /// How far to scroll down, in points.
    Wheel(f32),
    Touch {
        id: u64,
        phase: TouchPhase,
        pos: Pos2,
    },
    /// From a screen reader.
    Action(ActionRequest),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Start,
    Move,
    End,
    Cancel,
}

/// A key going down, named as in the web's `KeyboardEvent`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keystroke {
    /// What it types, or else its name.
    pub key: String,
    /// Which physical key it is.
    pub code: String,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
}

impl Modifiers {
    pub const NONE: Self = Self { shift: false, alt: false, command: false };
    pub const SHIFT: Self = Self { shift: true, ..Self::NONE };
    pub const COMMAND: Self = Self { command: true, ..Self::NONE };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A capital letter, a digit or a sign.
    Char(char),
    /// From 1 to 9.
    Keypad(u8),
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown,
    Backspace,
    BrowserBack,
    ContextMenu,
    Copy,
    Cut,
    Delete,
    End,
    Enter,
    Escape,
    F1,
    F10,
    Home,
    Insert,
    PageDown,
    PageUp,
    Paste,
    Space,
    Tab,
}

impl Key {
    #[rustfmt::skip]
    const NAMED: [Self; 22] = [
        Self::ArrowLeft, Self::ArrowRight, Self::ArrowUp, Self::ArrowDown, Self::Backspace, Self::BrowserBack,
        Self::ContextMenu, Self::Copy, Self::Cut, Self::Delete, Self::End, Self::Enter, Self::Escape, Self::F1, Self::F10,
        Self::Home, Self::Insert, Self::PageDown, Self::PageUp, Self::Paste, Self::Space, Self::Tab,
    ];

    pub fn name(self) -> String {
        match self {
            Self::Char(sign) => sign.into(),
            named => format!("{named:?}"),
        }
    }

    /// An arrow as (across, up).
    pub fn step(self) -> Option<(i8, i8)> {
        match self {
            Self::ArrowLeft => Some((-1, 0)),
            Self::ArrowRight => Some((1, 0)),
            Self::ArrowUp => Some((0, 1)),
            Self::ArrowDown => Some((0, -1)),
            _ => None,
        }
    }
}

impl Keystroke {
    pub fn of(key: Key, modifiers: Modifiers) -> Self {
        Self { key: if key == Key::Space { " ".into() } else { key.name() }, modifiers, ..Self::default() }
    }

    /// What it means outside a text field.
    pub fn meaning(&self) -> Option<Key> {
        if let Some(named) = Key::NAMED.into_iter().find(|key| key.name() == self.key) {
            return Some(named);
        }
        let place = |row| self.code.strip_prefix(row).and_then(|rest| rest.parse::<char>().ok());
        let typed = self.key.parse::<char>().ok().filter(char::is_ascii);
        Some(match (typed, place("Digit")) {
            (Some(' '), _) => Key::Space,
            (Some(digit @ '1'..='9'), _) if place("Numpad").is_some() => Key::Keypad(digit as u8 - b'0'),
            // The digit row goes by position, but some layouts have the question mark there.
            (_, Some(digit)) if typed != Some('?') && !self.modifiers.command => Key::Char(digit),
            // The position also stands in on layouts without Latin letters.
            (_, digit) => Key::Char(typed.or(digit).or(place("Key"))?.to_ascii_uppercase()),
        })
    }

    /// What it types in a text field. Windows reports AltGr as Ctrl with Alt.
    pub fn text(&self) -> Option<&str> {
        let is_name = self.key.len() > 1 && self.key.chars().all(|it| it.is_ascii_alphanumeric());
        let is_alt_gr = self.modifiers.alt && !self.key.starts_with(|it: char| it.is_ascii_alphanumeric());
        (!is_name && !self.key.is_empty() && (!self.modifiers.command || is_alt_gr)).then_some(&self.key)
    }

    /// Which of Copy, Cut and Paste it stands for.
    pub fn clipboard_key(&self) -> Option<Key> {
        let Modifiers { shift, alt, command } = self.modifiers;
        match self.meaning()? {
            key @ (Key::Copy | Key::Cut | Key::Paste) => Some(key),
            _ if alt => None,
            Key::Char('C') | Key::Insert if command && !shift => Some(Key::Copy),
            Key::Char('X') if command => Some(Key::Cut),
            Key::Char('V') if command => Some(Key::Paste),
            Key::Insert if shift => Some(Key::Paste),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(key: &str, code: &str, modifiers: Modifiers) -> Keystroke {
        Keystroke { key: key.into(), code: code.into(), modifiers, is_repeat: false }
    }

    #[test]
    fn the_keypad_is_told_from_the_digit_row_while_it_types_digits() {
        let meaning = |key: char| stroke(&key.to_string(), &format!("Numpad{key}"), Modifiers::NONE).meaning();
        assert!("123456789".chars().map(meaning).eq((1..=9).map(|digit| Some(Key::Keypad(digit)))));
        assert_eq!(stroke("Home", "Numpad7", Modifiers::NONE).meaning(), Some(Key::Home));
        assert_eq!(stroke("7", "Numpad7", Modifiers::NONE).text(), Some("7"));
    }

    #[test]
    fn the_clipboards_keys_work_on_any_layout() {
        for (key, code, meaning) in [("c", "KeyI", Key::Copy), ("ч", "KeyX", Key::Cut), ("м", "KeyV", Key::Paste)] {
            assert_eq!(stroke(key, code, Modifiers::COMMAND).clipboard_key(), Some(meaning));
            assert_eq!(stroke(key, code, Modifiers::COMMAND).text(), None);
            assert_eq!(stroke(key, code, Modifiers::NONE).clipboard_key(), None);
        }
        let with_alt_gr = stroke("ć", "KeyC", Modifiers { alt: true, ..Modifiers::COMMAND });
        assert_eq!((with_alt_gr.clipboard_key(), with_alt_gr.text()), (None, Some("ć")));
    }
}
