//! The puzzle sets. Each starts with its easiest.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use tictactoe_core::coach::OpenLines;
use tictactoe_core::engine::{self, Answer, Budget, Random, Solver, Value};
use tictactoe_core::learn::{Exercise, Goal};
use tictactoe_core::rules::{Cell, Game, Mark, Position};

const SET_SIZE: usize = 12;

/// Each reply to an opening, and the corner trap.
const FIRST_TRAPS: [&str; 4] = ["a3", "b2", "b3", "a1 b2 c3"];
const WARM_UPS: usize = 3;

pub fn all() -> [(&'static str, Vec<Exercise>); 9] {
    let first_traps = FIRST_TRAPS.iter().filter_map(|moves| Exercise::parse(&format!("hold {moves}")));
    [
        ("win-now", easiest_first(classic(Goal::WinWithin(1)))),
        ("block", easiest_first(classic(Goal::Block))),
        ("make-fork", easiest_first(classic(Goal::Fork))),
        ("stop-fork", easiest_first(first_traps.chain(classic(Goal::StopFork)).collect())),
        ("win-in-three", easiest_first(classic(Goal::WinWithin(5)))),
        ("four", four_in_a_row()),
        ("five-by-five", forced_wins(Game::FIVE_BY_FIVE)),
        ("gomoku", forced_wins(Game::GOMOKU)),
        ("ultimate", forced_wins(Game::Ultimate)),
    ]
}

/// By the share of the moves that are right.
fn easiest_first(mut puzzles: Vec<Exercise>) -> Vec<Exercise> {
    puzzles.sort_by_cached_key(|puzzle| {
        let right = puzzle.answers(&mut Solver::new(puzzle.start.game()), &mut Budget::unlimited());
        (puzzle.goal.plies(), Reverse(1000 * right.map_or(0, |cells| cells.len()) / puzzle.start.legal_moves().len()))
    });
    puzzles
}

/// The lesson that a 3×3 position teaches, if any. A position teaches at most one.
fn lesson(position: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<Goal> {
    let overall = solver.analyse(position, budget).overall();
    let theirs = || Some(OpenLines::of(position, position.game().plain_grid()?, position.turn().other()));
    match (overall.value()?, overall.plies) {
        (Value::Win, Some(3)) => Some(Goal::Fork),
        (Value::Win, Some(plies)) => Some(Goal::WinWithin(plies)),
        (Value::Tie, _) if theirs()?.threats().next().is_some() => Some(Goal::Block),
        (Value::Tie, _) if !theirs()?.forks().is_empty() => Some(Goal::StopFork),
        _ => None,
    }
}

/// Every fair puzzle with this goal in a 3×3 game.
pub fn every_small_puzzle(game: Game, goal: Goal) -> Vec<Exercise> {
    let (solver, budget) = (&mut Solver::new(game), &mut Budget::unlimited());
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let mut open = vec![Position::new(game, Mark::X)];
    while let Some(start) = open.pop() {
        let puzzle = Exercise { start, goal };
        if puzzle.start.is_over() || !seen.insert(puzzle.start.key()) {
            continue;
        }
        open.extend(puzzle.start.children().map(|(_, child)| child));
        if lesson(&puzzle.start, solver, budget) == Some(goal) && puzzle.is_fair(solver, budget) {
            found.push(puzzle);
        }
    }
    found
}

fn classic(goal: Goal) -> Vec<Exercise> {
    let mut found = every_small_puzzle(Game::CLASSIC, goal);
    found.shuffle(&mut Random::seed_from_u64(0));
    // Fuller boards leave too few wrong moves to be puzzles.
    found.sort_by_key(|puzzle| puzzle.start.moves().len().max(5));
    found.truncate(SET_SIZE);
    found
}

/// Wins in one, two and then three, from casual games of the computer against itself.
fn forced_wins(game: Game) -> Vec<Exercise> {
    const MOST_GAMES: u64 = 4000;
    let mut found: Vec<Exercise> = Vec::new();
    for seed in 0..MOST_GAMES {
        let plies = match found.len() {
            count if count < SET_SIZE / 3 => 3,
            count if count < SET_SIZE => 5,
            count if count < SET_SIZE + WARM_UPS => 1,
            _ => break,
        };
        let puzzle = first_win(game, plies, casual_move, &mut Random::seed_from_u64(seed));
        let is_uncrowded = |it: &Exercise| it.start.moves().len() <= if it.start.has_regions() { 40 } else { 14 };
        let puzzle = puzzle.filter(|puzzle| plies > 1 || is_uncrowded(puzzle));
        found.extend(puzzle.filter(|puzzle| found.iter().all(|other| other.start.key() != puzzle.start.key())));
    }
    easiest_first(found)
}

/// Wins in one to four moves, each with only one right first move.
fn four_in_a_row() -> Vec<Exercise> {
    const PLIES: [u16; 20] = [1, 1, 1, 3, 3, 3, 3, 3, 3, 5, 5, 5, 5, 5, 5, 5, 7, 7, 7, 7];
    const MARKS: RangeInclusive<usize> = 8..=22;
    let (mut solver, mut seen, mut seeds) = (Solver::new(Game::Four), HashSet::new(), 0..);
    let mut is_good = |puzzle: &Exercise| {
        let answers = puzzle.answers(&mut solver, &mut Budget::unlimited()).unwrap_or_default();
        answers.len() == 1 && MARKS.contains(&puzzle.start.moves().len()) && seen.insert(puzzle.start.key())
    };
    let mut next = |plies| {
        seeds.find_map(|seed| {
            first_win(Game::Four, plies, casual_move, &mut Random::seed_from_u64(seed)).filter(&mut is_good)
        })
    };
    PLIES.into_iter().filter_map(&mut next).collect()
}

pub type Player = fn(&Position, &mut Random) -> Option<Cell>;

/// Plays a game until someone has a win in exactly `plies` that makes a fair puzzle.
pub fn first_win(game: Game, plies: u16, player: Player, random: &mut Random) -> Option<Exercise> {
    const NODES_TO_SPOT: u64 = 5_000;
    const NODES_TO_CHECK: u64 = 1_000_000;
    let (mut solver, mut budget) = (Solver::new(game), Budget::unlimited());
    let mut start = Position::new(game, Mark::X);
    loop {
        let mut wins =
            |within| budget.capped(NODES_TO_SPOT, |budget| solver.wins(&start, start.turn(), Some(within), budget));
        if matches!(wins(plies), Answer::Yes(_)) && wins(plies.saturating_sub(2)) == Answer::No {
            let puzzle = Exercise { start, goal: Goal::WinWithin(plies) };
            return budget.capped(NODES_TO_CHECK, |budget| puzzle.is_fair(&mut solver, budget)).then_some(puzzle);
        }
        start.play(player(&start, random)?).ok()?;
    }
}

/// Blocks what must be blocked, and otherwise keeps to the crowd.
pub fn casual_move(position: &Position, random: &mut Random) -> Option<Cell> {
    let game = position.game();
    let centre = Cell::new(game.width() / 2, game.height() / 2);
    let crowd = |cell: Cell| position.moves().iter().filter(|other| other.distance(cell) == 1).count();
    let weight = |&cell: &Cell| match game {
        Game::Ultimate => 1 + 4 * position.lines_through(cell, position.turn()).len(),
        Game::Grid(_) | Game::Four | Game::Vanishing => 1 + 1000 * (crowd(cell) + usize::from(cell == centre)),
    };
    // A weight of fixed width draws the same numbers on every machine.
    engine::sensible_moves(position).choose_weighted(random, |cell| weight(cell) as u32).ok().copied()
}
