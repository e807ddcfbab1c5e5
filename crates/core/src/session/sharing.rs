//! What passes between the sessions of one device's players.

use std::collections::BTreeMap;

use super::{Opponent, Pairing, Person, PlayerId, Rival, Session};
use crate::rules::{Game, Mark};

impl Session {
    /// Takes over the head-to-head scores of the device's players. They are kept once, by whoever is chosen.
    pub(crate) fn take_shared_scores(&mut self, from: &mut Self) {
        self.merge_pairings(from.pairings.extract_if(.., |(_, rival), _| rival.includes_a_player()).collect());
        // Who starts may have changed meanwhile.
        if self.settings.opponent == Opponent::Friend {
            self.restart_if_untouched();
        }
    }

    /// Of two scores for one pairing, the one with more rounds is kept.
    pub(super) fn merge_pairings(&mut self, others: BTreeMap<(Game, Rival), Pairing>) {
        for (key, other) in others {
            let own = self.pairings.entry(key).or_insert(other);
            if other.tally.rounds() > own.tally.rounds() {
                *own = other;
            }
        }
    }

    /// A guest takes the place of a player who has been deleted.
    pub(crate) fn unseat(&mut self, id: PlayerId) {
        if let Some(mark) = Mark::BOTH.into_iter().find(|&mark| self.person(mark).id() == Some(id)) {
            self.seat(mark, Person::default());
        }
    }
}
