//! One round: its players, a list of steps and a cursor. Undo and redo only move the cursor.

use super::{Author, PastRound, Players, Refusal, Seat};
use crate::engine::{Level, Strength, Value};
use crate::learn::Star;
use crate::rules::{Cell, Illegal, Mark, Outcome, Position};

/// Reset round can add steps without limit, so past this many the oldest boards are dropped.
pub const MOST_STEPS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Cell),
    Forfeit(Mark),
    /// The board was cleared, for this mark to start.
    Clear(Mark),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) players: Players,
    /// Auto's strength, if the round is against Auto.
    pub(crate) strength: Option<Strength>,
    /// By a hint, an undo, move values or an early review.
    pub(crate) is_helped: bool,
    start: Position,
    steps: Vec<Step>,
    /// How many steps have been taken. The rest can be redone.
    taken: usize,
    position: Position,
    forfeited_by: Option<Mark>,
}

impl Step {
    fn is_clear(&self) -> bool {
        matches!(self, Self::Clear(_))
    }
}

impl Round {
    /// A round that cannot be undone past `start`.
    pub(crate) fn new(start: Position, players: Players) -> Self {
        let (strength, is_helped, steps, taken, forfeited_by) = Default::default();
        Self { players, strength, is_helped, position: start.clone(), start, steps, taken, forfeited_by }
    }

    /// A round in which every move of a record after the first `given` can be undone.
    pub(crate) fn from_record(record: &Position, given: usize, forfeited_by: Option<Mark>, players: Players) -> Self {
        let moves = record.moves().iter().skip(given).copied().map(Step::Move);
        Self::new(record.truncated(given), players).replay(moves.chain(forfeited_by.map(Step::Forfeit)), usize::MAX)
    }

    pub(super) fn from_past(past: &PastRound, given: usize) -> Self {
        let round = Self::from_record(&past.record, given, past.forfeited_by, past.players.clone());
        Self { strength: past.strength, is_helped: past.is_helped, ..round }
    }

    /// Plays steps through from the start, and keeps those up to the first that is not legal.
    pub(crate) fn replay(mut self, steps: impl IntoIterator<Item = Step>, taken: usize) -> Self {
        self.steps = steps.into_iter().take_while(|&step| self.perform(step).is_ok()).collect();
        self.go_to(taken.min(self.steps.len()));
        self.drop_oldest_boards();
        self
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position that undo cannot go past.
    pub fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn taken(&self) -> &[Step] {
        &self.steps[..self.taken]
    }

    pub fn forfeited_by(&self) -> Option<Mark> {
        self.forfeited_by
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome_with(self.forfeited_by)
    }

    /// The level that the player has beaten, or tied with where that is the best result to be had.
    pub fn beaten_level(&self) -> Option<Level> {
        let (seats, game) = (self.players.seats, self.position.game());
        let level = seats.computer().filter(|level| Level::LADDER.contains(level))?;
        (Value::of(self.outcome()?, seats.player) >= Star::result_needed(game, level)).then_some(level)
    }

    /// Whether the board is as the round began, and the round goes on.
    pub fn is_fresh(&self) -> bool {
        self.on_board().is_empty()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_fresh() && self.outcome().is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.taken < self.steps.len()
    }

    /// The steps since the board was last cleared.
    fn on_board(&self) -> &[Step] {
        self.taken().rsplit(Step::is_clear).next().unwrap_or_default()
    }

    /// The player's mark, unless both players are at this screen.
    pub fn player(&self) -> Option<Mark> {
        self.players.seats.lone_player()
    }

    /// The mark that forfeited, or else the one that moved last.
    pub(super) fn last_to_act(&self) -> Mark {
        self.forfeited_by.unwrap_or(self.position.turn().other())
    }

    /// Whether the last move, or the forfeit, was the player's.
    pub fn made_last_step(&self) -> bool {
        self.last_to_act() == self.players.seats.player
    }

    /// Whether no person has done anything on this board, though the computer may have opened.
    pub fn is_untouched(&self) -> bool {
        let mut moves = self.start.moves().len()..self.position.moves().len();
        let is_the_computers = |index| self.players.seats.of(self.position.mover(index)).level().is_some();
        self.forfeited_by.is_none() && moves.all(is_the_computers)
    }

    fn perform(&mut self, step: Step) -> Result<(), Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::Over);
        }
        match step {
            Step::Move(cell) => self.position.play(cell)?,
            Step::Forfeit(mark) => self.forfeited_by = Some(mark),
            Step::Clear(first) if self.start.moves().is_empty() => {
                self.position = Position::new(self.position.game(), first);
            }
            Step::Clear(_) => self.position = self.start.clone(),
        }
        Ok(())
    }

    fn go_to(&mut self, taken: usize) {
        self.position = self.start.clone();
        self.forfeited_by = None;
        // Every step was legal when it was added.
        self.taken = (0..taken).take_while(|&index| self.perform(self.steps[index]).is_ok()).count();
    }

    /// Takes a new step if it is the author's to take. That drops whatever could have been redone.
    pub(super) fn take(&mut self, author: Author, step: Step) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Illegal::Over.into());
        }
        let seats = self.players.seats;
        let seat = match step {
            Step::Move(_) => seats.of(self.position.turn()),
            Step::Forfeit(mark) if seats.of(mark).level().is_some() => return Err(Refusal::ComputerPlaysOn),
            Step::Forfeit(mark) => seats.of(mark),
            Step::Clear(_) => Seat::Here,
        };
        if !seat.is_taken_by(author) {
            return Err(Refusal::NotYourTurn);
        }
        self.perform(step)?;
        self.steps.truncate(self.taken);
        self.steps.push(step);
        self.taken = self.steps.len();
        self.drop_oldest_boards();
        Ok(())
    }

    fn drop_oldest_boards(&mut self) {
        // What is kept starts with a Clear, since that says who starts.
        let excess = self.steps.len().saturating_sub(MOST_STEPS);
        let clears = || (0..self.taken).filter(|&index| excess > 0 && self.steps[index].is_clear());
        let dropped = clears().find(|&index| index >= excess).or(clears().next_back()).unwrap_or(0);
        self.steps.drain(..dropped);
        self.steps.truncate(MOST_STEPS);
        self.taken -= dropped;
    }

    /// The step that undo goes back to: the last thing that a person here did.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let mut mover = self.position.turn();
        self.taken().iter().rposition(|step| {
            mover = mover.other();
            !matches!(step, Step::Move(_)) || self.players.seats.of(mover) == Seat::Here
        })
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.go_to(self.undo_target().ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    /// Takes the next step again, with the opponent's reply if there was one.
    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.go_to(self.taken + 1);
        let is_opponents_turn = self.players.seats.of(self.position.turn()) != Seat::Here;
        if is_opponents_turn && matches!(self.steps.get(self.taken), Some(Step::Move(_))) {
            self.go_to(self.taken + 1);
        }
        Ok(())
    }
}
