//! A linear evaluation for any length of line: the sum over empty cells of a weight for each cell's pattern code.

use std::sync::LazyLock;

use super::board::{Board, Square};
use super::order::Ranked;
use super::pattern_code::{PatternCode, tabulate};
use super::weights::{self, NEARNESS, PER_ORDER, PER_SCORE, PER_VALUE, Weights};
use crate::Side;

#[derive(Clone, Copy)]
struct CellWeights {
    /// What the cell adds to its side's score, when that side is to move and when it is not.
    value: [i16; 2],
    /// How much it draws a move from its own side, and from the other.
    order_score: [i8; 2],
}

/// The weights, summed in advance for every pattern code.
pub struct WeightTable {
    weights: Weights,
    pattern_codes: Box<[CellWeights; 1 << 16]>,
}

pub static FITTED: LazyLock<WeightTable> = LazyLock::new(|| WeightTable::new(super::fitted::WEIGHTS));

impl WeightTable {
    pub fn new(weights: Weights) -> Self {
        let pattern_codes = tabulate(|patterns| {
            let pairs = weights::pairs(patterns);
            let sum = |start: usize| pairs.iter().map(|pair| i32::from(weights[start + pair])).sum::<i32>();
            CellWeights {
                value: weights::VALUE.map(|start| (sum(start) / PER_VALUE).clamp(-32_000, 32_000) as i16),
                order_score: weights::ORDER.map(|start| (sum(start) / PER_ORDER).clamp(-127, 127) as i8),
            }
        });
        Self { weights, pattern_codes }
    }

    #[inline]
    fn of(&self, pattern_code: PatternCode) -> CellWeights {
        self.pattern_codes[usize::from(pattern_code)]
    }

    /// Ranks moves for the side to move, by what they make and spoil and by how near the play they are.
    pub fn ranker(&self, board: &Board) -> impl Fn(Square) -> Ranked {
        let (us, mut history) = (board.turn(), board.history().map(|square| board.cell(square)));
        let recent = [history.next(), history.next()];
        move |square| {
            let weight = |age: usize, last| self.weights[NEARNESS[age] + weights::offset(last, board.cell(square))];
            let near = |age: usize| recent[age].map_or(0, |last| i32::from(weight(age, last)));
            let order_score = |role: usize| i32::from(self.of(board.pattern_code(us ^ role, square)).order_score[role]);
            Ranked::new(square, order_score(0) + order_score(1) + (near(0) + near(1)) / PER_ORDER)
        }
    }
}

/// The weight for the two sides' strongest kinds of threat.
pub fn threat_balance(board: &Board) -> usize {
    weights::THREAT_BALANCE + 8 * board.strongest(board.turn()) + board.strongest(1 - board.turn())
}

/// The sum of the cells' values, kept up move by move.
pub struct WeightSums<'w> {
    pub weight_table: &'w WeightTable,
    /// With side 0 to move, and with side 1.
    sums: [i32; 2],
    stack: Vec<[i32; 2]>,
}

impl<'w> WeightSums<'w> {
    pub fn new(weight_table: &'w WeightTable, board: &Board) -> Self {
        let mut sums = Self { weight_table, sums: [0; 2], stack: Vec::new() };
        let count = |sums: &mut Self, square, side| sums.change(side, 0, board.pattern_code(side, square));
        board.empty_squares().for_each(|square| (0..2).for_each(|side| count(&mut sums, square, side)));
        sums
    }

    #[inline(always)]
    fn change(&mut self, side: Side, old: PatternCode, new: PatternCode) {
        let (old, new) = (self.weight_table.of(old).value, self.weight_table.of(new).value);
        self.sums[side] += i32::from(new[0]) - i32::from(old[0]);
        self.sums[1 - side] += i32::from(new[1]) - i32::from(old[1]);
    }

    pub fn push_move(&mut self, board: &Board) {
        self.stack.push(self.sums);
        for (square, [one, other]) in board.last_changes() {
            self.change(0, one, board.pattern_code(0, square));
            self.change(1, other, board.pattern_code(1, square));
        }
    }

    pub fn pop_move(&mut self) {
        self.sums = self.stack.pop().unwrap_or(self.sums);
    }

    pub fn score(&self, board: &Board) -> i32 {
        let threat_balance = i32::from(self.weight_table.weights[threat_balance(board)]);
        ((self.sums[board.turn()] * PER_VALUE + threat_balance) / PER_SCORE).clamp(-8000, 8000)
    }
}
