//! A round played by sending links. A link holds only the moves, so it is matched to a saved round by those.

use super::{Kind, PastRound, Players, Purpose, Refusal, Round, Seat, Seats, Session, SideRound, Step};
use crate::record::Sent;
use crate::rules::{Cell, Illegal, Mark, Position};

/// How well a link matches a saved round, from the worst match to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum LinkMatch {
    /// The link is an earlier position of a round under way. It may be an old link, or a new round that began the
    /// same way.
    Earlier,
    LatestOfFinished,
    /// It carries on a round that has this many moves.
    Answer(usize),
    /// It is the last that was sent or received, opened again.
    Latest,
}

pub(super) fn begins_with(record: &Position, start: &Position) -> bool {
    record.truncated(start.moves().len()) == *start
}

/// The mark of the player whom a link is sent to.
fn addressee(link: &Sent) -> Mark {
    link.forfeited_by.map_or(link.record.turn(), Mark::other)
}

impl PastRound {
    fn link_match(&self, link: &Sent) -> Option<LinkMatch> {
        let (known, is_unfinished) = (&self.record, self.outcome().is_none());
        let is_same = *known == link.record && self.forfeited_by == link.forfeited_by;
        let is_carried_on = is_unfinished && !is_same && begins_with(&link.record, known);
        let answer = LinkMatch::Answer(known.moves().len());
        let player = match self.kind {
            Kind::Link { .. } => self.player()?,
            // The player may have sent a pasted game to a friend with Copy game, and this is the answer.
            Kind::Pasted => return (is_carried_on && !known.moves().is_empty()).then_some(answer),
            Kind::Scored | Kind::Retry { .. } => return None,
        };
        let is_for_player = addressee(link) == player;
        let is_past = link.forfeited_by.is_none() && begins_with(known, &link.record);
        if is_same || is_past && is_for_player && known.moves().len() <= link.record.moves().len() + 1 {
            Some(if is_unfinished { LinkMatch::Latest } else { LinkMatch::LatestOfFinished })
        } else if is_carried_on && is_for_player && link.record.moves().len() <= known.moves().len() + 1 {
            Some(answer)
        } else {
            (is_past && is_unfinished).then_some(LinkMatch::Earlier)
        }
    }
}

impl Session {
    /// The side rounds as History would list them, and then History's own.
    fn known_rounds(&self, now: i64) -> Vec<PastRound> {
        let may_fit = |round: &&PastRound| matches!(round.kind, Kind::Link { .. } | Kind::Pasted);
        let filed = self.history.rounds().filter(may_fit).cloned();
        self.sides.iter().filter_map(|side| side.to_past(now)).chain(filed).collect()
    }

    fn best_match(&self, link: &Sent, now: i64) -> Option<(LinkMatch, PastRound)> {
        let fits = self.known_rounds(now).into_iter().filter_map(|round| Some((round.link_match(link)?, round)));
        // `max_by_key` takes the last of equal fits, so the newest round must come last.
        fits.rev().max_by_key(|&(link_match, _)| link_match)
    }

    /// Whether a record is a friend's answer in a round by link, though it may have come as plain text.
    pub fn is_answer(&self, link: &Sent) -> bool {
        let is_own_copy = link.record == *self.scored.position();
        !is_own_copy
            && matches!(
                self.best_match(link, 0),
                Some((LinkMatch::Answer(_), PastRound { kind: Kind::Link { .. }, .. }))
            )
    }

    /// Whether only the player can say if a link is an old one of a round under way, or the start of another.
    pub fn is_ambiguous(&self, link: &Sent) -> bool {
        self.best_match(link, 0).is_some_and(|(link_match, known)| {
            // A link with one move matches many rounds, so ask if the player has already answered this one.
            let has_sent =
                known.kind == Kind::Link { has_unsent_step: false } && known.player() != Some(known.record.turn());
            link_match == LinkMatch::Earlier
                || link_match == LinkMatch::Latest && has_sent && link.record.moves().len() <= 1
        })
    }

    /// Goes to the round that a link belongs to. One that belongs to none begins a round, unless it is over.
    pub(super) fn open_link(&mut self, link: &Sent, now: i64) -> Result<(), Refusal> {
        if link.forfeited_by.is_some() && link.record.is_over() {
            return Err(Illegal::Over.into());
        }
        let Some((link_match, mut known)) = self.best_match(link, now) else {
            let is_over = link.record.outcome_with(link.forfeited_by).is_some();
            return if is_over { self.paste(link, now) } else { self.start_link(&link.record, now) };
        };
        match self.sides.iter().position(|side| side.to_past(now).as_ref() == Some(&known)) {
            Some(place) => drop(self.sides.remove(place)),
            None => self.history.remove(&known)?,
        }
        if let LinkMatch::Answer(_) = link_match {
            if known.kind == Kind::Pasted {
                known.players = against_a_friend(addressee(link));
            }
            known.kind = Kind::Link { has_unsent_step: false };
            known.record = link.record.clone();
            known.forfeited_by = link.forfeited_by;
        }
        self.open_side(SideRound::from_past(&known).ok_or(Refusal::NotNow)?, now);
        Ok(())
    }

    /// The player here is the one to move.
    pub(super) fn start_link(&mut self, record: &Position, now: i64) -> Result<(), Refusal> {
        if record.is_over() {
            return Err(Illegal::Over.into());
        }
        let round = Round::from_record(record, 0, None, against_a_friend(record.turn()));
        self.open_side(SideRound::new(Purpose::Link, round), now);
        Ok(())
    }

    /// The marks stay, and the loser starts.
    pub(super) fn rematch(&mut self, now: i64) -> Result<(), Refusal> {
        let last = &self.link_side().ok_or(Refusal::NotNow)?.round;
        let next = last.position().rematch(last.forfeited_by()).ok_or(Refusal::NotNow)?;
        let round = Round::new(next, last.players().clone());
        self.open_side(SideRound::new(Purpose::Link, round), now);
        Ok(())
    }

    /// The round by link that is showing.
    pub fn link_side(&self) -> Option<&SideRound> {
        self.side().filter(|side| side.purpose == Purpose::Link)
    }

    /// Whether a move has been made in a round by link, and can still be changed because it has not been sent.
    pub fn can_change_move(&self) -> bool {
        self.link_side().is_some_and(|side| side.has_unsent_step() && side.round.outcome().is_none())
    }

    pub(super) fn change_move(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.position().before_last_move().check(cell)?;
        let round = &mut self.side_mut()?.round;
        round.undo()?;
        round.take(super::Author::Here, Step::Move(cell))
    }

    /// Marks the side round as sent. A pasted game that is sent on becomes a round by link.
    pub(super) fn note_sent(&mut self) -> Result<(), Refusal> {
        let side = self.side_mut()?;
        if side.purpose.is_exercise() || !side.has_unsent_step() {
            return Err(Refusal::NotNow);
        }
        if side.purpose == Purpose::Pasted {
            side.round.players = against_a_friend(side.round.last_to_act());
            side.purpose = Purpose::Link;
        }
        side.shared_steps = side.round.taken().len();
        Ok(())
    }
}

fn against_a_friend(player: Mark) -> Players {
    Players::unnamed(Seats { player, opponent: Seat::Elsewhere })
}
