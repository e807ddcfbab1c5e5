//! One of the people who play on a device, with all that is theirs.

use crate::room::Online;
use crate::session::{Face, Name, PlayerId, Session};

/// What a player chooses for themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub name: Name,
    pub face: Face,
    pub reads_aloud: bool,
    /// Move values count as help, so one player's choice must not turn them on for another.
    pub move_values: bool,
    pub hides_reactions: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub details: Details,
    pub session: Session,
    pub online: Online,
    /// When it was deleted, in seconds since 1970. For a while it can be brought back.
    pub deleted: Option<i64>,
}

impl Default for Profile {
    fn default() -> Self {
        Self::new(PlayerId::default(), Details::default())
    }
}

impl Profile {
    pub fn new(id: PlayerId, details: Details) -> Self {
        Self { details, session: Session::of(id), online: Online::default(), deleted: None }
    }

    pub fn id(&self) -> PlayerId {
        self.session.owner()
    }

    /// Whether it has a round or any progress to lose.
    pub fn has_played(&self) -> bool {
        let session = &self.session;
        let has_open_round = !session.scored_round().is_untouched() || !session.sides().is_empty();
        let has_past = !session.history.is_empty() || !session.pairings.is_empty();
        has_open_round || has_past || *session.progress() != Default::default() || !self.online.seats.is_empty()
    }
}
