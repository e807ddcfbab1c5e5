//! Which words fit the state of a room.

use tictactoe_core::room::{Act, ClassView, ConnectionState, RoomEvent, RoomView, SavedSeat};
use tictactoe_text::{class, games, of_friend, rooms as said, sentences};

use crate::parts::rooms::{self, ConnectionProblem};
use crate::parts::words;
use crate::prelude::*;

pub struct Wording<'a> {
    seat: &'a SavedSeat,
    room_view: &'a RoomView,
    class: Option<&'a ClassView>,
    friend: Option<String>,
    friend_is_here: bool,
    problem: Option<ConnectionProblem>,
    turn: Option<String>,
}

impl<'a> Wording<'a> {
    pub fn new(model: &'a Model, seat: &'a SavedSeat, room_view: &'a RoomView) -> Self {
        let friend_is_here = *model.rooms.state(seat.code) == ConnectionState::Connected { friend_is_here: true };
        let (friend, problem) = (rooms::friend_name(room_view), rooms::problem(model, seat));
        Self {
            seat,
            room_view,
            class: model.rooms.class(seat.code),
            friend,
            friend_is_here,
            problem,
            turn: rooms::turn(model, seat),
        }
    }

    pub fn friend(&self) -> Option<&str> {
        self.friend.as_deref()
    }

    /// Nothing will reach the friend until the player has done something about it.
    pub fn is_stopped(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.remedy.is_some())
    }

    pub fn headline(&self) -> String {
        if self.is_stopped() { t!(round_is_paused) } else { self.turn.clone().unwrap_or_default() }
    }

    pub fn connection(&self) -> String {
        match &self.problem {
            Some(problem) => problem.headline.clone(),
            None => said::presence(self.friend_is_here, self.friend()),
        }
    }

    /// The one thing that matters most besides the board.
    pub fn note(&self) -> Option<(Icon, Tone, String)> {
        let (room, own, friend) = (self.room_view.room(), self.room_view.mark(), self.friend());
        let is_asking = |act| self.seat.pending_act() == Some(act);
        let announcement = |picture, tone, event| Some((picture, tone, said::event(event, friend)?));
        match &self.problem {
            Some(ConnectionProblem { cause: Some(cause), remedy: Some(_), .. }) => {
                Some((Icon::Globe, Tone::Bad, cause.clone()))
            }
            Some(ConnectionProblem { cause: Some(cause), .. }) => {
                let has_moved = matches!(self.seat.pending_act(), Some(Act::Move(_)));
                let comfort = if has_moved { t!(move_will_be_sent) } else { t!(round_is_safe) };
                Some((Icon::Globe, Tone::Reward, sentences([Some(cause.clone()), Some(comfort)])))
            }
            _ if is_asking(Act::Forfeit) => Some((Icon::Flag, Tone::Muted, t!(giving_up))),
            _ if let Some(view) = self.class.filter(|_| room.is_played_out()) => {
                let (headline, detail) = class::waiting(view);
                Some((Icon::Clock, Tone::Text, words::spoken([Some(headline), detail, class::own_standing(view)])))
            }
            _ if room.is_in_class && room.outcome().is_some() => {
                let words = if self.friend_is_here { t!(class_wait_round) } else { t!(class_wait_partner) };
                Some((Icon::Clock, Tone::Text, words))
            }
            _ if self.room_view.friend_has_left() => announcement(Icon::Friends, Tone::Reward, RoomEvent::FriendLeft),
            _ if self.room_view.allows(Act::AllowUndo) => {
                announcement(Icon::Undo, Tone::Reward, RoomEvent::FriendAsksToUndo)
            }
            _ if room.wants_rematch(own.other()) => {
                Some((Icon::Play, Tone::Good, self.if_away(of_friend!(friend_wants_rematch, friend))))
            }
            _ if room.asks_to_undo() == Some(own) || is_asking(Act::AskUndo) => {
                Some((Icon::Undo, Tone::Text, of_friend!(undo_is_asked, friend)))
            }
            _ if room.wants_rematch(own) || is_asking(Act::Rematch) => {
                Some((Icon::Clock, Tone::Text, self.if_away(of_friend!(rematch_is_asked, friend))))
            }
            _ if room.undo.is_some_and(|ask| ask.by == own) => {
                announcement(Icon::Undo, Tone::Text, RoomEvent::FriendRefusedUndo)
            }
            None if !self.friend_is_here => {
                let is_unconfirmed = self.room_view.friend().is_some_and(|friend| friend.is_unconfirmed);
                let words = match room.outcome() {
                    Some(_) => tictactoe_text::sentence(self.connection()),
                    None if is_unconfirmed => t!(seat_may_be_free),
                    None => t!(round_will_wait),
                };
                Some((Icon::Clock, Tone::Muted, words))
            }
            _ if self.seat.awaits_move() => games::reminder(&room.record).map(|words| (Icon::Grid, Tone::Muted, words)),
            _ => None,
        }
    }

    fn if_away(&self, words: String) -> String {
        words::spoken([(!self.friend_is_here).then(|| self.connection()), Some(words)])
    }

    fn last_move(&self) -> Option<String> {
        let position = self.seat.position().filter(|_| self.room_view.room().forfeited_by.is_none())?;
        let cell = games::spoken_cell(position.game(), position.last_move()?);
        let is_own = position.turn() != self.room_view.mark();
        let played = if is_own { t!(you_played, cell) } else { of_friend!(friend_played, self.friend(), cell) };
        Some(words::spoken([Some(played), games::vanished(&position)]))
    }

    /// What led here, how things stand, and whatever needs attention.
    pub fn spoken(&self, latest: &[RoomEvent], state: String) -> String {
        let is_moving = matches!(self.seat.pending_act(), Some(Act::Move(_)));
        let restart = latest.iter().rfind(|it| matches!(it, RoomEvent::Undone | RoomEvent::NewRound) && !is_moving);
        let cause = restart.and_then(|&event| said::event(event, None));
        let is_fresh = self.seat.position().is_some_and(|position| position.moves().is_empty());
        let is_live = self.room_view.room().is_under_way();
        let presence_matters = is_live && (is_fresh || !self.friend_is_here);
        let connection = (self.problem.is_some() || presence_matters).then(|| self.connection());
        let seat = (is_fresh && is_live).then(|| t!(your_mark_is, mark = self.room_view.mark()));
        let room = self.room_view.room();
        let cause =
            if room.is_in_class && is_fresh && is_live { Some(class::round(room.round_index())) } else { cause };
        words::spoken([
            cause,
            self.last_move(),
            Some(state).filter(|it| !it.is_empty()),
            seat,
            connection,
            self.note().map(|it| it.2),
        ])
    }
}
