//! The session's small values as version 3 names them, and back.

use super::{Theme, v3};
use crate::engine::Level;
use crate::learn::{Day, Lesson, PuzzleSet, Selection, Source, Verdict};
use crate::rules::{Game, Mark};
use crate::session::{FirstMove, Name, Opponent, Person, PlayerId, Players, Rival, Seat, Seats};

/// Converts both ways between two enums, and stops compiling when either gains a variant.
macro_rules! same_variants {
    ($($kind:ident: $($variant:ident),+;)*) => {$(
        impl From<$kind> for v3::$kind {
            fn from(value: $kind) -> Self {
                match value { $($kind::$variant => Self::$variant),+ }
            }
        }

        impl From<v3::$kind> for $kind {
            fn from(value: v3::$kind) -> Self {
                match value { $(v3::$kind::$variant => Self::$variant),+ }
            }
        }
    )*};
}

same_variants! {
    Mark: X, O;
    Level: Auto, Easy, Medium, Hard, Master;
    Opponent: Friend, Computer;
    FirstMove: X, O, Loser;
    Theme: Night, Paper, HighContrast;
    Verdict: Right, Wrong, Promising, NotProven, AlreadyLost;
}

pub fn of_people(people: &[Person; 2]) -> v3::Names {
    (*people != <[Person; 2]>::default()).then(|| people.each_ref().map(Into::into))
}

impl From<&Person> for v3::Person {
    fn from(person: &Person) -> Self {
        match person {
            Person::Guest(name) => Self::Guest(name.as_typed().into()),
            Person::Player(PlayerId(id)) => Self::Player(*id),
        }
    }
}

impl From<v3::Person> for Person {
    fn from(found: v3::Person) -> Self {
        match found {
            v3::Person::Guest(name) => Self::Guest(Name::new(&name).trimmed()),
            v3::Person::Player(id) => Self::Player(PlayerId(id)),
        }
    }
}

impl From<&Rival> for v3::Rival {
    fn from(rival: &Rival) -> Self {
        match *rival {
            Rival::Friends(_) => Self::Friend,
            Rival::Elsewhere => Self::Elsewhere,
            Rival::Computer(level) => Self::Computer(level.into()),
        }
    }
}

impl From<&Players> for v3::Players {
    fn from(players: &Players) -> Self {
        let (player, against) = (players.seats.player.into(), (&players.rival()).into());
        Self { player, against, names: of_people(&players.people) }
    }
}

impl From<v3::Players> for Players {
    fn from(found: v3::Players) -> Self {
        let opponent = match found.against {
            v3::Rival::Friend => Seat::Here,
            v3::Rival::Elsewhere => Seat::Elsewhere,
            v3::Rival::Computer(level) => Seat::Computer(level.into()),
        };
        let people = found.names.filter(|_| opponent.level().is_none()).map(|pair| pair.map(Into::into));
        Self { seats: Seats { player: found.player.into(), opponent }, people: people.unwrap_or_default() }
    }
}

impl v3::Tally {
    /// The key that the session keeps this tally under, and whether that key has the two names in the other order.
    pub fn heading(&self) -> Option<((Game, Rival), bool)> {
        let players =
            Players::from(v3::Players { player: v3::Mark::X, against: self.against, names: self.names.clone() });
        Some(((self.game.parse().ok()?, players.rival()), players.scorer() == Mark::O))
    }
}

pub fn of_set(set: PuzzleSet) -> &'static str {
    match set {
        PuzzleSet::WinNow => "win-now",
        PuzzleSet::Block => "block",
        PuzzleSet::MakeFork => "make-fork",
        PuzzleSet::StopFork => "stop-fork",
        PuzzleSet::WinInThree => "win-in-three",
        PuzzleSet::Mistakes => "mistakes",
    }
}

pub fn set_named(name: &str) -> Option<PuzzleSet> {
    PuzzleSet::ALL.into_iter().find(|&set| of_set(set) == name)
}

pub fn of_lesson(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Finish => "finish",
        Lesson::Block => "block",
        Lesson::Fork => "fork",
        Lesson::FirstReply => "first-reply",
        Lesson::CornerTrap => "corner-trap",
        Lesson::EdgeTraps => "edge-traps",
        Lesson::SetTrap => "set-trap",
        Lesson::Four => "four",
        Lesson::FourCentre => "four-centre",
        Lesson::FourUnder => "four-under",
        Lesson::FourFork => "four-fork",
        Lesson::FourStack => "four-stack",
        Lesson::Vanishing => "vanishing",
        Lesson::Ultimate => "ultimate",
        Lesson::FiveInARow => "gomoku",
        Lesson::Misere => "misere",
    }
}

pub fn lesson_named(name: &str) -> Option<Lesson> {
    Lesson::all().find(|&lesson| of_lesson(lesson) == name)
}

pub fn of_source(source: Source) -> String {
    match source {
        Source::Set(set) => of_set(set).into(),
        Source::Lesson(lesson, step) => format!("lesson {} {step}", of_lesson(lesson)),
        Source::Exam => "exam".into(),
        Source::Daily(Day(day)) => format!("daily {day}"),
        Source::Trainer(Some(rating)) => format!("trainer {rating}"),
        Source::Trainer(None) => "trainer".into(),
    }
}

pub fn source_named(name: &str) -> Option<Source> {
    Some(match name.split(' ').collect::<Vec<_>>()[..] {
        ["lesson", lesson, step] => {
            let lesson = lesson_named(lesson)?;
            Source::Lesson(lesson, step.parse().ok().filter(|&step| step < lesson.length())?)
        }
        ["exam"] => Source::Exam,
        ["daily", day] => Source::Daily(Day(day.parse().ok()?)),
        ["trainer", rating] => Source::Trainer(Some(rating.parse().ok()?)),
        ["trainer"] => Source::Trainer(None),
        _ => Source::Set(set_named(name)?),
    })
}

pub fn of_selection(selection: Selection) -> String {
    match selection {
        Selection::Mixed => "mixed".into(),
        Selection::Only(game) => game.to_string(),
    }
}

pub fn selection_named(name: &str) -> Option<Selection> {
    if name == "mixed" { Some(Selection::Mixed) } else { name.parse().ok().map(Selection::of) }
}
