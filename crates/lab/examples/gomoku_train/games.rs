//! Self-play. Every search has a node budget and every game a seed, so they repeat exactly.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::threats::board::{Board, Square};
use tictactoe_core::engine::threats::evaluator::Evaluator;
use tictactoe_core::engine::threats::network::Network;
use tictactoe_core::engine::threats::root::{Choice, DEEPEST};
use tictactoe_core::engine::threats::search::Search;
use tictactoe_core::engine::threats::tactics::Tactic;
use tictactoe_core::engine::threats::weight_table::FITTED;
use tictactoe_core::engine::{Budget, Random};
use tictactoe_core::rules::{Cell, Shape};

/// A game this long is as good as tied.
const LONGEST: usize = 110;
/// Searches visit worse positions than good play does, so some moves are careless.
const CARELESS: f64 = 0.06;
/// An opening is kept if a search scores it within this of even.
const EVEN: i32 = 250;
const TABLE_BYTES: usize = 1 << 20;

/// The move played, and the search's best with its score unless the move was forced or part of the opening.
#[derive(Clone, Copy)]
pub struct Turn(pub Square, pub Option<(Square, i32)>);

pub fn board_after(turns: &[Turn]) -> Board {
    let mut board = Board::new(Shape::GOMOKU, [].into_iter(), 0);
    turns.iter().for_each(|turn| board.play(turn.0));
    board
}

pub fn play(network: Option<&Network>, nodes: u64, seed: u64) -> Vec<Turn> {
    let random = &mut Random::seed_from_u64(seed);
    let mut turns = loop {
        let turns = opening(random);
        if think(&turns, network, nodes / 2, random).and_then(|it| it.0.score).is_some_and(|score| score.abs() < EVEN) {
            break turns;
        }
    };
    while turns.len() < LONGEST
        && let Some((choice, careless)) = think(&turns, network, nodes, random)
    {
        let played = if random.random_bool(CARELESS) { careless } else { choice.square };
        turns.push(Turn(played, choice.score.map(|score| (choice.square, score))));
    }
    turns
}

/// The best move and a merely plausible one. None once the game is as good as over.
fn think(turns: &[Turn], network: Option<&Network>, nodes: u64, random: &mut Random) -> Option<(Choice, Square)> {
    let (mut budget, mut moves) = (Budget::of_nodes(nodes), Vec::new());
    let board = board_after(turns);
    let evaluator = network
        .map_or_else(|| Evaluator::by_weights(&FITTED, &board), |network| Evaluator::by_network(network, &board));
    let mut search = Search::new(board, evaluator, TABLE_BYTES, &mut budget);
    match search.board.tactic() {
        Tactic::MustBlock(square) => moves.push(square),
        Tactic::Open if search.win_by_fours().is_none() => drop(search.board.sensible_moves(&mut moves)),
        _ => {}
    }
    moves.sort_by_cached_key(|&square| std::cmp::Reverse(FITTED.ranker(&search.board)(square)));
    let careless = *moves[..moves.len().min(12)].choose(random)?;
    Some((search.choose(&moves, DEEPEST, random), careless))
}

/// A few marks in a square of any size, anywhere on the board.
fn opening(random: &mut Random) -> Vec<Turn> {
    let side = *[3, 4, 5, 5, 6, 6, 7, 8, 10, 15].choose(random).unwrap_or(&15);
    let [col, row] = [(); 2].map(|()| random.random_range(0..=15 - side));
    let square: Vec<Cell> = (0..side * side).map(|index| Cell::new(col + index % side, row + index / side)).collect();
    let (count, board) = (random.random_range(1..=8), board_after(&[]));
    square.choose_multiple(random, count).map(|&cell| Turn(board.square(cell), None)).collect()
}
