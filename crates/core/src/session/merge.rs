//! Joins one player's session from another device to their session here. Doing it twice adds nothing.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::link::begins_with;
use super::{History, Pairing, PastRound, ROUNDS_KEPT, Rival, Session};
use crate::collect::CollectByInserting;
use crate::rules::{Game, Position};

impl Session {
    /// The settings and the open rounds here stay. The other's open rounds wait in History.
    pub(crate) fn merge(&mut self, mut other: Self, now: i64) {
        if self.scored.outcome().is_some() {
            self.next_round(self.game(), now);
        }
        other.leave_scored(true, now);
        for round in std::mem::take(&mut other.sides).iter().filter_map(|side| side.to_past(now)) {
            other.history.add(round);
        }
        for (heading, theirs) in other.pairings {
            let ours = self.pairings.get(&heading).copied().unwrap_or_default();
            let joined = joined_score(&heading, [(ours, &self.history), (theirs, &other.history)]);
            self.pairings.insert(heading, joined);
        }
        for (game, dial) in other.dials {
            if self.dials.get(&game).is_none_or(|own| own.turns < dial.turns) {
                self.dials.insert(game, dial);
            }
        }
        let open = self
            .sides
            .iter()
            .map(|side| &side.round)
            .chain([&self.scored])
            .map(|round| (round.position(), round.players().rival()));
        self.history.merge(other.history, open.collect());
        self.progress.merge(other.progress);
    }
}

fn key(round: &PastRound) -> (i64, String) {
    (round.ended, round.record.to_string())
}

/// The longer of two scores, and the rounds of the shorter that it lacks, if its History can tell which those are.
fn joined_score(heading: &(Game, Rival), [ours, theirs]: [(Pairing, &History); 2]) -> Pairing {
    let listed = |(pairing, history): (Pairing, &History)| -> Vec<PastRound> {
        let is_theirs = |round: &&PastRound| round.is_counted() && (round.record.game(), round.rival()) == *heading;
        history
            .rounds()
            .filter(is_theirs)
            .take(pairing.tally.rounds().try_into().unwrap_or(usize::MAX))
            .cloned()
            .collect()
    };
    let [longer, shorter] =
        if theirs.0.tally.rounds() > ours.0.tally.rounds() { [theirs, ours] } else { [ours, theirs] };
    let mut joined = longer.0;
    if listed(longer).len() as u64 == joined.tally.rounds() {
        let known: BTreeSet<_> = longer.1.rounds().map(key).collect_by_inserting();
        for round in listed(shorter).iter().filter(|round| !known.contains(&key(round))) {
            round.outcome().into_iter().for_each(|outcome| joined.tally.add(outcome, round.players.scorer()));
        }
    }
    joined
}

impl History {
    fn merge(&mut self, other: Self, open: Vec<(&Position, Rival)>) {
        let [own_keys, other_keys] =
            [&*self, &other].map(|it| it.rounds().map(key).collect_by_inserting::<BTreeSet<_>>());
        let played_here = self.rounds().filter(|round| !other_keys.contains(&key(round)));
        let played_here: Vec<_> = played_here.map(|round| (&round.record, round.rival())).chain(open).collect();
        // What a full History has dropped is in its totals already.
        let finished = self.rounds().filter(|round| round.outcome().is_some());
        let oldest = finished.skip(ROUNDS_KEPT - 1).map(|round| round.ended).next();
        let is_new = |round: &Arc<PastRound>| match round.is_counted() {
            _ if own_keys.contains(&key(round)) => false,
            true => Some(round.ended) > oldest,
            false => {
                !played_here.iter().any(|(record, rival)| *rival == round.rival() && begins_with(record, &round.record))
            }
        };
        let new: Vec<Arc<PastRound>> = other.rounds.into_iter().filter(is_new).collect();

        for round in &new {
            self.count(round);
        }
        for (heading, tally) in other.totals {
            let own = self.totals.entry(heading).or_default();
            *own = std::cmp::max_by_key(tally, *own, |it| it.rounds());
        }
        if !new.is_empty() {
            self.rounds.extend(new);
            self.rounds.sort_by_key(|round| Reverse(round.ended));
            self.drop_oldest();
        }
    }
}
