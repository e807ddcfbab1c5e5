//! What is said around an exercise.

use tictactoe_core::learn::{Lesson, Source, Verdict};
use tictactoe_text::coach::Audience;
use tictactoe_text::learn::{self, Teaching};
use tictactoe_text::{games, sentences};

use super::solving::Solving;
use crate::parts::words;
use crate::prelude::*;

pub struct Remarks {
    pub heading: String,
    /// In place of the exercise's number.
    pub detail: Option<String>,
    pub text: String,
}

pub fn audience(Solving { puzzle, .. }: &Solving) -> Audience {
    words::audience(puzzle.start.game(), Some(puzzle.start.turn()))
}

impl Remarks {
    fn new(heading: String, text: String) -> Self {
        Self { heading, detail: None, text }
    }

    pub fn of(model: &Model, solving: &Solving) -> Self {
        let asked = Self::question(solving);
        let is_missed = model.session().progress().trainer().will_come_back(&solving.puzzle);
        let comes_back = (is_missed && matches!(solving.source, Source::Trainer(_))).then(|| t!(trainer_comes_back));
        match solving.side.verdict {
            Some(Verdict::Right) if comes_back.is_some() => {
                let hinted = solving.side.round.is_helped().then(|| t!(daily_hinted));
                let words = sentences([Some(learn::verdict(&solving.puzzle, Verdict::Right)), hinted, comes_back]);
                Self::new(t!(puzzle_solved), words)
            }
            Some(verdict @ (Verdict::Right | Verdict::Promising)) => Self::praise(solving, verdict),
            Some(Verdict::Wrong) => Self::correction(solving, comes_back),
            Some(verdict) => Self::new(t!(puzzle_not_proven), learn::verdict(&solving.puzzle, verdict)),
            None if model.thinking.is_stuck() => Self { heading: t!(cannot_think_title), ..asked },
            None if model.session().awaits_person() || !solving.source.is_puzzle() => asked,
            None => Self { heading: t!(puzzle_checking), ..asked },
        }
    }

    /// What the player is asked to do. It stays while their move is being judged.
    fn question(Solving { side, source, puzzle }: &Solving) -> Self {
        let (mark, now) = (puzzle.start.turn(), side.round.position());
        let asked = if now.turn() == mark { now.clone() } else { now.before_last_move() };
        let is_first_move = asked == puzzle.start;
        match *source {
            Source::Lesson(lesson, step)
                if (is_first_move || Lesson::COURSE.contains(&lesson))
                    && let Some(Teaching { to_do, to_see, .. }) = learn::teaching(lesson, step, &asked) =>
            {
                Self::new(to_do, to_see)
            }
            Source::Exam if asked.moves().is_empty() => Self::new(t!(exam_you_are, mark), t!(exam_opening)),
            Source::Exam => Self::new(t!(exam_you_are, mark), t!(exam_question)),
            _ if is_first_move => {
                let task = words::spoken([Some(t!(you_are, mark)), Some(learn::task(puzzle)), games::reminder(&asked)]);
                Self::new(t!(puzzle_your_move), task)
            }
            _ => Self::new(t!(puzzle_right_so_far), t!(puzzle_keep_going)),
        }
    }

    fn praise(solving @ Solving { source, puzzle, .. }: &Solving, verdict: Verdict) -> Self {
        match *source {
            Source::Lesson(..) if solving.untaken_lesson().is_some() => {
                Self::new(t!(lesson_also_right), t!(lesson_rule, lesson = Lesson::answering(&puzzle.start)))
            }
            Source::Lesson(lesson, step)
                if let Some(Teaching { why, .. }) = learn::teaching(lesson, step, &puzzle.start) =>
            {
                Self::new(t!(lesson_right), why)
            }
            Source::Exam if puzzle.start.moves().is_empty() => Self::new(t!(lesson_right), t!(exam_opening_taken)),
            Source::Exam => Self::new(t!(lesson_right), learn::verdict(puzzle, verdict)),
            _ if verdict == Verdict::Promising => Self::new(t!(puzzle_looks_good), learn::verdict(puzzle, verdict)),
            _ => Self::new(t!(puzzle_solved), learn::verdict(puzzle, verdict)),
        }
    }

    fn correction(solving @ Solving { side, source, puzzle }: &Solving, comes_back: Option<String>) -> Self {
        let refutation = side.refutation().map(|refutation| audience(solving).refutation_played(&refutation));
        let harm = refutation.unwrap_or_else(|| learn::verdict(puzzle, Verdict::Wrong));
        let (detail, more) = match source {
            Source::Exam => {
                (Some(t!(lesson_named, lesson = Lesson::answering(&puzzle.start))), Some(t!(exam_comes_back)))
            }
            Source::Lesson(lesson, step) => (learn::teaching(*lesson, *step, &puzzle.start).map(|it| it.to_do), None),
            Source::Set(_) | Source::Daily(_) => (None, None),
            Source::Trainer(_) => {
                let played_out = (!side.sequel.is_empty()).then(|| t!(trainer_played_out));
                (None, Some(sentences([played_out, comes_back])))
            }
        };
        Self { heading: t!(puzzle_wrong), detail, text: sentences([Some(harm), more]) }
    }
}
