//! The exam: the player's opening, and their answer to every trap that can arise against their own answers.
//!
//! A trap is a classic position with nothing to win or block, in which some move loses. Anywhere else, any move will
//! do. So safe answers to them all, with "win, else block", are a strategy that cannot lose.

use std::collections::{HashSet, VecDeque};

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::{Exercise, Goal, Lesson, Rule};
use crate::engine::{Answer, Budget, Random, Solver};
use crate::rules::{Game, Mark, Position, Symmetry};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exam {
    pub(crate) seed: u64,
    /// The position after each right answer.
    pub(crate) answers: Vec<Position>,
    /// The questions that were answered wrongly, the latest last.
    pub(crate) missed: Vec<Position>,
    /// The wrong answers given, which may be several to one question.
    pub(crate) misses: u32,
    pub(crate) hints: u32,
}

/// Whether the move that led here does not lose.
fn is_safe(after: &Position) -> bool {
    Solver::classic().wins(after, after.turn(), None, &mut Budget::unlimited()) == Answer::No
}

impl Exam {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// The questions that can arise against the answers so far, each with whether it has been answered. With
    /// `looks_ahead`, the rest are given a safe answer, to see what may follow.
    fn questions(&self, looks_ahead: bool) -> Vec<(Position, bool)> {
        let safe_answers = self.answers.iter().filter(|answer| is_safe(answer));
        let answers: Vec<_> = safe_answers.map(|answer| (answer.before_last_move().key(), answer)).collect();
        let empty = Position::new(Game::CLASSIC, Mark::X);
        let mut seen = HashSet::new();
        let mut questions = Vec::new();
        let replies = |position: &Position| position.children().map(|(_, next)| next).collect::<Vec<_>>();
        for mut open in [VecDeque::from([empty.clone()]), replies(&empty).into()] {
            while let Some(position) = open.pop_front() {
                let key = position.key();
                if position.is_over() || !Rule::Win.moves(&position).is_empty() || !seen.insert(key.clone()) {
                    continue;
                }
                let mut moves: Vec<Position> = replies(&position);
                if let Some(&block) = Rule::Block.moves(&position).first() {
                    moves.retain(|after| after.last_move() == Some(block));
                } else if position == empty || !moves.iter().all(is_safe) {
                    // The answer may have been given to a turned board, from which all that follows is turned too.
                    let answer = answers.iter().find(|(asked, _)| *asked == key).map(|&(_, answer)| answer.clone());
                    questions.push((position, answer.is_some()));
                    let guess = || moves.iter().find(|after| looks_ahead && is_safe(after)).cloned();
                    moves = answer.or_else(guess).into_iter().collect();
                }
                open.extend(moves.iter().flat_map(replies));
            }
        }
        questions
    }

    /// None when all have been answered. One that was missed waits until the others have been asked.
    pub fn question(&self) -> Option<Exercise> {
        let open = self.questions(false).into_iter().filter(|(_, is_answered)| !is_answered);
        let lateness = |question: &Position| self.missed.iter().position(|missed| missed.key() == question.key());
        let question = open.map(|(question, _)| question).min_by_key(lateness)?;
        let mut random = Random::seed_from_u64(self.seed.wrapping_add(self.asked() as u64));
        let start = Symmetry::all(Game::CLASSIC).choose(&mut random)?.of_position(&question)?;
        Some(Exercise { start, goal: Goal::Hold })
    }

    /// How many answers have been given, right or wrong.
    pub fn asked(&self) -> usize {
        self.answers.len().saturating_add(self.misses as usize)
    }

    /// How many questions have their answer, and how many there are. That depends on the answers, so it is a guess.
    pub fn progress(&self) -> (usize, usize) {
        let questions = self.questions(true);
        (questions.iter().filter(|(_, is_answered)| *is_answered).count(), questions.len())
    }

    pub fn misses(&self) -> u32 {
        self.misses
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn is_flawless(&self) -> bool {
        self.misses == 0 && self.hints == 0
    }

    pub fn is_passed(&self) -> bool {
        self.is_flawless() && self.question().is_none()
    }

    /// In the order of the course.
    pub fn lessons_missed(&self) -> Vec<Lesson> {
        let missed: Vec<Lesson> = self.missed.iter().map(Lesson::answering).collect();
        Lesson::COURSE.into_iter().filter(|lesson| missed.contains(lesson)).collect()
    }

    /// Takes the position after the player's move. Only an answer to the question that is due counts.
    pub fn answer(&mut self, after: &Position) {
        let question = after.before_last_move();
        if self.question().is_none_or(|due| due.start != question) {
            return;
        }
        if is_safe(after) {
            self.answers.push(after.clone());
        } else {
            self.missed.retain(|missed| missed.key() != question.key());
            self.missed.push(question);
            self.misses = self.misses.saturating_add(1);
        }
    }

    pub fn take_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}
