//! `SavedSeat` is what a player saves of one room or class, so that they can come back to it.

use super::{
    Act, Address, Cause, ClassAct, Code, LIFETIME, Membership, NewRoom, Request, Role, RoomView, Secret, Stage,
};
use crate::rules::{Game, Position};
use crate::session::Round;

/// In seconds: how long a room that is not showing stays connected, while an invited friend has not come.
const INVITATION_WATCH: i64 = 7 * 24 * 60 * 60;
/// The same, while the player's offer of a rematch has no answer.
const REMATCH_WATCH: i64 = 24 * 60 * 60;
/// The same, after a round, in case the friend offers a rematch.
const RESULT_WATCH: i64 = 10 * 60;
/// The same, for a class that is not finished.
const CLASS_WATCH: i64 = 3 * 60 * 60;

/// It is saved before the first connection, so a lost answer never loses the seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSeat {
    pub code: Code,
    pub secret: Secret,
    /// None for a room that this window hosts.
    pub server: Option<Address>,
    /// The room or class to create, until the server has created it.
    pub new_room: Option<NewRoom>,
    /// The latest state, once there has been one. In a class, it is there only while the pupil has a partner.
    pub room_view: Option<RoomView>,
    pub class: Option<Membership>,
    /// What the player has done that the server has not confirmed.
    pub pending: Option<Request>,
    /// The player has left after a move that ends the round, which must arrive first.
    pub leaves_next: bool,
    /// When it last changed, in seconds since 1970.
    pub changed_at: i64,
    /// The server has said that it has no such room, so it is asked again only when the player wishes.
    pub is_gone: bool,
}

impl SavedSeat {
    pub fn to_join(code: Code, secret: Secret, server: Option<Address>, now: i64) -> Self {
        let (new_room, room_view, class, pending, leaves_next, is_gone) = Default::default();
        Self { code, secret, server, new_room, room_view, class, pending, leaves_next, changed_at: now, is_gone }
    }

    pub fn game(&self) -> Option<Game> {
        self.room_view.as_ref().map(|it| it.room().record.game()).or(self.new_room.map(|new_room| new_room.game))
    }

    /// Whether the server has ever answered.
    pub fn has_been_admitted(&self) -> bool {
        self.room_view.is_some() || self.class.is_some() && self.new_room.is_none()
    }

    /// Whether the server has given the player a seat. A visitor to a class has none until they join.
    pub fn is_taken(&self) -> bool {
        self.has_been_admitted() && self.class.as_ref().is_none_or(Membership::is_member)
    }

    /// None unless it is a class.
    pub fn role(&self) -> Option<Role> {
        self.class.as_ref().map(|class| class.role)
    }

    /// Whether the player holds a class or has joined one, and it is not finished.
    pub fn is_in_class(&self) -> bool {
        let goes_on = |class: &Membership| class.is_member() && class.stage != Stage::Finished;
        self.class.as_ref().is_some_and(goes_on) && !self.is_gone && !self.is_leaving()
    }

    /// Whether that class has had news lately, so that the player is probably sitting in it.
    pub fn is_class_in_session(&self, now: i64) -> bool {
        self.is_in_class() && now.saturating_sub(self.changed_at) < CLASS_WATCH
    }

    /// Whether a round is under way, or a class is in session.
    pub fn is_active(&self, now: i64) -> bool {
        self.is_under_way() || self.is_class_in_session(now)
    }

    pub fn link_at(&self, server: &Address) -> String {
        if self.class.is_some() { server.link_to_class(self.code) } else { server.link_to(self.code) }
    }

    pub fn is_hosted_here(&self) -> bool {
        self.server.is_none()
    }

    /// Whether the player has left, and the seat is kept only until the server confirms that.
    pub fn is_leaving(&self) -> bool {
        self.leaves_next
            || self.pending_act() == Some(Act::Leave)
            || self.class.as_ref().is_some_and(Membership::is_leaving)
    }

    /// Cancels a Leave that the server has not confirmed.
    pub fn cancel_leave(&mut self) {
        self.leaves_next = false;
        self.pending.take_if(|request| request.act == Act::Leave);
        self.class.iter_mut().for_each(|class| drop(class.pending.take_if(|request| request.act == ClassAct::Leave)));
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_leaving() && self.room_view.as_ref().is_some_and(|room_view| room_view.room().is_under_way())
    }

    /// Whether it is a room in which no round is under way, and no friend is expected.
    pub fn is_finished(&self) -> bool {
        self.class.is_none() && !self.is_under_way() && !self.awaits_friend()
    }

    /// Whether it is the player's own room, and nobody has come yet.
    pub fn awaits_friend(&self) -> bool {
        self.room_view
            .as_ref()
            .map_or(self.new_room.is_some() && self.class.is_none(), |room_view| room_view.friend().is_none())
    }

    /// Whether the next visitor may take the friend's seat, or will be able to once the server has heard.
    pub fn has_open_seat(&self) -> bool {
        let friend = self.room_view.as_ref().and_then(RoomView::friend);
        friend.is_some_and(|friend| friend.is_unconfirmed) || self.pending_act() == Some(Act::FreeSeat)
    }

    /// Whether there is reason to be connected while the room is not on the screen.
    pub fn expects_news(&self, now: i64) -> bool {
        let age = now.saturating_sub(self.changed_at);
        let is_open_invitation = self.room_view.is_some() && self.awaits_friend() && age < INVITATION_WATCH;
        let awaits_rematch = self.room_view.as_ref().is_some_and(|room_view| {
            let has_asked = room_view.room().wants_rematch(room_view.mark());
            !room_view.friend_has_left() && age < if has_asked { REMATCH_WATCH } else { RESULT_WATCH }
        });
        let has_pending = self.pending.is_some() || self.class.as_ref().is_some_and(|class| class.pending.is_some());
        let has_unsent_request = has_pending && age < LIFETIME;
        !self.is_gone && (self.is_active(now) || has_unsent_request || is_open_invitation || awaits_rematch)
    }

    pub fn awaits_move(&self) -> bool {
        self.pending.is_none() && self.room_view.as_ref().is_some_and(RoomView::is_own_turn)
    }

    /// Whether the room waits for the player to move, or to answer a request to undo.
    pub fn awaits_player(&self) -> bool {
        self.awaits_move()
            || self.pending.is_none() && self.room_view.as_ref().is_some_and(|it| it.allows(Act::AllowUndo))
    }

    pub fn pending_act(&self) -> Option<Act> {
        self.pending.map(|request| request.act)
    }

    /// The board, with a move that is on its way.
    pub fn position(&self) -> Option<Position> {
        let record = &self.room_view.as_ref()?.room().record;
        match self.pending_act() {
            Some(Act::Move(cell)) => record.after(cell),
            _ => Some(record.clone()),
        }
    }

    /// The round, with a move that is on its way.
    pub fn round(&self) -> Option<Round> {
        Some(self.room_view.as_ref()?.round_at(&self.position()?))
    }

    /// One request is on its way at a time, and only leaving takes the place of another.
    pub fn ask(&mut self, act: Act) -> Result<(), Cause> {
        if let (Act::Leave, Some(class)) = (act, &mut self.class) {
            return if class.role == Role::Pupil { class.ask(ClassAct::Leave) } else { Err(Cause::NotNow) };
        }
        if act == Act::Leave && matches!(self.pending_act(), Some(Act::Move(_))) {
            self.leaves_next = self.position().is_some_and(|position| position.is_over());
            if self.leaves_next {
                return Ok(());
            }
        }
        let room_view = self.room_view.as_ref().filter(|_| self.pending.is_none() || act == Act::Leave);
        self.pending = Some(room_view.ok_or(Cause::NotNow)?.request(act)?);
        Ok(())
    }

    /// Takes the server's latest state.
    pub(super) fn show(&mut self, room_view: Option<RoomView>) {
        (self.room_view, self.new_room) = (room_view, None);
        self.drop_settled_request();
    }

    /// Drops the pending request once the room would refuse it, which includes when it has been granted.
    pub(crate) fn drop_settled_request(&mut self) {
        let stands = |request: &Request| {
            self.room_view.as_ref().is_some_and(|room_view| room_view.room().check(room_view.mark(), *request).is_ok())
        };
        self.pending = self.pending.filter(stands);
        if self.pending.is_none() && std::mem::take(&mut self.leaves_next) {
            self.pending = self.room_view.as_ref().and_then(|room_view| room_view.request(Act::Leave).ok());
        }
    }
}
