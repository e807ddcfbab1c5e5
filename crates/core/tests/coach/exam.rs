//! What a pass proves. The check has a board of its own, and sees only the questions and the answers.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_core::engine::{Level, Random, Value, classic_chances};
use tictactoe_core::learn::{Exam, Lesson, Rule};
use tictactoe_core::rules::{Cell, Game, Mark, Position};

use crate::common::{Minimax, position};

/// From a1: 1 is the candidate's mark, -1 the other's and 0 none.
type Grid = [i8; 9];
type Answers = HashMap<Grid, usize>;

const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const QUARTER_TURN: [usize; 9] = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];

fn with(mut grid: Grid, cell: usize, side: i8) -> Grid {
    grid[cell] = side;
    grid
}

fn has_line(grid: Grid, side: i8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&cell| grid[cell] == side))
}

/// The candidate wins, else blocks, else gives the answer from the exam. Where there was no question, any move counts.
fn can_lose(grid: Grid, side: i8, answers: &Answers) -> bool {
    let empty = || (0..9).filter(|&cell| grid[cell] == 0);
    let finishing = |side| empty().find(|&cell| has_line(with(grid, cell, side), side));
    if side == -1 {
        return finishing(-1).is_some() || empty().any(|cell| can_lose(with(grid, cell, -1), 1, answers));
    }
    let loses = |cell| can_lose(with(grid, cell, 1), -1, answers);
    finishing(1).is_none() && finishing(-1).or(answers.get(&grid).copied()).map_or_else(|| empty().any(loses), loses)
}

fn never_loses(answers: &Answers) -> bool {
    !can_lose([0; 9], 1, answers) && !can_lose([0; 9], -1, answers)
}

/// An answer holds for its board turned any way.
fn learn(answers: &mut Answers, question: &Position, answer: Cell) {
    let held = |cell| question.mark_at(cell).map_or(0, |mark| if mark == question.turn() { 1 } else { -1 });
    let mut grid: Grid = Game::CLASSIC.cells().map(held).collect::<Vec<_>>().try_into().unwrap();
    let mut cell = Game::CLASSIC.index(answer);
    for step in 0..8 {
        answers.insert(grid, cell);
        let moved = if step == 3 { MIRROR } else { QUARTER_TURN };
        grid = (0..9).fold([0; 9], |turned, from| with(turned, moved[from], grid[from]));
        cell = moved[cell];
    }
}

/// Sits the exam to its end, and gives each question with its answer.
fn sit(seed: u64, mut candidate: impl FnMut(&Position, &mut Random) -> Cell) -> (Exam, Vec<(Position, Cell)>) {
    let (mut exam, mut random, mut script) = (Exam::new(seed), Random::seed_from_u64(seed), Vec::new());
    while let Some(question) = exam.question() {
        assert!(!exam.is_passed() && question.start.first() == Mark::X && script.len() < 100);
        let cell = candidate(&question.start, &mut random);
        exam.answer(&question.start.after(cell).unwrap());
        script.push((question.start, cell));
    }
    (exam, script)
}

fn strategy(script: &[(Position, Cell)]) -> Answers {
    let mut answers = Answers::new();
    script.iter().for_each(|(question, cell)| learn(&mut answers, question, *cell));
    answers
}

fn safe_move(question: &Position, minimax: &mut Minimax, random: &mut Random) -> Cell {
    let mut moves = question.legal_moves();
    moves.retain(|&cell| minimax.of_move(question, cell).0 != Value::Loss);
    *moves.choose(random).unwrap()
}

#[test]
fn every_pass_is_a_strategy_that_never_loses_and_every_question_is_needed() {
    let (mut minimax, mut lengths, mut boards) = (Minimax::default(), Vec::new(), HashSet::new());
    for seed in 0..100 {
        let (exam, script) = sit(seed, |question, random| safe_move(question, &mut minimax, random));
        assert!(exam.is_passed() && never_loses(&strategy(&script)), "seed {seed}");
        assert!(script[0].0.moves().is_empty(), "the opening comes first");
        // With no opening chosen the candidate meets traps that were never asked, and so with any trap left out.
        let dropped = seed as usize % script.len();
        assert!(!never_loses(&strategy(&[&script[..dropped], &script[dropped + 1..]].concat())), "seed {seed}");
        lengths.push(script.len() - 1);
        boards.extend(script.into_iter().map(|(question, _)| question));
    }
    lengths.sort();
    assert!(lengths[0] >= 9 && lengths[99] <= 33 && (22..=27).contains(&lengths[50]), "{lengths:?}");
    let traps: HashSet<String> = boards.iter().map(Position::key).collect();
    assert!(traps.len() <= 53 && boards.len() > 6 * traps.len(), "{} in {} ways", traps.len(), boards.len());
}

#[test]
fn hard_fails_whatever_it_chooses() {
    let hard = |question: &Position| classic_chances(question, Level::Hard).into_iter().map(|(cell, _)| cell);
    let mut minimax = Minimax::default();
    for seed in 0..20 {
        let (mut first_tries, mut asked) = (Vec::new(), HashSet::new());
        let (exam, _) = sit(seed, |question, random| {
            if !asked.insert(question.key()) {
                return safe_move(question, &mut minimax, random);
            }
            first_tries.push((question.clone(), *hard(question).collect::<Vec<_>>().choose(random).unwrap()));
            first_tries[first_tries.len() - 1].1
        });
        assert!(!exam.is_passed() && !never_loses(&strategy(&first_tries)), "seed {seed}");
    }
}

#[test]
fn the_courses_rules_pass() {
    let by_the_rules = |question: &Position, random: &mut Random| {
        *Rule::for_position(question).unwrap().moves(question).choose(random).unwrap()
    };
    assert!((0..20).all(|seed| sit(seed, by_the_rules).0.is_passed()));
}

#[test]
fn a_miss_names_its_lesson_comes_back_later_and_spoils_the_pass() {
    let (trap, mut minimax, mut has_missed) = (position("a1 b2 c3").key(), Minimax::default(), false);
    let (exam, script) = sit(1, |question, random| {
        let corner = Rule::TakeCorner.moves(question).first().copied();
        let misses = question.key() == trap && !std::mem::replace(&mut has_missed, true);
        corner.filter(|_| misses).unwrap_or_else(|| safe_move(question, &mut minimax, random))
    });
    let asked: Vec<usize> = (0..script.len()).filter(|&place| script[place].0.key() == trap).collect();
    assert!(asked.len() == 2 && asked[1] > asked[0] + 1, "{asked:?}");
    assert_eq!((exam.is_passed(), exam.lessons_missed()), (false, vec![Lesson::CornerTrap]));
}

#[test]
fn a_hint_spoils_the_pass_and_only_the_question_that_is_due_counts() {
    let mut minimax = Minimax::default();
    let (mut exam, _) = sit(2, |question, random| safe_move(question, &mut minimax, random));
    exam.take_hint();
    assert!(!exam.is_passed());
    let mut exam = Exam::new(2);
    exam.answer(&position("a1 b2"));
    assert_eq!(exam, Exam::new(2));
}
