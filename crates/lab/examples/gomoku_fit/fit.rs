//! Logistic regression for the values and softmax regression for the order scores, by Adam.

use rand::seq::SliceRandom;
use tictactoe_core::engine::Random;
use tictactoe_core::engine::threats::weights::{COUNT, THREAT_BALANCE, Weights};
use tictactoe_lab::odds::logistic;

use crate::play::Sample;

const UNIT: f32 = 2048.0;
const STEPS: usize = 3000;
const BATCH: usize = 256;
/// Moves cost far more to learn from than values do, and teach more.
const BATCH_WITH_MOVES: usize = 48;
/// The pull towards zero, which keeps the weights of rare patterns small.
const DECAY: f32 = 2e-5;

type Vector = [f32; COUNT];

pub fn fit(start: &Weights, mut samples: Vec<&Sample>, random: &mut Random) -> Weights {
    let mut weights = start.map(|weight| f32::from(weight) / UNIT);
    let (mut mean, mut square, mut losses) = ([0.0; COUNT], [1e-4; COUNT], [0.0; 2]);
    for step in 0..STEPS {
        let mut gradient = weights.map(|weight| weight * DECAY);
        let batch = samples.partial_shuffle(random, BATCH).0;
        let value = batch.iter().map(|sample| learn_value(sample, &weights, &mut gradient)).sum::<f32>();
        let order_score =
            batch[..BATCH_WITH_MOVES].iter().map(|sample| learn_order_scores(sample, &weights, &mut gradient));
        for (loss, latest) in losses.iter_mut().zip([value, order_score.sum()]) {
            *loss += (latest - *loss) / 300.0;
        }
        for index in 0..COUNT {
            // A pair's value counts many times in each position, so it takes smaller steps.
            let rate = if index < THREAT_BALANCE { 0.002 } else { 0.01 } * (1.0 - step as f32 / STEPS as f32);
            mean[index] += 0.1 * (gradient[index] - mean[index]);
            square[index] += 0.005 * (gradient[index].powi(2) - square[index]);
            weights[index] -= rate * mean[index] / (square[index].sqrt() + 1e-4);
        }
    }
    println!("{} positions: cross-entropy {:.4} for values, {:.4} for moves", samples.len(), losses[0], losses[1]);
    weights.map(|weight| (weight * UNIT).round() as i16)
}

fn learn_value(sample: &Sample, weights: &Vector, gradient: &mut Vector) -> f32 {
    let log_odds: f32 = sample.terms.iter().map(|&(index, count)| weights[usize::from(index)] * count).sum();
    let guess = logistic(log_odds).clamp(1e-6, 1.0 - 1e-6);
    for &(index, count) in &sample.terms {
        gradient[usize::from(index)] += (guess - sample.chance) * count / BATCH as f32;
    }
    -(sample.chance * guess.ln() + (1.0 - sample.chance) * (1.0 - guess).ln()) / BATCH as f32
}

fn learn_order_scores(sample: &Sample, weights: &Vector, gradient: &mut Vector) -> f32 {
    let odds = |terms: &[u16; 14]| terms.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp();
    let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (rank, (terms, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        let error = (odds / total - f32::from(rank == 0)) / BATCH_WITH_MOVES as f32;
        terms.iter().for_each(|&index| gradient[usize::from(index)] += error);
    }
    odds.first().map_or(0.0, |best| -(best / total).ln() / BATCH_WITH_MOVES as f32)
}
