//! Which words fit the state of a room.

use tictactoe_core::room::{Act, Happening, Sitting, Standing, Ticket};
use tictactoe_text::coach::sentences;
use tictactoe_text::{games, of_friend, rooms as said, t};

use crate::kit::{Icon, Tone};
use crate::model::Model;
use crate::parts::rooms::{self, Hitch};
use crate::parts::words;

pub struct Wording<'a> {
    ticket: &'a Ticket,
    sitting: &'a Sitting,
    friend: Option<String>,
    friend_is_here: bool,
    hitch: Option<Hitch>,
    turn: Option<String>,
}

impl<'a> Wording<'a> {
    pub fn new(model: &Model, ticket: &'a Ticket, sitting: &'a Sitting) -> Self {
        let friend_is_here = *model.rooms.standing(ticket.code) == Standing::Connected { friend_is_here: true };
        let (friend, hitch) = (rooms::friend_name(model, sitting), rooms::hitch(model, ticket));
        Self { ticket, sitting, friend, friend_is_here, hitch, turn: rooms::turn(model, ticket) }
    }

    pub fn friend(&self) -> Option<&str> {
        self.friend.as_deref()
    }

    /// Nothing will reach the friend until the player has done something about it.
    pub fn is_stopped(&self) -> bool {
        self.hitch.as_ref().is_some_and(|hitch| hitch.remedy.is_some())
    }

    pub fn headline(&self) -> String {
        if self.is_stopped() { t!(round_is_paused) } else { self.turn.clone().unwrap_or_default() }
    }

    pub fn connection(&self) -> String {
        match &self.hitch {
            Some(hitch) => hitch.headline.clone(),
            None => said::presence(self.friend_is_here, self.friend()),
        }
    }

    /// The one thing that matters most besides the board.
    pub fn note(&self) -> Option<(Icon, Tone, String)> {
        let (room, own, friend) = (self.sitting.room(), self.sitting.mark(), self.friend());
        let is_asking = |act| self.ticket.pending_act() == Some(act);
        let news = |picture, tone, happening| Some((picture, tone, said::happening(happening, friend)?));
        match &self.hitch {
            Some(Hitch { cause: Some(cause), remedy: Some(_), .. }) => Some((Icon::Globe, Tone::Bad, cause.clone())),
            Some(Hitch { cause: Some(cause), .. }) => {
                let has_moved = matches!(self.ticket.pending_act(), Some(Act::Move(_)));
                let comfort = if has_moved { t!(move_will_be_sent) } else { t!(round_is_safe) };
                Some((Icon::Globe, Tone::Reward, sentences([Some(cause.clone()), Some(comfort)])))
            }
            _ if is_asking(Act::Forfeit) => Some((Icon::Flag, Tone::Muted, t!(giving_up))),
            _ if self.sitting.friend_has_left() => news(Icon::Friends, Tone::Reward, Happening::FriendLeft),
            _ if self.sitting.allows(Act::AllowUndo) => news(Icon::Undo, Tone::Reward, Happening::FriendAsksToUndo),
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
                news(Icon::Undo, Tone::Text, Happening::FriendRefusedUndo)
            }
            None if !self.friend_is_here => {
                let is_unconfirmed = self.sitting.friend().is_some_and(|friend| friend.is_unconfirmed);
                let words = match room.outcome() {
                    Some(_) => words::sentence(self.connection()),
                    None if is_unconfirmed => t!(seat_may_be_free),
                    None => t!(round_will_wait),
                };
                Some((Icon::Clock, Tone::Muted, words))
            }
            _ if self.ticket.awaits_move() => {
                games::reminder(&room.record).map(|words| (Icon::Grid, Tone::Muted, words))
            }
            _ => None,
        }
    }

    fn if_away(&self, words: String) -> String {
        words::spoken([(!self.friend_is_here).then(|| self.connection()), Some(words)])
    }

    fn last_move(&self) -> Option<String> {
        let position = self.ticket.position().filter(|_| self.sitting.room().forfeited_by.is_none())?;
        let cell = position.last_move()?;
        let is_own = position.turn() != self.sitting.mark();
        let played = if is_own { t!(you_played, cell) } else { of_friend!(friend_played, self.friend(), cell) };
        Some(words::spoken([Some(played), games::vanished(&position)]))
    }

    /// What led here, how things stand, and whatever needs attention.
    pub fn spoken(&self, latest: &[Happening], state: String) -> String {
        let is_moving = matches!(self.ticket.pending_act(), Some(Act::Move(_)));
        let restart = latest.iter().rfind(|it| matches!(it, Happening::Undone | Happening::NewRound) && !is_moving);
        let cause = restart.and_then(|&happening| said::happening(happening, None));
        let is_fresh = self.ticket.position().is_some_and(|position| position.moves().is_empty());
        let is_live = self.sitting.room().is_under_way();
        let connection =
            (self.hitch.is_some() || is_live && (is_fresh || !self.friend_is_here)).then(|| self.connection());
        let seat = (is_fresh && is_live).then(|| t!(your_mark_is, mark = self.sitting.mark()));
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
