//! The vocabulary between the screens and the runtime: effects ask for something, and events say what has happened.

use std::any::Any;
use std::rc::Rc;

use tictactoe_core::learn::{Day, Exercise, PuzzleSet, Topic};
use tictactoe_core::profile::Details;
use tictactoe_core::room::{Act, ClassAct, Code, Reaction, RoomEvent};
use tictactoe_core::rules::Illegal;
use tictactoe_core::save::{Opened, Preferences};
use tictactoe_core::session::{Action, PlayerId};
use tictactoe_core::task::Reply;
use tictactoe_text::Language;

use crate::host::Sound;
use crate::kit::Id;
use crate::route::{Question, Route};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The player's action in the session.
    Do(Action),
    /// The computer's action, with the session's revision when it was asked for.
    Computer(u64, Action),
    Open(Route),
    /// Closes whatever is on top.
    Back,
    Home,
    /// Opens the menu of the screen that is showing, or closes it.
    Menu,
    /// Opens the first of these puzzles that has not been solved, or else that needed a hint.
    Solve(PuzzleSet, Vec<Exercise>),
    /// Screens leave it to the runtime to find the step or the question, which takes too long to do in every frame.
    Learn(Topic),
    /// These two open a day's puzzle and the trainer's next. They wait until a page has fetched the puzzles.
    OpenDaily(Day),
    Train,
    Hint,
    ThinkAgain,
    SetPreferences(Preferences),
    /// None follows the system.
    PickLanguage(Option<Language>),
    Sound(Sound),
    /// Speaks the words of the screen that is showing.
    ReadAloud,
    /// A screen reader also says it.
    Toast(String),
    /// For a screen reader alone.
    Announce(String),
    Copy {
        text: String,
        remark: String,
    },
    /// Shares a link in the device's own way, or else copies it.
    Share(String),
    Paste,
    /// Leaves this page for another.
    Visit(String),
    /// Opens pasted text: a game, or a link to a room, a class or a lesson.
    OpenRecord(String),
    Online(RoomRequest),
    /// Exports the results of a class that the player holds.
    SaveResults(Code),
    File(FileRequest),
    Player(PlayerRequest),
    Save,
    /// Goes to the navigator, and then to the screen that is showing.
    Notify(Event),
    /// Goes to the screen that asked for it, even under another.
    Reply(Id, Reply),
    Quit,
    /// In order. Whatever one leads to is done before the next.
    All(Vec<Effect>),
}

impl Effect {
    pub const NONE: Self = Self::All(Vec::new());

    pub fn notice(title: String, text: String) -> Self {
        Question::Notice(title, text).into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomRequest {
    /// Shows a room for the chosen game that nobody has joined, and opens one if there is none.
    Invite,
    InviteToNewRoom,
    /// Frees the seat of a friend who is away, and shows the room's invitation.
    ReplaceFriend(Code),
    /// Shows a class of the player's that has not started, and opens one if there is none.
    HoldClass,
    Class(Code, ClassAct),
    /// Reports the topic as finished to any class that sent the player to it.
    Finished(Topic),
    Host,
    StopHosting,
    /// With a code or a link.
    Join(String),
    Send(Code, Act),
    Leave(Code),
    Reconnect(Code),
    React(Code, Reaction),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerRequest {
    Choose(PlayerId),
    Add(Details),
    /// These two are about the chosen player.
    Change(Details),
    Delete,
    BringBack(PlayerId),
    Import(Box<Opened>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileRequest {
    ExportSave,
    /// Copies the save to the clipboard, without the secrets of any seats.
    CopySave,
    /// With the text of a backup.
    ExportCopy(String),
    /// Writes the file, once the player has said whether to include their seats in rooms.
    ExportText(Rc<str>),
    ExportLicences,
    /// With the text of the CSV file.
    ExportResults(String),
    ChooseImport,
}

/// Something that has happened outside a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Acted(Action),
    Refused(Illegal),
    HintAsked,
    /// Undo was pressed on a screen that keeps moves of its own, outside the session.
    UndoAsked,
    WhatIfAsked,
    /// Why the retry that has just opened is not from the move that was showing.
    RetryMoved(String),
    StarEarned,
    /// With the set that the puzzle now showing is from.
    SetOpened(Vec<Exercise>),
    /// The thinker's reply to the screen's own task.
    Replied(Reply),
    /// Another window's game, or another player's, has taken the session's place.
    Replaced,
    HostingBegan,
    Invited(Code),
    /// The server has given the player a seat.
    Seated(Code),
    InRoom(Code, Vec<RoomEvent>),
    FriendReacted(Code, Reaction),
    RoomForgotten,
}

/// What a control does: it sends a message to its own screen, or asks the runtime for an effect.
///
/// It is not generic over the message, or every widget would be compiled again for each screen.
pub enum Intent {
    Own(Box<dyn Any>),
    App(Effect),
}

impl Intent {
    /// It must be the screen's `Message`.
    pub fn own(message: impl Any) -> Self {
        Self::Own(Box::new(message))
    }
}

impl<E: Into<Effect>> From<E> for Intent {
    fn from(effect: E) -> Self {
        Self::App(effect.into())
    }
}

macro_rules! effects_from {
    ($($kind:ty => $wrap:expr),*) => {$(
        impl From<$kind> for Effect {
            fn from(value: $kind) -> Self {
                $wrap(value)
            }
        }
    )*};
}

effects_from! {
    Action => Self::Do,
    Route => Self::Open,
    Question => |question| Self::Open(Route::Ask(question)),
    RoomRequest => Self::Online,
    PlayerRequest => Self::Player,
    FileRequest => Self::File,
    Event => Self::Notify
}

impl FromIterator<Self> for Effect {
    fn from_iter<I: IntoIterator<Item = Self>>(effects: I) -> Self {
        Self::All(effects.into_iter().collect())
    }
}
