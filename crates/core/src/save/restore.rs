//! A session from the latest version's plain types. Rounds are checked by playing them through, every limit is applied,
//! and whatever is bad is left out and reported.

mod history;
mod online;
mod profile;
mod progress;
mod session;

use std::collections::BTreeSet;

use super::part::{List, Part};
use super::{Preferences, Saved, TextSize, v3};
use crate::room::HostSettings;
use crate::session::{Name, PlayerId};

/// Something of which a part, or all, could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    Theme,
    WindowSize,
    /// A switch or the text size.
    Preferences,
    /// The opponent, the level, the first move, the player's mark or the length of a match.
    Choices,
    Name,
    /// A whole player, or their face or a setting of theirs.
    Player,
    Scores,
    /// Auto's strength.
    Strength,
    Round,
    /// How much of a round had been undone.
    PlaceInRound,
    SideRound,
    Totals,
    PastRounds,
    SolvedPuzzles,
    /// Of the lessons, the exam or the daily puzzle.
    Learning,
    Rooms,
}

#[derive(Default)]
struct Reader {
    left_out: BTreeSet<LeftOut>,
}

/// `id` is the chosen player's.
pub fn saved(document: v3::Document, id: PlayerId) -> (Saved, Vec<LeftOut>) {
    let mut reader = Reader::default();
    let hosting = reader.read(document.hosting, LeftOut::Rooms).unwrap_or_default();
    let mut saved = Saved {
        preferences: reader.preferences(document.preferences),
        hosting: HostSettings {
            is_wanted: reader.read_or(hosting.wanted, LeftOut::Rooms, false),
            port: reader.read(hosting.port, LeftOut::Rooms),
        },
        profile: reader.profile(document.chosen, id),
        ..Saved::default()
    };
    saved.profile.deleted = None;
    reader.add_others(&mut saved, document.others);
    (saved, reader.left_out.into_iter().collect())
}

impl Reader {
    /// Reports `what` if the value is missing.
    fn require<T>(&mut self, value: Option<T>, what: LeftOut) -> Option<T> {
        if value.is_none() {
            self.left_out.insert(what);
        }
        value
    }

    /// Reports `what` if the part is there but cannot be read.
    fn read<T>(&mut self, part: Part<T>, what: LeftOut) -> Option<T> {
        if part.is_absent() { None } else { self.require(part.ok(), what) }
    }

    fn read_or<T: Into<U>, U>(&mut self, part: Part<T>, what: LeftOut, default: U) -> U {
        self.read(part, what).map_or(default, Into::into)
    }

    /// Also reports `what` if `convert` refuses the value.
    fn convert<T, U>(&mut self, part: Part<T>, what: LeftOut, convert: impl FnOnce(T) -> Option<U>) -> Option<U> {
        let converted = convert(self.read(part, what)?);
        self.require(converted, what)
    }

    /// The entries that can be read and that `convert` accepts.
    fn list<T, U>(&mut self, list: List<T>, what: LeftOut, convert: impl Fn(&mut Self, T) -> Option<U>) -> Vec<U> {
        let entries = self.read(list, what).unwrap_or_default();
        let converted = |entry| {
            let converted = self.read(entry, what).map(|entry| convert(self, entry))?;
            self.require(converted, what)
        };
        entries.into_iter().filter_map(converted).collect()
    }

    fn preferences(&mut self, part: Part<v3::Preferences>) -> Preferences {
        let found = self.read(part, LeftOut::Preferences).unwrap_or_default();
        let usual = Preferences::default();
        // The window brings any size within reason when it opens.
        let side = |number: serde_json::Number| number.as_f64().unwrap_or_default() as u16;
        let [is_reduced, is_full] =
            [found.reduced_motion, found.full_motion].map(|switch| self.read_or(switch, LeftOut::Preferences, false));
        Preferences {
            language: self.convert(found.language, LeftOut::Preferences, |tag| super::LanguageTag::parse(&tag)),
            theme: self.read_or(found.theme, LeftOut::Theme, usual.theme),
            text_size: self.convert(found.text_size, LeftOut::Preferences, TextSize::of).unwrap_or_default(),
            reduced_motion: (is_reduced || is_full).then_some(is_reduced),
            move_numbers: self.read_or(found.move_numbers, LeftOut::Preferences, usual.move_numbers),
            muted: self.read_or(found.muted, LeftOut::Preferences, usual.muted),
            window: self.read(found.window, LeftOut::WindowSize).map(|size| size.map(side)),
        }
    }

    fn name(&mut self, part: Part<String>) -> Name {
        let text = self.read(part, LeftOut::Name).unwrap_or_default();
        let name = Name::new(&text);
        if name.as_typed() != text {
            self.left_out.insert(LeftOut::Name);
        }
        name
    }
}
