//! A principal variation search that spends its depth on the moves that look best.
//!
//! Forced moves cost no depth, unlikely ones cost more, and the unlikeliest are left out. That is
//! guesswork, so scores choose moves and are never shown as facts. No move is left out while all
//! those tried lose, which keeps the wins that it finds trustworthy.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use super::crossing::DOUBLE_FOUR;
use super::order::Ranked;
use super::table::Table;
use super::tactics::Standing;
use crate::engine::Budget;

/// A win scores this, less its length.
pub const WIN: i32 = 30_000;
/// Any score from here up is a win.
pub const DECISIVE: i32 = WIN - 1000;
/// Depth is counted in sixteenths of a move.
pub const PLY: i32 = 16;

/// A position this far below the window, for its depth, is searched for wins by fours only.
const HOPELESS: i32 = 60;
const HOPELESS_PER_PLY: i32 = 70;
/// A position this far above the window is not searched.
const SAFE_PER_PLY: i32 = 70;
/// A position that no shallower search reached is unlikely to matter.
const UNSEEN_REDUCTION: i32 = 8;
/// How many moves are tried.
const WIDTH: i32 = 3;
const WIDTH_PER_TWO_PLIES: i32 = 3;
/// What the answer to an open three costs.
const DEFENCE_DEPTH: i32 = 6;
/// How far a move's urge may be below the best for it to be tried.
const DOUBT: i32 = 20;
const DOUBT_PER_PLY: i32 = 3;
/// What a move pays for coming late, and for each unit of log-odds that its urge is below the best.
const LATE_REDUCTION: i32 = 2;
const DOUBT_REDUCTION: i32 = 8;
/// What it is let off on the principal variation.
const PRINCIPAL_RELIEF: i32 = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// A win's length is counted from this position.
    score: i16,
    depth: i16,
    best: u16,
    bound: Bound,
}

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
    pub board: Board<'w>,
    pub budget: &'a mut Budget<'b>,
    /// The moves under consideration at every level, as two stacks.
    pub spots: Vec<Spot>,
    ranked: Vec<Ranked>,
    table: Table<Entry>,
    ply: i32,
    /// Unless zero, seeds an error of up to a quarter of a unit of log-odds in how positions look.
    pub blur: u64,
}

impl<'a, 'b, 'w> Search<'a, 'b, 'w> {
    pub fn new(board: Board<'w>, memory: usize, budget: &'a mut Budget<'b>) -> Self {
        Self { board, budget, spots: Vec::new(), ranked: Vec::new(), table: Table::new(memory), ply: 0, blur: 0 }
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
        let score = score(self);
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
        let looks = self.board.evaluate() + (self.board.hash().wrapping_mul(self.blur) as i64 >> 57) as i32;
        if depth <= 0 {
            return self.settle(looks, window);
        }
        let entry = self.table.get(self.board.hash());
        if !window.is_wide() {
            if let Some(score) = entry.and_then(|entry| self.recall(entry, window, depth)) {
                return score;
            }
            if window.alpha.abs() < DECISIVE {
                if looks + HOPELESS + HOPELESS_PER_PLY * depth / PLY < window.alpha {
                    return self.settle(looks, window);
                }
                if !self.is_threatened() && looks - SAFE_PER_PLY * depth / PLY >= window.beta {
                    return looks;
                }
            }
        }
        if entry.is_none() {
            if let Some(length) = self.win_by_fours() {
                return self.win_in(length);
            }
            if depth >= 4 * PLY {
                depth -= UNSEEN_REDUCTION;
            }
        }
        let (score, best) = self.score_moves(window, depth, entry.map(|entry| usize::from(entry.best)));
        if let Some(best) = best.filter(|_| !self.budget.is_spent()) {
            self.remember(score, best, window, depth);
        }
        score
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
        let width = (WIDTH + WIDTH_PER_TWO_PLIES * depth / (2 * PLY)) as usize;
        let sorted = self.sort_best(start, width);
        let top_urge = self.ranked.get(start).map_or(0, |ranked| ranked.urge());
        if let Some(place) = self.ranked[start..].iter().position(|ranked| Some(ranked.spot()) == hint) {
            self.ranked[start..=start + place].rotate_right(1);
        }
        let next_depth = depth - if self.is_threatened() { DEFENCE_DEPTH } else { PLY };
        for index in start..end {
            // Only if all the best moves lose are the others needed in order.
            if index == sorted + 1 && best_score <= -DECISIVE {
                self.sort_best(index, end);
            }
            let (tried, spot) = (index - start, self.ranked[index].spot());
            let doubt = top_urge - self.ranked[index].urge();
            if best_score > -DECISIVE && (tried >= width || doubt > DOUBT + DOUBT_PER_PLY * depth / PLY) {
                break;
            }
            let score = if tried == 0 {
                self.score_first(spot, window, next_depth)
            } else {
                let mut reduction = reduction(depth, tried, doubt);
                if window.is_wide() {
                    reduction -= PRINCIPAL_RELIEF;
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
            if score >= window.beta || self.budget.is_spent() {
                break;
            }
        }
        self.ranked.truncate(start);
        (best_score, best)
    }

    /// Stacks the sensible moves, and gives the length of the game after any other if that loses.
    fn rank_moves(&mut self) -> Option<u16> {
        let start = self.spots.len();
        let threat = self.board.sensible_moves(&mut self.spots);
        self.ranked.extend(self.spots.drain(start..).map(self.board.ranker()));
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

    fn recall(&self, entry: Entry, window: Window, depth: i32) -> Option<i32> {
        let score = lengthened(i32::from(entry.score), self.ply);
        let deep_enough = i32::from(entry.depth) >= depth;
        let decides = if score >= window.beta {
            entry.bound != Bound::AtMost && (deep_enough || score >= DECISIVE)
        } else {
            entry.bound != Bound::AtLeast && (deep_enough || score <= -DECISIVE)
        };
        decides.then_some(score)
    }

    fn remember(&mut self, score: i32, best: Spot, window: Window, depth: i32) {
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let entry = Entry { score: lengthened(score, -self.ply) as i16, depth: depth as i16, best: best as u16, bound };
        self.table.put(self.board.hash(), entry);
    }
}

/// How much less deeply to search a move, by how many went before it and how much less promising it looks.
pub fn reduction(depth: i32, tried: usize, doubt: i32) -> i32 {
    // Logarithms to base 2, in quarters.
    let log = |number: u64| number.max(1).pow(4).ilog2() as i32;
    log((depth / PLY) as u64) * log(tried as u64 + 1) * LATE_REDUCTION / 16 + doubt * DOUBT_REDUCTION / 8
}

/// The score of the same outcome, so many moves further off.
fn lengthened(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score - score.signum() * plies } else { score }
}
