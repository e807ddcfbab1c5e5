//! Choosing a move by ever deeper searches, until the budget is spent or the choice is clear.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::board::Spot;
use super::crossing::FIVE;
use super::order::Ranked;
use super::search::{DECISIVE, PLY, Search, WIN, Window};
use super::tactics::Standing;
use crate::Random;

pub const DEEPEST: i32 = 60;
/// Once a win is found, so many more searches look for a quicker one.
const SEARCHES_AFTER_WIN: i32 = 3;

#[derive(Clone, Copy)]
pub struct Choice {
    pub spot: Spot,
    /// None when the move needed no search, or got none.
    pub score: Option<i32>,
}

impl Search<'_, '_, '_> {
    /// The best of some empty cells, of which there is at least one.
    pub fn choose(&mut self, allowed: &[Spot], deepest: i32, random: &mut Random) -> Choice {
        let mut moves = self.root_moves(allowed, random);
        let mut choice = Choice { spot: moves[0].spot(), score: None };
        let mut last_depth = deepest.min(2 * self.board.empty_count() as i32);
        for depth in 1.. {
            if moves.len() == 1 || depth > last_depth {
                break;
            }
            let score = self.deepen(&mut moves, depth, choice.score);
            choice = Choice { spot: moves[0].spot(), score: score.or(choice.score) };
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
    fn root_moves(&self, allowed: &[Spot], random: &mut Random) -> Vec<Ranked> {
        let (board, mut spots) = (&self.board, Vec::new());
        match board.standing() {
            Standing::Wins { by: spot, .. } | Standing::MustBlock(spot) => spots.push(spot),
            Standing::Open => drop(board.sensible_moves(&mut spots)),
            Standing::Loses => spots.extend(board.spots(1 - board.turn(), FIVE)),
            Standing::Full => {}
        }
        spots.retain(|spot| allowed.contains(spot));
        if spots.is_empty() {
            spots = allowed.to_vec();
        }
        spots.shuffle(random);
        let mut moves = Vec::new();
        self.judge.rank(board, &spots, &mut moves);
        moves.sort_by_key(|ranked| Reverse(ranked.urge()));
        moves
    }

    /// Searches near the expected score first. Gives none if the budget runs out.
    fn deepen(&mut self, moves: &mut Vec<Ranked>, depth: i32, expected: Option<i32>) -> Option<i32> {
        let mut margin = self.trust.aspiration;
        let mut window = match expected {
            Some(score) if depth > 3 && score < DECISIVE => Window { alpha: score - margin, beta: score + margin },
            _ => Window { alpha: -WIN, beta: WIN },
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
    fn score_root(&mut self, moves: &mut Vec<Ranked>, mut window: Window, depth: i32) -> Option<i32> {
        let top_urge = moves.iter().map(|ranked| ranked.urge()).max()?;
        let (mut best, mut losing) = (-WIN, Vec::new());
        for tried in 0..moves.len() {
            let ranked = moves[tried];
            let doubt = top_urge - ranked.urge();
            if best > -DECISIVE && doubt > self.trust.most_doubt_at_root(depth) {
                continue;
            }
            let score = if tried == 0 {
                self.score_first(ranked.spot(), window, depth - PLY)
            } else {
                let reduction = (self.trust.reduction(depth, tried, doubt) - PLY).min(depth - PLY - 1);
                self.score_later(ranked.spot(), window, depth - PLY, reduction.max(0))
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
