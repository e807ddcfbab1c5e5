//! Why a move is good: what is proven of it, what it does, or both.

use serde::{Deserialize, Serialize};

use super::deed::Weight;
use super::{Cells, Deed};
use crate::engine::{Analysis, Value};
use crate::rules::{Cell, Game, Line, Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub cell: Cell,
    pub mover: Mark,
    /// At least one of these two is there.
    pub claim: Option<Claim>,
    pub deed: Option<Deed>,
    /// The lines that show it.
    pub lines: Vec<Line>,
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
    WinsSlowly {
        moves: Option<u16>,
        at_once: Cells,
    },
    /// In misère, the opponent will run out of safe cells first.
    Outlasts {
        moves: Option<u16>,
    },
    ForcesWin {
        moves: Option<u16>,
    },
    AllTie,
    OnlyTie,
    TiesWhereOthersLose(Cells),
    KeepsTie,
    /// With the cells that the opponent threatens.
    BlocksOneOf(Cells),
    BlocksNoneOf(Cells),
    /// Every move loses.
    Lost(Resistance),
    /// Master's choice. Nothing is proven of it.
    LooksStrongest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resistance {
    Longest,
    BestTry,
    Unknown,
}

/// Whether the coach is suggesting a move, or remarking on one that was made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Hint,
    Remark,
}

/// Which of a claim and the deed are worth saying.
enum Telling {
    Claim(Claim),
    Deed,
    Both(Claim),
}

impl Reason {
    /// Every cell that it names, so that the board can point at them.
    pub fn cells(&self) -> Vec<Cell> {
        let claimed = match &self.claim {
            Some(
                Claim::WinsSlowly { at_once: cells, .. }
                | Claim::TiesWhereOthersLose(cells)
                | Claim::BlocksOneOf(cells)
                | Claim::BlocksNoneOf(cells),
            ) => &cells.named[..],
            _ => &[],
        };
        [&[self.cell], claimed, &self.deed.as_ref().map(Deed::cells).unwrap_or_default()].concat()
    }
}

/// Explains a legal move, which must not be one that is proven to lower the value.
pub(super) fn explain(position: &Position, analysis: &Analysis, cell: Cell, occasion: Occasion) -> (Weight, Reason) {
    let after = position.after(cell).unwrap_or_else(|| position.clone());
    let value = analysis.of(cell).value();
    let (deed, deed_lines) = Deed::of(position, &after, cell, value);
    let weight = deed.weight();
    let telling = match value {
        _ if after.is_over() => Telling::Claim(ending(position, &after)),
        Some(Value::Win) => winning(position, analysis, cell, weight),
        Some(Value::Tie) => tying(analysis, weight),
        Some(Value::Loss) => losing(position, analysis, cell, weight, occasion),
        None if occasion == Occasion::Hint => Telling::Both(Claim::LooksStrongest),
        None => Telling::Deed,
    };
    let (claim, deed, lines) = match telling {
        Telling::Claim(claim @ (Claim::BlocksOneOf(_) | Claim::BlocksNoneOf(_))) => {
            let through = |threat| position.lines_through(threat, after.turn());
            (Some(claim), None, double_threat(position).into_iter().flat_map(through).collect())
        }
        Telling::Claim(claim) if after.is_over() => (Some(claim), None, after.lines()),
        Telling::Claim(claim) => (Some(claim), None, Vec::new()),
        Telling::Deed => (None, Some(deed), deed_lines),
        Telling::Both(claim) => (Some(claim), Some(deed), deed_lines),
    };
    (weight, Reason { cell, mover: position.turn(), claim, deed, lines })
}

fn winning(position: &Position, analysis: &Analysis, cell: Cell, weight: Weight) -> Telling {
    let moves = analysis.of(cell).own_moves();
    let at_once = analysis.moves_where(|finding| finding.at_least == Value::Win && finding.plies == Some(1));
    // On a plain grid, a deed that forces the play shows the win by itself.
    let shows_win = weight >= Weight::Forces && position.game().plain_grid().is_some();
    if !at_once.is_empty() {
        Telling::Claim(Claim::WinsSlowly { moves, at_once: at_once.into() })
    } else if position.game().is_misere() && weight == Weight::Nothing {
        Telling::Claim(Claim::Outlasts { moves })
    } else if shows_win {
        Telling::Deed
    } else {
        Telling::Both(Claim::ForcesWin { moves })
    }
}

fn tying(analysis: &Analysis, weight: Weight) -> Telling {
    let ties = analysis.moves_where(|finding| finding.value() == Some(Value::Tie)).len();
    let losses = analysis.moves_where(|finding| finding.at_most == Value::Loss);
    let (all_tie, only_tie) = (ties == analysis.0.len(), losses.len() + 1 == analysis.0.len());
    match weight {
        Weight::Prevents | Weight::Forces | Weight::Urgent => Telling::Deed,
        Weight::Shape if all_tie => Telling::Both(Claim::AllTie),
        Weight::Shape if only_tie => Telling::Both(Claim::OnlyTie),
        Weight::Nothing if all_tie => Telling::Claim(Claim::AllTie),
        Weight::Nothing if only_tie => Telling::Claim(Claim::OnlyTie),
        Weight::Nothing if !losses.is_empty() => Telling::Claim(Claim::TiesWhereOthersLose(losses.into())),
        Weight::Shape | Weight::Nothing => Telling::Both(Claim::KeepsTie),
    }
}

fn losing(position: &Position, analysis: &Analysis, cell: Cell, weight: Weight, occasion: Occasion) -> Telling {
    let threats = double_threat(position);
    if threats.contains(&cell) {
        return Telling::Claim(Claim::BlocksOneOf(threats.into()));
    }
    if !threats.is_empty() {
        return Telling::Claim(Claim::BlocksNoneOf(threats.into()));
    }
    let longest = analysis.overall().plies;
    let is_longest = longest.is_some() && analysis.of(cell).plies == longest;
    match (weight == Weight::Urgent, is_longest) {
        (true, true) => Telling::Both(Claim::Lost(Resistance::Longest)),
        (true, false) => Telling::Both(Claim::Lost(Resistance::Unknown)),
        (false, true) => Telling::Claim(Claim::Lost(Resistance::Longest)),
        (false, false) if occasion == Occasion::Hint => Telling::Claim(Claim::Lost(Resistance::BestTry)),
        (false, false) => Telling::Claim(Claim::Lost(Resistance::Unknown)),
    }
}

/// The cells where the opponent threatens to win, if one move cannot block them all.
fn double_threat(position: &Position) -> Vec<Cell> {
    let threats = position.game().plain_grid().map(|_| position.completing_cells(position.turn().other()));
    threats.filter(|cells| cells.len() > 1).unwrap_or_default()
}

fn ending(position: &Position, after: &Position) -> Claim {
    match (after.game(), &after.lines()[..]) {
        (_, []) => Claim::FillsBoard,
        (game, _) if game.is_misere() => {
            Claim::MakesLosingLine { had_choice: position.completing_cells(position.turn()) != position.legal_moves() }
        }
        (Game::Ultimate, _) => Claim::WinsWithBoards,
        (Game::Grid(_), [line]) => Claim::WinsWithLine(line.clone()),
        (Game::Grid(_), lines) => Claim::WinsWithLines(lines.len()),
    }
}
