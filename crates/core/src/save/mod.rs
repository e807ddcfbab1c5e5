//! The saved document, as text. docs/saving.md describes the format.
//!
//! Each version has plain types of its own, which never follow a change to the session. An old document is migrated
//! to the latest types, `restore` makes a session of those, and `capture` goes the other way.

mod capture;
mod migrate;
mod names;
mod part;
mod preferences;
mod restore;
mod v1;
mod v2;

use serde::Deserialize;
use serde_json::error::Category;

pub use preferences::{Preferences, Theme};
pub use restore::LeftOut;

use crate::session::Session;

pub const VERSION: u64 = 2;

/// A larger document is not read. The limits on History, steps and puzzles keep ours below it.
pub const MAX_SIZE: u64 = 16 * 1024 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub preferences: Preferences,
    pub session: Session,
}

/// All that could be read of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub saved: Saved,
    /// The version that it was written in.
    pub version: u64,
    pub left_out: Vec<LeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    Newer,
    Damaged(Damage),
}

/// Why nothing at all can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    TooLarge,
    NotText,
    NotASave,
    CutShort,
    Garbled { line: usize, column: usize },
}

/// Only the version, which every format must keep.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Saved {
    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(&capture::document(self)).expect("a document is plain data")
    }
}

pub fn open(bytes: &[u8]) -> Result<Opened, LoadError> {
    if bytes.len() as u64 > MAX_SIZE {
        return Err(LoadError::Damaged(Damage::TooLarge));
    }
    let text = decode(bytes).ok_or(LoadError::Damaged(Damage::NotText))?;
    let Header { version } = parse(&text)?;
    let document = match version {
        0 => return Err(LoadError::Damaged(Damage::NotASave)),
        1 => migrate::to_v2(parse(&text)?),
        2 => parse(&text)?,
        _ => return Err(LoadError::Newer),
    };
    let (saved, left_out) = restore::saved(document);
    Ok(Opened { saved, version, left_out })
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, LoadError> {
    let damage = |error: serde_json::Error| match error.classify() {
        Category::Eof => Damage::CutShort,
        Category::Syntax | Category::Io => Damage::Garbled { line: error.line(), column: error.column() },
        Category::Data => Damage::NotASave,
    };
    // Serde would take a list of values for a struct.
    let is_object = text.trim_start().starts_with('{');
    let parsed = if is_object { serde_json::from_str(text).map_err(damage) } else { Err(Damage::NotASave) };
    parsed.map_err(LoadError::Damaged)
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
