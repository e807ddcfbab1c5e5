//! Version 2, as it was released. Version 3 shares some of these types, and may only add a field that has a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::part::{List, Part};
use crate::room;

/// It follows the key of a puzzle that was solved with a hint.
pub const HINTED: &str = " hinted";

#[derive(Deserialize)]
pub struct Document {
    pub preferences: Part<Preferences>,
    pub session: Session,
    pub solved_puzzles: Part<BTreeMap<String, List<String>>>,
    pub learning: Part<Learning>,
    pub online: Part<Online>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Online {
    pub name: Part<String>,
    pub rooms: List<SavedSeat>,
    pub showing: Part<String>,
    pub hosts: Part<bool>,
    pub port: Part<u16>,
}

/// It shares the protocol's types, which are as fixed as these.
#[derive(Serialize, Deserialize)]
pub struct SavedSeat {
    pub code: String,
    pub secret: room::Secret,
    pub server: Option<room::Address>,
    pub open: Option<room::NewRoom>,
    pub you: Option<Mark>,
    pub room: Part<room::Room>,
    pub pending: Part<room::Request>,
    pub changed: Part<i64>,
    /// Since version 3.
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub gone: Part<bool>,
    /// Since version 3.
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub leaves_next: Part<bool>,
    /// Since version 3.
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub class: Part<room::Membership>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Learning {
    pub lessons: List<Lesson>,
    pub exam: Part<Exam>,
    pub unbeatable: Part<bool>,
    pub daily: List<Daily>,
}

#[derive(Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub steps_done: usize,
    pub offered: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Exam {
    pub seed: u64,
    pub answers: Vec<String>,
    pub missed: Vec<String>,
    pub misses: u32,
    pub hints: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Daily {
    pub day: i32,
    pub misses: u8,
    pub hinted: bool,
    pub solved: Option<i64>,
    /// Since version 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub utc_offset: Option<i32>,
    /// Of the puzzle that was solved, if it was not the day's usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub language: Part<String>,
    pub theme: Part<Theme>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub text_size: Part<u8>,
    pub reduced_motion: Part<bool>,
    /// The player wants motion, whatever the system says.
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub full_motion: Part<bool>,
    /// From version 3 it is the player's.
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub move_values: Part<bool>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub move_numbers: Part<bool>,
    pub muted: Part<bool>,
    pub window: Part<[serde_json::Number; 2]>,
}

#[derive(Default, Deserialize)]
pub struct Session {
    pub settings: Part<Settings>,
    pub friends: Part<Friends>,
    pub scoreboards: List<Tally>,
    pub starter: Part<Starter>,
    pub round: Part<Round>,
    pub ended: Part<i64>,
    pub scored_as: Part<Seats>,
    pub exemption: Part<Exemption>,
    pub dials: List<Dial>,
    pub sides: List<SideRound>,
    pub history: Part<History>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Settings {
    pub opponent: Part<Opponent>,
    pub level: Part<Level>,
    pub first_move: Part<FirstMove>,
    pub player: Part<Mark>,
}

impl Settings {
    /// Who was chosen to play.
    pub fn seats(self) -> Seats {
        let against = match self.opponent.ok().unwrap_or(Opponent::Computer) {
            Opponent::Friend => Rival::Friend,
            Opponent::Computer => Rival::Computer(self.level.ok().unwrap_or(Level::Medium)),
        };
        Seats { player: self.player.ok().unwrap_or(Mark::X), against }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Dial {
    pub game: String,
    pub strength: u8,
    pub turns: u8,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exemption {
    Helped,
    TakenUp(u8),
}

#[derive(Default, Deserialize)]
pub struct Friends {
    pub x_name: Part<String>,
    pub o_name: Part<String>,
    pub first_to: Part<u32>,
    pub matches: List<Tally>,
    pub ended_in_match: Part<bool>,
}

#[derive(Deserialize)]
pub struct Tally {
    pub game: String,
    pub against: Rival,
    pub wins: Part<u32>,
    pub ties: Part<u32>,
    pub losses: Part<u32>,
}

#[derive(Deserialize)]
pub struct Round {
    pub start: String,
    pub steps: List<Step>,
    pub taken: Part<usize>,
}

/// One of the first three is there.
#[derive(Deserialize)]
pub struct Step {
    pub r#move: Option<String>,
    pub forfeit: Option<Mark>,
    pub clear: Option<Mark>,
    pub player: Mark,
    pub against: Rival,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Seats {
    pub player: Mark,
    pub against: Rival,
}

#[derive(Deserialize)]
pub struct SideRound {
    pub kind: Kind,
    pub set: Option<String>,
    pub goal: Part<String>,
    pub verdict: Part<Verdict>,
    pub sequel: Part<String>,
    pub hinted: Part<bool>,
    pub waiting: Part<bool>,
    pub reveals_values: Part<bool>,
    pub round: Round,
}

#[derive(Default, Deserialize)]
pub struct History {
    pub totals: List<Tally>,
    pub rounds: List<PastRound>,
}

#[derive(Deserialize)]
pub struct PastRound {
    pub kind: Kind,
    pub record: String,
    pub forfeited_by: Option<Mark>,
    pub player: Mark,
    pub against: Rival,
    pub stand_in: Option<bool>,
    pub strength: Option<u8>,
    pub friend: Option<String>,
    pub ended: i64,
    pub given: Option<usize>,
    pub goal: Option<String>,
}

/// They sort from the easiest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Friend,
    Elsewhere,
    Computer(Level),
    Mixed,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Auto,
    Easy,
    Medium,
    Hard,
    Master,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    X,
    O,
    Player,
    Computer,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Scored,
    Pasted,
    Retry,
    Puzzle,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    Wrong,
    Promising,
    NotProven,
    AlreadyLost,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    X,
    O,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Friend,
    Computer,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstMove {
    X,
    O,
    Loser,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Night,
    Paper,
    HighContrast,
}
