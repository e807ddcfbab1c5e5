//! Ultimate's evaluation: an efficiently updatable network (NNUE) with one hidden layer, trained on the engine's
//! games.
//!
//! The accumulator is the sum of one row of weights for each feature, so a move adds and removes only a few rows.
//! It is all integers, so every machine gives the same score. No proof depends on it.

use std::sync::LazyLock;

use wide::i16x8;

use super::board::{Board, Move};
use super::features::{self, Feature, PHASES};

/// Hidden units for each side.
pub const WIDTH: usize = 64;
/// The integer that stands for 1 in the hidden layer, and in the output weights.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;
/// The score of a position whose odds of winning are e to one.
pub const SCORE_ONE: i32 = 256;
/// No evaluation goes beyond this, either way.
pub const MOST: i32 = 4000;
/// The rows of the features, then two rows of output weights for each phase: the mover's and the other's.
pub const ROWS: usize = features::COUNT + 2 * PHASES;
/// What [`weigh`] gives for a unit of 1 with a weight of 1.
const WEIGHED_ONE: i32 = ((HIDDEN_ONE as i32).pow(2) * OUTPUT_ONE as i32) >> 12;

/// Explicit SIMD, since the optimiser does not vectorise in a build for size, which is then three times as slow.
type Row = [i16x8; WIDTH / 8];

/// The hidden layer of each side, before the turn's feature is added.
#[derive(Clone, Copy)]
pub struct Accumulator([Row; 2]);

pub struct Network {
    rows: Vec<Row>,
}

/// Written by the lab's `ultimate_train`.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

impl Network {
    /// Reads [`ROWS`] rows of little-endian 16-bit weights.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let vectors: Vec<i16x8> = weights.as_chunks().0.iter().copied().map(i16x8::from_array).collect();
        Self { rows: vectors.as_chunks().0.to_vec() }
    }

    pub fn accumulator(&self, board: &Board) -> Accumulator {
        let add = |sum, side: usize| features::of_boards(board).fold(sum, |sum, new| plus(&sum, &self.rows[new[side]]));
        Accumulator([0, 1].map(|side| add(Row::default(), side)))
    }

    /// The sums of `next`, which `step` made of `board`.
    #[inline(always)]
    pub fn accumulator_after(&self, accumulator: &Accumulator, board: &Board, step: Move, next: &Board) -> Accumulator {
        let small = step.board();
        let (old, new) = (features::cell_facts(board, small), features::cell_facts(next, small));
        let old_state = features::of_state(board, small);
        let new_state = features::of_state(next, small);
        let mut after = *accumulator;
        for (side, after) in after.0.iter_mut().enumerate() {
            let row = |feature: Feature| &self.rows[feature[side]];
            let sum = plus(&minus(&accumulator.0[side], row(old_state)), row(new_state));
            let sum = features::of_cells(small, new & !old).fold(sum, |sum, added| plus(&sum, row(added)));
            *after = features::of_cells(small, old & !new).fold(sum, |sum, removed| minus(&sum, row(removed)));
        }
        after
    }

    /// How good the position looks for the mover.
    pub fn score(&self, board: &Board, accumulator: &Accumulator) -> i32 {
        let (mover, turn) = (board.mover(), features::of_turn(board));
        let outputs = features::COUNT + 2 * features::phase(board);
        let half = |side: usize, output: usize| weigh(&accumulator.0[side], &self.rows[turn[side]], &self.rows[output]);
        let total = half(mover, outputs) + half(mover ^ 1, outputs + 1);
        let score = total * SCORE_ONE / WEIGHED_ONE;
        score.clamp(
            if board.can_still_win(mover ^ 1) { -MOST } else { 0 },
            if board.can_still_win(mover) { MOST } else { 0 },
        )
    }
}

#[inline(always)]
fn plus(sum: &Row, row: &Row) -> Row {
    std::array::from_fn(|part| sum[part] + row[part])
}

#[inline(always)]
fn minus(sum: &Row, row: &Row) -> Row {
    std::array::from_fn(|part| sum[part] - row[part])
}

/// Clips each unit, squares it and weighs it, all in 16 bits so that any processor does eight at once.
fn weigh(accumulator: &Row, turn: &Row, weights: &Row) -> i32 {
    let terms = (0..accumulator.len()).map(|part| {
        let clipped = (accumulator[part] + turn[part]).max(i16x8::ZERO).min(i16x8::splat(HIDDEN_ONE));
        i16x8::mul_keep_high(clipped * weights[part], clipped << 4)
    });
    terms.sum::<i16x8>().reduce_add().into()
}
