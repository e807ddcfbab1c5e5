//! The saved document in localStorage.

use std::fmt;

use tictactoe_core::save::{LoadError, Saved};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

const KEY: &str = "tictactoe";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unsaved {
    Blocked,
    Full,
    OtherTab,
    Newer,
    Damaged,
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blocked => "the browser blocks storage",
            Self::Full => "the browser's storage is full",
            Self::OtherTab => "the game is open in another tab",
            Self::Newer => "the save is from a newer version",
            Self::Damaged => "the save is damaged",
        })
    }
}

impl From<JsValue> for Unsaved {
    fn from(error: JsValue) -> Self {
        let is_full = error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "QuotaExceededError");
        if is_full { Self::Full } else { Self::Blocked }
    }
}

#[derive(Default)]
pub struct Store {
    /// `None` if this tab must never write.
    storage: Option<Storage>,
    /// What this tab last read or wrote.
    stored: Option<String>,
    unsaved: Option<Unsaved>,
    notice: Option<String>,
}

impl Store {
    /// A tab that is not the `first` reads the save, but never changes it.
    pub fn open(first: bool) -> (Self, Saved) {
        let (mut store, mut saved) = (Self::default(), Saved::default());
        store.unsaved = store.load(first, &mut saved).err();
        (store, saved)
    }

    fn load(&mut self, first: bool, saved: &mut Saved) -> Result<(), Unsaved> {
        let storage = web_sys::window().ok_or(Unsaved::Blocked)?.local_storage()?.ok_or(Unsaved::Blocked)?;
        if let Some(text) = storage.get_item(KEY)? {
            match Saved::from_bytes(text.as_bytes()) {
                Ok(found) => (*saved, self.stored) = (found, Some(text)),
                Err(error @ LoadError::Newer(_)) => {
                    self.notice = Some(format!("Your saved game was left untouched, because {error}."));
                    return Err(Unsaved::Newer);
                }
                Err(error) if first => self.set_aside(&storage, &text, &error)?,
                Err(_) => {}
            }
        }
        self.storage = first.then_some(storage);
        if first { Ok(()) } else { Err(Unsaved::OtherTab) }
    }

    fn set_aside(&mut self, storage: &Storage, text: &str, error: &LoadError) -> Result<(), Unsaved> {
        let moved = move_to_free_key(storage, text);
        let fate = match &moved {
            Ok(key) => format!("It was moved to \"{key}\" in this site's local storage."),
            Err(_) => "There is no room to move it aside, so it was left untouched.".into(),
        };
        self.notice = Some(format!("Your saved game could not be read: {error}. {fate}"));
        moved.map(drop).map_err(|_| Unsaved::Damaged)
    }

    /// A write that failed is tried again at the next change.
    pub fn save(&mut self, saved: &Saved) {
        let Some(storage) = &self.storage else { return };
        let text = saved.to_text().expect("a save is plain data");
        self.unsaved = replace(storage, self.stored.as_deref(), &text).err();
        if self.unsaved.is_none() {
            self.stored = Some(text);
        }
    }

    pub fn unsaved_because(&self) -> Option<Unsaved> {
        self.unsaved
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }
}

/// Never overwrites another tab's work, even where the page could take no lock, as over plain HTTP.
fn replace(storage: &Storage, expected: Option<&str>, text: &str) -> Result<(), Unsaved> {
    if storage.get_item(KEY)?.is_some_and(|found| Some(found.as_str()) != expected) {
        return Err(Unsaved::OtherTab);
    }
    Ok(storage.set_item(KEY, text)?)
}

fn move_to_free_key(storage: &Storage, text: &str) -> Result<String, JsValue> {
    let key_of = |number: u32| format!("{KEY}-damaged-{number}");
    let mut number = 1;
    while storage.get_item(&key_of(number))?.is_some() {
        number += 1;
    }
    storage.set_item(&key_of(number), text)?;
    storage.remove_item(KEY)?;
    Ok(key_of(number))
}
