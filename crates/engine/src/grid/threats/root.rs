//! The root of the search: iterative deepening with aspiration windows, until the budget is spent or the choice is
//! clear.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::board::Square;
use super::order::Ranked;
use super::pattern_code::FIVE;
use super::search::{DECISIVE, PLY, Search, SearchWindow, WIN};
use super::tactics::Tactic;
use crate::Random;

pub const DEEPEST: i32 = 60;
/// Once a win is found, so many more searches look for a quicker one.
const SEARCHES_AFTER_WIN: i32 = 3;

#[derive(Clone, Copy)]
pub struct Choice {
    pub square: Square,
    /// None when the move needed no search, or got none.
    pub score: Option<i32>,
}

impl Search<'_, '_, '_> {
    /// The best of some empty cells, of which there is at least one.
    pub fn choose(&mut self, allowed: &[Square], deepest: i32, random: &mut Random) -> Choice {
        let mut moves = self.root_moves(allowed, random);
        let mut choice = Choice { square: moves[0].square(), score: None };
        let mut last_depth = deepest.min(2 * self.board.empty_count() as i32);
        for depth in 1.. {
            if moves.len() == 1 || depth > last_depth {
                break;
            }
            let score = self.deepen(&mut moves, depth, choice.score);
            choice = Choice { square: moves[0].square(), score: score.or(choice.score) };
            match score {
                None => break,
                Some(win @ DECISIVE..) => last_depth = last_depth.min(depth + SEARCHES_AFTER_WIN).min(WIN - win),
                Some(score) if score <= -DECISIVE => break,
                Some(_) => {}
            }
        }
        choice
    }

    /// The moves worth a search, the most promising first and equals in random order.
    fn root_moves(&self, allowed: &[Square], random: &mut Random) -> Vec<Ranked> {
        let (board, mut squares) = (&self.board, Vec::new());
        match board.tactic() {
            Tactic::Wins { by: square, .. } | Tactic::MustBlock(square) => squares.push(square),
            Tactic::Open => drop(board.sensible_moves(&mut squares)),
            Tactic::Loses => squares.extend(board.squares(1 - board.turn(), FIVE)),
            Tactic::Full => {}
        }
        squares.retain(|square| allowed.contains(square));
        if squares.is_empty() {
            squares = allowed.to_vec();
        }
        squares.shuffle(random);
        let mut moves = Vec::new();
        self.evaluator.rank(board, &squares, &mut moves);
        moves.sort_by_key(|ranked| Reverse(ranked.order_score()));
        moves
    }

    /// Searches near the expected score first. Gives none if the budget runs out.
    fn deepen(&mut self, moves: &mut Vec<Ranked>, depth: i32, expected: Option<i32>) -> Option<i32> {
        let mut margin = self.parameters.aspiration_margin;
        let mut window = match expected {
            Some(score) if depth > 3 && score < DECISIVE => {
                SearchWindow { alpha: score - margin, beta: score + margin }
            }
            _ => SearchWindow { alpha: -WIN, beta: WIN },
        };
        loop {
            let score = self.score_root(moves, window, depth * PLY)?;
            margin *= 2;
            if score <= window.alpha {
                window.alpha = if score <= -DECISIVE { -WIN } else { (score - margin).max(-WIN) };
            } else if score >= window.beta {
                window.beta = if score >= DECISIVE { WIN } else { (score + margin).min(WIN) };
            } else {
                return Some(score);
            }
        }
    }

    /// Brings each better move to the front, and drops those that lose if any does not.
    fn score_root(&mut self, moves: &mut Vec<Ranked>, mut window: SearchWindow, depth: i32) -> Option<i32> {
        let top_order_score = moves.iter().map(|ranked| ranked.order_score()).max()?;
        let (mut best, mut losing) = (-WIN, Vec::new());
        for tried in 0..moves.len() {
            let ranked = moves[tried];
            let order_gap = top_order_score - ranked.order_score();
            if best > -DECISIVE && order_gap > self.parameters.most_order_gap_at_root(depth) {
                continue;
            }
            let score = if tried == 0 {
                self.score_first(ranked.square(), window, depth - PLY)
            } else {
                let reduction = (self.parameters.reduction(depth, tried, order_gap) - PLY).min(depth - PLY - 1);
                self.score_later(ranked.square(), window, depth - PLY, reduction.max(0))
            };
            if self.budget.is_spent() {
                break;
            }
            if score <= -DECISIVE {
                losing.push(ranked);
            }
            if score > window.alpha || (best <= -DECISIVE && score > -DECISIVE) {
                moves[..=tried].rotate_right(1);
            }
            best = best.max(score);
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                break;
            }
        }
        if losing.len() < moves.len() {
            moves.retain(|ranked| !losing.contains(ranked));
        }
        (!self.budget.is_spent()).then_some(best)
    }
}
