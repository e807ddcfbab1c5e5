//! What belongs to one game and one pair of players: their score, who starts next, and their match.

use serde::Serialize;

use super::{FirstMove, Players, Rival, Round, Session};
use crate::rules::{Game, Mark, Outcome};

/// Results as [`Players::scorer`] sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// Results by mark, as a scoreboard shows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Scores {
    pub x: u32,
    pub o: u32,
    pub ties: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome, scorer: Mark) {
        let count = match outcome {
            Outcome::Won(winner) if winner == scorer => &mut self.wins,
            Outcome::Won(_) => &mut self.losses,
            Outcome::Tie => &mut self.ties,
        };
        *count = count.saturating_add(1);
    }

    pub fn rounds(self) -> u64 {
        [self.wins, self.ties, self.losses].into_iter().map(u64::from).sum()
    }

    pub fn by_mark(self, scorer: Mark) -> Scores {
        match scorer {
            Mark::X => Scores { x: self.wins, o: self.losses, ties: self.ties },
            Mark::O => Scores { x: self.losses, o: self.wins, ties: self.ties },
        }
    }
}

/// The wins that take a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTo {
    Three,
    Five,
}

impl FirstTo {
    pub const ALL: [Self; 2] = [Self::Three, Self::Five];

    pub fn wins(self) -> u32 {
        match self {
            Self::Three => 3,
            Self::Five => 5,
        }
    }

    pub(crate) fn is_reached_by(self, tally: Tally) -> bool {
        tally.wins.max(tally.losses) >= self.wins()
    }
}

/// A match keeps the length that it began with, even if another length is chosen elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub first_to: FirstTo,
    pub tally: Tally,
}

impl Match {
    pub fn is_decided(self) -> bool {
        self.first_to.is_reached_by(self.tally)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub tally: Tally,
    /// Under Loser starts. None until a round has ended, and then X starts.
    pub scorer_starts: Option<bool>,
    /// Its rounds count in `tally` too.
    pub current_match: Option<Match>,
}

impl Pairing {
    /// Counts a round, if it is over.
    pub fn add(&mut self, round: &Round, in_match: Option<FirstTo>) {
        let Some(outcome) = round.outcome() else { return };
        let scorer = round.players().scorer();
        self.tally.add(outcome, scorer);
        self.scorer_starts = round.position().rematch(round.forfeited_by()).map(|next| next.first() == scorer);
        if let Some(first_to) = in_match {
            self.current_match.get_or_insert(Match { first_to, tally: Tally::default() }).tally.add(outcome, scorer);
        }
    }
}

impl Session {
    /// In the scored round's game, and with that round counted if it is theirs and over.
    fn pairing(&self, players: &Players) -> Pairing {
        let rival = players.rival();
        let mut pairing = self.pairings.get(&(self.game(), rival.clone())).copied().unwrap_or_default();
        if self.scored.players().rival() == rival {
            pairing.add(&self.scored, self.ended_in_match);
        }
        pairing
    }

    /// Makes the scored round's result final, as the round is left. After the deciding round, a new match begins.
    pub(super) fn bank_result(&mut self) {
        let mut pairing = self.pairing(self.scored.players());
        pairing.current_match.take_if(|current| current.is_decided());
        self.pairings.insert((self.game(), self.scored.players().rival()), pairing);
    }

    /// Zeroes the scores that show, which are the match's if there is one.
    pub(super) fn reset_scores(&mut self, players: &Players) {
        let is_match = self.first_to(players).is_some();
        if let Some(pairing) = self.pairings.get_mut(&(self.game(), players.rival())) {
            pairing.scorer_starts = None;
            if is_match {
                pairing.current_match = None;
            } else {
                pairing.tally = Tally::default();
            }
        }
    }

    /// Who opens the next round of a game between these players, once the scored round has been left.
    pub(super) fn starter(&self, game: Game, players: &Players) -> Mark {
        let pairing = self.pairings.get(&(game, players.rival()));
        match (self.settings.first_move, pairing.and_then(|pairing| pairing.scorer_starts)) {
            (FirstMove::X, _) | (FirstMove::Loser, None) => Mark::X,
            (FirstMove::O, _) => Mark::O,
            (FirstMove::Loser, Some(true)) => players.scorer(),
            (FirstMove::Loser, Some(false)) => players.scorer().other(),
        }
    }

    /// The scoreboard of these players in the current game, or their match's.
    pub fn scores(&self, players: &Players) -> Scores {
        match self.first_to(players) {
            Some(_) => self.match_scores(players),
            None => self.pairing(players).tally.by_mark(players.scorer()),
        }
    }

    /// The score of their match, which is kept even while they play without one.
    pub fn match_scores(&self, players: &Players) -> Scores {
        self.pairing(players).current_match.map(|current| current.tally).unwrap_or_default().by_mark(players.scorer())
    }

    /// The length of the match, if these players are playing one.
    pub fn first_to(&self, players: &Players) -> Option<FirstTo> {
        let chosen = self.first_to.filter(|_| matches!(players.rival(), Rival::Friends(_)))?;
        Some(self.pairing(players).current_match.map_or(chosen, |current| current.first_to))
    }

    /// Who has won the match, if the scored round has decided it.
    pub fn match_winner(&self) -> Option<Mark> {
        let players = self.scored.players();
        self.first_to(players).and(self.pairing(players).current_match).filter(|current| current.is_decided())?;
        self.scored.outcome()?.winner()
    }

    /// Whether the chosen players' match has gone too far for this length, which would therefore start another.
    pub fn would_restart_match(&self, first_to: FirstTo) -> bool {
        let current = self.pairing(&self.chosen_players()).current_match;
        current.is_some_and(|current| !current.is_decided() && first_to.is_reached_by(current.tally))
    }

    pub(super) fn set_match_length(&mut self, length: Option<FirstTo>) {
        self.first_to = length;
        let Some(first_to) = length else { return };
        let (players, restarts) = (self.chosen_players(), self.would_restart_match(first_to));
        if self.pairing(&players).current_match.is_some_and(Match::is_decided) {
            // The match is over, and keeps the length that it was won at.
            return;
        }
        if self.scored.players().rival() == players.rival() {
            self.ended_in_match = self.ended_in_match.and(length).filter(|_| !restarts);
        }
        if let Some(pairing) = self.pairings.get_mut(&(self.game(), players.rival())) {
            let kept = pairing.current_match.filter(|_| !restarts);
            pairing.current_match = kept.map(|current| Match { first_to, ..current });
        }
    }
}
