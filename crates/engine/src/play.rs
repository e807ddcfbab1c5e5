//! The move that each level makes, in any game.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::games::engine;
use crate::rules::{Cell, Position};
use crate::sensible::{sensible_moves, surviving_moves};
use crate::{Budget, Level, Random, Skill, Strength};

/// Enough search to pick well among moves that are proven equal, with no wait that a player would notice.
pub const TIE_BREAK_NODES: u64 = 50_000;

/// A move for the player whose turn it is, or none if the round is over. Auto plays at its starting strength.
pub fn choose(position: &Position, level: Level, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
    match level {
        _ if position.is_over() => None,
        Level::Auto => Skill::Strength(Strength::FIRST).choose(position, random, budget),
        _ => engine(position.game()).choose(position, level, random, budget),
    }
}

pub fn without_solver(position: &Position, level: Level, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
    match level {
        Level::Easy => easy_moves(position, random).choose(random).copied(),
        _ => pick(position, level, &sensible_moves(position), random, budget),
    }
}

/// Master's pick among some legal moves, without the solver. None if there are none.
pub fn strongest(position: &Position, candidates: &[Cell], random: &mut Random, budget: &mut Budget) -> Option<Cell> {
    pick(position, Level::Master, candidates, random, budget)
}

pub fn pick(
    position: &Position,
    level: Level,
    candidates: &[Cell],
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Cell> {
    match candidates {
        [] | [_] => candidates.first().copied(),
        _ => engine(position.game()).pick(position, level, candidates, random, budget),
    }
}

/// The moves that Easy picks from at random. It notices a win or a threat only half the time.
pub fn easy_moves(position: &Position, random: &mut Random) -> Vec<Cell> {
    if random.random() { sensible_moves(position) } else { surviving_moves(position) }
}
