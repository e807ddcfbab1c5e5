//! The search for k in a row: principal variation search with a transposition table.
//!
//! Depth is fractional. Forced moves and answers to threats are extended, and late moves are reduced or pruned by
//! their move-order score, which the history heuristic adjusts. It also uses razoring and reverse futility pruning.
//! The quiescence search looks for a win by continuous fours (VCF).
//!
//! Pruning makes its scores guesses, so they choose moves and are never shown as facts. No move is pruned while all
//! those tried lose, which keeps the wins that it finds trustworthy.

use std::cmp::Reverse;

use super::board::{Board, Square};
use super::entry::TableEntry;
use super::evaluator::Evaluator;
use super::history::HistoryTable;
use super::order::Ranked;
use super::parameters::Parameters;
use super::pattern_code::DOUBLE_FOUR;
use super::table::TranspositionTable;
use super::tactics::Tactic;
use crate::Budget;

/// A win scores this, less its length.
pub const WIN: i32 = 30_000;
/// Any score from here up is a win.
pub const DECISIVE: i32 = WIN - 1000;
/// Depth is counted in sixteenths of a move.
pub const PLY: i32 = 16;

/// How many moves are tried at the least depth.
const WIDTH: i32 = 3;
/// The depth used by an answer to an open three, and the least used by any move that is not forced.
const DEFENCE_DEPTH: i32 = 6;
const LEAST_DEPTH: i32 = 2;

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub struct SearchWindow {
    pub alpha: i32,
    pub beta: i32,
}

impl SearchWindow {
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
    pub evaluator: Evaluator<'w>,
    pub parameters: Parameters,
    pub budget: &'a mut Budget<'b>,
    /// The moves under consideration at every level, as two stacks.
    pub squares: Vec<Square>,
    ranked: Vec<Ranked>,
    table: TranspositionTable<TableEntry>,
    ply: i32,
    history: HistoryTable,
    /// Unless zero, it seeds noise of up to a quarter of a unit of log-odds in the evaluation. Hard plays with it.
    pub noise_seed: u64,
}

impl<'a, 'b, 'w> Search<'a, 'b, 'w> {
    pub fn new(board: Board, evaluator: Evaluator<'w>, memory: usize, budget: &'a mut Budget<'b>) -> Self {
        Self {
            board,
            parameters: evaluator.parameters(),
            evaluator,
            budget,
            squares: Vec::new(),
            ranked: Vec::new(),
            table: TranspositionTable::new(memory),
            ply: 0,
            history: HistoryTable::EMPTY,
            noise_seed: 0,
        }
    }

    /// The score of the first move tried, or of a forced one.
    pub fn score_first(&mut self, square: Square, window: SearchWindow, depth: i32) -> i32 {
        self.after(square, |search| -search.score(window.flipped(), depth))
    }

    /// The score of a later move: a reduced null-window search first, and a full one only if that beats alpha.
    pub fn score_later(&mut self, square: Square, window: SearchWindow, depth: i32, reduction: i32) -> i32 {
        self.after(square, |search| {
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

    fn after(&mut self, square: Square, score: impl FnOnce(&mut Self) -> i32) -> i32 {
        self.board.play(square);
        self.ply += 1;
        // The evaluator need not be updated for a move that decides the game.
        let score = if let Tactic::Open | Tactic::MustBlock(_) = self.board.tactic() {
            self.evaluator.push_move(&self.board, square);
            let score = score(self);
            self.evaluator.pop_move();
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
    fn score(&mut self, window: SearchWindow, mut depth: i32) -> i32 {
        if self.budget.tick() {
            return 0;
        }
        match self.board.tactic() {
            Tactic::Wins { length, .. } => return self.win_in(length),
            Tactic::Loses => return -self.win_in(2),
            Tactic::Full => return 0,
            Tactic::MustBlock(square) => return self.score_first(square, window, depth),
            Tactic::Open if self.win_in(5) <= window.alpha => return self.win_in(5),
            Tactic::Open if -self.win_in(4) >= window.beta => return -self.win_in(4),
            Tactic::Open => {}
        }
        let static_eval =
            self.evaluator.score(&self.board) + (self.board.hash().wrapping_mul(self.noise_seed) as i64 >> 57) as i32;
        if depth <= 0 {
            return self.quiescence(static_eval, window);
        }
        let entry = self.table.get(self.board.hash());
        if let Some(score) = self.prune(static_eval, entry, window, depth) {
            return score;
        }
        if entry.is_none() {
            let win =
                if depth >= self.parameters.full_vcf_depth { self.win_by_any_fours() } else { self.win_by_fours() };
            if let Some(length) = win {
                return self.win_in(length);
            }
            if depth >= 4 * PLY {
                depth -= self.parameters.no_entry_reduction;
            }
        }
        let (score, best) = self.score_moves(window, depth, entry.map(TableEntry::best));
        if let Some(best) = best.filter(|_| !self.budget.is_spent()) {
            self.table.put(self.board.hash(), TableEntry::new(score, best, window, depth, self.ply));
        }
        score
    }

    /// Off the principal variation: a table cutoff, razoring or reverse futility pruning.
    fn prune(&mut self, static_eval: i32, entry: Option<TableEntry>, window: SearchWindow, depth: i32) -> Option<i32> {
        if window.is_wide() {
            return None;
        }
        let known = entry.and_then(|entry| entry.settles(window, depth, self.ply));
        if known.is_some() || window.alpha.abs() >= DECISIVE {
            return known;
        }
        let static_eval = entry
            .filter(|_| self.parameters.table_corrects_eval)
            .map_or(static_eval, |entry| entry.corrected(static_eval));
        if static_eval + self.parameters.razoring_margin + self.parameters.razoring_margin_per_ply * depth / PLY
            < window.alpha
        {
            return Some(self.quiescence(static_eval, window));
        }
        (!self.is_threatened() && static_eval - self.parameters.reverse_futility_margin * depth / PLY >= window.beta)
            .then_some(static_eval)
    }

    fn is_threatened(&self) -> bool {
        self.board.can_make(1 - self.board.turn(), DOUBLE_FOUR)
    }

    fn quiescence(&mut self, static_eval: i32, window: SearchWindow) -> i32 {
        if static_eval >= window.beta {
            static_eval
        } else {
            self.win_by_fours().map_or(static_eval, |length| self.win_in(length))
        }
    }

    fn score_moves(&mut self, mut window: SearchWindow, depth: i32, hint: Option<Square>) -> (i32, Option<Square>) {
        let (start, threat) = (self.ranked.len(), self.rank_moves());
        let end = self.ranked.len();
        let (mut best_score, mut best) = (threat.map_or(-WIN, |length| -self.win_in(length)), None);
        let width = (WIDTH + self.parameters.width_per_two_plies * depth / (2 * PLY)) as usize;
        let sorted = self.sort_best(start, width);
        let top_order_score = self.ranked.get(start).map_or(0, |ranked| ranked.order_score());
        let lead = self.ranked.get(start + 1).map(|second| top_order_score - second.order_score());
        if let Some(place) = self.ranked[start..].iter().position(|ranked| Some(ranked.square()) == hint) {
            self.ranked[start..=start + place].rotate_right(1);
        }
        let cost = if self.is_threatened() { DEFENCE_DEPTH } else { PLY };
        let next_depth = depth - (cost - self.parameters.extension(lead)).max(LEAST_DEPTH);
        for index in start..end {
            // Only if all the best moves lose are the others needed in order.
            if index == sorted + 1 && best_score <= -DECISIVE {
                self.sort_best(index, end);
            }
            let (tried, square) = (index - start, self.ranked[index].square());
            let order_gap = top_order_score - self.ranked[index].order_score();
            if best_score > -DECISIVE && (tried >= width || order_gap > self.parameters.most_order_gap(depth)) {
                break;
            }
            let score = if tried == 0 {
                self.score_first(square, window, next_depth)
            } else {
                let mut reduction = self.parameters.reduction(depth, tried, order_gap);
                if window.is_wide() {
                    reduction -= self.parameters.pv_extension;
                }
                self.score_later(square, window, next_depth, reduction.min(next_depth - 1).max(0))
            };
            if score > best_score || best.is_none() {
                best_score = best_score.max(score);
                // Among moves that all fail, the scores are only bounds, and say little about which is best.
                if score > window.alpha || best.is_none() {
                    best = Some(square);
                }
            }
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                self.history.learn(self.board.turn(), &self.ranked[start..=index], depth);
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
        let (first_square, first_ranked) = (self.squares.len(), self.ranked.len());
        let threat = self.board.sensible_moves(&mut self.squares);
        self.evaluator.rank(&self.board, &self.squares[first_square..], &mut self.ranked);
        self.squares.truncate(first_square);
        for ranked in &mut self.ranked[first_ranked..] {
            let gain = self.history.of(self.board.turn(), ranked.square(), self.parameters.history_bonus);
            *ranked = Ranked::new(ranked.square(), ranked.order_score() + gain);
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
