//! Version 1, as the first release wrote it. These types must never change. Where version 2 only added
//! fields or values, its types read version 1 too.
//!
//! Records, games and cells are strings, in the form that records use.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::part::{List, Part};
use super::v2::{Level, Mark, Preferences, Settings, Tally};

#[derive(Deserialize)]
pub struct Document {
    pub preferences: Part<Preferences>,
    pub session: Session,
    pub solved_puzzles: Part<BTreeMap<String, List<String>>>,
}

#[derive(Default, Deserialize)]
pub struct Session {
    pub settings: Part<Settings>,
    pub banked_scores: Part<Scores>,
    pub loser_starter: Part<Mark>,
    pub round: Part<Round>,
    pub ended: Part<i64>,
    pub pasted: Part<Round>,
    pub retry: Part<Retry>,
    pub history: Part<History>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Scores {
    pub x: Part<u32>,
    pub o: Part<u32>,
    pub ties: Part<u32>,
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
    pub computer: Option<Computer>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub mark: Mark,
}

/// It also names the player, who is always the one to move at the start.
#[derive(Deserialize)]
pub struct Retry {
    pub round: Round,
}

#[derive(Default, Deserialize)]
pub struct History {
    pub totals: List<Tally>,
    pub rounds: List<PastRound>,
}

#[derive(Deserialize)]
pub struct PastRound {
    pub record: String,
    pub forfeited_by: Option<Mark>,
    pub against: Against,
    pub ended: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Friend,
    Computer(Computer),
    Mixed,
}
