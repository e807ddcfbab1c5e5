//! What tells one control from another, from frame to frame and in any language.

use std::hash::{BuildHasher, Hash};

use accesskit::NodeId;
use foldhash::quality::FixedState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    pub fn of(key: impl Hash) -> Self {
        Self(FixedState::default().hash_one(key))
    }

    pub fn with(self, key: impl Hash) -> Self {
        Self::of((self, key))
    }

    pub fn node(self) -> NodeId {
        NodeId(self.0)
    }
}
