//! History's totals and rounds.

use std::sync::Arc;

use super::{LeftOut, Reader};
use crate::engine::Strength;
use crate::learn::Goal;
use crate::rules::{Mark, Position};
use crate::save::part::Part;
use crate::save::v3;
use crate::session::{History, Kind, PastRound, ROUNDS_SEARCHED};

impl Reader {
    pub(super) fn history(&mut self, part: Part<v3::History>) -> History {
        const WHAT: LeftOut = LeftOut::PastRounds;
        let found = self.read(part, WHAT).unwrap_or_default();
        let played = self.list(found.played_earlier, WHAT, |_, v3::Played { record, own }| {
            let is_own = |&mark: &Mark| own.contains(&mark.into());
            Some((record.parse().ok()?, Mark::BOTH.into_iter().filter(is_own).collect()))
        });
        let mut history = History {
            rounds: self.list(found.rounds, WHAT, |_, round| past_round(round).map(Arc::new)),
            played_earlier: played.into_iter().take(ROUNDS_SEARCHED).collect(),
            ..History::default()
        };
        if history.drop_oldest() {
            self.left_out.insert(WHAT);
        }
        for ((key, is_turned), counts) in
            self.list(found.totals, LeftOut::Totals, |_, it| Some((it.heading()?, it.counts)))
        {
            self.add_counts(history.totals.entry(key).or_default(), counts, is_turned, LeftOut::Totals);
        }
        history
    }
}

fn past_round(found: v3::PastRound) -> Option<PastRound> {
    let record: Position = found.record.parse().ok()?;
    let kind = match found.kind {
        v3::Kind::Scored => Kind::Scored,
        v3::Kind::Pasted => Kind::Pasted,
        v3::Kind::Link => Kind::Link { has_unsent_step: found.unsent },
        v3::Kind::Retry => Kind::Retry {
            given: found.given.filter(|&given| given < record.moves().len())?,
            goal: found.goal.as_deref().and_then(Goal::parse),
        },
        v3::Kind::Puzzle => return None,
    };
    let mut round = PastRound {
        kind,
        record,
        forfeited_by: found.forfeited_by.map(Into::into),
        players: v3::Players { player: found.player, against: found.against, names: found.names }.into(),
        strength: found.strength.and_then(Strength::new),
        is_helped: found.helped,
        is_waiting: found.waiting && kind == Kind::Scored,
        ended: found.ended,
    };
    round.is_waiting &= round.outcome().is_none();
    Some(round)
}
