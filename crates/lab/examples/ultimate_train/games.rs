//! Self-play games, with the share of a point that each position is worth to its mover.

use rand::Rng;
use tictactoe_core::engine::ultimate::board::{Board, Move};
use tictactoe_core::engine::ultimate::network::{Network, SCORE_ONE};
use tictactoe_core::engine::ultimate::search::choose;
use tictactoe_core::engine::{Budget, Random};
use tictactoe_core::rules::{self, Symmetry};
use tictactoe_lab::odds::logistic;

/// How much of a position's worth comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// A search meets the positions after bad moves too, so some moves are random.
const RANDOM_MOVES: f64 = 0.06;
const MOST_RANDOM_OPENING: usize = 8;

pub struct Game(Vec<Turn>);

struct Turn {
    step: Move,
    /// Whether the rest of the game says nothing more: the move was random, or the result proven.
    is_final: bool,
    worth: f32,
}

pub fn play(network: &Network, nodes: u64, random: &mut Random) -> Game {
    let opening = random.random_range(1..=MOST_RANDOM_OPENING);
    let mut board = Board::START;
    let mut turns = Vec::new();
    while board.winning_move().is_none() && (board.can_still_win(0) || board.can_still_win(1)) {
        let moves: Vec<Move> = board.moves().collect();
        let choice = choose(network, &board, &moves, u8::MAX, &mut Budget::of_nodes(nodes));
        let is_random = turns.len() < opening || random.random_bool(RANDOM_MOVES);
        let step = if is_random { moves[random.random_range(0..moves.len())] } else { choice.step };
        let is_final = is_random || choice.decided_within().is_some();
        turns.push(Turn { step, is_final, worth: logistic(choice.score as f32 / SCORE_ONE as f32) });
        board = board.after(step);
    }
    let mut later = if board.winning_move().is_some() { 1.0 } else { 0.5 };
    for turn in turns.iter_mut().rev() {
        if !turn.is_final {
            turn.worth += HINDSIGHT * (1.0 - later - turn.worth);
        }
        later = turn.worth;
    }
    Game(turns)
}

impl Game {
    /// Any position of the game, any way up, with its worth.
    pub fn sample(&self, random: &mut Random) -> (Board, f32) {
        let (count, symmetry) = (random.random_range(0..self.0.len()), Symmetry::random(rules::Game::Ultimate, random));
        let board = self.0[..count].iter().fold(Board::START, |board, turn| board.after(turn.step.turned(symmetry)));
        (board, self.0[count].worth)
    }
}
