//! Writes the notes on a round.

use super::reason::{Occasion, explain};
use super::{Better, Comment, Flag, Harm, MissedDefence, Note, Refutation, masters_choice};
use crate::engine::{
    self, Analysis, Answer, Budget, Estimate, Finding, NODES_TO_ESTIMATE, Solver, TIE_BREAK_NODES, Value,
};
use crate::rules::{Cell, Position};

/// What is known of one position of the round.
struct Analysed {
    position: Position,
    analysis: Analysis,
    estimate: Option<Estimate>,
    /// The defence that could have been played here, in place of the round's move.
    missed_defence: Option<MissedDefence>,
}

/// Writes a note on each move, the last move first, since endings are the easiest to prove and what is proven there
/// carries back. A note comes again if an earlier move's proof adds to it. Each move gets a fresh budget; `None` stops
/// the review.
pub fn review<'a>(round: &Position, mut budget: impl FnMut() -> Option<Budget<'a>>, mut report: impl FnMut(Note)) {
    let mut solver = Solver::new(round.game());
    // The earliest position first.
    let mut positions: Vec<Analysed> = Vec::new();
    for count in (0..=round.moves().len()).rev() {
        let Some(budget) = &mut budget() else { return };
        positions.insert(0, Analysed::of(round.truncated(count), positions.first(), &mut solver, budget));
        if let [analysed, next, ..] = &mut positions[..] {
            analysed.learn_from_next(next);
        }
        let changed = 1 + propagate_findings(&mut positions, &mut solver, budget);
        for pair in positions.windows(2).take(changed).rev() {
            pair[0].note(&pair[1], budget).map(&mut report);
        }
    }
}

/// Copies what is proven of each move to the position after it, and says how many positions gained from that.
fn propagate_findings(positions: &mut [Analysed], solver: &mut Solver, budget: &mut Budget) -> usize {
    let places = 1..positions.len();
    let gains = |&place: &usize| {
        let played = positions[place].position.last_move().map(|cell| positions[place - 1].analysis.of(cell));
        played.is_some_and(|played| positions[place].learn_from_last(played, solver, budget))
    };
    places.take_while(gains).count()
}

impl Analysed {
    fn of(position: Position, next: Option<&Self>, solver: &mut Solver, budget: &mut Budget) -> Self {
        let lost = next.filter(|next| next.analysis.overall().at_least == Value::Win);
        let missed_defence =
            lost.and_then(|lost| budget.share(0.4, |budget| MissedDefence::of(&lost.position, solver, budget)));
        let estimate = budget.share(0.4, |budget| engine::estimate(&position, NODES_TO_ESTIMATE, budget));
        let analysis = budget.share(0.85, |budget| solver.analyse(&position, budget));
        Self { position, analysis, estimate, missed_defence }
    }

    fn add(&mut self, applies: impl Fn(Cell) -> bool, more: Finding) {
        for (_, finding) in self.analysis.0.iter_mut().filter(|(cell, _)| applies(*cell)) {
            *finding = finding.and(more);
        }
    }

    fn learn_from_next(&mut self, next: &Self) {
        self.add(|cell| Some(cell) == next.position.last_move(), next.analysis.overall().one_move_earlier());
    }

    /// Adds what is proven of the move that led here, and says whether anything changed.
    fn learn_from_last(&mut self, played: Finding, solver: &mut Solver, budget: &mut Budget) -> bool {
        let known = self.analysis.overall();
        self.add(|_| true, Finding { at_most: played.at_least.flipped(), ..Finding::UNKNOWN });
        if played.at_most == Value::Loss
            && known.at_least < Value::Win
            && let Answer::Yes(by) = solver.wins(&self.position, self.position.turn(), None, budget)
        {
            self.add(|cell| Some(cell) == by, Finding { at_least: Value::Win, ..Finding::UNKNOWN });
        }
        self.analysis.overall() != known
    }

    fn note(&self, next: &Self, budget: &mut Budget) -> Option<Note> {
        let cell = next.position.last_move()?;
        let mark = self.position.turn();
        let index = self.position.moves().len();
        let analysis = self.analysis.clone();
        let lead_after = next.estimate.map(|it| it.lead.flipped());
        let missed_defence = self.missed_defence.clone().filter(|_| analysis.overall().at_least == Value::Loss);
        let note =
            Note { index, cell, mark, analysis, estimate: self.estimate, lead_after, missed_defence, comment: None };
        let comment = match note.flag().and_then(|flag| next.refutation(flag)) {
            Some(refutation) => Some(Comment::Slip { better: self.better(&note, refutation.harm, budget), refutation }),
            None => {
                let reason = explain(&self.position, &self.analysis, cell, Occasion::Remark);
                (reason.claim.is_some() || reason.effect.is_some()).then_some(Comment::Remark(reason))
            }
        };
        Some(Note { comment, ..note })
    }

    /// What is wrong with the move that led here.
    fn refutation(&self, flag: Flag) -> Option<Refutation> {
        let harm = match flag {
            Flag::WinSlipped if self.position.is_over() => Harm::EndsInTie,
            Flag::WinSlipped => Harm::AllowsTie,
            Flag::WinNotKept => Harm::MayLoseWin,
            Flag::TurningPoint => Harm::LooksWorse,
            Flag::WinToLoss | Flag::TieGivenUp | Flag::Lost | Flag::LosesSooner => {
                let reply = self.analysis.winning_move();
                let moves = reply.and_then(|reply| self.analysis.of(reply).own_moves());
                return Refutation::of_losing_move(&self.position, reply, moves);
            }
        };
        Refutation::new(&self.position, harm, Vec::new())
    }

    fn better(&self, note: &Note, harm: Harm, budget: &mut Budget) -> Option<Better> {
        let mut best = note.missed_defence.as_ref().map_or_else(|| self.analysis.best_moves(), |it| it.moves.clone());
        best.retain(|&cell| cell != note.cell);
        let estimated = self.estimate.map(|it| it.best).filter(|cell| best.contains(cell));
        let cell = estimated.or_else(|| masters_choice(&self.position, &best, TIE_BREAK_NODES, budget))?;
        let finding = self.analysis.of(cell);
        Some(match finding.at_least {
            Value::Win if finding.plies == Some(1) => Better::WinAtOnce(cell),
            Value::Win => Better::Win { cell, moves: finding.own_moves() },
            _ if harm == Harm::AllowsWin(cell) => Better::Block(cell),
            Value::Tie => Better::Tie(cell),
            Value::Loss if note.missed_defence.is_some() => Better::HoldOut(cell),
            Value::Loss => Better::Try(cell),
        })
    }
}
