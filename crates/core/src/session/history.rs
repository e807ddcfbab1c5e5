//! Rounds that have been left: totals kept for good, and the rounds themselves.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{PlayerId, Players, Refusal, Rival, Round, Seat, Tally};
use crate::engine::Strength;
use crate::learn::{Goal, OwnRound};
use crate::rules::{Game, Mark, Outcome, Position};

/// The most finished rounds that are kept, so that they fit in a browser's storage. Unfinished ones are never dropped.
pub const ROUNDS_KEPT: usize = 5000;
/// The latest rounds, which are looked through for the player's mistakes.
pub(crate) const ROUNDS_SEARCHED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Scored,
    Pasted,
    /// With whether the player's last step has yet to be sent.
    Link {
        has_unsent_step: bool,
    },
    /// It started after the `given` moves.
    Retry {
        given: usize,
        goal: Option<Goal>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRound {
    pub kind: Kind,
    pub record: Position,
    pub forfeited_by: Option<Mark>,
    pub players: Players,
    /// Auto's strength, if the round was against Auto.
    pub strength: Option<Strength>,
    pub is_helped: bool,
    /// It is unfinished, and Resume brings it back when its game and players are chosen again.
    pub is_waiting: bool,
    /// When it ended or was left, in seconds since 1970, UTC.
    pub ended: i64,
}

impl PastRound {
    pub(crate) fn of(round: &Round, kind: Kind, ended: i64) -> Self {
        Self {
            kind,
            record: round.position().clone(),
            forfeited_by: round.forfeited_by(),
            players: round.players().clone(),
            strength: round.strength,
            is_helped: round.is_helped,
            is_waiting: false,
            ended,
        }
    }

    pub fn opponent(&self) -> Seat {
        self.players.seats.opponent
    }

    /// The player's mark, unless both players were at this screen.
    pub fn player(&self) -> Option<Mark> {
        self.players.seats.lone_player()
    }

    /// None if it is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        self.record.outcome_with(self.forfeited_by)
    }

    /// Whether the player has more to do in it: to play on, or to send its end by link.
    pub fn is_open(&self) -> bool {
        self.outcome().is_none() || self.kind == Kind::Link { has_unsent_step: true }
    }

    /// Whether it is in the totals.
    pub fn is_counted(&self) -> bool {
        self.kind == Kind::Scored && self.outcome().is_some()
    }

    pub fn rival(&self) -> Rival {
        self.players.rival()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub(crate) owner: PlayerId,
    pub totals: BTreeMap<(Game, Rival), Tally>,
    /// Newest first. They are shared, because the session is copied after every move.
    pub(crate) rounds: Vec<Arc<PastRound>>,
    /// The records that Your mistakes searches. They survive Clear.
    pub(crate) played_earlier: Vec<OwnRound>,
}

impl History {
    /// Newest first.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &PastRound> + ExactSizeIterator + Clone {
        self.rounds.iter().map(Arc::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.totals.is_empty() && self.rounds.is_empty()
    }

    /// How many rounds are in the totals, but no longer in the list.
    pub fn rounds_dropped(&self) -> u64 {
        let listed = self.rounds().filter(|round| round.is_counted()).count();
        self.totals.values().map(|tally| tally.rounds()).sum::<u64>().saturating_sub(listed as u64)
    }

    /// The scored rounds, to look for mistakes in. A record that is in `played_earlier` is taken from there.
    pub fn own_rounds(&self) -> Vec<OwnRound> {
        let own = |round: &PastRound| (round.record.clone(), round.players.marks_for(self.owner));
        let is_repeat = |round: &PastRound| self.played_earlier.iter().any(|(record, _)| *record == round.record);
        let listed = self.rounds().filter(|round| round.kind == Kind::Scored && !is_repeat(round));
        listed.map(own).chain(self.played_earlier.iter().cloned()).take(ROUNDS_SEARCHED).collect()
    }

    pub(super) fn unfinished(&self) -> Vec<Arc<PastRound>> {
        self.rounds.iter().filter(|round| round.outcome().is_none()).cloned().collect()
    }

    pub(super) fn count(&mut self, round: &PastRound) {
        if let Some(outcome) = round.outcome().filter(|_| round.is_counted()) {
            self.totals.entry((round.record.game(), round.rival())).or_default().add(outcome, round.players.scorer());
        }
    }

    pub(crate) fn add(&mut self, round: PastRound) {
        self.count(&round);
        if round.kind == Kind::Pasted {
            let is_copy = |other: &PastRound| *other == PastRound { ended: other.ended, ..round.clone() };
            self.rounds.retain(|other| other.kind != Kind::Pasted || !is_copy(other));
        }
        // Keep History in order of ending: a scored round is added only when it is left, perhaps after later side
        // rounds.
        let ran_beside = |other: &PastRound| !other.is_counted() || other.opponent() == Seat::Elsewhere;
        let later = self.rounds().take_while(|other| ran_beside(other) && other.ended > round.ended).count();
        self.rounds.insert(later, Arc::new(round));
        self.drop_oldest();
    }

    /// Drops the finished rounds past the limit, and says whether there were any.
    pub(crate) fn drop_oldest(&mut self) -> bool {
        let mut finished = 0;
        self.rounds.retain(|round| {
            finished += usize::from(round.outcome().is_some());
            finished <= ROUNDS_KEPT || round.outcome().is_none()
        });
        finished > ROUNDS_KEPT
    }

    pub(super) fn remove(&mut self, round: &PastRound) -> Result<(), Refusal> {
        let place = self.rounds().position(|other| other == round).ok_or(Refusal::NotNow)?;
        self.rounds.remove(place);
        Ok(())
    }

    pub(super) fn cleared(&self) -> Self {
        Self { owner: self.owner, played_earlier: self.own_rounds(), ..Self::default() }
    }
}
