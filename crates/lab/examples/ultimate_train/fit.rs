//! The network in floating point, fitted by Adam to the cross-entropy of its predictions.

use rand::Rng;
use tictactoe_core::engine::Random;
use tictactoe_core::engine::ultimate::board::Board;
use tictactoe_core::engine::ultimate::features::{self, Feature};
use tictactoe_core::engine::ultimate::network::{HIDDEN_ONE, OUTPUT_ONE, ROWS, WIDTH};
use tictactoe_lab::odds::logistic;

pub const BATCH: usize = 1024;
/// Keeps the engine's 16-bit sums and products from overflowing.
const LARGEST_WEIGHT: f32 = 1.98;
const WEIGHT_DECAY: f32 = 0.02;

type Rows = Vec<[f32; WIDTH]>;

pub struct Model {
    weights: Rows,
    gradient: Rows,
    mean: Rows,
    mean_square: Rows,
    active: Vec<Feature>,
}

fn add(to: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    to.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

impl Model {
    pub fn new(random: &mut Random) -> Self {
        let weights = (0..ROWS).map(|_| std::array::from_fn(|_| random.random_range(-0.04..0.05))).collect();
        let zeros = || vec![[0.0; WIDTH]; ROWS];
        Self { weights, gradient: zeros(), mean: zeros(), mean_square: zeros(), active: Vec::new() }
    }

    /// Adds one position to the gradient, and gives the squared error of its prediction.
    pub fn learn(&mut self, board: &Board, worth: f32) -> f32 {
        self.active.clear();
        features::of_boards(board).for_each(|feature| self.active.push(feature));
        self.active.push(features::of_turn(board));
        let outputs = [0, 1].map(|side| features::COUNT + 2 * features::phase(board) + (side ^ board.mover()));
        let hidden = [0, 1].map(|side| {
            let mut accumulator = [0.0; WIDTH];
            self.active.iter().for_each(|feature| add(&mut accumulator, &self.weights[feature[side]]));
            accumulator.map(|sum| sum.clamp(0.0, 1.0))
        });
        let terms: [f32; WIDTH] = std::array::from_fn(|unit| {
            let term = |side: usize| hidden[side][unit] * hidden[side][unit] * self.weights[outputs[side]][unit];
            term(0) + term(1)
        });
        let error = logistic(terms.iter().sum()) - worth;
        for (side, (hidden, output)) in hidden.iter().zip(outputs).enumerate() {
            add(&mut self.gradient[output], &hidden.map(|unit| error * unit * unit));
            let slopes = hidden.map(|unit| if unit < 1.0 { 2.0 * unit } else { 0.0 });
            let back = std::array::from_fn(|unit| error * slopes[unit] * self.weights[output][unit]);
            self.active.iter().for_each(|feature| add(&mut self.gradient[feature[side]], &back));
        }
        error * error
    }

    /// Moves the weights against the gradient of a batch, and clears it.
    pub fn step(&mut self, rate: f32) {
        let moments = self.mean.as_flattened_mut().iter_mut().zip(self.mean_square.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (mean, mean_square)) in weights.zip(moments) {
            // The tiny term keeps the moments of unused features out of the slow subnormal range.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *mean_square += 0.005 * (gradient * gradient - *mean_square);
            let change = *mean / (mean_square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.weights.iter().enumerate().flat_map(|(index, row)| {
            let one = f32::from(if index < features::COUNT { HIDDEN_ONE } else { OUTPUT_ONE });
            row.map(|weight| (weight * one).round() as i16)
        });
        rows.flat_map(i16::to_le_bytes).collect()
    }
}
