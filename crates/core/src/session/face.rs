//! A player's face.

use serde::{Deserialize, Serialize};

/// No two players on a device have the same one, so a child who cannot read can tell them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Face {
    #[default]
    Frog,
    Bear,
    Rabbit,
    Panda,
    Pig,
    Dog,
    Lion,
    Penguin,
}

impl Face {
    pub const ALL: [Self; 8] =
        [Self::Frog, Self::Bear, Self::Rabbit, Self::Panda, Self::Pig, Self::Dog, Self::Lion, Self::Penguin];
}
