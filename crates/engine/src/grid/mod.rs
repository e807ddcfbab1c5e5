//! The computer in k in a row on a grid, where a line wins, must be exact, or loses.

mod misere;
mod prover;
mod solver;
pub mod threats;

use rand::seq::IndexedRandom;

pub use self::misere::misere_move;
pub use self::solver::GridProver;
use crate::dial::{Lapse, Lapses};
use crate::games::{Engine, Estimator};
use crate::rules::{Cell, Game, LineRule, Position, Shape};
use crate::{Budget, Level, Prover, Random, grid_move, master, play, sensible};

/// On a board of more cells than this, Easy keeps near the marks.
const MOST_CELLS_TO_ROAM: usize = 16;
/// On a board of up to so many cells, nearly everything is proven.
const MOST_CELLS_PROVEN: usize = 25;
/// With more empty cells than this, Master's time is better spent on the heuristic, which finds wins by threats too.
const MOST_EMPTY_CELLS_TO_PROVE: usize = 36;
/// A mark makes at most eight other cells unsafe in misère. With more than this many safe cells,
/// one is still left after a move and its reply.
const PLENTY_SAFE: usize = 10;

pub struct Grid(pub Shape);

impl Engine for Grid {
    fn pick(
        &self,
        position: &Position,
        level: Level,
        candidates: &[Cell],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Cell> {
        Some(match self.0.rule() {
            LineRule::Wins | LineRule::Exact => grid_move(position, self.0, level, candidates, random, budget),
            LineRule::Loses => misere_move(position, self.0, level, candidates, random, budget),
        })
    }

    fn prover(&self) -> Box<dyn Prover> {
        prover::quickest(self.0)
    }

    fn lapses(&self) -> Lapses {
        Lapses {
            easy: Lapse::new(0, 21),
            distracted: (self.0.rule() != LineRule::Loses).then_some(Lapse::new(10, 26)),
            medium: Lapse::new(28, 24),
            hard: Lapse::new(55, 15),
        }
    }

    fn choose(&self, position: &Position, level: Level, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        match level {
            Level::Easy => easy(position, random),
            Level::Master if position.moves_left() <= MOST_EMPTY_CELLS_TO_PROVE => {
                master::choose(position, random, budget)
            }
            _ => play::without_solver(position, level, random, budget),
        }
    }

    fn safe_moves(&self, position: &Position, moves: &[Cell]) -> Vec<Cell> {
        match self.0.rule() {
            LineRule::Wins | LineRule::Exact => position.completing_cells(position.turn().other()),
            LineRule::Loses if moves.len() > PLENTY_SAFE => moves.to_vec(),
            LineRule::Loses => sensible::allowing_no_win(position, moves),
        }
    }
}

/// Misère has no estimates, since no evaluation is made for it.
pub fn estimator(game: Game) -> Option<Estimator> {
    (!game.is_misere() && game.cell_count() > MOST_CELLS_PROVEN).then_some(threats::scored_move)
}

fn easy(position: &Position, random: &mut Random) -> Option<Cell> {
    let moves = play::easy_moves(position, random);
    let middle = [position.game().middle()];
    let marks = if position.moves().is_empty() { &middle } else { position.moves() };
    let roams = position.game().cell_count() <= MOST_CELLS_TO_ROAM;
    let is_near = |cell: &Cell| roams || marks.iter().any(|mark| mark.distance(*cell) <= 1);
    let near: Vec<Cell> = moves.iter().copied().filter(is_near).collect();
    near.choose(random).or_else(|| moves.choose(random)).copied()
}
