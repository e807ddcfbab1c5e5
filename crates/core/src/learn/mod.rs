//! Exercises: a position, a goal, and a verdict on the player's answer. Lessons, the exam and puzzles are made of them.

mod course;
mod daily;
mod exam;
mod exercise;
mod files;
mod goal;
mod guidance;
mod judge;
mod mistakes;
mod progress;
mod puzzles;
mod rule;
mod stars;
mod topic;
mod trainer;

pub use course::Lesson;
pub use daily::{DailyLog, Day, DayResult, Moment};
pub use exam::Exam;
pub use exercise::{Exercise, Source};
pub use files::PuzzleFile;
pub use goal::Goal;
pub use guidance::Guidance;
pub use judge::{Judgement, Verdict};
pub use mistakes::{OwnRound, find_mistakes};
pub use progress::{Progress, Solved};
pub use puzzles::PuzzleSet;
pub use rule::Rule;
pub use stars::Star;
pub use topic::{Topic, UnknownTopic};
pub(crate) use trainer::Rating;
pub use trainer::{Selection, Trainer};
