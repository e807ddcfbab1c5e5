//! Scores, seats, who starts and undo: the state machine that every front end drives.

mod history;
mod round;
mod settings;

use serde::{Deserialize, Serialize};

pub use history::{Against, History, PastRound, ROUNDS_KEPT, Rival, Total};
use round::Deed;
pub use round::Round;
pub use settings::{Computer, FirstMove, Opponent, Settings};

use crate::engine::Level;
use crate::rules::{Cell, Game, Illegal, Mark, Outcome, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person's move.
    Play(Cell),
    /// The computer's move, for the revision at which it was asked.
    Reply {
        cell: Cell,
        revision: u64,
    },
    Forfeit(Mark),
    Undo,
    Redo,
    ResetRound,
    NewRound,
    ResetGame,
    Configure(Settings),
    /// Leaves the round, and starts one of another game.
    PickGame(Game),
    /// Opens a record as a side round between friends.
    Paste(Position),
    /// Opens a side round against Master, who has just moved.
    Retry(Position),
    CloseSide,
    ClearHistory,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the round has changed since the computer was asked")]
    StaleReply,
    #[error("the computer never gives up")]
    ComputerPlaysOn,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the board is already clear")]
    NothingToReset,
    #[error("the round is not over")]
    NotOver,
    #[error("a side round is open")]
    SideRoundOpen,
    #[error("no side round is open")]
    NoSideRound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub x: u32,
    pub o: u32,
    pub ties: u32,
}

impl Scores {
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        let count = match outcome {
            Some(Outcome::Won(Mark::X)) => &mut self.x,
            Some(Outcome::Won(Mark::O)) => &mut self.o,
            Some(Outcome::Tie) => &mut self.ties,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// The kind of round that stands on top of the scored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Pasted,
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Retry {
    round: Round,
    player: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    settings: Settings,
    /// The rounds that have been left. The scored round is added for show, so undo never subtracts.
    banked_scores: Scores,
    /// Who opens the scored round under Loser starts.
    loser_starter: Mark,
    round: Round,
    /// When the scored round ended, if it is over and History has not been cleared since.
    #[serde(default)]
    ended: Option<i64>,
    #[serde(default)]
    pasted: Option<Round>,
    /// Stands on top of the pasted round, if there is one.
    #[serde(default)]
    retry: Option<Retry>,
    #[serde(default)]
    history: History,
    #[serde(skip)]
    revision: u64,
}

impl Default for Session {
    fn default() -> Self {
        Self::starting_from(&Position::new(Game::CLASSIC, Mark::X), Settings::default())
    }
}

impl Session {
    /// A session whose first round goes on from a record.
    pub fn starting_from(record: &Position, settings: Settings) -> Self {
        Self {
            settings,
            banked_scores: Scores::default(),
            loser_starter: record.first(),
            round: Round::from_record(record, settings.computer()),
            ended: None,
            pasted: None,
            retry: None,
            history: History::default(),
            revision: 0,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Grows with every change, so that a reply to an earlier state can be told from a current one.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn side(&self) -> Option<Side> {
        self.retry.as_ref().map(|_| Side::Retry).or(self.pasted.as_ref().map(|_| Side::Pasted))
    }

    pub fn scored_round(&self) -> &Round {
        &self.round
    }

    /// The round on top, which is the one that moves go to.
    pub fn round(&self) -> &Round {
        self.retry.as_ref().map(|retry| &retry.round).or(self.pasted.as_ref()).unwrap_or(&self.round)
    }

    fn round_mut(&mut self) -> &mut Round {
        self.retry.as_mut().map(|retry| &mut retry.round).or(self.pasted.as_mut()).unwrap_or(&mut self.round)
    }

    pub fn position(&self) -> &Position {
        self.round().position()
    }

    /// The computer's seat in the round on top.
    pub fn computer(&self) -> Option<Computer> {
        match (&self.retry, &self.pasted) {
            (Some(retry), _) => Some(Computer { level: Level::Master, mark: retry.player.other() }),
            (None, Some(_)) => None,
            (None, None) => self.settings.computer(),
        }
    }

    /// The level that owes a move, if the computer is to play.
    pub fn pending_reply(&self) -> Option<Level> {
        let is_due = |computer: &Computer| self.round().outcome().is_none() && self.position().turn() == computer.mark;
        self.computer().filter(is_due).map(|computer| computer.level)
    }

    pub fn awaits_person(&self) -> bool {
        self.round().outcome().is_none() && self.pending_reply().is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.round().undo_target(self.computer()).is_some()
    }

    pub fn scores(&self) -> Scores {
        self.banked_scores.with(self.round.outcome())
    }

    /// History, with the scored round in it if that is over.
    pub fn history(&self) -> History {
        let mut history = self.history.clone();
        self.finished_round().into_iter().for_each(|round| history.file(round));
        history
    }

    fn finished_round(&self) -> Option<PastRound> {
        let (round, ended) = (&self.round, self.round.outcome().and(self.ended)?);
        let record = round.position().clone();
        Some(PastRound { record, forfeited_by: round.forfeited_by(), against: round.against(), ended })
    }

    /// The only way to change a session. `now` is in seconds since 1970, and dates a finished round.
    pub fn apply(&mut self, action: Action, now: i64) -> Result<(), Refusal> {
        let was_over = self.round.outcome().is_some();
        self.perform(action)?;
        self.revision += 1;
        match (was_over, self.round.outcome()) {
            (_, None) => self.ended = None,
            (false, Some(_)) => self.ended = Some(now),
            (true, Some(_)) => {}
        }
        Ok(())
    }

    fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        let computer = self.computer();
        match action {
            Action::Play(_) if self.pending_reply().is_some() => return Err(Refusal::ComputersTurn),
            Action::Reply { revision, .. } if revision != self.revision || self.pending_reply().is_none() => {
                return Err(Refusal::StaleReply);
            }
            Action::Play(cell) | Action::Reply { cell, .. } => self.round_mut().take(Deed::Move(cell), computer)?,
            Action::Forfeit(mark) if computer.is_some_and(|computer| computer.mark == mark) => {
                return Err(Refusal::ComputerPlaysOn);
            }
            Action::Forfeit(mark) => self.round_mut().take(Deed::Forfeit(mark), computer)?,
            Action::Undo => self.round_mut().undo(computer)?,
            Action::Redo => self.round_mut().redo(computer)?,
            Action::ResetRound if self.round().is_fresh() => return Err(Refusal::NothingToReset),
            Action::ResetRound => {
                let first = self.position().first();
                self.round_mut().take(Deed::Clear(first), computer)?;
            }
            Action::NewRound if self.side().is_some() => return Err(Refusal::SideRoundOpen),
            Action::NewRound if self.round.outcome().is_none() => return Err(Refusal::NotOver),
            Action::NewRound => self.next_round(self.game()),
            Action::PickGame(game) => self.next_round(game),
            Action::ResetGame => {
                self.next_round(self.game());
                (self.banked_scores, self.loser_starter) = (Scores::default(), Mark::X);
                self.round.set_starter(self.starter());
            }
            Action::Configure(settings) => {
                let first_move_changed = settings.first_move != self.settings.first_move;
                self.settings = settings;
                if first_move_changed {
                    self.round.set_starter(self.starter());
                }
            }
            Action::Paste(record) => (self.pasted, self.retry) = (Some(Round::from_record(&record, None)), None),
            Action::Retry(start) if start.is_over() => return Err(Illegal::Over.into()),
            Action::Retry(start) => self.retry = Some(Retry { player: start.turn(), round: Round::new(start) }),
            Action::CloseSide if self.retry.is_some() => self.retry = None,
            Action::CloseSide => drop(self.pasted.take().ok_or(Refusal::NoSideRound)?),
            Action::ClearHistory => (self.history, self.ended) = (History::default(), None),
        }
        Ok(())
    }

    /// The game of the scored round.
    pub fn game(&self) -> Game {
        self.round.position().game()
    }

    fn starter(&self) -> Mark {
        match self.settings.first_move {
            FirstMove::X => Mark::X,
            FirstMove::O => Mark::O,
            FirstMove::Loser => self.loser_starter,
        }
    }

    /// Banks the scored round if it is over, and sets out an empty board with nothing on top of it.
    fn next_round(&mut self, game: Game) {
        self.finished_round().into_iter().for_each(|round| self.history.file(round));
        self.banked_scores = self.scores();
        self.loser_starter = match self.round.outcome() {
            Some(Outcome::Won(winner)) => winner.other(),
            Some(Outcome::Tie) => self.round.position().first().other(),
            None => self.loser_starter,
        };
        self.round = Round::new(Position::new(game, self.starter()));
        (self.pasted, self.retry) = (None, None);
    }
}
