//! All that a player keeps of their rooms.

use super::{Act, Code, LIFETIME, Sitting, Ticket};
use crate::session::{Name, PastRound};

pub const MOST_ROOMS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Online {
    pub name: Name,
    /// Newest first.
    pub tickets: Vec<Ticket>,
    /// The room that was on the screen, which the game comes back to.
    pub showing: Option<Code>,
    /// The player has asked this window to host, and has not told it to stop.
    pub hosts: bool,
    /// The port that it hosted on.
    pub port: Option<u16>,
    /// Grows with each seat that is asked for here. It is not saved.
    pub(crate) seats_taken: u64,
}

impl Online {
    pub fn ticket(&self, code: Code) -> Option<&Ticket> {
        self.tickets.iter().find(|ticket| ticket.code == code)
    }

    pub fn ticket_mut(&mut self, code: Code) -> Option<&mut Ticket> {
        self.tickets.iter_mut().find(|ticket| ticket.code == code)
    }

    /// Makes way by dropping rooms in which nothing is going on. False if every room is under way.
    pub fn add(&mut self, ticket: Ticket) -> bool {
        let is_past = |other: &Ticket| !other.is_under_way() && ticket.changed.saturating_sub(other.changed) > LIFETIME;
        self.tickets.retain(|other| other.code != ticket.code && !is_past(other));
        if self.tickets.len() >= MOST_ROOMS {
            let Some(idle) = self.tickets.iter().rposition(|other| !other.is_under_way()) else { return false };
            self.tickets.remove(idle);
        }
        self.tickets.insert(0, ticket);
        self.seats_taken += 1;
        true
    }

    /// Gives the round that was under way, for History: as forfeited, unless the room `is_gone`.
    pub fn remove(&mut self, code: Code, is_gone: bool, now: i64) -> Option<PastRound> {
        let ticket = self.tickets.extract_if(.., |ticket| ticket.code == code).next()?;
        let sitting = ticket.sitting.filter(Sitting::has_round_at_stake)?;
        let mut room = sitting.room().clone();
        if !is_gone {
            room.apply(sitting.mark(), sitting.request(Act::Leave).ok()?).ok()?;
        }
        Some(Sitting::new(sitting.mark(), room)?.to_past(now))
    }
}
