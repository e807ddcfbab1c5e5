use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::MoveEffect;
use super::reason::{Claim, Occasion, Reason, Resistance, explain};
use crate::engine::{self, Analysis, Budget, Finding, Random, Solver, Value};
use crate::rules::{Cell, Game, Line, Position};

/// In the winner's moves. Nobody could find a longer win by looking, so the first hint does not ask them to.
const LONGEST_WIN_TO_FIND: u16 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub analysis: Analysis,
    /// None once the round is over, or with no time to think.
    pub hint: Option<Reason>,
}

/// What to look for, said before the move itself is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    WinNow,
    LastMove,
    Block,
    Fork,
    Stack,
    KeepFromUnder,
    FindCentre,
    LeadToFork,
    StopFork,
    BlockOpenThree,
    KeepFromWinning,
    WinBoard,
    BlockBoard,
    FindWin,
    OnlyOneIsSafe,
    HoldOut,
    Threaten,
    Spoil,
    CountLines,
    AvoidLines,
    MindTheSending,
    AwaitCell,
    MindTheGoing,
    Build,
}

impl Reason {
    /// Where the first hint points: the marks on the lines that explain the move, or failing any, a part of the
    /// board that holds it.
    pub fn where_to_look(&self, position: &Position) -> Vec<Cell> {
        let (game, at) = (position.game(), self.cell);
        let is_reason = |cell: &Cell| self.lines.iter().any(|line| line.cells().contains(cell));
        let is_block = matches!(self.nudge(game), Nudge::Block | Nudge::KeepFromUnder);
        let marks = position.marks().filter(|&(_, mark)| !is_block || mark != self.mover);
        let marks: Vec<Cell> = marks.map(|(cell, _)| cell).filter(is_reason).collect();
        if !marks.is_empty() {
            return marks;
        }
        let is_near = |cell: &Cell| match game.width().max(game.height()) {
            // The three columns at the left, in the middle or at the right.
            _ if game.marks_fall() => cell.col.abs_diff([1, 1, 3, 3, 3, 5, 5][usize::from(at.col)]) <= 1,
            ..=5 => cell.row == at.row,
            _ => (cell.col / 3, cell.row / 3) == (at.col / 3, at.row / 3),
        };
        game.cells().filter(is_near).collect()
    }

    pub fn nudge(&self, game: Game) -> Nudge {
        match (&self.claim, &self.effect) {
            (Some(Claim::WinsWithBoards | Claim::WinsWithLine(_) | Claim::WinsWithLines(_)), _) => Nudge::WinNow,
            (Some(Claim::FillsBoard | Claim::MakesLosingLine { .. }), _) => Nudge::LastMove,
            (Some(Claim::BlocksOneOf(_)), _) | (_, Some(MoveEffect::Blocks(_) | MoveEffect::BlocksAndForks(_))) => {
                Nudge::Block
            }
            (_, Some(MoveEffect::Forks(_))) => Nudge::Fork,
            (_, Some(MoveEffect::Stacks)) => Nudge::Stack,
            (_, Some(MoveEffect::KeepsFromUnder(_))) => Nudge::KeepFromUnder,
            (_, Some(MoveEffect::TakesCentre)) => Nudge::FindCentre,
            (_, Some(MoveEffect::LeadsToFork)) => Nudge::LeadToFork,
            (_, Some(MoveEffect::AwaitsCell(_))) => Nudge::AwaitCell,
            (Some(Claim::ForcesWin { moves: Some(..=LONGEST_WIN_TO_FIND) } | Claim::Outlasts), _) => Nudge::FindWin,
            (_, Some(MoveEffect::StopsFork | MoveEffect::Diverts)) => Nudge::StopFork,
            (_, Some(MoveEffect::BlocksOpenThree)) => Nudge::BlockOpenThree,
            (_, Some(MoveEffect::KeepsFromWinning)) => Nudge::KeepFromWinning,
            (_, Some(MoveEffect::WinsBoard(_))) => Nudge::WinBoard,
            (_, Some(MoveEffect::BlocksBoard(_))) => Nudge::BlockBoard,
            (_, Some(MoveEffect::OnMostLines(_))) => Nudge::CountLines,
            (_, Some(MoveEffect::PassesOver(_))) => Nudge::MindTheGoing,
            (Some(Claim::OnlyTie), _) => Nudge::OnlyOneIsSafe,
            (Some(Claim::Lost(resistance)), _) if *resistance != Resistance::FarOff => Nudge::HoldOut,
            (_, Some(MoveEffect::Forces | MoveEffect::ThreatensBoard(_))) => Nudge::Threaten,
            (_, Some(MoveEffect::Spoils)) => Nudge::Spoil,
            (_, Some(MoveEffect::FreesMove | MoveEffect::Sends(..))) => Nudge::MindTheSending,
            _ if game.is_misere() => Nudge::AvoidLines,
            _ => Nudge::Build,
        }
    }
}

pub fn advise(position: &Position, budget: &mut Budget) -> Advice {
    advise_among(position, &[], budget)
}

/// The hint is one of the `preferred` moves, unless they are all proven to be worse than another.
pub fn advise_among(position: &Position, preferred: &[Cell], budget: &mut Budget) -> Advice {
    if budget.is_spent() {
        return Advice { analysis: Analysis::unsearched(position), hint: None };
    }
    let analysis = budget.share(0.55, |budget| Solver::new(position.game()).analyse(position, budget));
    let (overall, mut candidates) = (analysis.overall(), preferred.to_vec());
    let is_no_worse = |it: Finding| it.at_most >= overall.at_least && (it.at_most > Value::Loss || it == overall);
    candidates.retain(|&cell| is_no_worse(analysis.of(cell)));
    let candidates = if candidates.is_empty() { analysis.best_moves() } else { candidates };
    let best = best_of(position, &analysis, candidates, budget);
    let hint = best.map(|cell| explain(position, &analysis, cell, Occasion::Hint));
    Advice { analysis, hint }
}

/// The lines that show why a move is right in the classic game. None if there was a better one.
pub fn lines_behind(position: &Position, cell: Cell) -> Option<Vec<Line>> {
    let analysis = Solver::classic().analyse(position, &mut Budget::unlimited());
    let is_right = analysis.of(cell).at_most >= analysis.overall().at_least;
    is_right.then(|| explain(position, &analysis, cell, Occasion::Hint).lines)
}

/// Where there is a choice of moves, Master decides.
pub(super) fn best_of(
    position: &Position,
    analysis: &Analysis,
    mut candidates: Vec<Cell>,
    budget: &mut Budget,
) -> Option<Cell> {
    if position.game() == Game::CLASSIC {
        // Every candidate is exactly as good, so the one with the most to teach comes first.
        let importance = |&cell: &Cell| {
            let (effect, _) = MoveEffect::of(position, &position.after(cell)?, cell, analysis.of(cell).value())?;
            Some(effect.importance())
        };
        let highest = candidates.iter().map(importance).max();
        candidates.retain(|cell| Some(importance(cell)) == highest);
    }
    let nodes = if analysis.overall().value().is_some() { engine::TIE_BREAK_NODES } else { u64::MAX };
    masters_choice(position, &candidates, nodes, budget)
}

/// Master's pick among some moves, which is the same each time.
pub(crate) fn masters_choice(position: &Position, moves: &[Cell], nodes: u64, budget: &mut Budget) -> Option<Cell> {
    let sensible = engine::sensible_moves(position);
    let shortlist: Vec<Cell> = moves.iter().copied().filter(|cell| sensible.contains(cell)).collect();
    let moves = if shortlist.is_empty() { moves } else { &shortlist };
    budget.capped(nodes, |budget| engine::strongest(position, moves, &mut Random::seed_from_u64(0), budget))
}
