//! Why a move is good: what is proven of it, what it does, or both.

use serde::{Deserialize, Serialize};

use super::defence::NEAR_END;
use super::effect::Importance;
use super::{MoveEffect, double_threat_lines};
use crate::engine::{Analysis, Value};
use crate::rules::{Cell, Line, Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub cell: Cell,
    pub mover: Mark,
    /// Neither is there if the move is not worth a remark.
    pub claim: Option<Claim>,
    pub effect: Option<MoveEffect>,
    /// The lines that show it.
    pub lines: Vec<Line>,
}

impl Reason {
    /// Whether the move is recommended on Master's judgement alone.
    pub fn is_estimate(&self) -> bool {
        matches!(self.claim, Some(Claim::LooksStrongest | Claim::Lost(Resistance::BestTry | Resistance::FarOff)))
    }
}

/// What a move means for the result. `moves` counts the winner's own, if that is proven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    FillsBoard,
    MakesLosingLine {
        had_choice: bool,
    },
    WinsWithBoards,
    WinsWithLine(Line),
    WinsWithLines(usize),
    /// With a cell that would have won at once.
    WinsSlowly(Cell),
    /// In misère, the opponent will run out of safe cells first.
    Outlasts,
    ForcesWin {
        moves: Option<u16>,
    },
    AllTie,
    OnlyTie,
    KeepsTie,
    /// With how many cells the opponent threatens.
    BlocksOneOf(usize),
    BlocksNoneOf(usize),
    /// Every move loses.
    Lost(Resistance),
    /// Master's choice. Nothing is proven of it.
    LooksStrongest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resistance {
    Longest,
    BestTry,
    /// No quick loss is in sight.
    FarOff,
    Unknown,
}

/// Whether the coach is suggesting a move, or remarking on one that was made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Hint,
    Remark,
}

/// Explains a legal move, which must not be one that is proven to lower the value.
pub(super) fn explain(position: &Position, analysis: &Analysis, cell: Cell, occasion: Occasion) -> Reason {
    let after = position.after(cell).unwrap_or_else(|| position.clone());
    let value = analysis.of(cell).value();
    let shown = MoveEffect::of(position, &after, cell, value);
    let importance = shown.as_ref().map_or(Importance::Nothing, |(effect, _)| effect.importance());
    let claim = match value {
        _ if after.is_over() => Some(ending(position, &after)),
        Some(Value::Win) => Some(winning(position, analysis, cell)),
        Some(Value::Tie) => tying(analysis, importance, occasion),
        Some(Value::Loss) => Some(losing(position, analysis, cell, occasion)),
        None => (occasion == Occasion::Hint).then_some(Claim::LooksStrongest),
    };
    let least_worth_telling = match (&claim, occasion) {
        (Some(Claim::Lost(_) | Claim::ForcesWin { .. }), Occasion::Hint) if is_far_off(position, analysis, cell) => {
            Importance::Nothing
        }
        (Some(Claim::Lost(_)), _) => Importance::Prevents,
        (Some(Claim::ForcesWin { .. } | Claim::Outlasts), _) | (None | Some(Claim::KeepsTie), Occasion::Remark) => {
            Importance::Threatens
        }
        _ => Importance::Nothing,
    };
    let (effect, lines) = match claim {
        _ if after.is_over() => (None, after.lines()),
        Some(Claim::BlocksOneOf(_) | Claim::BlocksNoneOf(_)) => (None, double_threat_lines(position)),
        Some(Claim::WinsSlowly(_)) => (None, Vec::new()),
        _ if importance >= least_worth_telling
            && let Some((effect, lines)) = shown =>
        {
            (Some(effect), lines)
        }
        _ => (None, Vec::new()),
    };
    Reason { cell, mover: position.turn(), claim, effect, lines }
}

fn winning(position: &Position, analysis: &Analysis, cell: Cell) -> Claim {
    let moves = analysis.of(cell).own_moves();
    match analysis.moves_where(|finding| finding.at_least == Value::Win && finding.plies == Some(1)).first() {
        Some(&at_once) => Claim::WinsSlowly(at_once),
        None if position.game().is_misere() => Claim::Outlasts,
        None => Claim::ForcesWin { moves },
    }
}

fn tying(analysis: &Analysis, importance: Importance, occasion: Occasion) -> Option<Claim> {
    let ties = analysis.moves_where(|finding| finding.value() == Some(Value::Tie)).len();
    let losses = analysis.moves_where(|finding| finding.at_most == Value::Loss).len();
    let (moves, is_hint) = (analysis.0.len(), occasion == Occasion::Hint);
    match importance {
        Importance::Prevents | Importance::Forces | Importance::Urgent => None,
        _ if losses > 0 && losses + 1 == moves => Some(Claim::OnlyTie),
        _ if ties == moves => (is_hint && importance == Importance::Nothing).then_some(Claim::AllTie),
        _ => (is_hint || 2 * losses > moves).then_some(Claim::KeepsTie),
    }
}

fn losing(position: &Position, analysis: &Analysis, cell: Cell, occasion: Occasion) -> Claim {
    let (threats, longest) = (position.double_threat(), analysis.overall().plies);
    if threats.contains(&cell) {
        Claim::BlocksOneOf(threats.len())
    } else if !threats.is_empty() {
        Claim::BlocksNoneOf(threats.len())
    } else if is_far_off(position, analysis, cell) && occasion == Occasion::Hint {
        Claim::Lost(Resistance::FarOff)
    } else if longest.is_some() && analysis.of(cell).plies == longest {
        Claim::Lost(Resistance::Longest)
    } else {
        Claim::Lost(if occasion == Occasion::Hint { Resistance::BestTry } else { Resistance::Unknown })
    }
}

/// In Four in a row, a result is often proven long before any player could see why.
fn is_far_off(position: &Position, analysis: &Analysis, cell: Cell) -> bool {
    position.game().marks_fall() && analysis.of(cell).plies.is_none_or(|plies| plies > NEAR_END)
}

fn ending(position: &Position, after: &Position) -> Claim {
    match (after.game(), &after.lines()[..]) {
        (_, []) => Claim::FillsBoard,
        (game, _) if game.is_misere() => {
            Claim::MakesLosingLine { had_choice: position.completing_cells(position.turn()) != position.legal_moves() }
        }
        _ if after.has_regions() => Claim::WinsWithBoards,
        (_, [line]) => Claim::WinsWithLine(line.clone()),
        (_, lines) => Claim::WinsWithLines(lines.len()),
    }
}
