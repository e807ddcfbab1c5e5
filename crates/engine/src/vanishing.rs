//! Vanishing, solved by retrograde analysis: a table of every position's distance to the end, built on first use.

use std::collections::VecDeque;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::dial::{Lapse, Lapses};
use crate::games::Engine;
use crate::rules::vanishing::{MOST_MARKS, MOST_MOVES};
use crate::rules::{Cell, Game, Mark, Position, Shape};
use crate::{Answer, Budget, Level, Prover, Random, Value, sensible_moves};

/// The moves whose marks are on the board, as decimal digits from 1 to 9. The latest is the last digit.
type State = usize;

const STATES: State = 10_usize.pow(MOST_MARKS as u32);
/// The place of the oldest mark on a board that has all six.
const OLDEST: State = STATES / 10;
/// Nobody can force a win.
const ENDLESS: u8 = u8::MAX;

/// How many moves ahead a level sees the end of the round, counting both sides'.
const MEDIUM_HORIZON: u8 = 2;
const HARD_HORIZON: u8 = 6;
const PERFECT_HORIZON: u8 = MOST_MOVES as u8;
/// Auto's horizon for each point of strength. Near the top of the dial it then sees the longest wins.
const HORIZON_PER_POINT: f64 = 0.14;

/// For each state, the moves to the end under best play. The player to move wins if they are odd.
static PLIES: LazyLock<Vec<u8>> = LazyLock::new(solve);

fn after(state: State, digit: usize) -> State {
    (state * 10 + digit) % STATES
}

fn free_digits(state: State) -> impl Iterator<Item = usize> {
    let digits = std::iter::successors(Some(state), |rest| (*rest > 9).then_some(rest / 10));
    let taken = digits.fold(0, |taken, rest| taken | 1 << (rest % 10));
    (1..=9).filter(move |digit| taken & 1 << digit == 0)
}

fn digit_of(cell: Cell) -> usize {
    Game::Vanishing.index(cell) + 1
}

fn solve() -> Vec<u8> {
    let bit = |&cell: &Cell| 1 << digit_of(cell);
    let lines: Vec<u32> = Shape::CLASSIC.segments().map(|line| line.cells().iter().map(bit).sum()).collect();
    let is_lost = |state: State| lines.contains(&[1, 100, 10_000].iter().map(|place| 1 << (state / place % 10)).sum());

    // Each unfinished state that play can reach, with how many of its moves are not yet known to lose.
    let (mut plies, mut open_moves) = (vec![ENDLESS; STATES], vec![0_u8; STATES]);
    let (mut unexplored, mut decided) = (vec![0], VecDeque::new());
    while let Some(state) = unexplored.pop() {
        if is_lost(state) && plies[state] == ENDLESS {
            plies[state] = 0;
            decided.push_back(state);
        } else if open_moves[state] == 0 && plies[state] == ENDLESS {
            open_moves[state] = free_digits(state).count() as u8;
            unexplored.extend(free_digits(state).map(|digit| after(state, digit)));
        }
    }

    // The nearest endings come first, so a win is found at its shortest and a loss at its longest.
    while let Some(state) = decided.pop_front() {
        let freed = free_digits(state).filter(|_| state >= OLDEST);
        for earlier in freed.chain([0]).map(|digit| digit * OLDEST + state / 10) {
            if open_moves[earlier] > 0 {
                open_moves[earlier] = if plies[state].is_multiple_of(2) { 0 } else { open_moves[earlier] - 1 };
                if open_moves[earlier] == 0 {
                    plies[earlier] = plies[state] + 1;
                    decided.push_back(earlier);
                }
            }
        }
    }
    plies
}

#[derive(Clone, Copy)]
struct Board {
    state: State,
    /// An ending that is further off than this is not seen, or comes after the round is a tie.
    horizon: u8,
}

impl Board {
    fn of(position: &Position, horizon: u8) -> Self {
        let state = position.standing_moves().iter().fold(0, |state, &cell| after(state, digit_of(cell)));
        Self { state, horizon: horizon.min(position.moves_left() as u8) }
    }

    fn after(self, digit: usize) -> Self {
        Self { state: after(self.state, digit), horizon: self.horizon.saturating_sub(1) }
    }

    /// For the player to move.
    fn value(self) -> Value {
        match PLIES[self.state] {
            plies if plies > self.horizon => Value::Tie,
            plies if plies.is_multiple_of(2) => Value::Loss,
            _ => Value::Win,
        }
    }

    /// How good a move is: by value, then by speed, or among ties by how many replies would lose.
    fn rating(self, cell: Cell, sets_traps: bool) -> (Value, i32) {
        let next = self.after(digit_of(cell));
        let (value, plies) = (next.value().flipped(), i32::from(PLIES[next.state]));
        let is_trapped = |&reply: &usize| next.after(reply).value() == Value::Win;
        match value {
            Value::Win => (value, -plies),
            Value::Tie if sets_traps => (value, free_digits(next.state).filter(is_trapped).count() as i32),
            Value::Tie => (value, 0),
            Value::Loss => (value, plies),
        }
    }
}

/// One of the legal `candidates` that look best to a player who sees so many moves ahead.
fn choose(position: &Position, horizon: u8, candidates: &[Cell], random: &mut Random) -> Option<Cell> {
    let board = Board::of(position, horizon);
    let rating = |cell: Cell| board.rating(cell, horizon == PERFECT_HORIZON);
    let most = candidates.iter().copied().map(rating).max()?;
    let best: Vec<Cell> = candidates.iter().copied().filter(|&cell| rating(cell) == most).collect();
    best.choose(random).copied()
}

pub struct Vanishing;

impl Engine for Vanishing {
    fn pick(
        &self,
        position: &Position,
        level: Level,
        moves: &[Cell],
        random: &mut Random,
        _: &mut Budget,
    ) -> Option<Cell> {
        let horizon = match level {
            Level::Auto | Level::Easy | Level::Medium => MEDIUM_HORIZON,
            Level::Hard => HARD_HORIZON,
            Level::Master => PERFECT_HORIZON,
        };
        choose(position, horizon, moves, random)
    }

    fn prover(&self) -> Box<dyn Prover> {
        Box::new(Vanishing)
    }

    fn lapses(&self) -> Lapses {
        Lapses { easy: Lapse::new(0, 20), distracted: None, medium: Lapse::new(25, 22), hard: Lapse::new(52, 18) }
    }

    fn choose_at(&self, position: &Position, strength: f64, random: &mut Random, _: &mut Budget) -> Option<Cell> {
        let horizon = (strength * HORIZON_PER_POINT + random.random::<f64>()) as u8;
        choose(position, horizon, &sensible_moves(position), random)
    }
}

impl Prover for Vanishing {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, _: &mut Budget) -> Answer {
        let board =
            Board::of(position, within.map_or(PERFECT_HORIZON, |plies| plies.min(PERFECT_HORIZON.into()) as u8));
        match (board.value(), winner == position.turn()) {
            (Value::Win, true) => {
                Answer::Yes(position.legal_moves().into_iter().max_by_key(|&cell| board.rating(cell, false)))
            }
            (Value::Loss, false) => Answer::Yes(None),
            _ => Answer::No,
        }
    }
}
