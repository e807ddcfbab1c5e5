//! The engine for Four in a row. What is public here is for the lab's book and benchmarks.

mod board;
mod book;
mod claimeven;
mod lookahead;
mod prover;
mod score;
mod search;
mod table;

use rand::Rng;

pub use self::board::{Board, COLUMNS};
pub use self::book::{Mirrored, NODES_BEYOND_BOOK};
pub(crate) use self::lookahead::scored_move;
pub use self::search::Search;
use crate::dial::{self, Lapse, Lapses};
use crate::games::Engine;
use crate::rules::{Cell, Game, Position};
use crate::{Answer, Budget, Level, Prover, Random, Solver, master, play};

/// What Master may spend to keep the first player's win, whatever the clock says. The margin is for later positions,
/// whose proof can be longer than the one at the book's edge.
const NODES_TO_KEEP_WIN: u64 = 20 * NODES_BEYOND_BOOK;
const NODES_TO_HURRY: u64 = 50_000;
/// More would hardly change Master's pick, and the player would wait for it.
const MOST_NODES_TO_PICK: u64 = 400_000;

pub(crate) struct Four;

impl Engine for Four {
    fn pick(
        &self,
        position: &Position,
        level: Level,
        candidates: &[Cell],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Cell> {
        // The moves that it sees beyond its own, and how far it misjudges a move.
        let (depth, noise) = match level {
            Level::Auto | Level::Easy | Level::Medium => (0, 150),
            Level::Hard => (4, 40),
            Level::Master => (u8::MAX, 1),
        };
        let moves: Vec<(Cell, i32)> = candidates.iter().map(|&cell| (cell, random.random_range(0..noise))).collect();
        let best =
            budget.capped(MOST_NODES_TO_PICK, |budget| lookahead::best(Board::of(position), moves, depth, budget));
        best.map(|(cell, _)| cell)
    }

    fn prover(&self) -> Box<dyn Prover> {
        Box::new(Search::default())
    }

    fn lapses(&self) -> Lapses {
        Lapses { easy: Lapse::new(0, 16), distracted: None, medium: Lapse::new(22, 18), hard: Lapse::new(50, 16) }
    }

    fn choose(&self, position: &Position, level: Level, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        match level {
            Level::Master => keep_first_players_win(position).or_else(|| master::choose(position, random, budget)),
            _ => play::without_solver(position, level, random, budget),
        }
    }

    fn choose_at(&self, position: &Position, strength: f64, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        master::choose(position, random, &mut dial::limited(strength, budget))
    }
}

/// A winning move for whoever started. It counts nodes and no time, so that a slow device keeps the win too.
fn keep_first_players_win(position: &Position) -> Option<Cell> {
    if position.turn() != position.first() {
        return None;
    }
    let mut solver = Solver::new(Game::Four);
    let quick = solver.fastest_win(position, &mut Budget::of_nodes(NODES_TO_HURRY));
    quick.map(|(cell, _)| cell).or_else(|| {
        match solver.wins(position, position.turn(), None, &mut Budget::of_nodes(NODES_TO_KEEP_WIN)) {
            Answer::Yes(cell) => cell,
            Answer::No | Answer::Unknown => None,
        }
    })
}
