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
        let is_idle = |other: &Ticket| !other.is_under_way() && !other.is_leaving();
        let is_past = |other: &Ticket| !other.is_under_way() && ticket.changed.saturating_sub(other.changed) > LIFETIME;
        self.tickets.retain(|other| other.code != ticket.code && !is_past(other));
        if self.tickets.len() >= MOST_ROOMS {
            let Some(idle) = self.tickets.iter().rposition(is_idle) else { return false };
            self.tickets.remove(idle);
        }
        self.tickets.insert(0, ticket);
        self.seats_taken += 1;
        true
    }

    /// Gives the round that was under way, for History.
    pub fn remove(&mut self, code: Code, now: i64) -> Option<PastRound> {
        let ticket = self.tickets.extract_if(.., |ticket| ticket.code == code).next()?;
        Some(ticket.sitting.filter(Sitting::has_round_at_stake)?.to_past(now))
    }

    /// Leaves the rooms whose round is over, and at once forgets who was in them.
    pub fn leave_finished(&mut self, now: i64) {
        self.tickets.retain(|ticket| !(ticket.is_gone && ticket.is_finished()));
        for ticket in self.tickets.iter_mut().filter(|ticket| ticket.is_finished()) {
            // A room that was never reached has nobody to tell.
            _ = ticket.ask(Act::Leave);
            ticket.changed = now;
            ticket.sitting.iter_mut().for_each(Sitting::forget_friends_name);
        }
    }

    /// What can be handed to anyone: the name, and no seat's secret.
    pub fn without_seats(&self) -> Self {
        Self { name: self.name.clone(), ..Self::default() }
    }

    /// This device's seats stay, and those of an imported save join them.
    pub fn with_imported(&self, imported: Self) -> Self {
        let new = imported.tickets.into_iter().filter(|ticket| self.ticket(ticket.code).is_none());
        let tickets = self.tickets.iter().cloned().chain(new).take(MOST_ROOMS).collect();
        Self { name: imported.name, tickets, showing: None, port: self.port.or(imported.port), ..self.clone() }
    }
}
