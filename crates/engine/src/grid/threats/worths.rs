//! Judging by the fitted weights, which serve any length of line: each cell is worth what its crossings are.

use std::sync::LazyLock;

use super::board::{Board, Spot};
use super::crossing::{Crossing, tabulate};
use super::order::Ranked;
use super::weights::{self, NEARNESS, PER_SCORE, PER_URGE, PER_VALUE, Weights};
use crate::Side;

#[derive(Clone, Copy)]
struct Worth {
    /// What the cell adds to its side's prospects, when that side is to move and when it is not.
    value: [i16; 2],
    /// How much it draws a move from its own side, and from the other.
    urge: [i8; 2],
}

/// The weights, summed in advance for every crossing.
pub struct Worths {
    weights: Weights,
    crossings: Box<[Worth; 1 << 16]>,
}

pub static FITTED: LazyLock<Worths> = LazyLock::new(|| Worths::new(super::fitted::WEIGHTS));

impl Worths {
    pub fn new(weights: Weights) -> Self {
        let crossings = tabulate(|patterns| {
            let pairs = weights::pairs(patterns);
            let sum = |start: usize| pairs.iter().map(|pair| i32::from(weights[start + pair])).sum::<i32>();
            Worth {
                value: weights::VALUE.map(|start| (sum(start) / PER_VALUE).clamp(-32_000, 32_000) as i16),
                urge: weights::URGE.map(|start| (sum(start) / PER_URGE).clamp(-127, 127) as i8),
            }
        });
        Self { weights, crossings }
    }

    #[inline]
    fn of(&self, crossing: Crossing) -> Worth {
        self.crossings[usize::from(crossing)]
    }

    /// Ranks moves for the side to move, by what they make and spoil and by how near the play they are.
    pub fn ranker(&self, board: &Board) -> impl Fn(Spot) -> Ranked {
        let (us, mut history) = (board.turn(), board.history().map(|spot| board.cell(spot)));
        let recent = [history.next(), history.next()];
        move |spot| {
            let weight = |age: usize, last| self.weights[NEARNESS[age] + weights::offset(last, board.cell(spot))];
            let near = |age: usize| recent[age].map_or(0, |last| i32::from(weight(age, last)));
            let urge = |role: usize| i32::from(self.of(board.crossing(us ^ role, spot)).urge[role]);
            Ranked::new(spot, urge(0) + urge(1) + (near(0) + near(1)) / PER_URGE)
        }
    }
}

/// The weight for the two sides' strongest kinds of threat.
pub fn standoff(board: &Board) -> usize {
    weights::STANDOFF + 8 * board.strongest(board.turn()) + board.strongest(1 - board.turn())
}

/// The sum of the cells' values, kept up move by move.
pub struct Reckoning<'w> {
    pub worths: &'w Worths,
    /// With side 0 to move, and with side 1.
    sums: [i32; 2],
    followed: Vec<[i32; 2]>,
}

impl<'w> Reckoning<'w> {
    pub fn new(worths: &'w Worths, board: &Board) -> Self {
        let mut reckoning = Self { worths, sums: [0; 2], followed: Vec::new() };
        let count = |reckoning: &mut Self, spot, side| reckoning.change(side, 0, board.crossing(side, spot));
        board.empty_spots().for_each(|spot| (0..2).for_each(|side| count(&mut reckoning, spot, side)));
        reckoning
    }

    #[inline(always)]
    fn change(&mut self, side: Side, old: Crossing, new: Crossing) {
        let (old, new) = (self.worths.of(old).value, self.worths.of(new).value);
        self.sums[side] += i32::from(new[0]) - i32::from(old[0]);
        self.sums[1 - side] += i32::from(new[1]) - i32::from(old[1]);
    }

    pub fn follow(&mut self, board: &Board) {
        self.followed.push(self.sums);
        for (spot, [one, other]) in board.last_changes() {
            self.change(0, one, board.crossing(0, spot));
            self.change(1, other, board.crossing(1, spot));
        }
    }

    pub fn go_back(&mut self) {
        self.sums = self.followed.pop().unwrap_or(self.sums);
    }

    pub fn score(&self, board: &Board) -> i32 {
        let standoff = i32::from(self.worths.weights[standoff(board)]);
        ((self.sums[board.turn()] * PER_VALUE + standoff) / PER_SCORE).clamp(-8000, 8000)
    }
}
