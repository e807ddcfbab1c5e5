//! What passes between the sessions of one device's players.

use super::{Opponent, Person, PlayerId, Session};
use crate::rules::Mark;

impl Session {
    /// Takes over the head-to-head scores of the device's players. They are kept once, by whoever is chosen.
    pub(crate) fn take_shared_scores(&mut self, from: &mut Self) {
        for (heading, pairing) in from.pairings.extract_if(.., |(_, rival), _| rival.first_player().is_some()) {
            let own = self.pairings.entry(heading).or_insert(pairing);
            *own = std::cmp::max_by_key(pairing, *own, |it| it.tally.rounds());
        }
        // Who starts may have changed meanwhile.
        if self.settings.opponent == Opponent::Friend {
            self.restart_if_untouched();
        }
    }

    /// Takes the head-to-head scores in which this player comes first. An import needs each score in a session whose
    /// History has its rounds.
    pub(crate) fn take_own_scores(&mut self, from: &mut Self) {
        let owner = Some(self.owner());
        self.pairings.extend(from.pairings.extract_if(.., |(_, rival), _| rival.first_player() == owner));
    }

    /// A guest takes the place of a player who has been deleted.
    pub(crate) fn unseat(&mut self, id: PlayerId) {
        if let Some(mark) = Mark::BOTH.into_iter().find(|&mark| self.person(mark).id() == Some(id)) {
            self.seat(mark, Person::default());
        }
    }
}
