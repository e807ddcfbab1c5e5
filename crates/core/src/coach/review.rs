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
    Decided(&'a Note),
    /// The round is not over.
    LastSlip(&'a Note),
    LostAfter(&'a Note),
    /// Nothing is proven of it.
    Suspected(&'a Note),
    NobodyErred,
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

    /// The last move that is proven to have done harm, or else the last that may have.
    pub fn deciding_move(&self) -> Option<&Note> {
        let proven = self.notes().rfind(|note| note.flag().is_some_and(Flag::is_proven));
        proven.or_else(|| self.notes().rfind(|note| note.flag().is_some()))
    }

    /// The move to look at first: the player's own last slip, if they made any.
    pub fn key_move(&self, player: Option<Mark>) -> Option<&Note> {
        let own = self.notes().filter(|note| Some(note.mark) == player && note.flag().is_some());
        own.max_by_key(|note| note.flag().is_some_and(Flag::is_proven)).or_else(|| self.deciding_move())
    }

    /// The latest move, of this one and its player's earlier ones, that was made with a choice and with hope.
    /// Failing that, the one that looked least hopeless. None until the notes that decide this are written.
    pub fn last_savable_move(&self, index: usize) -> Option<&Note> {
        let mut hopeless = Vec::new();
        for earlier in (0..=index).rev().step_by(2) {
            match self.note(earlier)? {
                note if note.analysis.0.len() < 2 => {}
                note if note.was_savable() => return Some(note),
                note => hopeless.push(note),
            }
        }
        let promise = |note: &&Note| (note.before().at_most > Value::Loss, note.estimate.map(|it| it.lead));
        hopeless.into_iter().max_by_key(promise).or(self.note(index))
    }

    pub fn second_chance(&self, note: &Note) -> Option<SecondChance<'_>> {
        let loses = |other: &&Note| other.mark == note.mark && other.flag().is_some_and(Flag::loses);
        let lost_at = self.notes().filter(loses).rfind(|other| other.index < note.index && loses(&note))?;
        let mut between = self.notes().filter(|other| (lost_at.index..note.index).contains(&other.index));
        let let_off_at = between.find(|other| other.mark != note.mark && other.after().at_least < Value::Win)?;
        Some(SecondChance { lost_at, let_off_at })
    }

    pub fn summary(&self, round: &Position) -> Summary<'_> {
        let all_proven = self.notes().all(|note| note.before().value().and(note.after().value()).is_some());
        match self.deciding_move() {
            Some(note) if note.is_mistake() && round.is_over() => Summary::Decided(note),
            Some(note) if note.is_mistake() => Summary::LastSlip(note),
            Some(note) if note.flag() == Some(Flag::Lost) => Summary::LostAfter(note),
            Some(note) => Summary::Suspected(note),
            None if all_proven => Summary::NobodyErred,
            None => Summary::NothingProven,
        }
    }
}
