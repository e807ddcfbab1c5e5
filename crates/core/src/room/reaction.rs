//! The few things that a player can signal to their friend. They are passed on, and never stored.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Wave,
    WellPlayed,
    Oops,
}

impl Reaction {
    pub const ALL: [Self; 3] = [Self::Wave, Self::WellPlayed, Self::Oops];
    /// In seconds. The server drops a reaction that follows a player's last one sooner than this.
    pub const SHORTEST_GAP: f64 = 2.0;
    /// A client waits longer, since the network may bring two closer together.
    pub const PAUSE: f64 = 3.0;
}
