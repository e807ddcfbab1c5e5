//! What the computer needs to know about a game, and which module supplies it.

use crate::classic::Classic;
use crate::dial::{self, Lapses};
use crate::four::{self, Four};
use crate::grid::{self, Grid};
use crate::rules::{Cell, Game, Position};
use crate::ultimate::{self, Ultimate};
use crate::vanishing::Vanishing;
use crate::{Budget, Level, Prover, Random, play, sensible};

/// The computer's side of one game. The methods with a body suit any game, and may be left as they are.
pub trait Engine {
    /// What Medium, Hard or Master picks from two or more legal moves.
    fn pick(
        &self,
        position: &Position,
        level: Level,
        candidates: &[Cell],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Cell>;

    /// The quickest prover that is sound under the game's rules.
    fn prover(&self) -> Box<dyn Prover>;

    /// How often Auto plays as a weaker level would.
    fn lapses(&self) -> Lapses;

    /// The move of a fixed level in an unfinished position.
    fn choose(&self, position: &Position, level: Level, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        play::without_solver(position, level, random, budget)
    }

    /// Auto's move at a strength from 1 to 99, when it does not lapse.
    fn choose_at(&self, position: &Position, strength: f64, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        self.choose(position, Level::Master, random, &mut dial::limited(strength, budget))
    }

    /// Those of some legal moves that leave the opponent no win in one, or failing that the best blocks.
    fn safe_moves(&self, position: &Position, moves: &[Cell]) -> Vec<Cell> {
        let safe = sensible::allowing_no_win(position, moves);
        if safe.is_empty() { sensible::blocks(position) } else { safe }
    }
}

/// Gives the best of some legal moves, and its score for the mover unless the move needed no search.
pub type Estimator = fn(&Position, &[Cell], &mut Budget) -> (Cell, Option<i32>);

pub fn engine(game: Game) -> Box<dyn Engine> {
    match game {
        Game::CLASSIC => Box::new(Classic),
        Game::Grid(shape) => Box::new(Grid(shape)),
        Game::Four => Box::new(Four),
        Game::Ultimate => Box::new(Ultimate),
        Game::Vanishing => Box::new(Vanishing),
    }
}

// The screens call the two functions below. They are not methods of `Engine`, since any use of that trait puts every
// search into the page's first download.

/// The search behind estimates, if the game is too big to prove.
pub fn estimator(game: Game) -> Option<Estimator> {
    match game {
        Game::Grid(_) => grid::estimator(game),
        Game::Four => Some(four::scored_move),
        Game::Ultimate => Some(ultimate::scored_move),
        Game::Vanishing => None,
    }
}

/// Whether the game is a tie with best play, and small enough for Master to play it perfectly. A test proves it of
/// each game that claims it.
pub fn master_is_unbeatable(game: Game) -> bool {
    match game {
        Game::CLASSIC | Game::MISERE | Game::FIVE_BY_FIVE => true,
        Game::Grid(shape) => game.cell_count() <= 16 && shape.k() > 3,
        Game::Four | Game::Ultimate | Game::Vanishing => false,
    }
}
