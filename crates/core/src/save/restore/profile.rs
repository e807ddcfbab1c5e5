//! The device's players.

use super::{LeftOut, Reader};
use crate::collect::CollectByInserting;
use crate::engine::{Level, Value};
use crate::learn::Star;
use crate::profile::{Details, Profile};
use crate::rules::Game;
use crate::save::part::List;
use crate::save::{Saved, v3};
use crate::session::{PlayerId, Session};

const WHAT: LeftOut = LeftOut::Player;

impl Reader {
    pub(super) fn add_others(&mut self, saved: &mut Saved, others: List<v3::Profile>) {
        for found in self.list(others, WHAT, |_, found| Some(found)) {
            // A player whose id is missing or taken gets another, and keeps all else.
            let given = found.player.as_ref().ok().and_then(|player| player.id.ok());
            let is_free = |id: &PlayerId| saved.profiles().all(|other| other.id() != *id);
            let id = given.into_iter().chain(1..).map(PlayerId).find(is_free).unwrap_or_default();
            let is_added = saved.insert(self.profile(found, id));
            self.require(is_added, WHAT);
        }
    }

    pub(super) fn profile(&mut self, found: v3::Profile, id: PlayerId) -> Profile {
        let player = self.read(found.player, WHAT).unwrap_or_default();
        let mut progress = self.progress(found.solved_puzzles, found.hinted_puzzles, found.learning);
        progress.trainer = self.trainer(found.trainer);
        let mut session = Session { progress, ..self.session(found.session) };
        session.history.owner = id;
        let stars = match found.stars {
            List::Absent => beaten_in_history(&session),
            stars => self.list(stars, LeftOut::Learning, |_, it| Some((it.game.parse().ok()?, it.level.into()))),
        };
        session.progress.beaten =
            stars.into_iter().filter(|(_, level)| Level::LADDER.contains(level)).collect_by_inserting();
        Profile {
            details: Details {
                name: self.name(player.name),
                face: self.read(player.face, WHAT).unwrap_or_default(),
                reads_aloud: self.read_or(player.read_aloud, WHAT, false),
                move_values: self.read_or(player.move_values, LeftOut::Preferences, false),
                hides_reactions: self.read_or(player.hide_reactions, WHAT, false),
            },
            session,
            online: self.online(found.online),
            deleted: self.read(player.deleted, WHAT),
        }
    }
}

/// For a save that lists no stars.
fn beaten_in_history(session: &Session) -> Vec<(Game, Level)> {
    let totals = session.history().totals.into_iter();
    let beaten = totals.filter_map(|((game, rival), tally)| {
        let level = rival.level()?;
        (tally.wins > 0 || tally.ties > 0 && Star::result_needed(game, level) == Value::Tie).then_some((game, level))
    });
    beaten.collect()
}
