//! Self-play, and what each of its positions teaches.

use rand::Rng;
use rand::seq::IndexedRandom;
use tictactoe_core::engine::threats::board::{Board, Square};
use tictactoe_core::engine::threats::evaluator::Evaluator;
use tictactoe_core::engine::threats::pattern_code::patterns;
use tictactoe_core::engine::threats::root::DEEPEST;
use tictactoe_core::engine::threats::search::{DECISIVE, Search};
use tictactoe_core::engine::threats::tactics::Tactic;
use tictactoe_core::engine::threats::weight_table::{WeightTable, threat_balance};
use tictactoe_core::engine::threats::weights::{self, NEARNESS, ORDER, VALUE};
use tictactoe_core::engine::{Budget, Random};
use tictactoe_core::rules::{Cell, Shape};
use tictactoe_lab::odds::logistic;

/// A game this long is as good as tied.
const LONGEST: usize = 120;
/// Searches visit worse positions than good play does, so some moves are careless.
const CARELESS: f64 = 0.08;
/// How much of a position's value comes from its own search, and not from those that followed.
const FORESIGHT: f32 = 0.3;
/// The pairs of patterns that empty lines make. They have no value, or it would grow with the board.
const BLANK_PAIRS: usize = 6;

pub struct Sample {
    /// The weights that the position's value is the sum of, each with how often it counts.
    pub terms: Vec<(u16, f32)>,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The weights that each move's order score is the sum of, the best move's first. Empty if all lose.
    pub moves: Vec<[u16; 14]>,
}

pub fn game(weight_table: &WeightTable, nodes: u64, random: &mut Random) -> Vec<Sample> {
    let (mut marks, mut samples) = (opening(random), Vec::new());
    while marks.len() < LONGEST {
        let sides = marks.iter().enumerate().map(|(index, &cell)| (cell, index % 2));
        let mut budget = Budget::of_nodes(nodes);
        let board = Board::new(Shape::GOMOKU, sides, marks.len() % 2);
        let evaluator = Evaluator::by_weights(weight_table, &board);
        let mut search = Search::new(board, evaluator, 1 << 20, &mut budget);
        let mut moves = Vec::new();
        match search.board.tactic() {
            Tactic::MustBlock(square) => moves.push(square),
            Tactic::Open if search.win_by_fours().is_none() => drop(search.board.sensible_moves(&mut moves)),
            _ => {}
        }
        if moves.is_empty() {
            break;
        }
        let (choice, board) = (search.choose(&moves, DEEPEST, random), &search.board);
        let careless = random.random_bool(CARELESS);
        moves.sort_by_key(|&square| (square != choice.square, std::cmp::Reverse(weight_table.ranker(board)(square))));
        if let Some(score) = choice.score {
            samples.push((board.turn(), careless, sample(board, &moves, score)));
        }
        let played = if careless { moves[..moves.len().min(12)].choose(random) } else { moves.first() };
        marks.extend(played.map(|&square| board.cell(square)));
    }
    with_hindsight(samples)
}

/// A few marks near one another, anywhere on the board.
fn opening(random: &mut Random) -> Vec<Cell> {
    let (col, row, count) = (random.random_range(0..10), random.random_range(0..10), random.random_range(1..=6));
    let square: Vec<Cell> = (0..36).map(|index| Cell::new(col + index % 6, row + index / 6)).collect();
    square.choose_multiple(random, count).copied().collect()
}

/// Mixes each chance with the later ones, as far as the next careless move.
fn with_hindsight(mut samples: Vec<(usize, bool, Sample)>) -> Vec<Sample> {
    let mut later: Option<(usize, f32)> = None;
    for (side, careless, sample) in samples.iter_mut().rev() {
        if let Some((mover, chance)) = later.filter(|_| !*careless) {
            sample.chance += (1.0 - FORESIGHT) * (if mover == *side { chance } else { 1.0 - chance } - sample.chance);
        }
        later = Some((*side, sample.chance));
    }
    samples.into_iter().map(|(_, _, sample)| sample).collect()
}

fn sample(board: &Board, moves: &[Square], score: i32) -> Sample {
    let pairs = |role: usize, square| weights::pairs(patterns(board.pattern_code(board.turn() ^ role, square)));
    let mut counts = [0.0; weights::COUNT];
    counts[threat_balance(board)] = 1.0;
    for (square, role) in board.candidate_squares().flat_map(|square| [(square, 0), (square, 1)]) {
        for pair in pairs(role, square).into_iter().filter(|&pair| pair >= BLANK_PAIRS) {
            counts[VALUE[role] + pair] += 1.0;
        }
    }
    let order_score_terms = |&square: &Square| {
        let lines = [0, 1].into_iter().flat_map(|role| pairs(role, square).map(|pair| ORDER[role] + pair));
        let offset = |(last, start)| start + weights::offset(board.cell(last), board.cell(square));
        let mut terms = lines.chain(board.history().zip(NEARNESS).map(offset));
        std::array::from_fn(|_| terms.next().unwrap_or(ORDER[0]) as u16)
    };
    Sample {
        terms: (0..).zip(counts).filter(|&(_, count)| count > 0.0).collect(),
        chance: logistic(score as f32 / 256.0),
        moves: moves.iter().filter(|_| score > -DECISIVE).map(order_score_terms).collect(),
    }
}
