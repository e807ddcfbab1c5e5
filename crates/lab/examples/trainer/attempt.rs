//! Tries at a puzzle, judged as the game judges them.

use std::collections::HashMap;

use tictactoe_core::engine::{Budget, Solver};
use tictactoe_core::learn::{Exercise, Judgement};
use tictactoe_core::rules::{Cell, Position};

const NODES_TO_JUDGE: u64 = 2_000_000;

pub struct Attempts<'a> {
    puzzle: &'a Exercise,
    solver: &'a mut Solver,
    /// By the moves played, since many tries take the same path. None for a wrong move.
    judged: HashMap<Vec<Cell>, Option<Judgement>>,
}

impl<'a> Attempts<'a> {
    pub fn new(puzzle: &'a Exercise, solver: &'a mut Solver) -> Self {
        Self { puzzle, solver, judged: HashMap::new() }
    }

    /// Whether a player finds every move, against the game's own defence.
    pub fn solves(&mut self, mut player: impl FnMut(&Position) -> Option<Cell>) -> bool {
        let mut now = self.puzzle.start.clone();
        while let Some(next) = player(&now).and_then(|cell| now.after(cell)) {
            let judgement = self.judged.entry(next.moves().to_vec()).or_insert_with(|| {
                let budget = &mut Budget::of_nodes(NODES_TO_JUDGE);
                (self.puzzle.is_met(&next, self.solver, budget)?).then(|| self.puzzle.judge(&next, budget))
            });
            match judgement {
                Some(Judgement { verdict: None, moves }) if let Some(replied) = next.after(moves[0]) => now = replied,
                _ => return judgement.is_some(),
            }
        }
        false
    }
}
