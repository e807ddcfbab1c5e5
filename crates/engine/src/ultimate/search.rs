//! Ultimate's search: principal variation search with iterative deepening, a transposition table, the history
//! heuristic, late move reductions and reverse futility pruning. The network evaluates the leaves.
//!
//! Reductions and pruning give only scores within the network's range. So a score beyond that range is a proven win
//! or loss, though a shorter one may exist. Nothing is pruned once the depth covers every empty cell.

use super::board::{Board, Move};
use super::network::{Accumulator, MOST, Network};
use super::table::{Entry, TranspositionTable};
use crate::Budget;

/// The score of a win, less one for each move that it takes.
const WIN: i32 = 10_000;
const TABLE_BYTES: usize = 16 << 20;
/// Reverse futility pruning: the greatest depth at which it applies, and its margin for each ply.
const REVERSE_FUTILITY_DEPTH: i32 = 4;
const REVERSE_FUTILITY_MARGIN: i32 = 30;

#[derive(Clone, Copy)]
pub struct Choice {
    pub step: Move,
    pub score: i32,
}

impl Choice {
    /// Within how many moves the game is proven to be won or lost.
    pub fn decided_within(&self) -> Option<u8> {
        (self.score.abs() > MOST).then(|| (WIN - self.score.abs()) as u8)
    }
}

#[derive(Clone, Copy, Default)]
struct Searched {
    /// A win is counted from this position, not from the root.
    score: i16,
    is_lower_bound: bool,
    is_upper_bound: bool,
    depth: u8,
    best: Move,
}

impl Entry for Searched {
    fn priority(&self) -> u8 {
        self.depth
    }
}

/// Puts a win or a loss so many moves further off.
fn delayed(score: i32, moves: i32) -> i32 {
    if score.abs() > MOST { score - score.signum() * moves } else { score }
}

struct Search<'a, 'b> {
    network: &'a Network,
    budget: &'a mut Budget<'b>,
    table: TranspositionTable<Searched>,
    /// How well each move has done lately, by side, board and place.
    history: [[[i16; 9]; 9]; 2],
}

/// The best of `moves`, of which there is at least one. With no budget it still looks one move ahead.
pub fn choose(network: &Network, board: &Board, moves: &[Move], most_depth: u8, budget: &mut Budget) -> Choice {
    let accumulator = network.accumulator(board);
    let one_ply = |&step: &Move| {
        let next = board.after(step);
        let score = settled(&next, 1).unwrap_or_else(|| network.score(&next, &network.accumulator(&next)));
        Choice { step, score: -score }
    };
    let mut choices: Vec<Choice> = moves.iter().map(one_ply).collect();
    choices.sort_by_key(|choice| -choice.score);
    let mut search = Search { network, budget, table: TranspositionTable::new(TABLE_BYTES), history: [[[0; 9]; 9]; 2] };
    for depth in 2..=most_depth.min(board.empty_cells()) {
        if choices[0].decided_within().is_some() || search.budget.is_spent() {
            break;
        }
        search.deepen(board, &accumulator, &mut choices, depth.into());
        // An interrupted round may have refuted the favourite without reaching a better move.
        choices.sort_by_key(|choice| choice.score < -MOST);
    }
    choices[0]
}

/// The score of a position that needs no search, `ply` moves from the root.
fn settled(board: &Board, ply: i32) -> Option<i32> {
    if board.is_lost() {
        Some(ply - WIN)
    } else if board.winning_move().is_some() {
        Some(WIN - ply - 1)
    } else {
        (!board.can_still_win(0) && !board.can_still_win(1)).then_some(0)
    }
}

impl Search<'_, '_> {
    /// Brings the best choice at this depth to the front. Like every search here, it gives `None`
    /// when the budget runs out.
    fn deepen(&mut self, board: &Board, accumulator: &Accumulator, choices: &mut [Choice], depth: i32) -> Option<()> {
        let mut alpha = -WIN;
        for index in 0..choices.len() {
            let step = choices[index].step;
            let next = board.after(step);
            let accumulator = self.network.accumulator_after(accumulator, board, step, &next);
            let mut score = WIN;
            if index > 0 {
                score = -self.score(&next, &accumulator, depth - 1, 1, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.score(&next, &accumulator, depth - 1, 1, -WIN, -alpha)?;
            }
            choices[index].score = score;
            if score > alpha {
                alpha = score;
                choices[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    #[inline]
    fn score(
        &mut self,
        board: &Board,
        accumulator: &Accumulator,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.budget.tick() {
            None
        } else if let Some(score) = settled(board, ply) {
            Some(score)
        } else if depth <= 0 {
            Some(self.network.score(board, accumulator))
        } else {
            self.expand(board, accumulator, depth.min(board.empty_cells().into()), ply, alpha, beta)
        }
    }

    fn expand(
        &mut self,
        board: &Board,
        accumulator: &Accumulator,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mover = board.mover();
        if alpha >= 0 && !board.can_still_win(mover) || beta <= 0 && !board.can_still_win(mover ^ 1) {
            return Some(0);
        }
        let is_null_window = beta - alpha == 1;
        let is_selective = depth < board.empty_cells().into();
        if is_selective && is_null_window && depth <= REVERSE_FUTILITY_DEPTH && beta.abs() < MOST {
            let score = self.network.score(board, accumulator);
            if score - REVERSE_FUTILITY_MARGIN * depth >= beta {
                return Some(score);
            }
        }
        let key = board.key();
        let known = self.table.get(key);
        if let Some(known) = known.filter(|known| i32::from(known.depth) >= depth) {
            let score = delayed(known.score.into(), ply);
            if (known.is_lower_bound || score <= alpha) && (known.is_upper_bound || score >= beta) {
                return Some(score);
            }
        }

        let mut moves = [(0, Move::default()); 81];
        let mut count = 0;
        board.moves().for_each(|step| {
            let is_known_best = known.is_some_and(|known| known.best == step);
            moves[count] = (if is_known_best { i16::MAX } else { self.order_score(board, step) }, step);
            count += 1;
        });
        let mut best = Choice { step: moves[0].1, score: -WIN };
        for index in 0..count {
            let top = (index..count).max_by_key(|&other| moves[other].0).unwrap_or(index);
            moves.swap(index, top);
            let step = moves[index].1;
            let next = board.after(step);
            let accumulator = self.network.accumulator_after(accumulator, board, step, &next);
            let floor = alpha.max(best.score);
            let mut score = floor + 1;
            if index > 0 && depth > 1 {
                if is_selective {
                    let reduction = 1 + i32::from(index > 3 && depth > 3);
                    score = -self.score(&next, &accumulator, depth - 1 - reduction, ply + 1, -floor - 1, -floor)?;
                }
                if score > floor && !is_null_window {
                    score = -self.score(&next, &accumulator, depth - 1, ply + 1, -floor - 1, -floor)?;
                }
            }
            if score > floor {
                score = -self.score(&next, &accumulator, depth - 1, ply + 1, -beta, -floor)?;
            }
            if score > best.score {
                best = Choice { step, score };
            }
            if score >= beta {
                moves[..index].iter().for_each(|&(_, failed)| self.update_history(board, failed, -depth));
                self.update_history(board, step, depth);
                break;
            }
        }
        let searched = Searched {
            score: delayed(best.score, -ply) as i16,
            is_lower_bound: best.score > alpha,
            is_upper_bound: best.score < beta,
            depth: depth as u8,
            best: best.step,
        };
        self.table.put(key, searched);
        Some(best.score)
    }

    /// A guess at how good a move is, to try the best first.
    fn order_score(&self, board: &Board, step: Move) -> i16 {
        let mover = board.mover();
        let gives_board = board.threats(step.place(), mover ^ 1) != 0;
        self.history[mover][step.board()][step.place()] + 600 * i16::from(board.captures(step))
            - 400 * i16::from(gives_board)
            - 800 * i16::from(board.is_closed(step.place()))
    }

    /// Older bonuses fade, which keeps each score within 1024 of zero.
    fn update_history(&mut self, board: &Board, step: Move, depth: i32) {
        let history = &mut self.history[board.mover()][step.board()][step.place()];
        let bonus = 16 * depth.clamp(-16, 16);
        *history += (bonus - i32::from(*history) * bonus.abs() / 1024) as i16;
    }
}
