//! Full-width depth-first search with a transposition table, for the exact rule, where an extra mark can hurt its
//! owner.
//!
//! It uses only two shortcuts: the board's tactics, and the solver's proof that blocking alone stops every segment.
//! Otherwise it tries every move, even one on no line, since a player may be running out of harmless moves.

use std::cmp::Reverse;

use super::board::{Board, Square};
use super::table::TranspositionTable;
use super::tactics::Tactic;
use super::weight_table::FITTED;
use crate::rules::{Mark, Position, Shape};
use crate::{Answer, Budget, GridProver, Prover, Side};

const ATTACKER: Side = 0;

pub struct ExhaustiveProver {
    shape: Shape,
    blocking: GridProver,
    table: TranspositionTable<Known>,
}

/// What is proven of the attacker's win in one position.
#[derive(Clone, Copy, Default)]
struct Known {
    wins_within: Option<u16>,
    needs_more_than: u16,
}

impl ExhaustiveProver {
    pub fn new(shape: Shape) -> Self {
        Self { shape, blocking: GridProver::new(shape), table: TranspositionTable::new(super::MEMORY) }
    }
}

impl Prover for ExhaustiveProver {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        if budget.share(0.5, |budget| self.blocking.forces_win(position, winner, within, budget)) == Answer::No {
            return Answer::No;
        }
        let board = super::board_of(position, self.shape, winner);
        let plies = within.unwrap_or(u16::MAX).min(board.empty_count() as u16);
        Search { board, table: &mut self.table, budget }.answer(plies).unwrap_or(Answer::Unknown)
    }
}

/// Each of its searches gives `None` when the budget runs out.
struct Search<'a, 'b> {
    board: Board,
    table: &'a mut TranspositionTable<Known>,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// Short wins are looked for first, or a long line of play could hide them.
    fn answer(&mut self, most: u16) -> Option<Answer> {
        for plies in [5, 7, 9].into_iter().filter(|&plies| plies < most).chain([most]) {
            if self.wins(plies)? {
                return Some(Answer::Yes(self.first_move(plies)?.map(|square| self.board.cell(square))));
            }
        }
        Some(Answer::No)
    }

    /// The first move of a win that has been proven, if the attacker is to move.
    fn first_move(&mut self, plies: u16) -> Option<Option<Square>> {
        match self.board.tactic() {
            _ if self.board.turn() != ATTACKER => Some(None),
            Tactic::Wins { by: square, .. } | Tactic::MustBlock(square) => Some(Some(square)),
            _ => self.deciding_move(self.board.empty_squares().collect(), plies),
        }
    }

    fn wins(&mut self, plies: u16) -> Option<bool> {
        let is_attacking = self.board.turn() == ATTACKER;
        match self.board.tactic() {
            Tactic::Wins { length, .. } => Some(is_attacking && length <= plies),
            Tactic::Loses => Some(!is_attacking && plies >= 2),
            Tactic::MustBlock(square) if plies >= 3 => self.wins_after(square, plies),
            // The attacker needs a move to make two fours, and another to win.
            Tactic::Open if plies >= 4 + u16::from(is_attacking) && self.board.has_room(ATTACKER) => {
                self.with_table(plies)
            }
            _ => Some(false),
        }
    }

    fn wins_after(&mut self, square: Square, plies: u16) -> Option<bool> {
        if self.budget.tick() {
            return None;
        }
        self.board.play(square);
        let wins = self.wins(plies - 1);
        self.board.undo();
        wins
    }

    fn with_table(&mut self, plies: u16) -> Option<bool> {
        let mut known = self.table.get(self.board.hash()).unwrap_or_default();
        if known.wins_within.is_some_and(|within| within <= plies) {
            return Some(true);
        }
        let wins = plies > known.needs_more_than && self.explore(plies)?;
        if wins {
            known.wins_within = Some(plies);
        } else {
            known.needs_more_than = known.needs_more_than.max(plies);
        }
        self.table.put(self.board.hash(), known);
        Some(wins)
    }

    fn explore(&mut self, plies: u16) -> Option<bool> {
        let (is_attacking, mut moves) = (self.board.turn() == ATTACKER, Vec::new());
        // Against a threat, any other move than a defence loses, whoever makes it.
        match self.board.defences(&mut moves) {
            Some(length) if !is_attacking && length > plies => return Some(false),
            Some(_) => {}
            None if !is_attacking && plies < 6 => return Some(false),
            None => moves.extend(self.board.empty_squares()),
        }
        Some(self.deciding_move(moves, plies)?.is_some() == is_attacking)
    }

    /// A move with which the side to move succeeds.
    fn deciding_move(&mut self, mut moves: Vec<Square>, plies: u16) -> Option<Option<Square>> {
        moves.sort_by_cached_key(|&square| Reverse(FITTED.ranker(&self.board)(square)));
        for square in moves {
            if self.wins_after(square, plies)? == (self.board.turn() == ATTACKER) {
                return Some(Some(square));
            }
        }
        Some(None)
    }
}
