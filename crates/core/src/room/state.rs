//! A room as both players see it, and the rules for changing it. The server applies them, and a player asks them what
//! may be done. Its JSON is part of the protocol, the database and the save, so a field may only be added.

use std::ops::Not;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Cause, ROUNDS_IN_A_PAIRING};
use crate::rules::{Cell, Game, Mark, Outcome, Position};
use crate::session::{Face, Name, Scores};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Grows with every change.
    pub number: u64,
    /// The number at which the board last changed.
    pub board_changed: u64,
    pub record: Position,
    pub forfeited_by: Option<Mark>,
    /// None while the seat is free.
    pub x: Option<Player>,
    pub o: Option<Player>,
    pub ties: u32,
    pub undo: Option<UndoAsk>,
    /// Such a room has two rounds, one start each, and no undo.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_in_class: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    pub wins: u32,
    /// The room's number after this player's latest request.
    pub acted: u64,
    pub wants_rematch: bool,
    pub has_left: bool,
    /// A visitor may take the seat while this player is away. Either their page has not been touched, so it may be only
    /// a chat app's preview, or their friend has freed the seat.
    pub is_unconfirmed: bool,
    /// Only in a class.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_computer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoAsk {
    pub by: Mark,
    pub is_refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Move(Cell),
    Forfeit,
    AskUndo,
    AllowUndo,
    RefuseUndo,
    Rematch,
    /// Leaves the room for good, and forfeits a round that is under way.
    Leave,
    /// Lets the next visitor take over the seat of a friend who is away.
    FreeSeat,
}

/// `after` is the number of the state that the player saw, so a late or repeated request changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub after: u64,
    pub act: Act,
}

/// A later release may have more faces and reactions. One that is not known here counts as none.
pub(super) fn if_known<'de, T: DeserializeOwned, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(deserializer)?).ok())
}

impl Room {
    pub(super) fn new(game: Game) -> Self {
        let record = Position::new(game, Mark::X);
        let (number, board_changed, forfeited_by, x, o, ties, undo, is_in_class) = Default::default();
        Self { number, board_changed, record, forfeited_by, x, o, ties, undo, is_in_class }
    }

    pub fn player(&self, mark: Mark) -> Option<&Player> {
        match mark {
            Mark::X => self.x.as_ref(),
            Mark::O => self.o.as_ref(),
        }
    }

    pub(super) fn seat_mut(&mut self, mark: Mark) -> &mut Option<Player> {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }

    pub(super) fn player_mut(&mut self, mark: Mark) -> &mut Player {
        self.seat_mut(mark).get_or_insert_default()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.outcome_with(self.forfeited_by)
    }

    /// Whether both seats are taken, and nobody has left.
    pub fn has_both_players(&self) -> bool {
        Mark::BOTH.into_iter().all(|mark| self.player(mark).is_some_and(|player| !player.has_left))
    }

    pub fn is_under_way(&self) -> bool {
        self.has_both_players() && self.outcome().is_none()
    }

    pub fn scores(&self) -> Scores {
        let [x, o] = Mark::BOTH.map(|mark| self.player(mark).map_or(0, |player| player.wins));
        Scores { x, o, ties: self.ties }
    }

    pub fn rounds_finished(&self) -> u64 {
        let Scores { x, o, ties } = self.scores();
        [x, o, ties].into_iter().map(u64::from).sum()
    }

    /// Of the round on the board, from 0.
    pub fn round_index(&self) -> u64 {
        self.rounds_finished().saturating_sub(self.outcome().is_some().into())
    }

    /// Whether two partners in a class have had both their rounds.
    pub fn is_played_out(&self) -> bool {
        self.is_in_class && self.rounds_finished() >= ROUNDS_IN_A_PAIRING
    }

    /// Who is waiting for an answer about an undo.
    pub fn asks_to_undo(&self) -> Option<Mark> {
        self.undo.filter(|ask| !ask.is_refused).map(|ask| ask.by)
    }

    pub fn wants_rematch(&self, mark: Mark) -> bool {
        self.player(mark).is_some_and(|player| player.wants_rematch)
    }

    /// How many moves came before a player's latest.
    fn undo_target(&self, mark: Mark) -> Option<usize> {
        (0..self.record.moves().len()).rfind(|&index| self.record.mover(index) == mark)
    }

    pub fn check(&self, mark: Mark, Request { after, act }: Request) -> Result<(), Cause> {
        let player = self.player(mark).filter(|player| !player.has_left).ok_or(Cause::NotNow)?;
        let must_have_seen = match act {
            Act::AskUndo | Act::FreeSeat | Act::Leave if self.is_in_class => return Err(Cause::NotNow),
            Act::Leave => return Ok(()),
            // A forfeit stands even if the friend moved while it was on its way.
            Act::Forfeit => player.acted,
            _ => player.acted.max(self.board_changed),
        };
        if !(must_have_seen..=self.number).contains(&after) {
            return Err(Cause::Stale);
        }
        let applies = match act {
            Act::Rematch if self.is_played_out() => false,
            Act::Rematch => self.has_both_players() && self.outcome().is_some() && !player.wants_rematch,
            Act::FreeSeat => self.player(mark.other()).is_some_and(|it| !it.has_left && !it.is_unconfirmed),
            _ if !self.is_under_way() => false,
            Act::Move(_) if self.record.turn() != mark => return Err(Cause::NotYourTurn),
            Act::Move(cell) => return self.record.check(cell).map_err(|_| Cause::Illegal),
            // A player may ask only once in each position, so a refusal is final.
            Act::AskUndo => {
                self.undo_target(mark).is_some() && self.undo.is_none_or(|ask| ask.is_refused && ask.by != mark)
            }
            Act::AllowUndo | Act::RefuseUndo => self.asks_to_undo() == Some(mark.other()),
            Act::Forfeit | Act::Leave => true,
        };
        applies.then_some(()).ok_or(Cause::NotNow)
    }

    pub(super) fn apply(&mut self, mark: Mark, request: Request) -> Result<(), Cause> {
        self.check(mark, request)?;
        self.number = self.number.saturating_add(1);
        match request.act {
            Act::Move(cell) => self.set_board(self.record.after(cell).ok_or(Cause::Illegal)?, None),
            Act::Forfeit => self.set_board(self.record.clone(), Some(mark)),
            Act::AskUndo => self.undo = Some(UndoAsk { by: mark, is_refused: false }),
            Act::AllowUndo => self.set_board(self.record.truncated(self.undo_target(mark.other()).unwrap_or(0)), None),
            Act::RefuseUndo => self.undo = Some(UndoAsk { by: mark.other(), is_refused: true }),
            Act::Rematch if self.wants_rematch(mark.other()) => self.start_next_round(),
            Act::Rematch => self.player_mut(mark).wants_rematch = true,
            Act::Leave => self.leave(mark),
            Act::FreeSeat => self.player_mut(mark.other()).is_unconfirmed = true,
        }
        self.player_mut(mark).acted = self.number;
        self.player_mut(mark).is_unconfirmed = false;
        Ok(())
    }

    /// A result is final, so it is scored at once.
    fn set_board(&mut self, record: Position, forfeited_by: Option<Mark>) {
        self.record = record;
        self.forfeited_by = forfeited_by;
        self.board_changed = self.number;
        self.undo = None;
        let count = match self.outcome() {
            Some(Outcome::Won(winner)) => &mut self.player_mut(winner).wins,
            Some(Outcome::Tie) => &mut self.ties,
            None => return,
        };
        *count = count.saturating_add(1);
    }

    fn start_next_round(&mut self) {
        let in_turn = self.is_in_class.then(|| Position::new(self.record.game(), self.record.first().other()));
        let Some(next) = in_turn.or_else(|| self.record.rematch(self.forfeited_by)) else { return };
        self.set_board(next, None);
        for mark in Mark::BOTH {
            self.player_mut(mark).wants_rematch = false;
        }
    }

    fn leave(&mut self, mark: Mark) {
        if self.is_under_way() && !self.record.moves().is_empty() {
            self.set_board(self.record.clone(), Some(mark));
        }
        self.player_mut(mark).has_left = true;
    }
}
