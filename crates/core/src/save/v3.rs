//! Version 3. A device has several players, a round has its own, and each pairing has its score, starter and match.
//! The rest is as in version 2.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::part::{List, Part};
pub use super::v2::{
    Daily, Dial, Exam, FirstMove, HINTED, Learning, Lesson, Level, Mark, Opponent, Preferences, SavedSeat, Settings,
    Theme, Verdict,
};
use crate::session::Face;

/// X and O, or in a tally the winner of its `wins` and the other. They are left out if both are guests with no name.
pub type Names = Option<[Person; 2]>;

/// A guest's name, or a player's id.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Person {
    Guest(String),
    Player(u32),
}

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub version: u64,
    pub preferences: Part<Preferences>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub hosting: Part<Hosting>,
    #[serde(flatten)]
    pub chosen: Profile,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub others: List<Profile>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Hosting {
    pub wanted: Part<bool>,
    pub port: Part<u16>,
}

#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub player: Part<Player>,
    pub session: Session,
    pub solved_puzzles: Part<BTreeMap<String, List<String>>>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub hinted_puzzles: List<String>,
    pub stars: List<Beaten>,
    pub learning: Part<Learning>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub trainer: Part<Trainer>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub online: Part<Online>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Player {
    pub id: Part<u32>,
    pub name: Part<String>,
    pub face: Part<Face>,
    pub read_aloud: Part<bool>,
    pub move_values: Part<bool>,
    pub hide_reactions: Part<bool>,
    #[serde(skip_serializing_if = "Part::is_absent")]
    pub deleted: Part<i64>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Trainer {
    pub ratings: List<Rating>,
    pub games: Part<String>,
    pub solved: List<String>,
    /// Each is a day, a goal and a record.
    pub missed: List<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Rating {
    pub game: String,
    pub rating: u16,
    pub results: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Online {
    pub rooms: List<SavedSeat>,
    pub showing: Part<String>,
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
    pub x: Part<Person>,
    pub o: Part<Person>,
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
