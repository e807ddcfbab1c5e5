//! The move that each level makes, in any game.

use rand::seq::IndexedRandom;

use super::{Budget, Level, Random, classic};
use crate::rules::{Cell, Position};

/// A move for the player whose turn it is, or none if the round is over.
pub fn choose(position: &Position, level: Level, random: &mut Random, _: &mut Budget) -> Option<Cell> {
    if position.is_over() {
        return None;
    }
    classic::chances(position, level).choose_weighted(random, |&(_, chance)| chance).ok().map(|&(cell, _)| cell)
}

pub fn sensible_moves(position: &Position) -> Vec<Cell> {
    position.legal_moves()
}

pub fn strongest(position: &Position, candidates: &[Cell], _: &mut Random, _: &mut Budget) -> Option<Cell> {
    let best = classic::chances(position, Level::Master);
    best.iter().map(|&(cell, _)| cell).find(|cell| candidates.contains(cell)).or(candidates.first().copied())
}

/// Enough search to pick well among moves that are proven equal, with no wait that a player would notice.
pub const TIE_BREAK_NODES: u64 = 50_000;
