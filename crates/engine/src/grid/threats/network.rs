//! Master's evaluation of five in a row: an efficiently updatable network (NNUE) with a value head and a policy
//! head.
//!
//! An empty cell's features are the clipped sum of one row of weights for each of its four lines. All cells'
//! features are summed and fed to one hidden layer. That gives the score, and the policy weights that turn a cell's
//! features into its move-order score. It is trained on the engine's own games, and no proof depends on it.
//! Only the search knows the exact rule.

use std::sync::LazyLock;

use wide::{f32x8, i16x8, i32x4};

use super::line_id::{LINE_IDS, LineId, NUMBERING};
use crate::Side;

/// A cell's features for each side, and the units of the hidden layer.
pub const WIDTH: usize = 32;
/// The integer that stands for 1 in a feature, and the most that one can be.
pub const FEATURE_ONE: i16 = 64;
pub const FEATURE_MOST: i16 = 2 * FEATURE_ONE;
/// The hidden layer takes the board's features times this.
pub const STATE_SCALE: f32 = 1.0 / 8.0;

/// Where each part starts among the rows that follow the lines'. First, a row for each feature of the mover and of
/// the other.
pub const HIDDEN: usize = 0;
pub const HIDDEN_BIAS: usize = HIDDEN + 2 * WIDTH;
pub const VALUE: usize = HIDDEN_BIAS + 1;
/// For the mover's features and for the other's, a row for each hidden unit and one more.
pub const ORDER: [usize; 2] = [VALUE + 1, VALUE + 2 + WIDTH];
/// Where a move lies from the last move, and from the one before.
pub const NEARNESS: usize = ORDER[1] + WIDTH + 1;
pub const HEAD_ROWS: usize = NEARNESS + 2;

/// A score is in 256ths of a unit of log-odds, and an order score in 8ths.
pub const SCORE_ONE: f32 = 256.0;
const ORDER_ONE: f32 = 8.0;
const MOST_SCORE: f32 = 8000.0;
/// An order score is summed with so many more bits.
const ORDER_BITS: u32 = 11;

/// Explicit SIMD, since the optimiser does not vectorise in a build for size.
pub type Features = [[i16x8; WIDTH / 8]; 2];
type Row = [f32x8; WIDTH / 8];

pub const NO_FEATURES: Features = [[i16x8::ZERO; WIDTH / 8]; 2];

pub struct Network {
    line_ids: Vec<Features>,
    head: Vec<Row>,
}

/// Written by the lab's `gomoku_train`.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

/// The hidden layer, for one position.
#[derive(Clone, Copy)]
pub struct Hidden(Row);

/// What makes a move promising, in one position.
pub struct PolicyWeights(Features);

impl Network {
    /// Reads a row of signed bytes for each line, then [`HEAD_ROWS`] rows of little-endian floats.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (line_ids, head) = bytes.split_at(LINE_IDS * WIDTH);
        let vectors =
            line_ids.as_chunks().0.iter().map(|part| i16x8::from_array(part.map(|byte| byte.cast_signed().into())));
        let vectors: Vec<i16x8> = vectors.collect();
        let rows = vectors.as_chunks().0;
        let line_ids = rows.iter().zip(NUMBERING.exchanged()).map(|(&row, other)| [row, rows[usize::from(other)]]);
        let floats: Vec<f32> = head.as_chunks().0.iter().map(|&float| f32::from_le_bytes(float)).collect();
        let vectors: Vec<f32x8> = floats.as_chunks().0.iter().copied().map(f32x8::from_array).collect();
        Self { line_ids: line_ids.collect(), head: vectors.as_chunks().0.to_vec() }
    }

    #[inline(always)]
    pub fn row(&self, line_id: LineId) -> &Features {
        &self.line_ids[usize::from(line_id)]
    }

    #[inline(always)]
    pub fn features(&self, [a, b, c, d]: [LineId; 4]) -> Features {
        let [a, b, c, d] = [self.row(a), self.row(b), self.row(c), self.row(d)];
        each(|side, part| clipped(a[side][part] + b[side][part] + c[side][part] + d[side][part]))
    }

    pub fn hidden(&self, state: &Features, mover: Side) -> Hidden {
        let mut sums = [f32x8::ZERO; WIDTH / 8];
        let vectors = state[mover].iter().chain(&state[1 - mover]);
        for (vector, rows) in vectors.zip(self.head[HIDDEN..].as_chunks::<8>().0) {
            let amounts = f32x8::from_i32x8((*vector).into());
            for (&amount, row) in amounts.as_array().iter().zip(rows) {
                add_times(&mut sums, row, amount);
            }
        }
        let mut hidden = self.head[HIDDEN_BIAS];
        add_times(&mut hidden, &sums, STATE_SCALE / f32::from(FEATURE_ONE));
        Hidden(hidden.map(|units| units.fast_max(f32x8::ZERO)))
    }

    /// How good the position looks for the mover.
    pub fn score(&self, hidden: &Hidden) -> i32 {
        let terms = hidden.0.iter().zip(&self.head[VALUE]).map(|(&units, &weights)| units * weights);
        let log_odds: f32 = terms.sum::<f32x8>().as_array().iter().sum();
        (log_odds * SCORE_ONE).clamp(-MOST_SCORE, MOST_SCORE) as i32
    }

    pub fn policy(&self, hidden: &Hidden, mover: Side) -> PolicyWeights {
        let scale = f32x8::splat(ORDER_ONE * (1 << ORDER_BITS) as f32 / f32::from(FEATURE_ONE));
        PolicyWeights([mover, 1 - mover].map(|role| {
            let mut weights = self.head[ORDER[role] + WIDTH];
            for (units, rows) in hidden.0.iter().zip(self.head[ORDER[role]..].as_chunks::<8>().0) {
                for (&unit, row) in units.as_array().iter().zip(rows) {
                    add_times(&mut weights, row, unit);
                }
            }
            weights.map(|part| i16x8::from_i32x8_saturate((part * scale).fast_round_int()))
        }))
    }

    /// `offsets` say where the cell lies from the last move, and from the one before.
    #[inline(always)]
    pub fn order_score(&self, policy: &PolicyWeights, line_ids: [LineId; 4], offsets: [usize; 2]) -> i32 {
        let (features, mut sum) = (self.features(line_ids), i32x4::ZERO);
        for (&features, &weights) in features.as_flattened().iter().zip(policy.0.as_flattened()) {
            sum += features.dot(weights);
        }
        let near = |age: usize| self.head[NEARNESS + age][offsets[age] / 8].as_array()[offsets[age] % 8];
        (sum.reduce_add() >> ORDER_BITS) + ((near(0) + near(1)) * ORDER_ONE) as i32
    }
}

#[inline(always)]
pub fn each(vector: impl Fn(Side, usize) -> i16x8) -> Features {
    std::array::from_fn(|side| std::array::from_fn(|part| vector(side, part)))
}

#[inline(always)]
pub fn clipped(sums: i16x8) -> i16x8 {
    sums.max(i16x8::ZERO).min(i16x8::splat(FEATURE_MOST))
}

#[inline(always)]
fn add_times(sums: &mut Row, row: &Row, times: f32) {
    *sums = std::array::from_fn(|part| sums[part] + row[part] * times);
}
