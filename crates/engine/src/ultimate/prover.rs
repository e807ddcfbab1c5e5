//! Proves whether a side can force a win within so many moves, by depth-first AND/OR search with a transposition
//! table.
//!
//! Every defence is tried. A line is cut off only when the attacker needs more marks than it has moves left, and
//! the network only orders the moves. The table holds only finished results, so an interrupted call leaves nothing
//! false, and the next call carries on from it.

use super::board::{Board, Move};
use super::network::{Accumulator, TRAINED};
use super::table::{Entry, TranspositionTable};
use crate::rules::{Mark, Position};
use crate::{Answer, Budget, Prover, Side};

const TABLE_BYTES: usize = 64 << 20;
/// The nodes first given to the search for short wins.
const FIRST_SLICE: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// In at most so many moves.
    Wins(u8),
    Fails,
}

/// What is proven of one position for one attacker.
#[derive(Clone, Copy)]
struct Proven {
    wins_within: u8,
    fails_within: u8,
    /// The winning move, on the attacker's turn.
    best: Option<Move>,
    /// The logarithm of the nodes that it took.
    effort: u8,
}

impl Default for Proven {
    fn default() -> Self {
        Self { wins_within: u8::MAX, fails_within: 0, best: None, effort: 0 }
    }
}

impl Entry for Proven {
    fn priority(&self) -> u8 {
        self.effort
    }
}

impl Proven {
    fn attack(&self, moves: u8) -> Option<Attack> {
        if self.wins_within <= moves {
            Some(Attack::Wins(self.wins_within))
        } else {
            (moves <= self.fails_within).then_some(Attack::Fails)
        }
    }
}

/// Whether `attacker` wins within `moves` moves of `board`.
#[derive(Clone, Copy)]
pub struct Query {
    board: Board,
    attacker: Side,
    moves: u8,
}

impl Query {
    /// Trims `moves` to what the game can last, and to end on a move of the attacker.
    pub fn new(board: Board, attacker: Side, moves: u8) -> Self {
        let moves = moves.min(board.empty_cells());
        let ends_on_defender = (moves % 2 == 1) != (board.mover() == attacker);
        Self { board, attacker, moves: moves.saturating_sub(ends_on_defender.into()) }
    }

    fn after(&self, step: Move) -> Self {
        Self::new(self.board.after(step), self.attacker, self.moves - 1)
    }

    fn is_attacking(&self) -> bool {
        self.board.mover() == self.attacker
    }

    fn key(&self) -> u64 {
        self.board.key() ^ (self.attacker as u64) << 63
    }

    /// The result, if it needs no search.
    fn settled(&self) -> Option<Attack> {
        if self.board.is_lost() {
            Some(if self.is_attacking() { Attack::Fails } else { Attack::Wins(0) })
        } else if self.board.winning_move().is_some() {
            Some(if self.is_attacking() && self.moves > 0 { Attack::Wins(1) } else { Attack::Fails })
        } else {
            let is_out_of_reach = self.moves < 2 || self.board.marks_needed(self.attacker) > self.moves.div_ceil(2);
            is_out_of_reach.then_some(Attack::Fails)
        }
    }
}

pub struct UltimateProver {
    table: TranspositionTable<Proven>,
}

impl Default for UltimateProver {
    fn default() -> Self {
        Self { table: TranspositionTable::new(TABLE_BYTES) }
    }
}

impl UltimateProver {
    /// The result, with the winning move if the attacker is to move and wins, or `None` when the budget runs out.
    pub(super) fn answer(&mut self, query: &Query, budget: &mut Budget) -> Option<(Attack, Option<Move>)> {
        if let Some(attack) = query.settled() {
            return Some((attack, query.board.winning_move()));
        }
        self.search(query, &TRAINED.accumulator(&query.board), budget)
    }

    /// Looks for ever longer wins, short of the length asked about.
    fn short_win(&mut self, query: &Query, budget: &mut Budget) -> Option<(Attack, Option<Move>)> {
        for moves in (2 - query.moves % 2..query.moves).step_by(2) {
            let answer = self.answer(&Query { moves, ..*query }, budget)?;
            if answer.0 != Attack::Fails {
                return Some(answer);
            }
        }
        None
    }

    fn search(
        &mut self,
        query: &Query,
        accumulator: &Accumulator,
        budget: &mut Budget,
    ) -> Option<(Attack, Option<Move>)> {
        let mut proven = self.table.get(query.key()).unwrap_or_default();
        if let Some(attack) = proven.attack(query.moves) {
            return Some((attack, proven.best));
        }
        let start = budget.nodes();
        let (attack, best) = self.try_moves(query, accumulator, budget)?;
        match attack {
            Attack::Wins(moves) => {
                proven.wins_within = moves;
                proven.best = best;
            }
            Attack::Fails => proven.fails_within = query.moves,
        }
        proven.effort = proven.effort.max((budget.nodes() - start + 1).ilog2() as u8);
        self.table.put(query.key(), proven);
        Some((attack, best))
    }

    fn try_moves(
        &mut self,
        query: &Query,
        accumulator: &Accumulator,
        budget: &mut Budget,
    ) -> Option<(Attack, Option<Move>)> {
        let board = &query.board;
        let mut longest = 0;
        // Takes the result after one move, and gives the position's result if that move decides it.
        let mut decided_by = |attack: Attack| match (attack, query.is_attacking()) {
            (Attack::Wins(moves), true) => Some(Attack::Wins(moves + 1)),
            (Attack::Wins(moves), false) => {
                longest = longest.max(moves);
                None
            }
            (Attack::Fails, is_attacking) => (!is_attacking).then_some(Attack::Fails),
        };

        let mut open = [(0, Move::default()); 81];
        let mut count = 0;
        for step in board.moves() {
            if budget.tick() {
                return None;
            }
            let next = query.after(step);
            match next.settled().or_else(|| self.table.get(next.key())?.attack(next.moves)) {
                Some(attack) => {
                    if let Some(attack) = decided_by(attack) {
                        return Some((attack, Some(step)));
                    }
                }
                None => {
                    open[count].1 = step;
                    count += 1;
                }
            }
        }
        let open = &mut open[..count];
        if count > 1 {
            for (cost, step) in open.iter_mut() {
                let next = board.after(*step);
                // Of two good moves, the one that leaves less of the game is the quicker to prove.
                let size = 50 * i32::from(next.empty_cells()) + 10 * next.moves().count() as i32;
                *cost = TRAINED.score(&next, &TRAINED.accumulator_after(accumulator, board, *step, &next)) + size;
            }
            open.sort_by_key(|&(cost, _)| cost);
        }
        for &mut (_, step) in open {
            let next = query.after(step);
            let (attack, _) =
                self.search(&next, &TRAINED.accumulator_after(accumulator, board, step, &next.board), budget)?;
            if let Some(attack) = decided_by(attack) {
                return Some((attack, Some(step)));
            }
        }
        Some((if query.is_attacking() { Attack::Fails } else { Attack::Wins(longest + 1) }, None))
    }
}

impl Prover for UltimateProver {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        let moves = within.and_then(|moves| u8::try_from(moves).ok()).unwrap_or(u8::MAX);
        let attacker = Side::from(winner != position.first());
        let query = Query::new(Board::of(position), attacker, moves);
        // A deep search can lose itself under one move while another wins at once, so the two take turns.
        let mut slice = FIRST_SLICE;
        loop {
            let answer = budget.capped(slice, |part| self.short_win(&query, part));
            match answer.or_else(|| budget.capped(4 * slice, |part| self.answer(&query, part))) {
                Some((Attack::Wins(_), best)) => {
                    return Answer::Yes(best.filter(|_| query.is_attacking()).map(Move::cell));
                }
                Some((Attack::Fails, _)) => return Answer::No,
                None if budget.is_spent() => return Answer::Unknown,
                None => slice *= 2,
            }
        }
    }
}
