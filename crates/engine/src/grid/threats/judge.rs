//! What a search goes by where it cannot see the end: the fitted weights, or the network.

use super::board::{Board, Spot};
use super::network::Network;
use super::order::Ranked;
use super::outlook::Outlook;
use super::trust::Trust;
use super::worths::{Reckoning, Worths};

pub enum Judge<'w> {
    Weights(Reckoning<'w>),
    Network(Box<Outlook<'w>>),
}

impl<'w> Judge<'w> {
    pub fn by_weights(worths: &'w Worths, board: &Board) -> Self {
        Self::Weights(Reckoning::new(worths, board))
    }

    /// Only for five in a row.
    pub fn by_network(network: &'w Network, board: &Board) -> Self {
        Self::Network(Box::new(Outlook::new(network, board)))
    }

    pub fn trust(&self) -> Trust {
        match self {
            Self::Weights(_) => Trust::IN_WEIGHTS,
            Self::Network(_) => Trust::IN_NETWORK,
        }
    }

    /// Catches up with a board that is one move ahead.
    pub fn follow(&mut self, board: &Board, spot: Spot) {
        match self {
            Self::Weights(reckoning) => reckoning.follow(board),
            Self::Network(outlook) => outlook.follow(board, spot),
        }
    }

    /// Forgets the last move that it followed.
    pub fn go_back(&mut self) {
        match self {
            Self::Weights(reckoning) => reckoning.go_back(),
            Self::Network(outlook) => outlook.go_back(),
        }
    }

    /// How good the position looks for the side to move.
    pub fn score(&self, board: &Board) -> i32 {
        match self {
            Self::Weights(reckoning) => reckoning.score(board),
            Self::Network(outlook) => outlook.score(board),
        }
    }

    /// Adds each move with its urge.
    pub fn rank(&self, board: &Board, spots: &[Spot], ranked: &mut Vec<Ranked>) {
        match self {
            Self::Weights(reckoning) => ranked.extend(spots.iter().copied().map(reckoning.worths.ranker(board))),
            Self::Network(outlook) => ranked.extend(spots.iter().copied().map(outlook.ranker(board))),
        }
    }
}
