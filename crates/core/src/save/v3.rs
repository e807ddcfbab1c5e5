//! Version 3. A round has its players, and each pairing its score, starter and match. The rest is as in version 2.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::part::{List, Part};
pub use super::v2::{
    Daily, Dial, Exam, FirstMove, HINTED, Learning, Lesson, Level, Mark, Online, Opponent, Preferences, SavedSeat,
    Settings, Theme, Verdict,
};

/// X's and O's, or in a tally those of the winner of its `wins` and the other. They are left out if both are blank.
pub type Names = Option<[String; 2]>;

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub version: u64,
    pub preferences: Part<Preferences>,
    pub session: Session,
    pub solved_puzzles: Part<BTreeMap<String, List<String>>>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub hinted_puzzles: List<String>,
    pub learning: Part<Learning>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub online: Part<Online>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub settings: Part<Settings>,
    pub friends: Part<Friends>,
    pub pairings: List<Pairing>,
    pub round: Part<Round>,
    pub ended: Part<i64>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub ended_in_match: Part<u32>,

    pub dials: List<Dial>,
    pub sides: List<SideRound>,
    pub history: Part<History>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Friends {
    pub x_name: Part<String>,
    pub o_name: Part<String>,
    pub first_to: Part<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Friend,
    Elsewhere,
    Computer(Level),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Players {
    pub player: Mark,
    pub against: Rival,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Names,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Counts {
    pub wins: Part<u32>,
    pub ties: Part<u32>,
    pub losses: Part<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub game: String,
    pub against: Rival,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Names,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Serialize, Deserialize)]
pub struct Pairing {
    #[serde(flatten)]
    pub tally: Tally,
    /// Whether the one whose `wins` these are starts next.
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub starts: Part<bool>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub r#match: Part<Match>,
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub first_to: u32,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    #[serde(flatten)]
    pub players: Players,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub strength: Part<u8>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub helped: Part<bool>,
    pub start: String,
    pub steps: List<Step>,
    pub taken: Part<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Move(String),
    Forfeit(Mark),
    Clear(Mark),
}

#[derive(Serialize, Deserialize)]
pub struct SideRound {
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub goal: Part<String>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub verdict: Part<Verdict>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub sequel: Part<String>,
    pub shared: Part<usize>,
    pub waiting: Part<bool>,
    pub reveals_values: Part<bool>,
    pub round: Round,
}

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    pub totals: List<Tally>,
    pub rounds: List<PastRound>,
    pub beaten_earlier: List<Beaten>,
    pub played_earlier: List<Played>,
}

#[derive(Serialize, Deserialize)]
pub struct Beaten {
    pub game: String,
    pub level: Level,
}

#[derive(Serialize, Deserialize)]
pub struct Played {
    pub record: String,
    /// The marks that people played.
    pub own: Vec<Mark>,
}

/// There may be thousands, so whatever is usual is left out.
#[derive(Serialize, Deserialize)]
pub struct PastRound {
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Kind,
    pub record: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeited_by: Option<Mark>,
    pub player: Mark,
    pub against: Rival,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Names,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub waiting: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsent: bool,

    pub ended: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Scored,
    Pasted,
    Link,
    Retry,
    Puzzle,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
