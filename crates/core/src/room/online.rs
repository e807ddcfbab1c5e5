//! All that a player keeps of their rooms.

use super::{Act, Code, LIFETIME, RoomView, SavedSeat};
use crate::session::{Name, PastRound};

pub const MOST_ROOMS: usize = 50;

/// They belong to the device, whoever is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HostSettings {
    /// This window has been asked to host, and has not been told to stop.
    pub is_wanted: bool,
    /// The port that it hosted on.
    pub port: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Online {
    /// Newest first.
    pub seats: Vec<SavedSeat>,
    /// The room that was on the screen, which the game comes back to.
    pub room_on_screen: Option<Code>,
    /// Grows with each seat that is asked for here. It is not saved.
    pub(crate) seats_taken: u64,
}

impl Online {
    pub fn seat(&self, code: Code) -> Option<&SavedSeat> {
        self.seats.iter().find(|seat| seat.code == code)
    }

    pub fn seat_mut(&mut self, code: Code) -> Option<&mut SavedSeat> {
        self.seats.iter_mut().find(|seat| seat.code == code)
    }

    /// At the limit, it drops the oldest idle room. False if every room is under way.
    pub fn add(&mut self, seat: SavedSeat) -> bool {
        let is_idle = |other: &SavedSeat| !other.is_under_way() && !other.is_leaving() && !other.is_in_class();
        let is_past =
            |other: &SavedSeat| !other.is_under_way() && seat.changed_at.saturating_sub(other.changed_at) > LIFETIME;
        self.seats.retain(|other| other.code != seat.code && !is_past(other));
        if self.seats.len() >= MOST_ROOMS {
            let Some(idle) = self.seats.iter().rposition(is_idle) else { return false };
            self.seats.remove(idle);
        }
        self.seats.insert(0, seat);
        self.seats_taken += 1;
        true
    }

    /// Gives the round that was under way, for History.
    pub fn remove(&mut self, code: Code, now: i64) -> Option<PastRound> {
        let seat = self.seats.extract_if(.., |seat| seat.code == code).next()?;
        Some(seat.room_view.filter(RoomView::has_round_at_stake)?.to_past(now))
    }

    /// Leaves the rooms whose round is over, and at once forgets who was in them.
    pub fn leave_finished(&mut self, now: i64) {
        self.seats.retain(|seat| !(seat.is_gone && seat.is_finished()));
        for seat in self.seats.iter_mut().filter(|seat| seat.is_finished()) {
            // A room that was never reached has nobody to tell.
            _ = seat.ask(Act::Leave);
            seat.changed_at = now;
            seat.room_view.iter_mut().for_each(|room_view| room_view.name_friend(Name::default()));
        }
    }
}
