//! What a class's holder or a pupil asks of the class. A move goes to the pupil's room, as an ordinary request.

use serde::{Deserialize, Serialize};

use super::PupilId;
use crate::learn::Topic;
use crate::room::state::if_known;
use crate::rules::Game;
use crate::session::{Face, Name};

/// Each sender numbers their own requests, and the class handles each number once. So sending one again is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassRequest {
    pub number: u64,
    pub act: ClassAct,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClassAct {
    /// These three are a pupil's. The rest are the holder's.
    Join {
        name: Name,
        #[serde(default, deserialize_with = "if_known")]
        face: Option<Face>,
    },
    Finished(Topic),
    Leave,
    /// Starts the next pairing. Rounds that are under way do not count.
    Pair,
    /// For the next pairing.
    Game(Game),
    /// The pupil loses the first round of their pairing (0) or the second (1), unless it is over by now.
    Forfeit(PupilId, u64),
    Rename(PupilId, Name),
    Remove(PupilId),
    CloseDoor(bool),
    Send(Topic),
    Finish,
    /// Only once it is finished.
    Delete,
}
