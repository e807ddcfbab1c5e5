use serde::{Deserialize, Serialize};

/// They sort from the easiest up. Auto may be as easy as any, so it comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// It plays at a [`Strength`](super::Strength) that follows the player's results.
    Auto,
    Easy,
    Medium,
    Hard,
    Master,
}

impl Level {
    /// The levels that never change.
    pub const LADDER: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];
}
