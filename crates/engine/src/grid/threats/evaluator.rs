//! The static evaluation and the move ordering: by the fitted weights, or by the network.

use super::accumulator::Accumulator;
use super::board::{Board, Square};
use super::network::Network;
use super::order::Ranked;
use super::parameters::Parameters;
use super::weight_table::{WeightSums, WeightTable};

pub enum Evaluator<'w> {
    Weights(WeightSums<'w>),
    Network(Box<Accumulator<'w>>),
}

impl<'w> Evaluator<'w> {
    pub fn by_weights(weight_table: &'w WeightTable, board: &Board) -> Self {
        Self::Weights(WeightSums::new(weight_table, board))
    }

    /// Only for five in a row.
    pub fn by_network(network: &'w Network, board: &Board) -> Self {
        Self::Network(Box::new(Accumulator::new(network, board)))
    }

    pub fn parameters(&self) -> Parameters {
        match self {
            Self::Weights(_) => Parameters::FOR_WEIGHTS,
            Self::Network(_) => Parameters::FOR_NETWORK,
        }
    }

    /// Call it after each move is made on the board.
    pub fn push_move(&mut self, board: &Board, square: Square) {
        match self {
            Self::Weights(sums) => sums.push_move(board),
            Self::Network(accumulator) => accumulator.push_move(board, square),
        }
    }

    /// Call it when that move is taken back.
    pub fn pop_move(&mut self) {
        match self {
            Self::Weights(sums) => sums.pop_move(),
            Self::Network(accumulator) => accumulator.pop_move(),
        }
    }

    /// How good the position looks for the side to move.
    pub fn score(&self, board: &Board) -> i32 {
        match self {
            Self::Weights(sums) => sums.score(board),
            Self::Network(accumulator) => accumulator.score(board),
        }
    }

    /// Adds each move with its order score.
    pub fn rank(&self, board: &Board, squares: &[Square], ranked: &mut Vec<Ranked>) {
        match self {
            Self::Weights(sums) => ranked.extend(squares.iter().copied().map(sums.weight_table.ranker(board))),
            Self::Network(accumulator) => ranked.extend(squares.iter().copied().map(accumulator.ranker(board))),
        }
    }
}
