//! The judging of an answer to an exercise.

use serde::{Deserialize, Serialize};

use super::{Exercise, Goal};
use crate::coach::{double_threat_lines, masters_choice, winning_moves};
use crate::engine::{self, Answer, Budget, Estimate, NODES_TO_ESTIMATE, Solver};
use crate::rules::{Cell, Position};

/// Enough search to pick a natural reply among those that are proven to serve.
const REPLY_NODES: u64 = 5_000;
/// A win at once, or by a fork.
const QUICK_LOSS: u16 = 3;

/// Right and wrong are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right,
    Wrong,
    /// The goal was a best try, and no move looks much better.
    Promising,
    NotProven,
    /// The goal was a best try, and every move is proven to lose.
    AlreadyLost,
}

/// The answer to the player's latest move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// None if the move is right so far.
    pub verdict: Option<Verdict>,
    /// The defence, or the moves that show the verdict. The opponent's comes first.
    pub moves: Vec<Cell>,
}

impl Verdict {
    pub fn solves(self) -> bool {
        matches!(self, Self::Right | Self::Promising)
    }

    fn shown_by(self, moves: impl IntoIterator<Item = Cell>) -> Judgement {
        Judgement { verdict: Some(self), moves: moves.into_iter().collect() }
    }
}

impl Exercise {
    /// Whether the move that led to `now` keeps to the goal, if that can be proven.
    pub fn is_met(&self, now: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<bool> {
        let me = self.start.turn();
        let (winner, within) = match self.goal {
            Goal::WinWithin(_) | Goal::Fork | Goal::Win => (me, self.plies_left(now)),
            Goal::Block => (me.other(), Some(1)),
            Goal::BlockThree => (me.other(), Some(3)),
            Goal::Survive(plies) => (me.other(), Some(plies)),
            Goal::StopFork | Goal::Hold | Goal::BestTry => (me.other(), None),
            Goal::WinBoard => return Some(self.wins_board(now.last_move()?)),
            Goal::Centre => return Some(now.last_move()?.col == now.game().middle().col),
            Goal::Move => return Some(true),
        };
        match solver.wins(now, winner, within, budget) {
            Answer::Yes(_) => Some(winner == me),
            Answer::No => Some(winner != me),
            Answer::Unknown => None,
        }
    }

    /// Whether a first move wins its small board.
    pub(super) fn wins_board(&self, cell: Cell) -> bool {
        !self.start.lines_through(cell, self.start.turn()).is_empty()
    }

    /// The first moves that keep to the goal, if every move can be judged.
    pub fn answers(&self, solver: &mut Solver, budget: &mut Budget) -> Option<Vec<Cell>> {
        let judged = self.start.children().map(|(cell, now)| Some(self.is_met(&now, solver, budget)?.then_some(cell)));
        judged.collect::<Option<Vec<_>>>().map(|cells| cells.into_iter().flatten().collect())
    }

    /// Whether every first move can be judged, and at least one is right and one wrong.
    pub fn is_fair(&self, solver: &mut Solver, budget: &mut Budget) -> bool {
        self.answers(solver, budget).is_some_and(|right| (1..self.start.legal_moves().len()).contains(&right.len()))
    }

    /// Judges the player's move that led to `now`.
    pub fn judge(&self, now: &Position, budget: &mut Budget) -> Judgement {
        let solver = &mut Solver::new(now.game());
        // For a best try, compare the estimates first, so that a long proof cannot use up the time.
        let is_promising = self.goal == Goal::BestTry && budget.share(0.5, |budget| self.looks_good(now, budget));
        match (budget.share(0.7, |budget| self.is_met(now, solver, budget)), self.plies_left(now)) {
            (Some(true), Some(plies)) if !now.is_over() => defend(now, plies, solver, budget),
            (Some(true), _) => Verdict::Right.shown_by([]),
            (Some(false), Some(_)) if loses_quickly(now, solver, budget) => self.refute(now, solver, budget),
            (Some(false), Some(plies)) => {
                Verdict::Wrong.shown_by(longer_defence(now, plies.saturating_sub(1), solver, budget))
            }
            (Some(false), None) if matches!(self.goal, Goal::Win | Goal::WinBoard | Goal::Centre) => {
                Verdict::Wrong.shown_by([])
            }
            (Some(false), None) => self.refute(now, solver, budget),
            (None, _) if is_promising => Verdict::Promising.shown_by([]),
            (None, None) if self.goal == Goal::Win && wins(now, solver, budget) => self.refute(now, solver, budget),
            (None, _) => Verdict::NotProven.shown_by([]),
        }
    }

    /// Without estimates, any move that is not proven to lose looks as good as another.
    fn looks_good(&self, now: &Position, budget: &mut Budget) -> bool {
        match budget.share(0.5, |budget| engine::estimate(&self.start, NODES_TO_ESTIMATE, budget)) {
            Some(best) => is_near_best(now, best, budget),
            None => !engine::can_estimate(now.game()),
        }
    }

    /// For a move that is proven to lose. It is played out until the loss shows on the board.
    fn refute(&self, now: &Position, solver: &mut Solver, budget: &mut Budget) -> Judgement {
        let winner = now.turn();
        let is_plain = |it: &Position| it.is_over() || it.turn() != winner && !double_threat_lines(it).is_empty();
        let moves = budget.share(0.5, |budget| winning_moves(now, winner, solver, budget, is_plain));
        if self.goal == Goal::BestTry && matches!(solver.wins(&self.start, winner, None, budget), Answer::Yes(_)) {
            return Verdict::AlreadyLost.shown_by([]);
        }
        Verdict::Wrong.shown_by(moves)
    }
}

/// Whether the move that led to `now` looks about as good as the best.
pub(super) fn is_near_best(now: &Position, best: Estimate, budget: &mut Budget) -> bool {
    Some(best.best) == now.last_move()
        || engine::estimate_after(now, NODES_TO_ESTIMATE, budget).is_some_and(|it| it.is_about_as_good_as(best.lead))
}

/// Whether the player to move is proven to win.
fn wins(position: &Position, solver: &mut Solver, budget: &mut Budget) -> bool {
    matches!(budget.share(0.5, |budget| solver.wins(position, position.turn(), None, budget)), Answer::Yes(_))
}

/// Whether the move that led to `now` lets the opponent win so soon that it is the thing to point out.
fn loses_quickly(now: &Position, solver: &mut Solver, budget: &mut Budget) -> bool {
    let search = |budget: &mut Budget| solver.wins(now, now.turn(), Some(QUICK_LOSS), budget);
    now.game().has_forks() && matches!(budget.capped(REPLY_NODES, search), Answer::Yes(Some(_)))
}

/// The reply that puts off a proven loss for longest. In misère it may be what ends the round.
fn defend(now: &Position, plies: u16, solver: &mut Solver, budget: &mut Budget) -> Judgement {
    let longest = (0..plies.saturating_sub(1)).rev().find_map(|within| longer_defence(now, within, solver, budget));
    let defence = longest.or_else(|| masters_choice(now, &now.legal_moves(), REPLY_NODES, budget));
    let ends = defence.and_then(|cell| now.after(cell)).is_none_or(|next| next.is_over());
    Judgement { verdict: ends.then_some(Verdict::Right), moves: defence.into_iter().collect() }
}

/// The most natural of the replies after which the player needs more than `within` moves to win.
fn longer_defence(now: &Position, within: u16, solver: &mut Solver, budget: &mut Budget) -> Option<Cell> {
    let winner = now.turn().other();
    let holds = |(_, next): &(Cell, Position)| solver.wins(next, winner, Some(within), budget) == Answer::No;
    let replies: Vec<Cell> = now.children().filter(holds).map(|(cell, _)| cell).collect();
    masters_choice(now, &replies, REPLY_NODES, budget)
}
