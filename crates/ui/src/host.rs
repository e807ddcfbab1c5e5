//! What the screens need from the world around them. The desktop, the browser and the tests each supply it.
//!
//! No method may block. A service asks for a frame whenever it has something new to hand over.

use std::io::{self, ErrorKind};
use std::rc::Rc;

use tictactoe_core::room::{Address, Code, SocketCommand};
use tictactoe_core::rules::Outcome;
use tictactoe_core::save::{Damage, LeftOut, Saved};
use tictactoe_core::session::{Round, Seat};
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::Language;
use tictactoe_text::dates::LocalTime;

use crate::kit::Fonts;

pub struct Host {
    pub place: Place,
    /// Asked for on the command line. It comes before the saved one, until the player picks another.
    pub language: Option<Language>,
    pub thinker: Box<dyn Thinker>,
    pub store: Box<dyn Store>,
    pub files: Box<dyn Files>,
    pub clipboard: Box<dyn Clipboard>,
    pub speaker: Box<dyn Speaker>,
    pub voice: Box<dyn Voice>,
    pub clock: Box<dyn Clock>,
    pub system: Box<dyn System>,
    pub network: Box<dyn Network>,
    pub fonts: Rc<dyn Fonts>,
}

/// It starts nothing until it is given an order or asked to host.
pub trait Network {
    /// The server on which rooms are opened, as it was set.
    fn server(&self) -> Option<String>;
    /// Each room has one socket at most.
    fn command(&mut self, code: Code, command: SocketCommand);
    fn next_event(&mut self) -> Option<(Code, SocketEvent)>;
    /// On this port if it is free, or else on any, unless it `needs_same_port`.
    fn host(&mut self, port: Option<u16>, needs_same_port: bool);
    fn stop_hosting(&mut self);
    fn hosting(&self) -> Hosting;
    /// Fit for a secret.
    fn random(&mut self) -> Option<[u8; 16]>;
    /// From any start. Unlike the frames' time, it goes on in a hidden tab.
    fn seconds(&self) -> f64;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Text(String),
    /// With the cause in the system's own words, if it gave one.
    Closed(Option<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hosting {
    #[default]
    Off,
    Starting,
    On(Address, u16),
    Failed(HostFailure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostFailure {
    NoNetwork,
    PortTaken(u16),
    OtherWindow,
    BadListenSetting,
    NoDataFolder,
    NewerRooms,
    /// In the system's own words.
    Other(String),
}

pub trait System {
    /// The player's own setting, outside the game.
    fn prefers_reduced_motion(&self) -> bool;
    fn language(&self) -> Language;
    /// False while a page is still fetching them.
    fn has_messages(&self, _: Language) -> bool {
        true
    }
    /// False while a page is still fetching the daily puzzles and the trainer's. If the player is waiting for them, the
    /// page says "Loading…".
    fn has_puzzles(&self, _are_awaited: bool) -> bool {
        true
    }
    /// Whether this is Safari on iOS, which erases the storage of a site that is not on the Home Screen.
    fn may_erase_save(&self) -> bool {
        false
    }
    /// Leaves this page for another.
    fn visit(&self, _link: &str) {}
    fn speech(&self) -> Speech;
    /// Whether shortcuts use Command in place of Ctrl.
    fn is_mac(&self) -> bool;
    /// Whether a browser could load the game from this window, if it hosted.
    fn has_site(&self) -> bool {
        false
    }
    /// Where the game can be played in a browser, if this build was told.
    fn published_site(&self) -> Option<Address> {
        None
    }
    /// Those of the game and of all that is compiled into it.
    fn licences(&self) -> &'static str;
}

/// How an announcement reaches a screen reader. Only one way is used, or a reader that follows both would say it twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speech {
    #[default]
    LiveRegion,
    /// As the description of the control that has the focus. Orca 43 ignores announcements.
    FocusDescription,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// It has a size to remember, and can be quit.
    Window,
    /// With its address, to make links from.
    Page(String),
}

pub trait Thinker {
    /// Stops any earlier task at once. The replies come back under `job`.
    fn start(&mut self, job: u64, task: Task);
    fn stop(&mut self);
    fn next_reply(&mut self) -> Option<(u64, Result<Reply, ThinkFailure>)>;
    /// A fresh seed for the computer's choices.
    fn seed(&mut self) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThinkFailure {
    /// There is no thread or Web Worker to be had.
    NotStarted,
    Crashed,
}

pub trait Store {
    /// Called after every change.
    fn save(&mut self, saved: Saved);
    /// Why nothing is being saved, for as long as that is so.
    fn unsaved(&self) -> Option<Unsaved>;
    /// The game as another window or tab has saved it, to show in place of this one's.
    fn take_incoming(&mut self) -> Option<Saved>;
    fn next_notice(&mut self) -> Option<SaveNotice>;
    /// The text of a copy that a notice named, if it lies where the player cannot get at it.
    fn hidden_copy(&self, _place: &str) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsaved {
    DiskFull,
    ReadOnly,
    FileInTheWay,
    NoDataFolder,
    LinkBroken,
    Unreadable,
    OtherWindow,
    Newer,
    StorageBlocked,
    StorageFull,
    /// In the system's own words.
    Failed(String),
}

impl From<io::Error> for Unsaved {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::FileInTheWay,
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Something that the player is told once. Each string is where a copy was kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    Newer,
    Unreadable,
    /// Without a copy, the save has been left untouched.
    Damaged(Damage, Option<String>),
    PartlyRead(Vec<LeftOut>, Option<String>),
    ChangedOutside(String),
    CameBack(String),
}

impl SaveNotice {
    pub fn copy(&self) -> Option<&str> {
        match self {
            Self::Newer | Self::Unreadable => None,
            Self::Damaged(_, place) | Self::PartlyRead(_, place) => place.as_deref(),
            Self::ChangedOutside(place) | Self::CameBack(place) => Some(place),
        }
    }
}

pub trait Files {
    /// Puts a new file among the player's downloads.
    fn export(&mut self, name: &str, text: &str) -> Result<Exported, FileFailure>;
    /// Lets the player pick a file, which then arrives from [`Self::take_chosen`].
    fn choose(&mut self);
    /// The start of a file that was picked: one byte more than any save has.
    fn take_chosen(&mut self) -> Option<Result<Vec<u8>, FileFailure>>;
    /// The same of a file that was dropped, which may be a record too.
    fn take_dropped(&mut self) -> Option<Result<Vec<u8>, FileFailure>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exported {
    To(String),
    /// The browser decides where.
    AsDownload,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFailure {
    /// The player cancelled, or the desktop has no dialog to choose with.
    NothingChosen,
    /// The cause is in the system's own words.
    Failed { place: String, cause: String },
}

pub trait Clipboard {
    fn copy(&mut self, text: String) -> Result<(), CopyFailure>;
    /// Offers a link to the device's own way of sharing. False if it has none.
    fn share(&mut self, _link: &str) -> bool {
        false
    }
    /// Asks for the text, which then arrives from [`Self::take_pasted`].
    fn request_paste(&mut self);
    /// The clipboard's text (empty if it has none), or the record in a link that was opened.
    fn take_pasted(&mut self) -> Option<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyFailure;

/// With no sound to be had, it is silent.
pub trait Speaker {
    fn play(&mut self, sound: Sound);
}

/// The device's own speech. No text may leave the device.
pub trait Voice {
    /// False until the voices have been listed, which begins when this is first asked.
    fn speaks(&self, language: Language) -> bool;
    /// It cuts short whatever it was saying. What was not `asked_for` is left to a screen reader, if one is running.
    fn say(&mut self, words: &str, language: Language, asked_for: bool);
    fn stop(&mut self);
    /// Only a page says so. It cannot know of a screen reader, so its announcements wait for the voice to end.
    fn is_speaking(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    /// A friend elsewhere is waiting for the player.
    Turn,
    Win,
    Loss,
    Tie,
    Match,
}

impl Sound {
    /// For a round that has ended. Between two at one screen, every win is the player's.
    pub fn of_result(round: &Round) -> Option<Self> {
        Some(match round.outcome()? {
            Outcome::Tie => Self::Tie,
            Outcome::Won(winner) if round.players().seats.of(winner) == Seat::Here => Self::Win,
            Outcome::Won(_) => Self::Loss,
        })
    }
}

pub trait Clock {
    /// Seconds since 1970, UTC.
    fn now(&self) -> i64;
    /// How many seconds the player's own clock is ahead of UTC just now.
    fn utc_offset(&self) -> i32;
    /// None if the calendar has no such moment.
    fn local_time(&self, moment: i64) -> Option<LocalTime>;
}
