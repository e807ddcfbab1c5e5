//! The rounds and the scores.

use std::collections::BTreeMap;

use super::{LeftOut, Reader};
use crate::collect::CollectByInserting;
use crate::engine::{Level, Strength};
use crate::learn::Goal;
use crate::rules::{Cell, Game, Position};
use crate::save::part::{List, Part};
use crate::save::{names, v3};
use crate::session::{
    Dial, FirstTo, Match, Pairing, Person, Purpose, Rival, Round, Seat, Session, Settings, SideRound, Step, Tally,
};

impl Reader {
    pub(super) fn session(&mut self, found: v3::Session) -> Session {
        let friends = self.read(found.friends, LeftOut::Name).unwrap_or_default();
        let mut session = Session {
            settings: self.settings(found.settings),
            people: [friends.x, friends.o].map(|found| self.person(found)),
            first_to: self.convert(friends.first_to, LeftOut::Choices, first_to),
            pairings: self.pairings(found.pairings),
            dials: self.list(found.dials, LeftOut::Strength, |_, found| dial(found)).into_iter().collect_by_inserting(),
            sides: self.sides(found.sides),
            history: self.history(found.history),
            ..Session::default()
        };
        let scored = self.read(found.round, LeftOut::Round).and_then(|round| self.round(round, LeftOut::Round));
        let scored = scored.filter(|round| round.players.seats.opponent != Seat::Elsewhere);
        session.scored = scored.unwrap_or_else(|| session.new_round(Game::CLASSIC));
        let is_against_auto = session.scored.players.seats.computer() == Some(Level::Auto);
        session.scored.strength = is_against_auto.then(|| session.strength());

        let ended = self.read(found.ended, LeftOut::PastRounds);
        let ended_in_match = self.convert(found.ended_in_match, LeftOut::Scores, first_to);
        if session.scored.outcome().is_some() { Session { ended, ended_in_match, ..session } } else { session }
    }

    fn person(&mut self, part: Part<v3::Person>) -> Person {
        match self.read(part, LeftOut::Name) {
            Some(v3::Person::Guest(name)) => Person::Guest(self.name(Part::Read(name))),
            found => found.map(Into::into).unwrap_or_default(),
        }
    }

    fn settings(&mut self, part: Part<v3::Settings>) -> Settings {
        let found = self.read(part, LeftOut::Choices).unwrap_or_default();
        let usual = Settings::default();
        Settings {
            opponent: self.read_or(found.opponent, LeftOut::Choices, usual.opponent),
            level: self.read_or(found.level, LeftOut::Choices, usual.level),
            first_move: self.read_or(found.first_move, LeftOut::Choices, usual.first_move),
            player: self.read_or(found.player, LeftOut::Choices, usual.player),
        }
    }

    /// With `is_turned`, the counts are those of the scorer's opponent.
    pub(super) fn add_counts(&mut self, sum: &mut Tally, found: v3::Counts, is_turned: bool, what: LeftOut) {
        let (wins, losses) = if is_turned { (found.losses, found.wins) } else { (found.wins, found.losses) };
        for (sum, count) in [(&mut sum.wins, wins), (&mut sum.ties, found.ties), (&mut sum.losses, losses)] {
            *sum = sum.saturating_add(self.read(count, what).unwrap_or(0));
        }
    }

    fn pairings(&mut self, list: List<v3::Pairing>) -> BTreeMap<(Game, Rival), Pairing> {
        const WHAT: LeftOut = LeftOut::Scores;
        let mut pairings = BTreeMap::<_, Pairing>::new();
        for ((key, is_turned), found) in self.list(list, WHAT, |_, found| Some((found.tally.heading()?, found))) {
            let pairing = pairings.entry(key).or_default();
            self.add_counts(&mut pairing.tally, found.tally.counts, is_turned, WHAT);
            let starts = self.read(found.starts, WHAT).map(|starts| starts != is_turned);
            pairing.scorer_starts = starts.or(pairing.scorer_starts);
            if let Some((first_to, counts)) =
                self.convert(found.r#match, WHAT, |it| Some((first_to(it.first_to)?, it.counts)))
            {
                let mut tally = Tally::default();
                self.add_counts(&mut tally, counts, is_turned, WHAT);
                pairing.current_match = Some(Match { first_to, tally }).filter(|current| !current.is_decided());
            }
        }
        pairings
    }

    /// Keeps the steps up to the first bad one.
    fn round(&mut self, found: v3::Round, what: LeftOut) -> Option<Round> {
        let start = self.require(found.start.parse::<Position>().ok(), what)?;
        let steps = self.read(found.steps, what).unwrap_or_default();
        let (count, taken) = (steps.len(), self.read(found.taken, LeftOut::PlaceInRound));
        if taken > Some(count) {
            self.left_out.insert(LeftOut::PlaceInRound);
        }
        let steps = steps.into_iter().map_while(|found| step(found.ok()?));
        let mut round = Round::new(start, found.players.into()).replay(steps, taken.unwrap_or(count));
        if round.steps().len() < count {
            self.left_out.insert(what);
        }
        round.strength = self.convert(found.strength, LeftOut::Strength, Strength::new);
        round.is_helped = self.read_or(found.helped, what, false);
        Some(round)
    }

    fn sides(&mut self, list: List<v3::SideRound>) -> Vec<SideRound> {
        let (exercises, others): (Vec<_>, Vec<_>) =
            self.list(list, LeftOut::SideRound, Self::side).into_iter().partition(|it| it.purpose.is_exercise());
        if others.len() > 1 || exercises.len() > 1 {
            self.left_out.insert(LeftOut::SideRound);
        }
        others.into_iter().take(1).chain(exercises.into_iter().take(1)).collect()
    }

    fn side(&mut self, found: v3::SideRound) -> Option<SideRound> {
        const WHAT: LeftOut = LeftOut::SideRound;
        let goal = self.convert(found.goal, WHAT, |name| Goal::parse(&name));
        let purpose = match found.kind {
            v3::Kind::Scored => return None,
            v3::Kind::Pasted => Purpose::Pasted,
            v3::Kind::Link => Purpose::Link,
            v3::Kind::Retry => Purpose::Retry(goal),
            v3::Kind::Puzzle => Purpose::Puzzle(names::source_named(&found.set?)?, goal?),
        };
        let usual = SideRound::new(purpose, self.round(found.round, WHAT)?);
        let moves = |names: String| names.split(' ').map(Cell::parse).collect();
        let side = SideRound {
            sequel: self.convert(found.sequel, WHAT, moves).unwrap_or_default(),
            shared_steps: self.read_or(found.shared, WHAT, usual.shared_steps),
            verdict: self.read(found.verdict, WHAT).map(Into::into).filter(|_| !usual.round.is_fresh()),
            is_waiting: self.read_or(found.waiting, WHAT, usual.is_waiting),
            reveals_values: self.read_or(found.reveals_values, WHAT, usual.reveals_values),
            ..usual
        };
        let has_sequel = side.is_settled() && side.played_out().is_some();
        Some(if has_sequel { side } else { SideRound { sequel: Vec::new(), ..side } })
    }
}

fn first_to(wins: u32) -> Option<FirstTo> {
    FirstTo::ALL.into_iter().find(|length| length.wins() == wins)
}

fn dial(v3::Dial { game, strength, turns }: v3::Dial) -> Option<(Game, Dial)> {
    Some((game.parse().ok()?, Dial { strength: Strength::new(strength)?, turns }))
}

fn step(found: v3::Step) -> Option<Step> {
    Some(match found {
        v3::Step::Move(cell) => Step::Move(Cell::parse(&cell)?),
        v3::Step::Forfeit(mark) => Step::Forfeit(mark.into()),
        v3::Step::Clear(mark) => Step::Clear(mark.into()),
    })
}
