//! `RoomView` is a room as one player sees it. Comparing two gives the events between them.

use serde::{Deserialize, Serialize};

use super::{Act, COMPUTER, Cause, Player, Request, Room};
use crate::rules::{Cell, Mark, Outcome, Position};
use crate::session::{Kind, Name, PastRound, Person, Players, Round, Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    mark: Mark,
    room: Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEvent {
    FriendJoined,
    NewRound,
    Undone,
    Moved(Mark, Cell),
    Ended(Outcome),
    FriendAsksToUndo,
    FriendRefusedUndo,
    FriendWantsRematch,
    FriendLeft,
}

impl RoomView {
    /// None if the state is impossible.
    pub fn new(mark: Mark, room: Room) -> Option<Self> {
        Some(Self { mark, room }).filter(Self::is_possible)
    }

    pub(super) fn is_possible(&self) -> bool {
        self.room.player(self.mark).is_some() && !(self.room.forfeited_by.is_some() && self.room.record.is_over())
    }

    pub fn mark(&self) -> Mark {
        self.mark
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn friend(&self) -> Option<&Player> {
        self.room.player(self.mark.other())
    }

    pub fn friend_has_left(&self) -> bool {
        self.friend().is_some_and(|friend| friend.has_left)
    }

    /// In a class the next round needs no offer.
    pub fn friend_wants_rematch(&self) -> bool {
        self.room.wants_rematch(self.mark.other()) && !self.room.is_in_class
    }

    pub fn is_own_turn(&self) -> bool {
        self.room.is_under_way() && self.room.record.turn() == self.mark
    }

    /// Whether leaving would forfeit anything.
    pub fn has_round_at_stake(&self) -> bool {
        self.room.is_under_way() && !self.room.record.moves().is_empty() && !self.room.is_in_class
    }

    pub fn request(&self, act: Act) -> Result<Request, Cause> {
        let request = Request { after: self.room.number, act };
        self.room.check(self.mark, request).map(|()| request)
    }

    pub fn allows(&self, act: Act) -> bool {
        self.request(act).is_ok()
    }

    /// The room's round, in the same form as any other.
    pub fn round(&self) -> Round {
        self.round_at(&self.room.record)
    }

    pub(super) fn round_at(&self, record: &Position) -> Round {
        let mut players = Players::unnamed(Seats { player: self.mark, opponent: Seat::Elsewhere });
        if let Some(friend) = self.friend() {
            players.people[self.mark.other().index()] = Person::Guest(friend.name.trimmed());
        }
        Round::from_record(record, 0, self.room.forfeited_by, players)
    }

    /// The round for History. An unfinished one can go on by link.
    pub fn to_past(&self, now: i64) -> PastRound {
        let kind = if self.room.outcome().is_some() { Kind::Scored } else { Kind::Link { has_unsent_step: false } };
        let mut past = PastRound::of(&self.round(), kind, now);
        if self.friend().is_some_and(|friend| friend.is_computer) {
            past.players = Players::unnamed(Seats { player: self.mark, opponent: Seat::Computer(COMPUTER) });
        }
        past
    }

    pub fn has_left(&self) -> bool {
        self.room.player(self.mark).is_some_and(|player| player.has_left)
    }

    pub(super) fn name_friend(&mut self, name: Name) {
        if let Some(friend) = self.room.seat_mut(self.mark.other()) {
            friend.name = name;
        }
    }

    /// In order. Of several moves, only the last is told.
    pub(super) fn events_since(&self, before: Option<&Self>) -> Vec<RoomEvent> {
        let (room, friend) = (&self.room, self.mark.other());
        let empty = Self { mark: self.mark, room: Room::new(room.record.game()) };
        let is_new_round = before.map_or(room.is_in_class, |before| room.round_index() > before.room.round_index());
        let before = before.unwrap_or(&empty);
        let has_scored = room.rounds_finished() > before.room.rounds_finished();
        let had = if is_new_round { &[] } else { before.room.record.moves() };
        let has = room.record.moves();
        let last_move = has.last().filter(|_| !had.starts_with(has));
        let undo = room.undo.filter(|_| room.undo != before.room.undo);
        let began = |holds: fn(&Self) -> bool| holds(self) && !holds(before);
        let events = [
            began(|it| it.friend().is_some() && !it.room.is_in_class).then_some(RoomEvent::FriendJoined),
            is_new_round.then_some(RoomEvent::NewRound),
            (!has.starts_with(had)).then_some(RoomEvent::Undone),
            last_move.map(|&cell| RoomEvent::Moved(room.record.turn().other(), cell)),
            room.outcome().filter(|_| has_scored).map(RoomEvent::Ended),
            undo.filter(|ask| ask.by == friend && !ask.is_refused).map(|_| RoomEvent::FriendAsksToUndo),
            undo.filter(|ask| ask.by != friend && ask.is_refused).map(|_| RoomEvent::FriendRefusedUndo),
            began(Self::friend_wants_rematch).then_some(RoomEvent::FriendWantsRematch),
            began(Self::friend_has_left).then_some(RoomEvent::FriendLeft),
        ];
        events.into_iter().flatten().collect()
    }
}
