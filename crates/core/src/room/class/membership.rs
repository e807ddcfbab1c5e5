//! What a device saves of its part in a class. The roster is not saved: the server sends it again.

use serde::{Deserialize, Serialize};

use super::{ClassAct, ClassRequest, ClassView, Stage};
use crate::room::{Cause, RoomView};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Has the code, but has not joined.
    #[default]
    Visitor,
    Pupil,
    Holder,
    Removed,
}

/// Its JSON is part of the save, so a field may only be added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub role: Role,
    pub stage: Stage,
    /// What the server has not confirmed.
    pub pending: Option<ClassRequest>,
    /// The number of the latest request.
    asked: u64,
    /// The class's number at the end of the latest round that has gone to History.
    filed: u64,
}

impl Membership {
    pub fn of_holder() -> Self {
        Self { role: Role::Holder, ..Self::default() }
    }

    pub fn is_member(&self) -> bool {
        matches!(self.role, Role::Pupil | Role::Holder)
    }

    /// Whether the player has left the class or deleted it, and the server has yet to confirm that.
    pub fn is_leaving(&self) -> bool {
        self.pending.as_ref().is_some_and(|request| matches!(request.act, ClassAct::Leave | ClassAct::Delete))
    }

    /// One request is on its way at a time, and only leaving takes the place of another.
    pub fn ask(&mut self, act: ClassAct) -> Result<(), Cause> {
        if self.pending.is_some() && act != ClassAct::Leave {
            return Err(Cause::NotNow);
        }
        self.asked = self.asked.saturating_add(1);
        self.pending = Some(ClassRequest { number: self.asked, act });
        Ok(())
    }

    /// Takes in the class's latest state, and gives the rounds that have yet to go to History.
    pub(crate) fn follow(&mut self, view: &ClassView) -> Vec<RoomView> {
        self.role = match (view.is_holder, view.you, self.role) {
            (true, ..) => Role::Holder,
            (_, Some(_), _) => Role::Pupil,
            (_, None, Role::Visitor) => Role::Visitor,
            (_, None, _) => Role::Removed,
        };
        let is_refused = self.role == Role::Removed || self.role == Role::Visitor && view.refusal.is_some();
        self.pending.take_if(|request| request.number <= view.handled || is_refused);
        self.stage = view.stage;
        self.asked = self.asked.max(view.handled);
        // A server that was restored from a backup uses its numbers again.
        self.filed = self.filed.min(view.number);
        let is_new = |round: &&RoomView| round.room().board_changed > self.filed;
        let unfiled: Vec<RoomView> = view.ended_rounds.iter().filter(is_new).cloned().collect();
        self.filed = unfiled.last().map_or(self.filed, |round| round.room().board_changed);
        unfiled
    }
}
