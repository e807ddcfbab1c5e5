//! What a link can open and a class can be sent to: a lesson, the exam or a set of puzzles.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Lesson, PuzzleSet, Source};
use crate::room::link_in;
use crate::save::names;

/// It is written as the end of its link, such as `lesson=corner-trap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Topic {
    Lesson(Lesson),
    Exam,
    Puzzles(PuzzleSet),
}

/// A link to a lesson or a set that this version does not have, with the name that it gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTopic(pub String);

impl Topic {
    /// In the order of Learn's tabs.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = Lesson::all().skip(Lesson::COURSE.len()).map(Self::Lesson);
        let course = Lesson::COURSE.into_iter().map(Self::Lesson).chain([Self::Exam]);
        course.chain(PuzzleSet::ALL.map(Self::Puzzles)).chain(others)
    }

    pub fn of(source: Source) -> Option<Self> {
        match source {
            Source::Lesson(lesson, _) => Some(Self::Lesson(lesson)),
            Source::Exam => Some(Self::Exam),
            Source::Set(set) => Some(Self::Puzzles(set)),
            Source::Daily(_) | Source::Trainer(_) => None,
        }
    }

    /// None if the text has no such link. The link may stand in a sentence.
    pub fn in_link(text: &str) -> Option<Result<Self, UnknownTopic>> {
        let link = link_in(text, &["lesson", "puzzles"])?;
        let written = format!("{}={}", link.marker, link.value.to_lowercase());
        Some(Self::try_from(written).map_err(|_| UnknownTopic(link.value)))
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lesson(lesson) => write!(f, "lesson={}", names::of_lesson(lesson)),
            Self::Exam => f.write_str("lesson=exam"),
            Self::Puzzles(set) => write!(f, "puzzles={}", names::of_set(set)),
        }
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        topic.to_string()
    }
}

impl TryFrom<String> for Topic {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let topic = match text.split_once('=') {
            Some(("lesson", "exam")) => Some(Self::Exam),
            Some(("lesson", name)) => names::lesson_named(name).map(Self::Lesson),
            Some(("puzzles", name)) => names::set_named(name).map(Self::Puzzles),
            _ => None,
        };
        topic.ok_or("not a lesson or a set of puzzles")
    }
}
