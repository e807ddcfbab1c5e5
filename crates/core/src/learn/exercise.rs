//! One exercise, and the judging of an answer to it.

use serde::{Deserialize, Serialize};

use super::Goal;
use crate::coach::{Harm, Refutation, favourite};
use crate::engine::{Answer, Budget, Solver};
use crate::rules::{Cell, Outcome, Position};

/// Enough search to pick a natural reply among those that are proven to serve.
const REPLY_NODES: u64 = 5_000;

/// The player is whoever is to move at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub start: Position,
    pub goal: Goal,
}

/// Right and wrong are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    NotProven,
}

/// The answer to the player's latest move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    Right,
    /// Right so far, and this is the defence.
    Continue(Cell),
    /// With the reply that shows it, if there is one.
    Wrong(Option<Cell>),
    NotProven,
}

impl Judgement {
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Right => Some(Verdict::Right),
            Self::Continue(_) => None,
            Self::Wrong(_) => Some(Verdict::Wrong),
            Self::NotProven => Some(Verdict::NotProven),
        }
    }

    pub fn reply(self) -> Option<Cell> {
        match self {
            Self::Continue(cell) => Some(cell),
            Self::Wrong(cell) => cell,
            Self::Right | Self::NotProven => None,
        }
    }
}

impl Exercise {
    /// The same for every rotation, reflection and swap of marks. Progress is saved under it.
    pub fn key(&self) -> String {
        let (start, game) = (&self.start, self.start.game());
        let image = |symmetry: u8| {
            let moved = |cell: Cell| {
                let col = if symmetry & 1 == 0 { cell.col } else { game.width() - 1 - cell.col };
                let row = if symmetry & 2 == 0 { cell.row } else { game.height() - 1 - cell.row };
                if symmetry & 4 == 0 { Cell::new(col, row) } else { Cell::new(row, col) }
            };
            let held = |mark| {
                let mut cells: Vec<Cell> = start.cells_of(mark).map(moved).collect();
                cells.sort();
                cells.iter().map(Cell::to_string).collect::<String>()
            };
            let board = start.confined_to().map_or(String::new(), |region| format!("/{}", moved(region.centre())));
            format!("{game} {}/{}{board}", held(start.turn()), held(start.turn().other()))
        };
        let symmetries = if game.width() == game.height() { 8 } else { 4 };
        (0..symmetries).map(image).min().unwrap_or_default()
    }

    /// The moves still allowed for the win, once `now` has been reached.
    fn plies_left(&self, now: &Position) -> Option<u16> {
        let used = u16::try_from(now.moves().len().saturating_sub(self.start.moves().len())).unwrap_or(u16::MAX);
        self.goal.plies().map(|plies| plies.saturating_sub(used))
    }

    /// Whether the move that led to `now` keeps to the goal, if that can be proven.
    pub fn is_met(&self, now: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<bool> {
        let me = self.start.turn();
        let (winner, within) = match self.goal {
            Goal::WinWithin(_) | Goal::Fork | Goal::Win => (me, self.plies_left(now)),
            Goal::Block => (me.other(), Some(1)),
            Goal::StopFork | Goal::Hold => (me.other(), None),
        };
        match solver.wins(now, winner, within, budget) {
            Answer::Yes(_) => Some(winner == me),
            Answer::No => Some(winner != me),
            Answer::Unknown => None,
        }
    }

    /// Whether every first move can be judged, and at least one is right and one wrong.
    pub fn is_fair(&self, solver: &mut Solver, budget: &mut Budget) -> bool {
        let met: Option<Vec<bool>> = self.start.children().map(|(_, now)| self.is_met(&now, solver, budget)).collect();
        met.is_some_and(|met| met.contains(&true) && met.contains(&false))
    }

    /// Judges the player's move that led to `now`.
    pub fn judge(&self, now: &Position, budget: &mut Budget) -> Judgement {
        let mut solver = Solver::new(now.game());
        match (self.is_met(now, &mut solver, budget), self.plies_left(now)) {
            (None, _) => Judgement::NotProven,
            (Some(true), Some(plies)) if !now.is_over() => {
                // In misère it is the defence that ends the round, and the player has nothing left to do.
                let goes_on = |&cell: &Cell| now.after(cell).is_some_and(|next| !next.is_over());
                let defence = longest_defence(now, plies, &mut solver, budget);
                defence.filter(goes_on).map_or(Judgement::Right, Judgement::Continue)
            }
            (Some(true), _) => Judgement::Right,
            (Some(false), Some(plies)) => {
                Judgement::Wrong(outlasting(now, plies.saturating_sub(1), &mut solver, budget))
            }
            (Some(false), None) if self.goal.is_to_win() => Judgement::Wrong(None),
            (Some(false), None) => Judgement::Wrong(solver.fastest_win(now, budget).map(|(reply, _)| reply)),
        }
    }

    /// What is wrong with a move that was judged wrong. `now` ends with that move, or with the judgement's reply.
    pub fn refutation(&self, now: &Position) -> Option<Refutation> {
        let me = self.start.turn();
        let reply = now.last_move().filter(|_| now.turn() == me);
        let after = now.truncated(now.moves().len() - usize::from(reply.is_some()));
        if !self.goal.is_to_win() || now.outcome() == Some(Outcome::Won(me.other())) && !now.game().is_misere() {
            return Refutation::of_losing_move(&after, reply, None);
        }
        let harm = match (reply, self.plies_left(&after)) {
            (Some(reply), Some(plies)) => Harm::Answered { reply, moves_left: plies / 2 },
            _ if after.outcome() == Some(Outcome::Tie) => Harm::EndsInTie,
            _ if after.is_over() => Harm::MakesLine,
            _ => Harm::TooSlow,
        };
        Refutation::new(&after, harm, Vec::new())
    }
}

/// The most natural of the replies after which the player needs more than `within` moves to win.
fn outlasting(now: &Position, within: u16, solver: &mut Solver, budget: &mut Budget) -> Option<Cell> {
    let winner = now.turn().other();
    let holds = |(_, next): &(Cell, Position)| solver.wins(next, winner, Some(within), budget) == Answer::No;
    let replies: Vec<Cell> = now.children().filter(holds).map(|(cell, _)| cell).collect();
    favourite(now, &replies, REPLY_NODES, budget)
}

/// The reply that puts off a proven loss for longest.
fn longest_defence(now: &Position, plies: u16, solver: &mut Solver, budget: &mut Budget) -> Option<Cell> {
    (0..plies.saturating_sub(1)).rev().find_map(|within| outlasting(now, within, solver, budget))
}
