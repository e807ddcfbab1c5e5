//! The device's players: choosing, adding, deleting and importing them.

use super::{MAX_SIZE, Preferences, Saved};
use crate::learn::Moment;
use crate::profile::{Details, Profile};
use crate::room::MOST_ROOMS;
use crate::session::{Action, Applied, Author, Face, Name, Person, PlayerId, Refusal, Seat};

pub const MOST_PLAYERS: usize = Face::ALL.len();
/// For so many days, a player who was deleted can be brought back.
pub const DAYS_TO_UNDO: u8 = 30;

/// Why a save's players cannot join those here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSpace {
    /// With how many would have to be deleted first.
    TooManyPlayers(usize),
    TooLarge,
}

impl Saved {
    /// With those who were deleted. The chosen one is first.
    pub fn profiles(&self) -> impl Iterator<Item = &Profile> {
        [&self.profile].into_iter().chain(&self.others)
    }

    fn profiles_mut(&mut self) -> impl Iterator<Item = &mut Profile> {
        [&mut self.profile].into_iter().chain(&mut self.others)
    }

    /// The first who fits and has not been deleted. The chosen one is tried first.
    pub fn find_player(&self, fits: impl Fn(&Profile) -> bool) -> Option<&Profile> {
        self.profiles().find(|it| it.deleted.is_none() && fits(it))
    }

    fn player_with(&self, face: Face) -> Option<&Profile> {
        self.find_player(|it| it.details.face == face)
    }

    /// In the order of their faces, whoever is chosen.
    pub fn players(&self) -> Vec<&Profile> {
        Face::ALL.into_iter().filter_map(|face| self.player_with(face)).collect()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Profile> {
        self.find_player(|it| it.id() == id)
    }

    /// None for a player who is not on this device.
    pub fn name_of<'a>(&'a self, person: &'a Person) -> Option<&'a Name> {
        match person {
            Person::Guest(name) => Some(name),
            Person::Player(id) => Some(&self.player(*id)?.details.name),
        }
    }

    /// The face that is wanted if it is free, and otherwise the first that is.
    pub fn free_face(&self, wanted: Face) -> Option<Face> {
        [wanted].into_iter().chain(Face::ALL).find(|&face| self.player_with(face).is_none())
    }

    /// The chosen player's. A face that another has is refused.
    pub fn set_details(&mut self, details: Details) {
        let is_free = self.free_face(details.face) == Some(details.face);
        self.profile.details =
            Details { face: if is_free { details.face } else { self.profile.details.face }, ..details };
    }

    /// Acts in the chosen player's session. Once a round at one screen is final, its other players get it too.
    pub fn apply(&mut self, author: Author, action: Action, now: impl Into<Moment>) -> Result<Applied, Refusal> {
        let now: Moment = now.into();
        if action == Action::ClearHistory {
            self.settle_shared_round(now.seconds);
        }
        let session = &mut self.profile.session;
        let finished = session.finished_round().filter(|_| action != Action::Undo);
        let applied = session.apply(author, action, now)?;
        if let Some(round) = finished.filter(|_| session.finished_round().is_none()) {
            for other in self.others.iter_mut().filter(|other| round.players.mark_of(other.id()).is_some()) {
                other.session.history.add(round.clone());
            }
        }
        Ok(applied)
    }

    /// Makes the result of a round at one screen final, so that both of its players have it.
    fn settle_shared_round(&mut self, now: i64) {
        let (round, game) = (self.profile.session.scored_round(), self.profile.session.game());
        if round.outcome().is_some() && round.players().seats.opponent == Seat::Here {
            // Picking a game is never refused.
            _ = self.apply(Author::Here, Action::PickGame(game), now);
        }
    }

    pub fn switch_to(&mut self, id: PlayerId, now: i64) {
        let Some(place) = self.others.iter().position(|it| it.id() == id && it.deleted.is_none()) else { return };
        self.settle_shared_round(now);
        std::mem::swap(&mut self.profile, &mut self.others[place]);
        self.profile.session.take_shared_scores(&mut self.others[place].session);
        self.profile.online.room_on_screen = None;
        self.changes_of_player += 1;
    }

    /// With another face if theirs is taken. It does nothing if all are, or if the player is here already.
    pub(super) fn insert(&mut self, mut profile: Profile) -> Option<()> {
        if profile.deleted.is_none() {
            profile.details.face = self.free_face(profile.details.face)?;
        }
        let is_new = self.profiles().all(|other| other.id() != profile.id());
        is_new.then(|| self.others.push(profile))
    }

    /// The new player is then the chosen one.
    pub fn add_player(&mut self, id: PlayerId, details: Details, now: i64) {
        if self.insert(Profile::new(id, details)).is_some() {
            self.switch_to(id, now);
        }
    }

    /// Deletes the chosen player, and chooses another. If there is none, a new player with the id `spare` takes over.
    pub fn delete_player(&mut self, spare: PlayerId, now: i64) {
        let id = self.profile.id();
        let next = self.players().into_iter().map(Profile::id).find(|&other| other != id).unwrap_or_else(|| {
            self.others.push(Profile::new(spare, Details::default()));
            spare
        });
        self.switch_to(next, now);
        for profile in self.profiles_mut() {
            if profile.id() == id {
                profile.deleted = Some(now);
            } else {
                profile.session.unseat(id);
            }
        }
    }

    /// Undoes a deletion, if there is a face left for the player.
    pub fn bring_back(&mut self, id: PlayerId) -> Option<()> {
        let place = self.others.iter().position(|it| it.id() == id && it.deleted.is_some())?;
        self.others[place].details.face = self.free_face(self.others[place].details.face)?;
        self.others[place].deleted = None;
        Some(())
    }

    /// Drops the players who can no longer be brought back. Says whether there were any.
    pub fn forget_deleted(&mut self, now: i64) -> bool {
        let is_past = |deleted: i64| now.saturating_sub(deleted) > i64::from(DAYS_TO_UNDO) * 24 * 60 * 60;
        self.others.extract_if(.., |other| other.deleted.is_some_and(is_past)).count() > 0
    }

    /// What goes to another device.
    pub fn for_export(&self, with_seats: bool) -> Self {
        let mut copy = self.clone();
        copy.others.retain(|other| other.deleted.is_none());
        if !with_seats {
            copy.hosting = Default::default();
            copy.profiles_mut().for_each(|profile| profile.online = Default::default());
        }
        copy
    }

    /// This save with another's players added. One who is here already gains what the other has of them. On a
    /// device where nobody has played, the other save's players take the place of the blank one.
    pub fn with_imported(&self, mut imported: Self, now: i64) -> Result<Self, NoSpace> {
        let (mut joined, chosen) = (self.clone(), imported.profile.id());
        joined.hosting.port = self.hosting.port.or(imported.hosting.port);
        joined.changes_of_player += 1;
        imported.profile.online.room_on_screen = None;
        let is_blank =
            self.players().len() == 1 && !self.profile.has_played() && self.profile.details == Details::default();
        if is_blank {
            if (Preferences { window: None, ..self.preferences }) == Preferences::default() {
                joined.preferences = Preferences { window: self.preferences.window, ..imported.preferences };
            }
            joined.others.retain(|deleted| imported.profiles().all(|it| it.id() != deleted.id()));
            joined.others.extend(imported.others);
            return Ok(Self { profile: imported.profile, ..joined });
        }
        let newcomers = imported.players().into_iter().filter(|it| self.player(it.id()).is_none()).count();
        if let excess @ 1.. = (self.players().len() + newcomers).saturating_sub(MOST_PLAYERS) {
            return Err(NoSpace::TooManyPlayers(excess));
        }
        for saved in [&mut joined, &mut imported] {
            saved.settle_shared_round(now);
            for other in saved.others.iter_mut().filter(|other| other.deleted.is_none()) {
                other.session.take_own_scores(&mut saved.profile.session);
            }
        }
        for profile in [imported.profile].into_iter().chain(imported.others).filter(|it| it.deleted.is_none()) {
            joined.take_in(profile, now);
        }
        for other in &mut joined.others {
            joined.profile.session.take_shared_scores(&mut other.session);
        }
        joined.switch_to(chosen, now);
        if joined.to_text().len() as u64 > MAX_SIZE { Err(NoSpace::TooLarge) } else { Ok(joined) }
    }

    fn take_in(&mut self, mut imported: Profile, now: i64) {
        imported.online.seats.retain(|seat| self.profiles().all(|own| own.online.seat(seat.code).is_none()));
        self.bring_back(imported.id());
        let known = self.profiles_mut().find(|own| own.id() == imported.id());
        match known {
            Some(own) => {
                own.session.merge(imported.session, now);
                own.online.seats.extend(imported.online.seats);
                own.online.seats.truncate(MOST_ROOMS);
            }
            None => _ = self.insert(imported),
        }
    }
}
