//! One round, as a list of steps and a cursor. Undo and redo only move the cursor.

use serde::{Deserialize, Serialize};

use super::{Against, Computer, Refusal};
use crate::rules::{Cell, Illegal, Mark, Outcome, Position};

/// Reset round adds steps without end, so the oldest cleared boards are let go past this many.
const MOST_STEPS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Deed {
    Move(Cell),
    Forfeit(Mark),
    /// The board was cleared, for this mark to start.
    Clear(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step {
    #[serde(flatten)]
    deed: Deed,
    /// Who the opponent was at the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    computer: Option<Computer>,
}

/// All of a round that is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Log {
    start: Position,
    steps: Vec<Step>,
    /// How many steps have been taken. The rest can be redone.
    taken: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Log", into = "Log")]
pub struct Round {
    log: Log,
    position: Position,
    forfeited_by: Option<Mark>,
}

impl From<Round> for Log {
    fn from(round: Round) -> Self {
        round.log
    }
}

/// A saved round is checked by playing it through, the steps to redo included.
impl TryFrom<Log> for Round {
    type Error = Refusal;

    fn try_from(log: Log) -> Result<Self, Refusal> {
        let taken = Some(log.taken).filter(|&taken| taken <= log.steps.len()).ok_or(Refusal::NothingToRedo)?;
        let mut round = Self { position: log.start.clone(), forfeited_by: None, log };
        round.go_to(round.log.steps.len())?;
        round.go_to(taken)?;
        Ok(round)
    }
}

impl Round {
    /// A round that cannot be undone past `start`.
    pub(super) fn new(start: Position) -> Self {
        Self { position: start.clone(), forfeited_by: None, log: Log { start, steps: Vec::new(), taken: 0 } }
    }

    /// A round in which every move of a record can be undone.
    pub(super) fn from_record(record: &Position, computer: Option<Computer>) -> Self {
        let steps: Vec<Step> = record.moves().iter().map(|&cell| Step { deed: Deed::Move(cell), computer }).collect();
        let log = Log { start: record.truncated(0), taken: steps.len(), steps };
        Self { position: record.clone(), forfeited_by: None, log }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position that undo cannot go past.
    pub fn start(&self) -> &Position {
        &self.log.start
    }

    pub fn forfeited_by(&self) -> Option<Mark> {
        self.forfeited_by
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.forfeited_by.map(|mark| Outcome::Won(mark.other())).or(self.position.outcome())
    }

    /// Whether the board is as the round began, and the round goes on.
    pub fn is_fresh(&self) -> bool {
        self.position.moves().len() == self.log.start.moves().len() && self.forfeited_by.is_none()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_fresh() && self.outcome().is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.log.taken < self.log.steps.len()
    }

    fn taken(&self) -> &[Step] {
        &self.log.steps[..self.log.taken]
    }

    /// Who the board now showing was played against.
    pub fn against(&self) -> Against {
        let since_cleared = self.taken().iter().rev().take_while(|step| !matches!(step.deed, Deed::Clear(_)));
        let mut opponents = since_cleared.map(|step| step.computer);
        match opponents.next() {
            Some(last) if opponents.any(|earlier| earlier != last) => Against::Mixed,
            Some(Some(computer)) => Against::Computer(computer),
            _ => Against::Friend,
        }
    }

    fn perform(&mut self, deed: Deed) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Illegal::Over.into());
        }
        match deed {
            Deed::Move(cell) => self.position.play(cell)?,
            Deed::Forfeit(mark) => self.forfeited_by = Some(mark),
            Deed::Clear(first) if self.log.start.moves().is_empty() => {
                self.position = Position::new(self.position.game(), first);
            }
            Deed::Clear(_) => self.position = self.log.start.clone(),
        }
        Ok(())
    }

    fn go_to(&mut self, taken: usize) -> Result<(), Refusal> {
        (self.position, self.forfeited_by, self.log.taken) = (self.log.start.clone(), None, taken);
        (0..taken).try_for_each(|index| self.perform(self.log.steps[index].deed))
    }

    /// Takes a new step, which drops whatever could have been redone.
    pub(super) fn take(&mut self, deed: Deed, computer: Option<Computer>) -> Result<(), Refusal> {
        self.perform(deed)?;
        let steps = &mut self.log.steps;
        steps.truncate(self.log.taken);
        steps.push(Step { deed, computer });
        if steps.len() > MOST_STEPS {
            // A leading Clear stays, since it says who starts.
            let second_board = steps.iter().skip(1).position(|step| matches!(step.deed, Deed::Clear(_)));
            steps.drain(..second_board.map_or(0, |index| index + 1));
        }
        self.log.taken = steps.len();
        Ok(())
    }

    /// The step that undo goes back to: the last thing that a person did.
    pub(super) fn undo_target(&self, computer: Option<Computer>) -> Option<usize> {
        let mut mover = self.position.turn();
        self.taken().iter().rposition(|step| {
            mover = mover.other();
            !matches!(step.deed, Deed::Move(_)) || computer.is_none_or(|computer| computer.mark != mover)
        })
    }

    pub(super) fn undo(&mut self, computer: Option<Computer>) -> Result<(), Refusal> {
        self.go_to(self.undo_target(computer).ok_or(Refusal::NothingToUndo)?)
    }

    /// Takes the next step again, with the computer's reply if it had made one.
    pub(super) fn redo(&mut self, computer: Option<Computer>) -> Result<(), Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.go_to(self.log.taken + 1)?;
        let is_move = matches!(self.log.steps.get(self.log.taken), Some(Step { deed: Deed::Move(_), .. }));
        if is_move && computer.is_some_and(|computer| computer.mark == self.position.turn()) {
            self.go_to(self.log.taken + 1)?;
        }
        Ok(())
    }

    /// Changes who starts, if the board is empty. The moves to redo were the other mark's, so they go.
    pub(super) fn set_starter(&mut self, first: Mark) {
        if !self.is_fresh() || !self.position.moves().is_empty() || self.position.first() == first {
            return;
        }
        self.position = Position::new(self.position.game(), first);
        self.log.steps.truncate(self.log.taken);
        match self.log.steps.last_mut() {
            Some(cleared) => cleared.deed = Deed::Clear(first),
            None => self.log.start = self.position.clone(),
        }
    }
}
