//! One puzzle: its goal, and the judging of a try.

use serde::{Deserialize, Serialize};

use super::hint::favourite;
use super::review::punishment;
use super::words::count;
use crate::engine::{Analysis, Answer, Budget, Finding, Solver, Value};
use crate::rules::{Cell, Line, Outcome, Position};

/// Enough search to pick a natural reply among those that are proven to serve.
const REPLY_NODES: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Win in at most so many moves, counting both sides.
    Win(u16),
    /// Make two threats at once, then finish.
    Fork,
    /// Do not lose on the next move.
    Block,
    /// Do not lose, where the danger is a fork.
    StopFork,
    /// Do not lose.
    Hold,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Goal,
}

/// The answer to the player's latest move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    Solved,
    /// Right so far, and this is the defence.
    Continue(Cell),
    Wrong {
        refutation: Option<Cell>,
        why: String,
        lines: Vec<Line>,
    },
}

impl Puzzle {
    /// What the player is asked to do.
    pub fn task(&self) -> String {
        let (me, opponent) = (self.start.turn(), self.start.turn().other());
        match self.goal {
            Goal::Win(1) => format!("{me} to play: win in one move."),
            Goal::Win(plies) => format!("{me} to play: win in {}.", count(plies.div_ceil(2).into(), "move")),
            Goal::Fork => format!("{me} to play: make two threats at once, then win."),
            Goal::Block => format!("{me} to play: stop {opponent} from winning next move."),
            Goal::StopFork => format!("{me} to play: {opponent} wants to fork. Find a move that does not lose."),
            Goal::Hold => format!("{me} to play: find a move that does not lose."),
        }
    }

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
                let mut cells: Vec<Cell> =
                    game.cells().filter(|&cell| start.mark_at(cell) == Some(mark)).map(moved).collect();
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
        match self.goal {
            Goal::Win(plies) => Some(plies.saturating_sub(used)),
            Goal::Fork => Some(3_u16.saturating_sub(used)),
            Goal::Block | Goal::StopFork | Goal::Hold => None,
        }
    }

    /// Whether the move that led to `now` keeps to the goal, if that can be proven.
    pub(super) fn is_met(&self, now: &Position, solver: &mut Solver, budget: &mut Budget) -> Option<bool> {
        let me = self.start.turn();
        let (winner, within) = match self.plies_left(now) {
            Some(plies) => (me, Some(plies)),
            None => (me.other(), (self.goal == Goal::Block).then_some(1)),
        };
        match solver.wins(now, winner, within, budget) {
            Answer::Yes(_) => Some(winner == me),
            Answer::No => Some(winner != me),
            Answer::Unknown => None,
        }
    }

    /// Whether every first move can be judged, and at least one is right and one wrong.
    pub(super) fn is_fair(&self, solver: &mut Solver, budget: &mut Budget) -> bool {
        let findings: Option<Vec<bool>> =
            self.start.children().map(|(_, now)| self.is_met(&now, solver, budget)).collect();
        findings.is_some_and(|findings| findings.contains(&true) && findings.contains(&false))
    }

    /// Judges the player's move that led to `now`.
    pub fn judge(&self, now: &Position, budget: &mut Budget) -> Judgement {
        let (me, mut solver) = (self.start.turn(), Solver::new(now.game()));
        let is_met = self.is_met(now, &mut solver, budget);
        match (is_met, self.plies_left(now)) {
            (Some(true), Some(plies)) if !now.is_over() => {
                // In misère it is the defence that ends the round, and the player has nothing left to do.
                let goes_on = |&cell: &Cell| now.after(cell).is_some_and(|next| !next.is_over());
                longest_defence(now, plies, &mut solver, budget)
                    .filter(goes_on)
                    .map_or(Judgement::Solved, Judgement::Continue)
            }
            (Some(true), _) => Judgement::Solved,
            (Some(false), Some(plies)) if now.outcome() != Some(Outcome::Won(me.other())) => {
                escape(now, plies, &mut solver, budget)
            }
            (Some(false), _) => {
                let won = |plies| Finding { at_least: Value::Win, at_most: Value::Win, plies: Some(plies) };
                let win = solver.fastest_win(now, budget).map(|(reply, plies)| (reply, won(plies)));
                let replies = Analysis(win.into_iter().collect());
                let (why, lines) = punishment(now, &replies);
                Judgement::Wrong { refutation: replies.winning_move(), why, lines }
            }
            (None, _) => {
                let why = "That move could not be proven in time. There is a clearer one.".into();
                Judgement::Wrong { refutation: None, why, lines: Vec::new() }
            }
        }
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

/// Shows how the defender gets away from a try that does not win in time.
fn escape(now: &Position, plies: u16, solver: &mut Solver, budget: &mut Budget) -> Judgement {
    let (me, defender) = (now.turn().other(), now.turn());
    let refutation = outlasting(now, plies.saturating_sub(1), solver, budget);
    let next = refutation.and_then(|cell| now.after(cell));
    let why = match (refutation, next.as_ref().and_then(Position::outcome)) {
        (Some(cell), Some(Outcome::Won(_))) => format!("That lets {defender} win with {cell}."),
        (Some(cell), _) if plies == 0 => format!("That does not win, and {defender} gets to play {cell}."),
        (Some(cell), _) => {
            let speed = match plies / 2 {
                0 => "in time".into(),
                1 => "next move".into(),
                left => format!("in {left} more moves"),
            };
            format!("{defender} answers {cell}, and {me} cannot force a win {speed}.")
        }
        (None, _) if now.is_over() => "That ends the round in a tie.".into(),
        (None, _) => "That does not win in time.".into(),
    };
    Judgement::Wrong { refutation, why, lines: next.map(|next| next.lines()).unwrap_or_default() }
}
