//! What can be done to a session, and how that goes.

use super::{FirstTo, PastRound, Person, Seats, Settings};
use crate::engine::Level;
use crate::learn::{Exercise, Goal, Judgement, Selection, Source};
use crate::record::Sent;
use crate::rules::{Cell, Game, Illegal, Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Cell),
    Forfeit(Mark),
    /// The computer's answer to [`Due::Judgement`](super::Due).
    Judge(Judgement),
    Undo,
    Redo,
    ResetRound,
    /// Leaves the finished scored round for the next.
    NewRound,
    /// Zeroes the scores that show, and starts a round.
    ResetGame,
    /// Chooses who plays next. A round in which a person has moved keeps its players.
    Configure(Settings),
    /// Lets a level play on in the scored round, as the terminal's `level` does.
    HandOver(Level),
    /// Goes to the chosen players' round: the one under way, one that has waited for them, or else a new one.
    Start,
    /// Chooses one of two at this screen. A player who had the other mark swaps.
    Seat(Mark, Person),
    /// Sets the length of a match between friends, or plays without one.
    PlayTo(Option<FirstTo>),
    /// Leaves the scored round, and starts one of another game.
    PickGame(Game),
    /// Opens a record as a side round between friends.
    Paste(Sent),
    /// Goes to the round by link that a friend's link belongs to, or begins one.
    OpenLink(Sent),
    /// Begins a round by link, as the side to move, whatever other rounds there are.
    StartLink(Position),
    /// Follows a finished round by link with another.
    Rematch,
    /// Notes that the friend has been sent the side round as it stands.
    NoteSent,
    /// Opens a side round against Master, who has just moved. The first move is judged.
    Retry(Position, Goal),
    /// Opens a side round against a level, which may be the one to move.
    PlayOn(Position, Seats),
    Solve(Source, Exercise),
    /// Takes the puzzle that is showing from its start. A hint that was given still counts.
    SolveAgain,
    /// Chooses the games of the trainer's puzzles.
    Select(Selection),
    /// Notes that the round that is showing has had help: a hint, move values or an early review.
    TakeHint,
    /// Drops any exam that is under way, and asks the first question of another.
    BeginExam,
    /// Lets move values show in a retry, though they give the answer away.
    RevealValues,
    CloseSide,
    /// Goes to the scored round. The side rounds wait.
    ReturnToScored,
    /// Goes to the side round at this place in [`Session::sides`](super::Session::sides).
    ReturnToSide(usize),
    /// Goes on with an unfinished round from History.
    ResumeFromHistory(PastRound),
    /// Puts a room's round into History.
    AddToHistory(PastRound),
    ClearHistory,
}

/// What an action did beyond what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Applied {
    /// An unfinished round was put away in History.
    pub has_kept_round: bool,
    pub has_earned_star: bool,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// The action belongs to another seat.
    NotYourTurn,
    /// The session has changed since the computer was asked.
    StaleReply,
    ComputerPlaysOn,
    NothingToUndo,
    NothingToRedo,
    NothingToReset,
    /// The action does not apply to the round that is showing.
    NotNow,
}

impl From<Illegal> for Refusal {
    fn from(cause: Illegal) -> Self {
        Self::Illegal(cause)
    }
}
