//! A round, move by move: which moves threw something away, and what would have held.

use serde::{Deserialize, Serialize};

use super::hint::favourite;
use super::reason::explain;
use super::tactics::Prospects;
use super::words::{in_moves, list};
use crate::engine::{Analysis, Budget, Finding, Solver, TIE_BREAK_NODES, Value};
use crate::rules::{Cell, Line, Mark, Position};

/// What the coach has to say about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The move's place in the round, from 0.
    pub index: usize,
    pub cell: Cell,
    pub mark: Mark,
    /// Every move that could have been made instead, and this one.
    pub analysis: Analysis,
    pub comment: String,
    pub lines: Vec<Line>,
}

impl Note {
    pub fn before(&self) -> Finding {
        self.analysis.overall()
    }

    pub fn after(&self) -> Finding {
        self.analysis.of(self.cell)
    }

    /// Whether the move is proven to have lowered the value.
    pub fn is_mistake(&self) -> bool {
        self.after().at_most < self.before().at_least
    }

    /// Whether the move is proven to lose while some other move is not.
    pub fn is_turning_point(&self) -> bool {
        self.after().at_most == Value::Loss && self.before().at_most > Value::Loss
    }

    /// The moves that would have kept the value, if this one lowered it.
    pub fn better(&self) -> Vec<Cell> {
        let held = self.before().at_least;
        self.analysis.moves_where(|finding| self.is_mistake() && finding.at_least == held)
    }

    /// A few words that flag the move, if it deserves a flag.
    pub fn headline(&self) -> Option<String> {
        let mark = self.mark;
        Some(match (self.before().at_least, self.after().at_most) {
            (Value::Win, Value::Loss) => format!("{mark} turned a win into a loss"),
            (Value::Win, Value::Tie) => format!("{mark} let a win slip"),
            (Value::Tie, Value::Loss) => format!("{mark} gave up the tie here"),
            _ if self.is_turning_point() => format!("{mark} is lost after this move"),
            _ => return None,
        })
    }
}

/// The notes on a round. Those not yet written are `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review(pub Vec<Option<Note>>);

impl Review {
    pub fn pending(round: &Position) -> Self {
        Self(vec![None; round.moves().len()])
    }

    pub fn add(&mut self, note: Note) {
        if let Some(slot) = self.0.get_mut(note.index) {
            *slot = Some(note);
        }
    }

    pub fn notes(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.0.iter().flatten()
    }

    pub fn is_complete(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// The last flagged move: after it, the value never changed again.
    pub fn deciding_move(&self) -> Option<&Note> {
        self.notes().rfind(|note| note.headline().is_some())
    }

    /// The whole round in a line.
    pub fn summary(&self, round: &Position) -> String {
        let all_proven = self.notes().all(|note| note.before().value().and(note.after().value()).is_some());
        match self.deciding_move() {
            Some(note) if note.is_mistake() && round.is_over() => {
                format!("Move {} ({}) decided the round.", note.index + 1, note.cell)
            }
            Some(note) if note.is_mistake() => format!("The last slip was move {} ({}).", note.index + 1, note.cell),
            Some(note) => {
                format!("{} was lost after move {} ({}), if not before.", note.mark, note.index + 1, note.cell)
            }
            None if all_proven => "Nobody erred: no move gave up a win or a tie.".into(),
            None => "No move is proven to be a mistake.".into(),
        }
    }
}

/// Writes a note on each move, the last move first, since endings are the easiest to prove and
/// what is proven there carries back. Each move gets a fresh budget; `None` stops the review.
pub fn review<'a>(round: &Position, mut budget: impl FnMut() -> Option<Budget<'a>>, mut report: impl FnMut(Note)) {
    let mut solver = Solver::new(round.game());
    let mut position = round.clone();
    let mut next = match budget() {
        Some(mut budget) => solver.analyse(round, &mut budget),
        None => return,
    };
    while let (Some(cell), Some(mut budget)) = (position.undo(), budget()) {
        let mut analysis = budget.share(0.9, |budget| solver.analyse(&position, budget));
        for (_, finding) in analysis.0.iter_mut().filter(|(other, _)| *other == cell) {
            *finding = finding.and(next.overall().one_move_earlier());
        }
        report(note(&position, cell, analysis.clone(), &next, &mut budget));
        next = analysis;
    }
}

fn note(position: &Position, cell: Cell, analysis: Analysis, next: &Analysis, budget: &mut Budget) -> Note {
    let (index, mark) = (position.moves().len(), position.turn());
    let mut note = Note { index, cell, mark, analysis, comment: String::new(), lines: Vec::new() };
    let (Some(after), Some(_)) = (position.after(cell), note.headline()) else {
        let (_, remark) = explain(position, &note.analysis, cell, false);
        return Note { comment: remark.sentence, lines: remark.lines, ..note };
    };
    let allowed = if note.after().at_most == Value::Loss {
        let (words, lines) = punishment(&after, next);
        note.lines = lines;
        words
    } else if after.is_over() {
        format!("{cell} ends the round in a tie.")
    } else {
        format!("After {cell}, {} can hold a tie.", mark.other())
    };
    let best = note.analysis.best_moves();
    let threat = next.winning_move().filter(|&reply| next.of(reply).plies == Some(1));
    let is_missed_block = threat.is_some_and(|threat| note.better() == [threat]);
    let instead = match (note.before().at_least, best.first().map(|&best| note.analysis.of(best))) {
        (Value::Win, Some(Finding { plies: Some(1), .. })) => {
            format!(" {mark} could have won at once with {}.", list(&best, "or"))
        }
        (Value::Win, Some(finding)) => {
            format!(" {mark} could have won{} with {}.", in_moves(finding), list(&best, "or"))
        }
        (Value::Tie, _) if is_missed_block => format!(" {mark} had to block there to hold the tie."),
        (Value::Tie, _) => format!(" {mark} could have held the tie with {}.", list(&note.better(), "or")),
        _ => favourite(position, &best, TIE_BREAK_NODES, budget)
            .map_or(String::new(), |defence| format!(" {mark}’s best try looks to be {defence}.")),
    };
    Note { comment: format!("{allowed}{instead}"), ..note }
}

/// How the opponent wins after a losing move, given the analysis of their replies.
pub(super) fn punishment(after: &Position, replies: &Analysis) -> (String, Vec<Line>) {
    let winner = after.turn();
    let cell = after.last_move().map_or(String::new(), |cell| cell.to_string());
    if after.is_over() {
        return (format!("{cell} makes a line, which loses."), after.lines());
    }
    let Some((reply, replied)) = replies.winning_move().and_then(|reply| Some((reply, after.after(reply)?))) else {
        return (format!("After {cell}, {winner} can force a win."), Vec::new());
    };
    if replied.is_over() {
        return (format!("After {cell}, {winner} can win at once with {reply}."), replied.lines());
    }
    if let Some(shape) = after.game().plain_grid()
        && let threats = Prospects::of(&replied, shape, winner)
        && threats.threat_cells().len() >= 2
    {
        let how = if after.lines_through(reply, winner.other()).is_empty() { "play" } else { "block at" };
        let lines = threats.threats().map(|open| open.line.clone()).collect();
        return (format!("After {cell}, {winner} can {how} {reply} and make two threats at once."), lines);
    }
    let finding = replies.of(reply);
    // In misère one move can settle the round without ending it.
    let starting = if finding.own_moves() == Some(1) { "" } else { ", starting" };
    (format!("After {cell}, {winner} can force a win{}{starting} with {reply}.", in_moves(finding)), Vec::new())
}
