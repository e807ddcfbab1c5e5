//! The saved document, as text. docs/saving.md describes the format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::coach::PuzzleSet;
use crate::session::Session;

pub const VERSION: u64 = 1;

/// A larger document is damaged, and is not read.
pub const MAX_SIZE: u64 = 16 * 1024 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Night,
    Paper,
    HighContrast,
}

/// Choices that change how the game looks and sounds, but not how it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    pub reduced_motion: bool,
    pub move_values: bool,
    pub muted: bool,
    /// Width and height, in points.
    pub window: Option<[u16; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(default)]
    pub preferences: Preferences,
    pub session: Session,
    /// The keys of the puzzles solved in each set.
    #[serde(default)]
    pub solved_puzzles: BTreeMap<PuzzleSet, BTreeSet<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("it was saved by a newer version, in format {0}")]
    Newer(u64),
    #[error("it is larger than 16 MiB")]
    TooLarge,
    #[error("{0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    rest: T,
}

/// Only the version, which every later format must keep.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Saved {
    pub fn to_text(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(&Versioned { version: VERSION, rest: self })
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        if bytes.len() as u64 > MAX_SIZE {
            return Err(LoadError::TooLarge);
        }
        let text = decode(bytes).ok_or_else(|| LoadError::Damaged("it is not text".into()))?;
        // Serde would take a list of values for a struct.
        if !text.trim_start().starts_with('{') {
            return Err(LoadError::Damaged("it is not a saved game".into()));
        }
        match serde_json::from_str::<Header>(&text).map_err(damaged)?.version {
            0 => Err(LoadError::Damaged("there is no format 0".into())),
            VERSION => serde_json::from_str(&text).map_err(damaged),
            newer => Err(LoadError::Newer(newer)),
        }
    }
}

fn damaged(error: serde_json::Error) -> LoadError {
    const LONGEST: usize = 200;
    LoadError::Damaged(match error.classify() {
        Category::Eof => "it is cut short".into(),
        Category::Syntax | Category::Io => format!("it is garbled at line {}, column {}", error.line(), error.column()),
        // This names the bad value by quoting the document.
        Category::Data => error.to_string().chars().filter(|c| !c.is_control()).take(LONGEST).collect(),
    })
}

/// Editors may add a byte-order mark, and Notepad may save as UTF-16.
fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(rest.as_chunks().0.iter().copied().map(unit)).collect::<Result<String, _>>().ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}
