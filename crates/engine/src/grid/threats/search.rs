//! A principal variation search that spends its depth on the moves that look best.
//!
//! Forced moves cost no depth, unlikely ones cost more, and the unlikeliest are left out. That is
//! guesswork, so scores choose moves and are never shown as facts. No move is left out while all
//! those tried lose, which keeps the wins that it finds trustworthy.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use super::crossing::DOUBLE_FOUR;
use super::judge::Judge;
use super::order::Ranked;
use super::reputation::Reputations;
use super::table::Table;
use super::tactics::Standing;
use super::trust::Trust;
use super::verdict::Verdict;
use crate::Budget;

/// A win scores this, less its length.
pub const WIN: i32 = 30_000;
/// Any score from here up is a win.
pub const DECISIVE: i32 = WIN - 1000;
/// Depth is counted in sixteenths of a move.
pub const PLY: i32 = 16;

/// How many moves are tried at the least depth.
const WIDTH: i32 = 3;
/// What the answer to an open three costs, and the least that a move does which is not forced.
const DEFENCE_DEPTH: i32 = 6;
const LEAST_DEPTH: i32 = 2;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn narrowed(self) -> Self {
        Self { alpha: self.alpha, beta: self.alpha + 1 }
    }
}

pub struct Search<'a, 'b, 'w> {
    pub board: Board,
    pub judge: Judge<'w>,
    pub trust: Trust,
    pub budget: &'a mut Budget<'b>,
    /// The moves under consideration at every level, as two stacks.
    pub spots: Vec<Spot>,
    ranked: Vec<Ranked>,
    table: Table<Verdict>,
    ply: i32,
    reputations: Reputations,
    /// Unless zero, seeds an error of up to a quarter of a unit of log-odds in how positions look.
    pub blur: u64,
}

impl<'a, 'b, 'w> Search<'a, 'b, 'w> {
    pub fn new(board: Board, judge: Judge<'w>, memory: usize, budget: &'a mut Budget<'b>) -> Self {
        Self {
            board,
            trust: judge.trust(),
            judge,
            budget,
            spots: Vec::new(),
            ranked: Vec::new(),
            table: Table::new(memory),
            ply: 0,
            reputations: Reputations::UNKNOWN,
            blur: 0,
        }
    }

    /// The score of the first move tried, or of a forced one.
    pub fn score_first(&mut self, spot: Spot, window: Window, depth: i32) -> i32 {
        self.after(spot, |search| -search.score(window.flipped(), depth))
    }

    /// The score of a later move, which must show by a cheaper search that it deserves a full one.
    pub fn score_later(&mut self, spot: Spot, window: Window, depth: i32, reduction: i32) -> i32 {
        self.after(spot, |search| {
            let mut score = -search.score(window.narrowed().flipped(), depth - reduction);
            if score > window.alpha && reduction > 0 && depth > 0 {
                score = -search.score(window.narrowed().flipped(), depth);
            }
            if score > window.alpha && score < window.beta {
                score = -search.score(window.flipped(), depth);
            }
            score
        })
    }

    fn after(&mut self, spot: Spot, score: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.board.play(spot);
        self.ply += 1;
        // A move that settles the game needs no judgement.
        let score = if let Standing::Open | Standing::MustBlock(_) = self.board.standing() {
            self.judge.follow(&self.board, spot);
            let score = score(self);
            self.judge.go_back();
            score
        } else {
            score(self)
        };
        self.ply -= 1;
        self.board.undo();
        score
    }

    fn win_in(&self, length: u16) -> i32 {
        WIN - self.ply - i32::from(length)
    }

    /// The score for the side to move. It means nothing once the budget is spent.
    fn score(&mut self, window: Window, mut depth: i32) -> i32 {
        if self.budget.tick() {
            return 0;
        }
        match self.board.standing() {
            Standing::Wins { length, .. } => return self.win_in(length),
            Standing::Loses => return -self.win_in(2),
            Standing::Full => return 0,
            Standing::MustBlock(spot) => return self.score_first(spot, window, depth),
            Standing::Open if self.win_in(5) <= window.alpha => return self.win_in(5),
            Standing::Open if -self.win_in(4) >= window.beta => return -self.win_in(4),
            Standing::Open => {}
        }
        let looks = self.judge.score(&self.board) + (self.board.hash().wrapping_mul(self.blur) as i64 >> 57) as i32;
        if depth <= 0 {
            return self.settle(looks, window);
        }
        let verdict = self.table.get(self.board.hash());
        if let Some(score) = self.shortcut(looks, verdict, window, depth) {
            return score;
        }
        if verdict.is_none() {
            let win = if depth >= self.trust.thorough_depth { self.win_by_any_fours() } else { self.win_by_fours() };
            if let Some(length) = win {
                return self.win_in(length);
            }
            if depth >= 4 * PLY {
                depth -= self.trust.unseen_reduction;
            }
        }
        let (score, best) = self.score_moves(window, depth, verdict.map(Verdict::best));
        if let Some(best) = best.filter(|_| !self.budget.is_spent()) {
            self.table.put(self.board.hash(), Verdict::new(score, best, window, depth, self.ply));
        }
        score
    }

    /// A score without trying the moves, off the principal variation, if it is known or looks far from the window.
    fn shortcut(&mut self, looks: i32, verdict: Option<Verdict>, window: Window, depth: i32) -> Option<i32> {
        if window.is_wide() {
            return None;
        }
        let known = verdict.and_then(|verdict| verdict.settles(window, depth, self.ply));
        if known.is_some() || window.alpha.abs() >= DECISIVE {
            return known;
        }
        let looks = verdict.filter(|_| self.trust.prefers_memory).map_or(looks, |verdict| verdict.corrected(looks));
        if looks + self.trust.hopeless + self.trust.hopeless_per_ply * depth / PLY < window.alpha {
            return Some(self.settle(looks, window));
        }
        (!self.is_threatened() && looks - self.trust.safe_per_ply * depth / PLY >= window.beta).then_some(looks)
    }

    fn is_threatened(&self) -> bool {
        self.board.can_make(1 - self.board.turn(), DOUBLE_FOUR)
    }

    /// The score where the search stops.
    fn settle(&mut self, looks: i32, window: Window) -> i32 {
        if looks >= window.beta { looks } else { self.win_by_fours().map_or(looks, |length| self.win_in(length)) }
    }

    fn score_moves(&mut self, mut window: Window, depth: i32, hint: Option<Spot>) -> (i32, Option<Spot>) {
        let (start, threat) = (self.ranked.len(), self.rank_moves());
        let end = self.ranked.len();
        let (mut best_score, mut best) = (threat.map_or(-WIN, |length| -self.win_in(length)), None);
        let width = (WIDTH + self.trust.width_per_two_plies * depth / (2 * PLY)) as usize;
        let sorted = self.sort_best(start, width);
        let top_urge = self.ranked.get(start).map_or(0, |ranked| ranked.urge());
        let lead = self.ranked.get(start + 1).map(|second| top_urge - second.urge());
        if let Some(place) = self.ranked[start..].iter().position(|ranked| Some(ranked.spot()) == hint) {
            self.ranked[start..=start + place].rotate_right(1);
        }
        let cost = if self.is_threatened() { DEFENCE_DEPTH } else { PLY };
        let next_depth = depth - (cost - self.trust.relief(lead)).max(LEAST_DEPTH);
        for index in start..end {
            // Only if all the best moves lose are the others needed in order.
            if index == sorted + 1 && best_score <= -DECISIVE {
                self.sort_best(index, end);
            }
            let (tried, spot) = (index - start, self.ranked[index].spot());
            let doubt = top_urge - self.ranked[index].urge();
            if best_score > -DECISIVE && (tried >= width || doubt > self.trust.most_doubt(depth)) {
                break;
            }
            let score = if tried == 0 {
                self.score_first(spot, window, next_depth)
            } else {
                let mut reduction = self.trust.reduction(depth, tried, doubt);
                if window.is_wide() {
                    reduction -= self.trust.principal_relief;
                }
                self.score_later(spot, window, next_depth, reduction.min(next_depth - 1).max(0))
            };
            if score > best_score || best.is_none() {
                best_score = best_score.max(score);
                // Among moves that all fail, the scores are only bounds, and say little about which is best.
                if score > window.alpha || best.is_none() {
                    best = Some(spot);
                }
            }
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                self.reputations.learn(self.board.turn(), &self.ranked[start..=index], depth);
            }
            if score >= window.beta || self.budget.is_spent() {
                break;
            }
        }
        self.ranked.truncate(start);
        (best_score, best)
    }

    /// Stacks the sensible moves, and gives the length of the game after any other if that loses.
    fn rank_moves(&mut self) -> Option<u16> {
        let (first_spot, first_ranked) = (self.spots.len(), self.ranked.len());
        let threat = self.board.sensible_moves(&mut self.spots);
        self.judge.rank(&self.board, &self.spots[first_spot..], &mut self.ranked);
        self.spots.truncate(first_spot);
        for ranked in &mut self.ranked[first_ranked..] {
            let gain = self.reputations.of(self.board.turn(), ranked.spot(), self.trust.reputation);
            *ranked = Ranked::new(ranked.spot(), ranked.urge() + gain);
        }
        threat
    }

    /// Brings the best `count` moves from `start` on to the front in order, and says where they end.
    fn sort_best(&mut self, start: usize, count: usize) -> usize {
        let moves = &mut self.ranked[start..];
        let count = count.min(moves.len());
        if count < moves.len() {
            moves.select_nth_unstable_by_key(count, |&ranked| Reverse(ranked));
        }
        moves[..count].sort_unstable_by_key(|&ranked| Reverse(ranked));
        start + count
    }
}
