//! Times the first and slowest small hints and reviews against one frame, and the search for a player's mistakes.
//!
//! `cargo bench --bench coach`
//!
//! Each time is the best of three, so that a busy machine does not pick the slowest case.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use tictactoe_core::engine::{Budget, Level, Random, choose};
use tictactoe_core::learn::Guidance;
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_core::session::ROUNDS_KEPT;
use tictactoe_core::task::Task;
use tictactoe_lab::{clock, round};

const FRAME_MILLIS: f64 = 1000.0 / 60.0;

fn time_once(task: &Task) -> f64 {
    let start = Instant::now();
    task.run(|| Some(clock::budget_of(task.time_limit())), |reply| drop(black_box(reply)));
    clock::millis_since(start)
}

fn time(task: &Task) -> f64 {
    (0..3).map(|_| time_once(task)).fold(f64::INFINITY, f64::min)
}

fn report(what: &str, millis: f64) {
    println!("{what}: {millis:.2} ms, {:.1}% of a frame", 100.0 * millis / FRAME_MILLIS);
}

/// One way of reaching each classic board.
fn every_board() -> Vec<Position> {
    let (mut all, mut seen) = (vec![Position::new(Game::CLASSIC, Mark::X)], HashSet::new());
    for index in 0.. {
        let Some(position) = all.get(index).cloned() else { break };
        let marks = |next: &Position| Game::CLASSIC.cells().map(|cell| next.mark_at(cell)).collect::<Vec<_>>();
        all.extend(position.children().map(|(_, next)| next).filter(|next| seen.insert(marks(next))));
    }
    all
}

/// A full History of one level against itself, with both marks counted as people.
fn history(game: Game, level: Level) -> Vec<(Position, Vec<Mark>)> {
    let mut random = Random::seed_from_u64(0);
    let mut player = |position: &Position| choose(position, level, &mut random, &mut Budget::of_nodes(1000));
    (0..ROUNDS_KEPT).map(|_| (round::play(game, Mark::X, &mut player), Mark::BOTH.to_vec())).collect()
}

fn advise(position: Position) -> Task {
    Task::Advise(position, Guidance::Strongest)
}

fn main() {
    let (finished, unfinished): (Vec<_>, Vec<_>) = every_board().into_iter().partition(Position::is_over);
    report("first hint, which solves the game (timed once)", time_once(&advise(unfinished[0].clone())));
    let vanishing = advise(Position::new(Game::Vanishing, Mark::X));
    report("first hint in Vanishing, which solves it (timed once)", time_once(&vanishing));
    let slowest = |positions: Vec<Position>, task: fn(Position) -> Task| {
        positions.into_iter().map(|position| time(&task(position))).fold(0.0, f64::max)
    };
    report(&format!("slowest of {} hints", unfinished.len()), slowest(unfinished, advise));
    report(&format!("slowest of {} reviews", finished.len()), slowest(finished, Task::Review));

    // Master makes no mistakes, so that all of its rounds have to be looked through.
    let others = [Game::FIVE_BY_FIVE, Game::GOMOKU, Game::Ultimate].map(|game| (game, Level::Medium));
    for (game, level) in [(Game::CLASSIC, Level::Master)].into_iter().chain(others) {
        let task = Task::FindMistakes(history(game, level));
        println!("Your mistakes, in {ROUNDS_KEPT} rounds of {game} by {level:?}: {:.0} ms", time(&task));
    }
}
