//! `Class` is a class on the server: its roster, its rooms and the handling of each message. It does no I/O.

use std::cmp::Reverse;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::pairing::{self, Entrant};
use super::{Board, COMPUTER, ClassAct, ClassRequest, ClassView, MOST_PUPILS, Pupil, PupilId, Stage};
use crate::engine::{Budget, Random, Skill};
use crate::learn::Topic;
use crate::room::{Act, Cause, FromPlayer, Player, Request, Response, Room, RoomView, SecretHash};
use crate::rules::{Game, Mark, Outcome};

/// The computer thinks on the server's one thread, so it must be quick.
const COMPUTERS_NODES: u64 = 2000;
/// How many ended rounds are kept for a pupil who makes no request. They took no part in any later ones.
const MOST_ENDED_ROUNDS: usize = 4;

/// Its JSON is the database's format, so a field may only be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    number: u64,
    holder: SecretHash,
    /// The number of the holder's latest request.
    handled: u64,
    game: Game,
    stage: Stage,
    pairings: u32,
    is_closed: bool,
    topics_sent: Vec<Topic>,
    /// How many have ever joined, so that no id is used twice.
    arrivals: PupilId,
    members: Vec<Member>,
    boards: Vec<Board>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Member {
    key: SecretHash,
    handled: u64,
    pupil: Pupil,
    /// The latest last. None is the computer.
    partners: Vec<Option<PupilId>>,
    ended_rounds: Vec<RoomView>,
}

impl Class {
    pub(crate) fn new(game: Game, holder: SecretHash) -> Self {
        let (handled, stage, pairings, is_closed, topics_sent, arrivals, members, boards) = Default::default();
        Self { number: 1, holder, handled, game, stage, pairings, is_closed, topics_sent, arrivals, members, boards }
    }

    fn is_held_by(&self, key: &SecretHash) -> bool {
        self.holder == *key
    }

    pub(crate) fn has_member(&self, key: &SecretHash) -> bool {
        self.is_held_by(key) || self.members.iter().any(|member| member.key == *key)
    }

    fn member(&self, id: PupilId) -> Option<&Member> {
        self.members.iter().find(|member| member.pupil.id == id)
    }

    fn member_mut(&mut self, id: PupilId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.pupil.id == id)
    }

    /// The index of a pupil's board, and their mark on it.
    fn seat_of(&self, id: PupilId) -> Option<(usize, Mark)> {
        self.boards.iter().enumerate().find_map(|(index, board)| Some((index, board.mark_of(id)?)))
    }

    fn refusal(&self) -> Option<Cause> {
        let is_closed = self.is_closed || self.stage == Stage::Finished;
        is_closed.then_some(Cause::ClassClosed).or((self.members.len() >= MOST_PUPILS).then_some(Cause::ClassFull))
    }

    fn note_change(&mut self) {
        self.number = self.number.saturating_add(1);
    }

    pub(crate) fn receive(&mut self, key: &SecretHash, message: FromPlayer, present: &[SecretHash]) -> Response {
        match message {
            FromPlayer::Hello(_) | FromPlayer::Sync => {}
            // A name is given on joining. After that, only the holder changes what the projector shows.
            FromPlayer::React { .. } | FromPlayer::Name { .. } => return Response::None,
            FromPlayer::Request(request) => return Response::to(request, self.play(key, request)),
            FromPlayer::Class(request) if self.is_held_by(key) => return self.obey_holder(request, present),
            FromPlayer::Class(request) => self.hear_pupil(key, request),
        }
        Response::State
    }

    fn hear_pupil(&mut self, key: &SecretHash, ClassRequest { number, act }: ClassRequest) {
        let (may_join, is_sent) = (self.refusal().is_none(), |topic| self.topics_sent.contains(topic));
        match (self.members.iter_mut().find(|member| member.key == *key), act) {
            (None, ClassAct::Join { name, face }) if may_join => {
                self.arrivals = self.arrivals.saturating_add(1);
                let pupil = Pupil { id: self.arrivals, name, face, ..Pupil::default() };
                self.members.push(Member { key: key.clone(), handled: number, pupil, ..Member::default() });
            }
            (Some(member), act) if number > member.handled => {
                member.handled = number;
                match &act {
                    ClassAct::Finished(topic) if is_sent(topic) && !member.pupil.finished.contains(topic) => {
                        member.pupil.finished.push(*topic);
                    }
                    ClassAct::Leave => {
                        member.pupil.has_left = true;
                        let id = member.pupil.id;
                        self.hand_to_computer(id);
                        // Results are kept for the holder.
                        self.members.retain(|member| member.pupil.id != id || member.pupil.has_played());
                    }
                    _ => {}
                }
            }
            _ => return,
        }
        self.note_change();
    }

    fn obey_holder(&mut self, ClassRequest { number, act }: ClassRequest, present: &[SecretHash]) -> Response {
        if number <= self.handled {
            return Response::State;
        }
        self.handled = number;
        self.note_change();
        match act {
            ClassAct::Pair => self.pair(present),
            ClassAct::Game(game) => self.game = game,
            ClassAct::Forfeit(id, round) => self.forfeit(id, round),
            ClassAct::Rename(id, name) if let Some(member) = self.member_mut(id) => member.pupil.name = name,
            ClassAct::Remove(id) => {
                self.hand_to_computer(id);
                self.members.retain(|member| member.pupil.id != id);
            }
            ClassAct::CloseDoor(is_closed) => self.is_closed = is_closed,
            ClassAct::Send(topic) => {
                if !self.topics_sent.contains(&topic) {
                    self.topics_sent.push(topic);
                }
                (self.stage, self.boards) = (Stage::Learning(topic), Vec::new());
            }
            ClassAct::Finish => (self.stage, self.boards) = (Stage::Finished, Vec::new()),
            ClassAct::Delete if self.stage == Stage::Finished => return Response::Delete,
            _ => {}
        }
        Response::State
    }

    fn pair(&mut self, present: &[SecretHash]) {
        let mut ranked: Vec<&Member> = self.members.iter().filter(|member| !member.pupil.has_left).collect();
        ranked.sort_by_key(|member| Reverse(member.pupil.points()));
        let entrants: Vec<_> = ranked
            .iter()
            .map(|member| Entrant {
                id: member.pupil.id,
                partners: &member.partners,
                is_away: !present.contains(&member.key),
            })
            .collect();
        if entrants.is_empty() {
            return;
        }
        let room = |pupils: [Option<PupilId>; 2]| {
            // No request from an earlier pairing can count in this one.
            let [x, o] = pupils.map(|id| Player { acted: self.number, is_computer: id.is_none(), ..Player::default() });
            let (number, x, o) = (self.number, Some(x), Some(o));
            Room { number, board_changed: number, x, o, is_in_class: true, ..Room::new(self.game) }
        };
        self.boards = pairing::pair(&entrants).into_iter().map(|pupils| Board { pupils, room: room(pupils) }).collect();
        for member in &mut self.members {
            let partner = |board: &Board| Some(board.pupil(board.mark_of(member.pupil.id)?.other()));
            member.partners.extend(self.boards.iter().find_map(partner));
            member.partners.drain(..member.partners.len().saturating_sub(MOST_PUPILS));
        }
        self.pairings = self.pairings.saturating_add(1);
        self.stage = Stage::Playing(self.pairings);
    }

    fn play(&mut self, key: &SecretHash, request: Request) -> Result<(), Cause> {
        let member = self.members.iter().position(|member| member.key == *key).ok_or(Cause::NotNow)?;
        let (board, mark) = self.seat_of(self.members[member].pupil.id).ok_or(Cause::NotNow)?;
        self.boards[board].room.check(mark, request)?;
        // A round that ended before the state that the pupil saw has reached them.
        self.members[member].ended_rounds.retain(|round| round.room().board_changed > request.after);
        self.act(board, mark, request.act);
        Ok(())
    }

    /// If the round has yet to begin, it is begun first.
    fn forfeit(&mut self, id: PupilId, round: u64) {
        let seat = self.seat_of(id).filter(|&(board, _)| self.boards[board].room.rounds_finished() == round);
        let Some((board, mark)) = seat else { return };
        Mark::BOTH.into_iter().for_each(|mark| self.act(board, mark, Act::Rematch));
        self.act(board, mark, Act::Forfeit);
        // The partner need not wait for them again before the next round.
        self.act(board, mark, Act::Rematch);
    }

    /// Gives the seat of a pupil who has gone to the computer, so that their partner can play on.
    fn hand_to_computer(&mut self, id: PupilId) {
        let Some((index, mark)) = self.seat_of(id) else { return };
        let board = &mut self.boards[index];
        board.pupils[mark.index()] = None;
        board.room.player_mut(mark).is_computer = true;
        if board.pupils == [None; 2] {
            self.boards.remove(index);
        } else {
            self.let_computer_act(index);
        }
    }

    /// Does nothing if the room does not allow it.
    fn act(&mut self, board: usize, mark: Mark, act: Act) {
        let (request, mut room) = (Request { after: self.number, act }, self.boards[board].room.clone());
        let was_over = room.outcome().is_some();
        room.number = self.number;
        if room.apply(mark, request).is_ok() {
            self.number = room.number;
            let outcome = room.outcome().filter(|_| !was_over);
            self.boards[board].room = room;
            outcome.into_iter().for_each(|outcome| self.score(board, outcome));
            self.let_computer_act(board);
        }
    }

    fn let_computer_act(&mut self, index: usize) {
        let Board { room, pupils } = &self.boards[index];
        let Some(mark) = Mark::BOTH.into_iter().find(|mark| pupils[mark.index()].is_none()) else { return };
        if room.outcome().is_some() {
            self.act(index, mark, Act::Rematch);
        } else if room.record.turn() == mark {
            let seed = self.holder.bytes().fold(self.number, |seed, byte| seed.rotate_left(5) ^ u64::from(byte));
            let (mut random, mut budget) = (Random::seed_from_u64(seed), Budget::of_nodes(COMPUTERS_NODES));
            let cell = Skill::Level(COMPUTER).choose(&room.record, &mut random, &mut budget);
            cell.into_iter().for_each(|cell| self.act(index, mark, Act::Move(cell)));
        }
    }

    fn score(&mut self, board: usize, outcome: Outcome) {
        for mark in Mark::BOTH {
            let (round, id) = (self.room_for(board, mark), self.boards[board].pupil(mark));
            let Some(Member { pupil, ended_rounds, .. }) = id.and_then(|id| self.member_mut(id)) else { continue };
            let count = match outcome {
                Outcome::Won(winner) if winner == mark => &mut pupil.wins,
                Outcome::Won(_) => &mut pupil.losses,
                Outcome::Tie => &mut pupil.ties,
            };
            *count = count.saturating_add(1);
            ended_rounds.extend(round.filter(|_| ended_rounds.len() < MOST_ENDED_ROUNDS));
        }
    }

    /// A board's room as one player sees it, with names and faces from the roster.
    fn room_for(&self, board: usize, you: Mark) -> Option<RoomView> {
        let (board, mut room) = (&self.boards[board], self.boards[board].room.clone());
        for mark in Mark::BOTH {
            if let Some(Member { pupil, .. }) = board.pupil(mark).and_then(|id| self.member(id)) {
                let player = room.player_mut(mark);
                (player.name, player.face) = (pupil.name.clone(), pupil.face);
            }
        }
        RoomView::new(you, room)
    }

    /// All that the owner of a key may know. `present` has the keys of those who are connected.
    pub(crate) fn view_for(&self, key: &SecretHash, present: &[SecretHash]) -> ClassView {
        let (is_holder, own) = (self.is_held_by(key), self.members.iter().find(|member| member.key == *key));
        let shown = |member: &Member| match member.pupil.clone() {
            pupil if is_holder => Pupil { is_away: !present.contains(&member.key), ..pupil },
            pupil if member.key == *key => pupil,
            pupil => Pupil { finished: Vec::new(), has_left: false, ..pupil },
        };
        let seat = own.and_then(|member| self.seat_of(member.pupil.id));
        let partner = seat.map(|(board, mark)| self.boards[board].pupil(mark.other()).and_then(|id| self.member(id)));
        ClassView {
            number: self.number,
            game: self.game,
            stage: self.stage,
            refusal: self.refusal(),
            is_holder,
            you: own.map(|member| member.pupil.id),
            handled: if is_holder { self.handled } else { own.map_or(0, |member| member.handled) },
            pupils: self.members.iter().filter(|_| is_holder || own.is_some()).map(shown).collect(),
            boards_in_play: self.boards.iter().filter(|board| !board.room.is_played_out()).count(),
            boards: if is_holder { self.boards.clone() } else { Vec::new() },
            is_closed: is_holder && self.is_closed,
            topics_sent: if is_holder { self.topics_sent.clone() } else { Vec::new() },
            room: seat.and_then(|(board, mark)| self.room_for(board, mark)),
            partner: partner.flatten().map(|member| member.pupil.id),
            friend_is_here: partner.is_some_and(|partner| partner.is_none_or(|it| present.contains(&it.key))),
            ended_rounds: own.map(|member| member.ended_rounds.clone()).unwrap_or_default(),
            has_site: false,
            address: None,
        }
    }
}
