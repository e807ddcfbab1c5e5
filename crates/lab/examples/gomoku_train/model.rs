//! The network in floating point, fitted by Adam to the cross-entropy of its values and its order scores.

use rand::Rng;
use tictactoe_core::engine::Random;
use tictactoe_core::engine::threats::line_id::{LINE_IDS, LineId, NUMBERING};
use tictactoe_core::engine::threats::network::{
    FEATURE_MOST, FEATURE_ONE, HEAD_ROWS, HIDDEN, HIDDEN_BIAS, NEARNESS, ORDER, STATE_SCALE, VALUE, WIDTH,
};
use tictactoe_core::engine::threats::pattern::{PATTERNS, Patterns};
use tictactoe_core::rules::Shape;
use tictactoe_lab::odds::logistic;

use crate::samples::Sample;

type Row = [f32; WIDTH];

/// Each line id's weights are the sum of a row of its own and a row for each side's pattern, which ids share.
const OWN: usize = HEAD_ROWS;
const SHARED: [usize; 2] = [OWN + LINE_IDS, OWN + LINE_IDS + PATTERNS];
const ROWS: usize = SHARED[1] + PATTERNS;
const MOST_FEATURE: f32 = FEATURE_MOST as f32 / FEATURE_ONE as f32;
/// How much an error in a value counts, beside one in the order scores.
const VALUE_SHARE: f32 = 5.0;
const WEIGHT_DECAY: f32 = 0.015;

pub struct Model {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    mean: Vec<Row>,
    mean_square: Vec<Row>,
    /// The rows that each line's row is the sum of.
    parts: Vec<[usize; 3]>,
    exchanged: Vec<LineId>,
    line_ids: Vec<Row>,
    line_ids_gradient: Vec<Row>,
    features: Vec<[Row; 2]>,
}

fn add_times(sum: &mut Row, row: &Row, times: f32) {
    *sum = std::array::from_fn(|unit| sum[unit] + row[unit] * times);
}

/// Summed in eight lanes, so that it can be done in vectors.
fn dot(one: &Row, other: &Row) -> f32 {
    let lane = |lane: usize| (0..WIDTH / 8).map(|part| one[8 * part + lane] * other[8 * part + lane]).sum::<f32>();
    let [a, b, c, d, e, f, g, h] = std::array::from_fn(lane);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl Model {
    pub fn new(random: &mut Random) -> Self {
        let spread = |row| if (OWN..SHARED[0]).contains(&row) { 0.01 } else { 0.1 };
        let weights = (0..ROWS).map(|row| std::array::from_fn(|_| spread(row) * random.random_range(-1.0..1.0)));
        let parts = NUMBERING.examples().into_iter().enumerate().map(|(line_id, cells)| {
            let both = Patterns::of(Shape::GOMOKU).at(u64::from(cells & 0xFF) | u64::from(cells >> 8) << 10) as usize;
            [OWN + line_id, SHARED[0] + (both & 0xF), SHARED[1] + (both >> 16)]
        });
        let zeros = |rows| vec![[0.0; WIDTH]; rows];
        let mut model = Self {
            weights: weights.collect(),
            gradient: zeros(ROWS),
            mean: zeros(ROWS),
            mean_square: zeros(ROWS),
            parts: parts.collect(),
            exchanged: NUMBERING.exchanged(),
            line_ids: zeros(LINE_IDS),
            line_ids_gradient: zeros(LINE_IDS),
            features: Vec::new(),
        };
        model.sum_line_ids();
        model
    }

    fn sum_line_ids(&mut self) {
        let most = f32::from(i8::MAX) / f32::from(FEATURE_ONE);
        for (row, parts) in self.line_ids.iter_mut().zip(&self.parts) {
            let [a, b, c] = parts.map(|part| &self.weights[part]);
            *row = std::array::from_fn(|unit| (a[unit] + b[unit] + c[unit]).clamp(-most, most));
        }
    }

    /// A cell's rows for the mover, and for the other.
    fn rows_of(&self, cell: [LineId; 4], mover: usize) -> [[usize; 4]; 2] {
        let both = [cell.map(usize::from), cell.map(|line_id| self.exchanged[usize::from(line_id)].into())];
        [both[mover], both[1 - mover]]
    }

    /// Adds one position to the gradient, and gives the errors of its value and of its order scores.
    pub fn learn(&mut self, sample: &Sample) -> [f32; 2] {
        let state = self.look(sample);
        let mut hidden = self.weights[HIDDEN_BIAS];
        for (&amount, row) in state.as_flattened().iter().zip(&self.weights[HIDDEN..]) {
            add_times(&mut hidden, row, amount * STATE_SCALE);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let error = logistic(dot(&hidden, &self.weights[VALUE])) - sample.chance;
        add_times(&mut self.gradient[VALUE], &hidden, VALUE_SHARE * error);
        let mut by_hidden = self.weights[VALUE].map(|weight| VALUE_SHARE * error * weight);

        let policy = ORDER.map(|start| {
            let mut policy = self.weights[start + WIDTH];
            hidden.iter().zip(&self.weights[start..]).for_each(|(&unit, row)| add_times(&mut policy, row, unit));
            policy
        });
        let (by_order_score, surprise) = self.errors_of_order_scores(sample, &policy);
        for (role, start) in ORDER.into_iter().enumerate() {
            let mut by_policy = [0.0; WIDTH];
            by_order_score
                .iter()
                .zip(&self.features)
                .for_each(|(&error, cell)| add_times(&mut by_policy, &cell[role], error));
            add_times(&mut self.gradient[start + WIDTH], &by_policy, 1.0);
            for unit in (0..WIDTH).filter(|&unit| hidden[unit] > 0.0) {
                add_times(&mut self.gradient[start + unit], &by_policy, hidden[unit]);
                by_hidden[unit] += dot(&by_policy, &self.weights[start + unit]);
            }
        }

        let by_hidden = std::array::from_fn(|unit| if hidden[unit] > 0.0 { by_hidden[unit] } else { 0.0 });
        add_times(&mut self.gradient[HIDDEN_BIAS], &by_hidden, 1.0);
        let by_state = [0, 1].map(|role| {
            std::array::from_fn(|unit| {
                let row = HIDDEN + role * WIDTH + unit;
                add_times(&mut self.gradient[row], &by_hidden, state[role][unit] * STATE_SCALE);
                dot(&by_hidden, &self.weights[row]) * STATE_SCALE
            })
        });
        self.blame_line_ids(sample, &by_state, &policy, &by_order_score);
        [error * error, surprise]
    }

    /// Works out each cell's features, and gives their sum.
    fn look(&mut self, sample: &Sample) -> [Row; 2] {
        let mut state = [[0.0; WIDTH]; 2];
        self.features.clear();
        for &cell in &sample.cells {
            let features = self.rows_of(cell, sample.mover).map(|rows| {
                let [a, b, c, d] = rows.map(|row| &self.line_ids[row]);
                std::array::from_fn(|unit| (a[unit] + b[unit] + c[unit] + d[unit]).clamp(0.0, MOST_FEATURE))
            });
            state.iter_mut().zip(&features).for_each(|(sum, features)| add_times(sum, features, 1.0));
            self.features.push(features);
        }
        state
    }

    /// How much too likely each move is thought, and the cross-entropy of the best.
    fn errors_of_order_scores(&mut self, sample: &Sample, policy: &[Row; 2]) -> (Vec<f32>, f32) {
        let order_score = |(offsets, features): (&[u8; 2], &[Row; 2])| {
            let part = |index: usize| {
                dot(&features[index], &policy[index]) + self.weights[NEARNESS + index][usize::from(offsets[index])]
            };
            part(0) + part(1)
        };
        let mut errors: Vec<f32> = sample.moves.iter().zip(&self.features).map(order_score).collect();
        let top = errors.iter().copied().fold(f32::MIN, f32::max);
        errors.iter_mut().for_each(|order_score| *order_score = (*order_score - top).max(-30.0).exp());
        let total: f32 = errors.iter().sum();
        let surprise = errors.first().map_or(0.0, |best| -(best / total).ln());
        for (rank, (error, offsets)) in errors.iter_mut().zip(&sample.moves).enumerate() {
            *error = *error / total - f32::from(rank == 0);
            (0..2).for_each(|age| self.gradient[NEARNESS + age][usize::from(offsets[age])] += *error);
        }
        (errors, surprise)
    }

    fn blame_line_ids(&mut self, sample: &Sample, by_state: &[Row; 2], policy: &[Row; 2], by_order_score: &[f32]) {
        for (index, (&cell, features)) in sample.cells.iter().zip(&self.features).enumerate() {
            let by_order_score = by_order_score.get(index).copied().unwrap_or(0.0);
            for (role, rows) in self.rows_of(cell, sample.mover).into_iter().enumerate() {
                let blame = std::array::from_fn(|unit| {
                    let is_free = (features[role][unit] > 0.0) & (features[role][unit] < MOST_FEATURE);
                    if is_free { by_state[role][unit] + by_order_score * policy[role][unit] } else { 0.0 }
                });
                rows.into_iter().for_each(|row| add_times(&mut self.line_ids_gradient[row], &blame, 1.0));
            }
        }
    }

    /// Moves the weights against the gradient of a batch, and clears it.
    pub fn step(&mut self, rate: f32) {
        for (gradient, parts) in self.line_ids_gradient.iter_mut().zip(&self.parts) {
            parts.iter().for_each(|&part| add_times(&mut self.gradient[part], gradient, 1.0));
            *gradient = [0.0; WIDTH];
        }
        let moments = self.mean.as_flattened_mut().iter_mut().zip(self.mean_square.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (mean, mean_square)) in weights.zip(moments) {
            // The tiny term keeps the moments of unused rows out of the slow subnormal range.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *mean_square += 0.005 * (gradient * gradient - *mean_square);
            *weight -= rate * (*mean / (mean_square.sqrt() + 1e-2) + WEIGHT_DECAY * *weight);
        }
        self.sum_line_ids();
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * f32::from(FEATURE_ONE)).round() as i8).cast_unsigned();
        let head = self.weights[..HEAD_ROWS].as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
        self.line_ids.as_flattened().iter().map(byte).chain(head).collect()
    }
}
