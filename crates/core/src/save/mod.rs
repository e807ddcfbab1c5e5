//! The saved document, as text. docs/reference/save-format.md describes the format.
//!
//! Each version has plain types of its own, which never follow a change to the session. An old document is migrated
//! to the latest types, `restore` makes a session of those, and `capture` goes the other way.

mod capture;
mod migrate;
pub(crate) mod names;
mod part;
mod preferences;
mod profiles;
mod restore;
mod v1;
mod v2;
mod v3;

use serde_json::Value;

pub use preferences::{LanguageTag, Preferences, TextSize, Theme};
pub use profiles::{DAYS_TO_UNDO, MOST_PLAYERS, NoSpace};
pub use restore::LeftOut;

use crate::profile::Profile;
use crate::room::HostSettings;
use crate::session::PlayerId;

pub const VERSION: u64 = 3;

const SECRET_FIELD: &str = "\"secret\"";

/// A larger document is not read. With full History, steps and puzzles, ours leaves room for thousands of unfinished rounds.
pub const MAX_SIZE: u64 = 32 * 1024 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub preferences: Preferences,
    pub hosting: HostSettings,
    /// The player who is chosen.
    pub profile: Profile,
    pub others: Vec<Profile>,
    /// It is not saved.
    pub changes_of_player: u64,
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

impl Saved {
    /// Grows with every move, seat taken and change of player. If it is unchanged, replacing this game loses nothing
    /// important.
    pub fn important_changes(&self) -> u64 {
        self.profiles().map(|it| it.session.moves_made() + it.online.seats_taken).sum::<u64>() + self.changes_of_player
    }

    /// On one line, since a browser has little room.
    pub fn to_text(&self) -> String {
        serde_json::to_string(&capture::document(self)).expect("a document is plain data")
    }
}

/// Whether a document, which may be a damaged one, has a seat's secret in it.
pub fn has_secrets(text: &str) -> bool {
    text.contains(SECRET_FIELD)
}

/// A document that may be damaged, with the digits of each seat's secret taken out.
pub fn without_secrets(text: &str) -> String {
    let mut parts = text.split(SECRET_FIELD);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |kept, part| {
        let (before, from_value) = part.split_at(part.find('"').map_or(0, |quote| quote + 1));
        kept + SECRET_FIELD + before + from_value.trim_start_matches(|c: char| c.is_ascii_hexdigit())
    })
}

pub fn open(bytes: &[u8]) -> Result<Opened, LoadError> {
    if bytes.len() as u64 > MAX_SIZE {
        return Err(LoadError::Damaged(Damage::TooLarge));
    }
    let json = parse(bytes).map_err(LoadError::Damaged)?;
    let version = json["version"].as_u64().unwrap_or(0);
    let id = id_of_chosen_player(&json);
    let restored = match version {
        0 => None,
        1 => serde_json::from_value(json).ok().map(migrate::to_v2).map(|old| migrate::open_v2(old, id)),
        2 => serde_json::from_value(json).ok().map(|old| migrate::open_v2(old, id)),
        3 => serde_json::from_value(json).ok().map(|document| restore::saved(document, id)),
        _ => return Err(LoadError::Newer),
    };
    let (saved, left_out) = restored.ok_or(LoadError::Damaged(Damage::NotASave))?;
    Ok(Opened { saved, version, left_out })
}

/// An old save has no id, so one is made from what was played. Importing it again then finds the same player.
fn id_of_chosen_player(json: &Value) -> PlayerId {
    let given = json["player"]["id"].as_u64();
    let played = || [&json["session"], &json["solved_puzzles"], &json["learning"]].map(Value::to_string).concat();
    PlayerId(given.unwrap_or_else(|| siphasher::sip::SipHasher::new().hash(played().as_bytes())) as u32)
}

fn parse(bytes: &[u8]) -> Result<Value, Damage> {
    let text = crate::decode::text(bytes, crate::decode::UTF_8).ok_or(Damage::NotText)?;
    if !text.trim_start().starts_with('{') {
        return Err(Damage::NotASave);
    }
    serde_json::from_str(&text).map_err(|error| {
        if error.is_eof() { Damage::CutShort } else { Damage::Garbled { line: error.line(), column: error.column() } }
    })
}
