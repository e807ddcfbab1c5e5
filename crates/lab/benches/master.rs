//! Times Master at the window's limit on every board of up to 16 cells and on 5x5k4, and has the solver check that
//! no move worsens its value.
//!
//! `cargo bench --bench master`

use std::time::Instant;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_core::engine::{Budget, Level, Random, Solver, Value, choose, sensible_moves};
use tictactoe_core::rules::{Game, LineRule, Mark, Position, Shape};
use tictactoe_core::task::Task;
use tictactoe_lab::clock;

const ROUNDS: u64 = 10;

/// Every game of up to 16 cells, and 5×5: those in which Master is never wrong.
fn small_games() -> impl Iterator<Item = Game> {
    let sizes = [(3, 3), (4, 3), (3, 4), (5, 3), (3, 5), (4, 4)];
    let forms = |(width, height)| {
        Shape::LENGTHS.flat_map(move |k| LineRule::ALL.map(|rule| Shape::new(width, height, k, rule)))
    };
    sizes.into_iter().flat_map(forms).flatten().map(Game::Grid).chain([Game::FIVE_BY_FIVE])
}

/// Every opening of up to two moves that starts in one quarter of the board, since openings are the hardest to
/// solve, and every later position of some random rounds.
fn samples(game: Game, random: &mut Random) -> Vec<Position> {
    let empty = Position::new(game, Mark::X);
    let mut samples = vec![empty.clone()];
    for (_, first) in empty.children().filter(|(cell, _)| 2 * cell.col < game.width() && 2 * cell.row < game.height()) {
        samples.extend(first.children().map(|(_, second)| second));
        samples.push(first);
    }
    for _ in 0..ROUNDS {
        let mut position = empty.clone();
        while let Some(&cell) = sensible_moves(&position).choose(random) {
            samples.extend((position.moves().len() > 2).then(|| position.clone()));
            position.play(cell).expect("sensible moves are legal");
        }
    }
    samples
}

fn main() {
    for game in small_games() {
        let mut solver = Solver::new(game);
        let mut value = |position: &Position| match position.outcome() {
            Some(outcome) => Some(Value::of(outcome, position.turn())),
            None => solver.value(position, &mut Budget::unlimited()),
        };
        let (mut times, mut worsened) = (Vec::new(), 0);
        let mut random = Random::seed_from_u64(0);
        for position in samples(game, &mut random) {
            let start = Instant::now();
            let cell = choose(&position, Level::Master, &mut random, &mut clock::budget_of(Task::MOVE_MILLISECONDS));
            times.push(clock::millis_since(start));
            let after = cell.and_then(|cell| position.after(cell)).expect("Master plays legal moves");
            worsened += usize::from(value(&after).map(Value::flipped) != value(&position));
        }
        times.sort_by(f64::total_cmp);
        let (moves, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{game}: {worsened} of {moves} moves worsened the value; median {median:.1} ms, slowest {slowest:.1} ms"
        );
    }
}
