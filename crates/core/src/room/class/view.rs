//! A class as one device is told of it.

use serde::{Deserialize, Serialize};

use crate::learn::Topic;
use crate::room::state::if_known;
use crate::room::{Address, Cause, Room, RoomView};
use crate::rules::{Game, Mark};
use crate::session::{Face, Name};

/// From 1, in order of arrival.
pub type PupilId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Gathering,
    /// With the pairing's number, from 1.
    Playing(u32),
    Learning(Topic),
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PupilId,
    pub name: Name,
    #[serde(default, deserialize_with = "if_known")]
    pub face: Option<Face>,
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
    /// Another pupil is not told these last three.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finished: Vec<Topic>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_away: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
}

impl Pupil {
    pub fn points(&self) -> u64 {
        2 * u64::from(self.wins) + u64::from(self.ties)
    }

    pub fn has_played(&self) -> bool {
        self.points() > 0 || self.losses > 0
    }
}

/// Two partners' room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// X and O. None is the computer.
    pub pupils: [Option<PupilId>; 2],
    /// Its players have no names: those are in the roster.
    pub room: Room,
}

impl Board {
    pub fn pupil(&self, mark: Mark) -> Option<PupilId> {
        self.pupils[mark.index()]
    }

    pub fn mark_of(&self, id: PupilId) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.pupil(mark) == Some(id))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassView {
    /// Grows with every change. The class's rooms take their numbers from it.
    pub number: u64,
    /// The game of the next pairing.
    pub game: Game,
    pub stage: Stage,
    /// Why nobody else can join.
    pub refusal: Option<Cause>,
    pub is_holder: bool,
    /// None for the holder, and for a visitor who has not joined.
    pub you: Option<PupilId>,
    /// The number of their latest request.
    pub handled: u64,
    /// In order of arrival. A visitor is told of none.
    pub pupils: Vec<Pupil>,
    /// How many boards have a round left to finish.
    pub boards_in_play: usize,
    /// These three are for the holder alone.
    pub boards: Vec<Board>,
    pub is_closed: bool,
    pub topics_sent: Vec<Topic>,
    /// These four are for a pupil.
    pub room: Option<RoomView>,
    /// None if the partner is the computer, or there is no room.
    pub partner: Option<PupilId>,
    pub friend_is_here: bool,
    /// Rounds that have ended since their last request, which they may have slept through.
    pub ended_rounds: Vec<RoomView>,
    pub has_site: bool,
    pub address: Option<Address>,
}

impl ClassView {
    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    /// Those who have not left.
    pub fn attending(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.has_left)
    }

    /// The best first, each with their place. Equal points share a place.
    pub fn standings(&self) -> Vec<(usize, &Pupil)> {
        let mut ranked: Vec<(usize, &Pupil)> = Vec::new();
        for pupil in &self.pupils {
            let behind = ranked.partition_point(|(_, other)| other.points() >= pupil.points());
            ranked.insert(behind, (1, pupil));
        }
        for index in 1..ranked.len() {
            let (place, above) = ranked[index - 1];
            ranked[index].0 = if ranked[index].1.points() < above.points() { index + 1 } else { place };
        }
        ranked
    }

    /// The pupil who is being told.
    pub fn own(&self) -> Option<&Pupil> {
        self.pupil(self.you?)
    }

    /// Whether that pupil has finished it.
    pub fn has_finished(&self, topic: Topic) -> bool {
        self.own().is_some_and(|pupil| pupil.finished.contains(&topic))
    }

    /// That pupil's place and results.
    pub fn own_standing(&self) -> Option<(usize, &Pupil)> {
        self.standings().into_iter().find(|(_, pupil)| Some(pupil.id) == self.you)
    }
}
