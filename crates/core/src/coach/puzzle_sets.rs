//! Finding puzzles. The search is seeded and counts nodes, so every machine finds the same ones.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::tactics::Prospects;
use super::{Goal, Puzzle, mistakes};
use crate::engine::{self, Answer, Budget, Random, Solver, Value};
use crate::rules::{Cell, Game, Mark, Position};

const SET_SIZE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleSet {
    WinNow,
    Block,
    MakeFork,
    StopFork,
    WinInThree,
    FiveByFive,
    Gomoku,
    Ultimate,
    Mistakes,
}

impl PuzzleSet {
    /// From the easiest up.
    pub const ALL: [Self; 9] = [
        Self::WinNow,
        Self::Block,
        Self::MakeFork,
        Self::StopFork,
        Self::WinInThree,
        Self::FiveByFive,
        Self::Gomoku,
        Self::Ultimate,
        Self::Mistakes,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::WinNow => "Win now",
            Self::Block => "Block",
            Self::MakeFork => "Make a fork",
            Self::StopFork => "Stop a fork",
            Self::WinInThree => "Win in three",
            Self::FiveByFive => "5×5 wins",
            Self::Gomoku => "Five in a row wins",
            Self::Ultimate => "Ultimate wins",
            Self::Mistakes => "Your mistakes",
        }
    }

    /// How many puzzles the set holds, unless that depends on the player.
    pub fn size(self) -> Option<usize> {
        (self != Self::Mistakes).then_some(SET_SIZE)
    }

    /// `rounds` are the player's own, newest first, each with the marks that people played.
    pub fn find(self, rounds: &[(Position, Vec<Mark>)], budget: &mut Budget) -> Vec<Puzzle> {
        match self {
            Self::WinNow => classic(Goal::Win(1), budget),
            Self::Block => classic(Goal::Block, budget),
            Self::MakeFork => classic(Goal::Fork, budget),
            Self::StopFork => classic(Goal::StopFork, budget),
            Self::WinInThree => classic(Goal::Win(5), budget),
            Self::FiveByFive => forced_wins(Game::FIVE_BY_FIVE, budget),
            Self::Gomoku => forced_wins(Game::GOMOKU, budget),
            Self::Ultimate => forced_wins(Game::Ultimate, budget),
            Self::Mistakes => mistakes::find(rounds, budget),
        }
    }
}

/// The lesson that a classic position teaches, if any. A position teaches at most one.
fn lesson(position: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Goal> {
    let shape = position.game().plain_grid()?;
    let overall = solver.analyse(position, budget).overall();
    let theirs = Prospects::of(position, shape, position.turn().other());
    match (overall.value()?, overall.plies) {
        (Value::Win, Some(3)) => Some(Goal::Fork),
        (Value::Win, Some(plies)) => Some(Goal::Win(plies)),
        (Value::Tie, _) if theirs.threats().next().is_some() => Some(Goal::Block),
        (Value::Tie, _) if !theirs.forks().is_empty() => Some(Goal::StopFork),
        _ => None,
    }
}

fn classic(goal: Goal, budget: &mut Budget) -> Vec<Puzzle> {
    let mut solver = Solver::new(Game::CLASSIC);
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let mut open = vec![Position::new(Game::CLASSIC, Mark::X)];
    while let Some(start) = open.pop() {
        let puzzle = Puzzle { start, goal };
        if puzzle.start.is_over() || !seen.insert(puzzle.key()) {
            continue;
        }
        open.extend(puzzle.start.children().map(|(_, child)| child));
        if lesson(&puzzle.start, &mut solver, budget) == Some(goal) && puzzle.is_fair(&mut solver, budget) {
            found.push(puzzle);
        }
    }
    found.shuffle(&mut Random::seed_from_u64(0));
    // Fuller boards leave too few wrong moves to be puzzles.
    found.sort_by_key(|puzzle| puzzle.start.moves().len().max(5));
    found.truncate(SET_SIZE);
    found.sort_by_key(|puzzle| puzzle.start.moves().len());
    found
}

/// Wins in two and then in three, from casual games of the computer against itself.
fn forced_wins(game: Game, budget: &mut Budget) -> Vec<Puzzle> {
    const MOST_GAMES: u64 = 400;
    let mut found: Vec<Puzzle> = Vec::new();
    for seed in 0..MOST_GAMES {
        if found.len() == SET_SIZE || budget.poll() {
            break;
        }
        let plies = if found.len() < SET_SIZE / 3 { 3 } else { 5 };
        let puzzle = first_win(game, plies, &mut Random::seed_from_u64(seed), budget);
        found.extend(puzzle.filter(|puzzle| found.iter().all(|other| other.key() != puzzle.key())));
    }
    found
}

/// Plays a game until someone has a win in exactly `plies` that makes a fair puzzle.
fn first_win(game: Game, plies: u16, random: &mut Random, budget: &mut Budget) -> Option<Puzzle> {
    const NODES_TO_SPOT: u64 = 5_000;
    const NODES_TO_CHECK: u64 = 1_000_000;
    let mut solver = Solver::new(game);
    let mut start = Position::new(game, Mark::X);
    loop {
        let mut wins =
            |within| budget.capped(NODES_TO_SPOT, |budget| solver.wins(&start, start.turn(), Some(within), budget));
        if matches!(wins(plies), Answer::Yes(_)) && wins(plies - 2) == Answer::No {
            let puzzle = Puzzle { start, goal: Goal::Win(plies) };
            return budget.capped(NODES_TO_CHECK, |budget| puzzle.is_fair(&mut solver, budget)).then_some(puzzle);
        }
        start.play(casual_move(&start, random)?).ok()?;
    }
}

/// Blocks what must be blocked, and otherwise keeps to the crowd.
fn casual_move(position: &Position, random: &mut Random) -> Option<Cell> {
    let game = position.game();
    let centre = Cell::new(game.width() / 2, game.height() / 2);
    let crowd = |cell: Cell| position.moves().iter().filter(|other| other.distance(cell) == 1).count();
    let weight = |&cell: &Cell| match game {
        Game::Ultimate => 1 + 4 * position.lines_through(cell, position.turn()).len(),
        Game::Grid(_) => 1 + 1000 * (crowd(cell) + usize::from(cell == centre)),
    };
    // A weight of fixed width draws the same numbers in a browser as on a desktop.
    engine::sensible_moves(position).choose_weighted(random, |cell| weight(cell) as u32).ok().copied()
}
