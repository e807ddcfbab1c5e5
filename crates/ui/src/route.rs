//! Every screen that can be opened, with what it needs to know. The navigator turns a route into a screen.

use std::rc::Rc;

use tictactoe_core::learn::{Day, Exercise, Lesson, PuzzleSet};
use tictactoe_core::record::Sent;
use tictactoe_core::room::{ClassAct, Code, PupilId};
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_core::save::Opened;
use tictactoe_core::session::{FirstTo, Round};

use crate::host::ThinkFailure;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Ask(Question),
    /// The holder's screen, or that of a pupil with no round to play. Open it as a `Room`.
    Class(Code),
    ClassGames(Code),
    ClassTopics(Code),
    Custom,
    Friends,
    Games,
    History,
    Home,
    Languages,
    Learn,
    Licences,
    Mistakes,
    Naming,
    NewPlayer,
    /// With the invitation to show.
    Online(Option<Code>),
    Opponents,
    PastPuzzles,
    Play,
    /// With the mark that is chosen for the player at first.
    PlayOn(Position, Mark),
    /// The chosen player's name and face.
    PlayerDetails,
    Players,
    /// These two are for a class's holder.
    Pupil(Code, PupilId),
    Pupils(Code),
    Puzzle,
    Reached(Milestone),
    Review(Reviewed),
    /// Its invitation shows instead until the friend has come.
    Room(Code),
    Rules(Game),
    Settings,
    Stars,
    TrainerGames,
    WhatIf(Variation),
}

/// A dialog over the screen that is showing.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    FirstMove,
    ResetGame,
    DeletePlayer,
    /// With the player's mark, unless the round is between friends.
    Forfeit(Option<Mark>),
    ForfeitInRoom(Code),
    LeaveRoom(Code),
    /// What a class's holder cannot take back.
    Class(Code, ClassAct),
    /// Which of two partners gives up their first round (0) or their second (1).
    EndRound {
        code: Code,
        pupils: [Option<PupilId>; 2],
        round: u64,
    },
    RestartMatch(FirstTo),
    /// It may belong to a round under way, or begin another.
    OldLink(Sent),
    ClearHistory,
    /// How to take the game from Safari to the Home Screen.
    CarryOver,
    /// With the two texts that the player chooses between.
    ExportSeats {
        with: Rc<str>,
        without: Rc<str>,
    },
    Import(Box<Opened>),
    CannotThink {
        failure: ThinkFailure,
        offers_friend: bool,
    },
    /// With the text of the copy that it names, if the player could not otherwise get at that.
    AboutSave {
        text: String,
        copy: Option<String>,
    },
    /// A title and a text.
    Notice(String, String),
}

/// Something that the player has finished.
#[derive(Clone, Debug, PartialEq)]
pub enum Milestone {
    Lesson(Lesson),
    Exam,
    Set(PuzzleSet, Vec<Exercise>),
    Daily(Day),
}

/// A round of at least one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub round: Position,
    pub forfeited_by: Option<Mark>,
    /// Their mark, if they played the computer or a friend elsewhere.
    pub player: Option<Mark>,
}

/// Moves that branch off from a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub position: Position,
    /// How many of its moves are the round's.
    pub given: usize,
    /// The mark that Play on chooses for the player at first.
    pub player: Mark,
}

impl Reviewed {
    pub fn of(round: &Round) -> Self {
        Self { round: round.position().clone(), forfeited_by: round.forfeited_by(), player: round.player() }
    }
}
