//! One connection of a client's: what it has sent, and what it is to send next and when.

use super::{Act, FromPlayer, Request, SavedSeat, Secret};
use crate::session::{Face, Name};

/// In seconds. After this much silence, the client asks for the state to check the connection.
pub const HEARTBEAT: f64 = 15.0;
/// A connection is dropped if an answer takes this long.
const TIMEOUT: f64 = 8.0;
/// A name is sent at most this often while it is typed.
const NAME_PAUSE: f64 = 1.0;
/// In a class, the first round's result shows this long before the pupil is ready for the second.
const RESULT_PAUSE: f64 = 4.0;

type NameAndFace = (Name, Option<Face>);

#[derive(Clone, Debug)]
pub struct Socket {
    /// An import may put another seat of the same room in this one's place.
    pub secret: Secret,
    pub has_state: bool,
    /// When to ask for the state.
    pub sync_at: f64,
    /// When to give up on an answer.
    pub deadline: Option<f64>,
    sent: Option<FromPlayer>,
    /// When to ask for a class's second round, and the request.
    next_round: Option<(f64, Request)>,
    /// As they were last sent.
    name_and_face: Option<NameAndFace>,
    name_at: f64,
}

impl Socket {
    /// Its hello has just been sent.
    pub fn new(secret: Secret, name_and_face: Option<NameAndFace>, now: f64) -> Self {
        let (deadline, sent, next_round) = (Some(now + TIMEOUT), None, None);
        Self { secret, has_state: false, sync_at: now, deadline, sent, next_round, name_and_face, name_at: now }
    }

    /// Call it once the seat has taken a state in. Says whether every request is settled.
    pub fn note_answer(&mut self, seat: &SavedSeat, now: f64) -> bool {
        let room_view = seat.room_view.as_ref().filter(|_| seat.class.is_some());
        let stands =
            |&(_, request): &(f64, Request)| room_view.is_some_and(|it| it.room().check(it.mark(), request).is_ok());
        let fresh = || Some((now + RESULT_PAUSE, room_view?.request(Act::Rematch).ok()?));
        self.next_round = self.next_round.filter(stands).or_else(fresh);
        self.has_state = true;
        self.sync_at = now + HEARTBEAT;
        let request = self.request(seat, now);
        self.sent.take_if(|sent| request.as_ref() != Some(sent));
        self.deadline = self.deadline.filter(|_| self.sent.is_some());
        request.is_none()
    }

    /// The next request that the server has yet to settle.
    fn request(&self, seat: &SavedSeat, now: f64) -> Option<FromPlayer> {
        let next_round = self.next_round.filter(|&(moment, _)| now >= moment).map(|it| FromPlayer::Request(it.1));
        let of_class = || seat.class.as_ref()?.pending.clone().map(FromPlayer::Class);
        seat.pending.map(FromPlayer::Request).or_else(of_class).or(next_round)
    }

    pub fn messages(&mut self, seat: &SavedSeat, name: Option<&NameAndFace>, now: f64) -> Vec<FromPlayer> {
        let mut messages = Vec::new();
        if !self.has_state {
            return messages;
        }
        if let Some((name, face)) = self.unsent(name).filter(|_| now >= self.name_at).cloned() {
            self.name_and_face = Some((name.clone(), face));
            self.name_at = now + NAME_PAUSE;
            messages.push(FromPlayer::Name { name, face });
        }
        let request = self.request(seat, now);
        let unsent = request.clone().filter(|_| self.sent != request);
        let sync = (now >= self.sync_at && self.deadline.is_none()).then_some(FromPlayer::Sync);
        if let Some(question) = unsent.or(sync) {
            self.sent = request;
            self.deadline = Some(now + TIMEOUT);
            messages.push(question);
        }
        messages
    }

    fn unsent<'a>(&self, name: Option<&'a NameAndFace>) -> Option<&'a NameAndFace> {
        name.filter(|&name| self.has_state && self.name_and_face.as_ref() != Some(name))
    }

    pub fn due(&self, name: Option<&NameAndFace>, now: f64) -> f64 {
        let sooner =
            [self.unsent(name).map(|_| self.name_at), self.next_round.map(|it| it.0).filter(|&moment| moment > now)];
        sooner.into_iter().flatten().fold(self.deadline.unwrap_or(self.sync_at), f64::min)
    }
}
