//! A round's notes taken together: which move mattered, and where it could still have been saved.

use super::{Flag, Note};
use crate::engine::Value;
use crate::rules::{Mark, Position};

/// The notes on a round. Those not yet written are `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review(pub Vec<Option<Note>>);

/// A whole round, by the move that mattered most.
#[derive(Clone, Copy, Debug)]
pub enum Summary<'a> {
    /// The last mistake of a finished round.
    Decided(&'a Note),
    /// The last mistake of a round that is still going on, or a missed defence in one that may have been lost anyway.
    LastSlip(&'a Note),
    /// The round is proven lost after this move, and may have been lost before it.
    LostAfter(&'a Note),
    /// A flagged move that is not proven to be a mistake.
    Suspected(&'a Note),
    /// Every move's value is proven, and none is a mistake.
    NobodyErred,
    /// No move is flagged, but some values are unknown.
    NothingProven,
}

/// A player made a losing move, the opponent missed the win, and the player then lost again.
#[derive(Clone, Copy, Debug)]
pub struct SecondChance<'a> {
    pub lost_at: &'a Note,
    /// The opponent's move after which the win was gone, or at least not proven.
    pub let_off_at: &'a Note,
}

impl Review {
    pub fn pending(round: &Position) -> Self {
        Self(vec![None; round.moves().len()])
    }

    /// It takes the place of an earlier note on the same move.
    pub fn add(&mut self, note: Note) {
        if let Some(slot) = self.0.get_mut(note.index) {
            *slot = Some(note);
        }
    }

    pub fn note(&self, index: usize) -> Option<&Note> {
        self.0.get(index)?.as_ref()
    }

    pub fn notes(&self) -> impl DoubleEndedIterator<Item = &Note> + Clone {
        self.0.iter().flatten()
    }

    pub fn is_complete(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub fn deciding_move(&self) -> Option<&Note> {
        last_slip(self.notes())
    }

    /// The move to show first: the player's own last slip, or else the deciding move.
    pub fn key_move(&self, player: Option<Mark>) -> Option<&Note> {
        last_slip(self.notes().filter(|note| Some(note.mark) == player)).or_else(|| self.deciding_move())
    }

    /// Where a retry should start: the player's latest move, up to this one, that was not forced and was made before the
    /// round looked lost. Failing that, the one with the best prospects. None while the notes needed are pending.
    pub fn last_savable_move(&self, index: usize) -> Option<&Note> {
        let mut hopeless = Vec::new();
        for earlier in (0..=index).rev().step_by(2) {
            match self.note(earlier)? {
                note if note.analysis.0.len() < 2 => {} // The only legal move.
                note if note.was_savable() || note.lasting_defence().is_some() => return Some(note),
                note => hopeless.push(note),
            }
        }
        let prospects = |note: &&Note| (note.before().at_most > Value::Loss, note.estimate.map(|it| it.lead));
        hopeless.into_iter().max_by_key(prospects).or(self.note(index))
    }

    pub fn second_chance(&self, note: &Note) -> Option<SecondChance<'_>> {
        let loses = |other: &&Note| other.mark == note.mark && other.flag().is_some_and(Flag::loses);
        let note = Some(note).filter(loses)?;
        let lost_at = self.notes().filter(loses).rfind(|other| other.index < note.index)?;
        let mut between = self.notes().filter(|other| (lost_at.index..note.index).contains(&other.index));
        let let_off_at = between.find(|other| other.mark != note.mark && other.after().at_least < Value::Win)?;
        Some(SecondChance { lost_at, let_off_at })
    }

    pub fn summary(&self, round: &Position) -> Summary<'_> {
        let all_proven = self.notes().all(|note| note.before().value().and(note.after().value()).is_some());
        match self.deciding_move() {
            Some(note) if note.is_mistake() && round.is_over() => Summary::Decided(note),
            Some(note) if note.is_mistake() || note.missed_defence.is_some() => Summary::LastSlip(note),
            Some(note) if note.flag() == Some(Flag::Lost) => Summary::LostAfter(note),
            Some(note) => Summary::Suspected(note),
            None if all_proven => Summary::NobodyErred,
            None => Summary::NothingProven,
        }
    }
}

/// The last move that is proven to have done harm, or else the last that may have.
fn last_slip<'a>(mut notes: impl DoubleEndedIterator<Item = &'a Note> + Clone) -> Option<&'a Note> {
    let proven = notes.clone().rfind(|note| note.flag().is_some_and(Flag::is_proven));
    proven.or_else(|| notes.rfind(|note| note.flag().is_some()))
}
