//! A round, move by move: which moves threw something away, and what would have held.

use serde::{Deserialize, Serialize};

use super::hint::favourite;
use super::reason::{Occasion, explain};
use super::{Cells, Harm, Reason, Refutation};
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
    pub comment: Comment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comment {
    Remark(Reason),
    /// On a move that is flagged.
    Slip {
        refutation: Refutation,
        better: Option<Better>,
    },
}

/// What should have been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Better {
    WinAtOnce(Cells),
    Win {
        moves: Option<u16>,
        cells: Cells,
    },
    /// The cell that the opponent now wins with.
    Block,
    Tie(Cells),
    /// Master's choice. Nothing is proven of it.
    Try(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    WinToLoss,
    WinSlipped,
    TieGivenUp,
    /// The move is proven to lose, and some other move is not.
    Lost,
}

/// A whole round, by the move that mattered most.
#[derive(Clone, Copy, Debug)]
pub enum Summary<'a> {
    Decided(&'a Note),
    /// The round is not over.
    LastSlip(&'a Note),
    LostAfter(&'a Note),
    NobodyErred,
    NothingProven,
}

impl Comment {
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Remark(reason) => &reason.lines,
            Self::Slip { refutation, .. } => &refutation.lines,
        }
    }

    /// Every cell that it names.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Remark(reason) => reason.cells(),
            Self::Slip { refutation, better } => {
                let better = match better {
                    Some(Better::WinAtOnce(cells) | Better::Win { cells, .. } | Better::Tie(cells)) => &cells.named[..],
                    Some(Better::Try(cell)) => &[*cell],
                    Some(Better::Block) | None => &[],
                };
                [&refutation.cells(), better].concat()
            }
        }
    }
}

impl Flag {
    fn of(before: Finding, after: Finding) -> Option<Self> {
        match (before.at_least, after.at_most) {
            (Value::Win, Value::Loss) => Some(Self::WinToLoss),
            (Value::Win, Value::Tie) => Some(Self::WinSlipped),
            (Value::Tie, Value::Loss) => Some(Self::TieGivenUp),
            (Value::Loss, Value::Loss) if before.at_most > Value::Loss => Some(Self::Lost),
            _ => None,
        }
    }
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

    /// The moves that would have kept the value, if this one lowered it.
    pub fn better(&self) -> Vec<Cell> {
        let held = self.before().at_least;
        self.analysis.moves_where(|finding| self.is_mistake() && finding.at_least == held)
    }

    pub fn flag(&self) -> Option<Flag> {
        Flag::of(self.before(), self.after())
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
        self.notes().rfind(|note| note.flag().is_some())
    }

    pub fn summary(&self, round: &Position) -> Summary<'_> {
        let all_proven = self.notes().all(|note| note.before().value().and(note.after().value()).is_some());
        match self.deciding_move() {
            Some(note) if note.is_mistake() && round.is_over() => Summary::Decided(note),
            Some(note) if note.is_mistake() => Summary::LastSlip(note),
            Some(note) => Summary::LostAfter(note),
            None if all_proven => Summary::NobodyErred,
            None => Summary::NothingProven,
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
    let flag = Flag::of(analysis.overall(), analysis.of(cell));
    let comment = match flag.and_then(|flag| refutation(&position.after(cell)?, flag, next)) {
        Some(refutation) => Comment::Slip { better: better(position, &analysis, refutation.harm, budget), refutation },
        None => Comment::Remark(explain(position, &analysis, cell, Occasion::Remark).1),
    };
    Note { index: position.moves().len(), cell, mark: position.turn(), analysis, comment }
}

fn refutation(after: &Position, flag: Flag, replies: &Analysis) -> Option<Refutation> {
    if flag == Flag::WinSlipped {
        return Refutation::new(after, if after.is_over() { Harm::EndsInTie } else { Harm::AllowsTie }, Vec::new());
    }
    let reply = replies.winning_move();
    Refutation::of_losing_move(after, reply, reply.and_then(|reply| replies.of(reply).own_moves()))
}

fn better(position: &Position, analysis: &Analysis, harm: Harm, budget: &mut Budget) -> Option<Better> {
    let best = analysis.best_moves();
    let finding = analysis.of(*best.first()?);
    Some(match finding.at_least {
        Value::Win if finding.plies == Some(1) => Better::WinAtOnce(best.into()),
        Value::Win => Better::Win { moves: finding.own_moves(), cells: best.into() },
        Value::Tie if matches!(harm, Harm::AllowsWin(threat) if best == [threat]) => Better::Block,
        Value::Tie => Better::Tie(best.into()),
        Value::Loss => Better::Try(favourite(position, &best, TIE_BREAK_NODES, budget)?),
    })
}
