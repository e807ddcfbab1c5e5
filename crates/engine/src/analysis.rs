//! The value of each move, and its distance to the end, worked out from a prover's yes-or-no answers.

use serde::{Deserialize, Serialize};

use crate::classic::Classic;
use crate::games::engine;
use crate::rules::{Cell, Game, Mark, Outcome, Position};
use crate::{Answer, Budget, Prover, Value};

/// What is proven about a move, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub at_least: Value,
    pub at_most: Value,
    /// Both sides' moves to a win or a loss under best play, this one included.
    pub plies: Option<u16>,
}

impl Finding {
    pub const UNKNOWN: Self = Self { at_least: Value::Loss, at_most: Value::Win, plies: None };

    pub fn value(self) -> Option<Value> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    /// How many of those moves are the player's own.
    pub fn own_moves(self) -> Option<u16> {
        self.plies.map(|plies| plies.div_ceil(2))
    }

    /// The finding on the move that led to a position with this one.
    pub fn one_move_earlier(self) -> Self {
        let plies = self.plies.map(|plies| plies + 1);
        Self { at_least: self.at_most.flipped(), at_most: self.at_least.flipped(), plies }
    }

    /// Everything that either of two findings on one move proves.
    pub fn and(self, other: Self) -> Self {
        let at_least = self.at_least.max(other.at_least);
        let at_most = self.at_most.min(other.at_most);
        Self { at_least, at_most, plies: self.plies.or(other.plies) }
    }
}

/// A finding on every legal move of a position, in the order a1, b1, and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis(pub Vec<(Cell, Finding)>);

impl Analysis {
    pub fn unsearched(position: &Position) -> Self {
        Self(position.legal_moves().into_iter().map(|cell| (cell, Finding::UNKNOWN)).collect())
    }

    pub fn of(&self, cell: Cell) -> Finding {
        self.0.iter().find(|(other, _)| *other == cell).map_or(Finding::UNKNOWN, |&(_, finding)| finding)
    }

    pub fn moves_where(&self, keep: impl Fn(Finding) -> bool) -> Vec<Cell> {
        self.0.iter().filter(|&&(_, finding)| keep(finding)).map(|&(cell, _)| cell).collect()
    }

    /// The finding on the position itself. Its distance is known only if no move could change it.
    pub fn overall(&self) -> Finding {
        let findings = || self.0.iter().map(|&(_, finding)| finding);
        let at_least = findings().map(|finding| finding.at_least).max().unwrap_or(Value::Loss);
        let at_most = findings().map(|finding| finding.at_most).max().unwrap_or(Value::Win);
        let rivals = findings().filter(|finding| finding.at_most == at_most);
        let distances = rivals.map(|finding| finding.plies).collect::<Option<Vec<u16>>>().unwrap_or_default();
        let plies = match at_most {
            Value::Win => distances.into_iter().min(),
            _ => distances.into_iter().max(),
        };
        Finding { at_least, at_most, plies }
    }

    /// The first of the fastest wins that are proven.
    pub fn winning_move(&self) -> Option<Cell> {
        self.best_moves().into_iter().find(|&cell| self.of(cell).at_least == Value::Win)
    }

    /// The moves that nothing proven speaks against: the fastest wins, the safe ties, the longest
    /// defences, or else all that are not known to lose.
    pub fn best_moves(&self) -> Vec<Cell> {
        let overall = self.overall();
        let known = |value| self.0.iter().filter(move |(_, finding)| finding.value() == Some(value));
        let distances = |value| known(value).map(|(_, finding)| finding.plies.unwrap_or(u16::MAX));
        let at_distance = |value, plies: Option<u16>| {
            self.moves_where(|finding| finding.value() == Some(value) && finding.plies.or(Some(u16::MAX)) == plies)
        };
        match (overall.at_least, overall.at_most) {
            (Value::Win, _) => at_distance(Value::Win, distances(Value::Win).min()),
            (_, Value::Loss) => at_distance(Value::Loss, distances(Value::Loss).max()),
            (Value::Tie, _) => self.moves_where(|finding| finding.at_least == Value::Tie),
            (Value::Loss, _) => self.moves_where(|finding| finding.at_most > Value::Loss),
        }
    }
}

/// Proves things about the positions of one game, and remembers its work between questions.
pub struct Solver {
    game: Game,
    prover: Box<dyn Prover>,
}

/// The nodes that each open question gets at first. Every pass doubles them, so that one hard question cannot
/// starve the easy ones.
const FIRST_SLICE: u64 = 256;

/// Runs `round` with a growing slice until it reports that nothing is left open.
pub fn with_doubling_slices(budget: &mut Budget, mut round: impl FnMut(u64, &mut Budget) -> bool) {
    let mut slice = FIRST_SLICE;
    while !budget.poll() && !round(slice, budget) && slice < u64::MAX / 2 {
        slice *= 2;
    }
}

fn without_search(position: &Position, winner: Mark, within: Option<u16>, budget: &Budget) -> Option<Answer> {
    match position.outcome() {
        Some(outcome) if outcome == Outcome::Won(winner) => Some(Answer::Yes(None)),
        Some(_) => Some(Answer::No),
        None if within == Some(0) => Some(Answer::No),
        None => budget.is_spent().then_some(Answer::Unknown),
    }
}

impl Solver {
    pub fn new(game: Game) -> Self {
        Self { game, prover: engine(game).prover() }
    }

    /// Unlike `new`, it does not link the searches, which a page has only in its Web Worker.
    pub fn classic() -> Self {
        Self { game: Game::CLASSIC, prover: Box::new(Classic) }
    }

    fn prover_for(&mut self, position: &Position) -> Option<&mut Box<dyn Prover>> {
        (position.game() == self.game).then_some(&mut self.prover)
    }

    /// [`Prover::forces_win`], for finished positions too.
    pub fn wins(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        without_search(position, winner, within, budget)
            .or_else(|| Some(self.prover_for(position)?.forces_win(position, winner, within, budget)))
            .unwrap_or(Answer::Unknown)
    }

    /// Asks about a win of any length for a slice of nodes. Gives none if more nodes would not help.
    fn probe(&mut self, position: &Position, winner: Mark, slice: u64, budget: &mut Budget) -> Option<Answer> {
        budget.capped(slice, |budget| {
            let answer = without_search(position, winner, None, budget)
                .or_else(|| Some(self.prover_for(position)?.forces_win_within_reach(position, winner, budget)))?;
            (answer != Answer::Unknown || budget.is_spent()).then_some(answer)
        })
    }

    /// The value for the player to move, if it can be proven in time.
    pub fn value(&mut self, position: &Position, budget: &mut Budget) -> Option<Value> {
        let mover = position.turn();
        let first_try = budget.share(0.75, |budget| self.wins(position, mover, None, budget));
        if let Answer::Yes(_) = first_try {
            return Some(Value::Win);
        }
        match (first_try, self.wins(position, mover.other(), None, budget)) {
            (_, Answer::Yes(_)) => Some(Value::Loss),
            (Answer::No, Answer::No) => Some(Value::Tie),
            (_, Answer::No) => match self.wins(position, mover, None, budget) {
                Answer::Yes(_) => Some(Value::Win),
                Answer::No => Some(Value::Tie),
                Answer::Unknown => None,
            },
            (_, Answer::Unknown) => None,
        }
    }

    /// The first move of the fastest win for the player to move, and that win's length, if it is found in time.
    pub fn fastest_win(&mut self, position: &Position, budget: &mut Budget) -> Option<(Cell, u16)> {
        let game = position.game();
        // In misère the loser makes the last move.
        for plies in (1 + u16::from(game.is_misere())..=game.most_moves() as u16).step_by(2) {
            match self.wins(position, position.turn(), Some(plies), budget) {
                Answer::Yes(cell) => return Some((cell?, plies)),
                Answer::No => {}
                Answer::Unknown => break,
            }
        }
        None
    }

    pub fn analyse(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        if budget.is_spent() {
            return Analysis::unsearched(position);
        }
        let mut proofs: Vec<MoveProof> = position.children().map(MoveProof::new).collect();
        let mut seeks_win = true;
        with_doubling_slices(budget, |slice, budget| {
            // One winning move says more than any other finding, and among many moves it would get too little time.
            if seeks_win {
                let answer = self.probe(position, position.turn(), slice * (1 + proofs.len() as u64 / 2), budget);
                seeks_win = answer == Some(Answer::Unknown);
                for proof in &mut proofs {
                    match answer {
                        Some(Answer::Yes(by)) if by == Some(proof.cell) => proof.finding.at_least = Value::Win,
                        Some(Answer::No) => proof.finding.at_most = proof.finding.at_most.min(Value::Tie),
                        _ => {}
                    }
                }
            }
            proofs.iter_mut().for_each(|proof| proof.seek_value(self, slice, budget));
            proofs.iter_mut().for_each(|proof| proof.seek_distance(self, slice, budget));
            !seeks_win && proofs.iter().all(MoveProof::is_closed)
        });
        Analysis(proofs.into_iter().map(|proof| (proof.cell, proof.finding)).collect())
    }
}

/// The open questions about one move.
struct MoveProof {
    cell: Cell,
    after: Position,
    finding: Finding,
    /// The winner is known to need more than this many further moves.
    ruled_out: u16,
    /// Whether the search for a loss, or for a win, has proved to be out of reach.
    gave_up_on_loss: bool,
    gave_up_on_win: bool,
}

impl MoveProof {
    fn new((cell, after): (Cell, Position)) -> Self {
        let finding = after.outcome().map_or(Finding::UNKNOWN, |outcome| {
            let value = Value::of(outcome, after.turn().other());
            Finding { at_least: value, at_most: value, plies: (value != Value::Tie).then_some(1) }
        });
        Self { cell, after, finding, ruled_out: 0, gave_up_on_loss: false, gave_up_on_win: false }
    }

    fn seeks_loss(&self) -> bool {
        self.finding.value().is_none() && self.finding.at_least == Value::Loss && !self.gave_up_on_loss
    }

    fn seeks_win(&self) -> bool {
        self.finding.value().is_none() && self.finding.at_most == Value::Win && !self.gave_up_on_win
    }

    fn is_closed(&self) -> bool {
        match self.finding.value() {
            Some(value) => value == Value::Tie || self.finding.plies.is_some(),
            None => !self.seeks_loss() && !self.seeks_win(),
        }
    }

    fn seek_value(&mut self, solver: &mut Solver, slice: u64, budget: &mut Budget) {
        let opponent = self.after.turn();
        if self.seeks_loss() {
            match solver.probe(&self.after, opponent, slice, budget) {
                Some(Answer::Yes(_)) => self.finding.at_most = Value::Loss,
                Some(Answer::No) => self.finding.at_least = Value::Tie,
                Some(Answer::Unknown) => {}
                None => self.gave_up_on_loss = true,
            }
        }
        if self.seeks_win() {
            match solver.probe(&self.after, opponent.other(), slice, budget) {
                Some(Answer::Yes(_)) => self.finding.at_least = Value::Win,
                Some(Answer::No) => self.finding.at_most = Value::Tie,
                Some(Answer::Unknown) => {}
                None => self.gave_up_on_win = true,
            }
        }
    }

    fn seek_distance(&mut self, solver: &mut Solver, slice: u64, budget: &mut Budget) {
        let winner = match self.finding.value() {
            Some(Value::Win) => self.after.turn().other(),
            Some(Value::Loss) => self.after.turn(),
            _ => return,
        };
        // The winner makes the last move, or in misère the loser, so only every other distance can be right.
        let ends_on_odd = (winner == self.after.turn()) != self.after.game().is_misere();
        while self.finding.plies.is_none() && usize::from(self.ruled_out) < self.after.game().most_moves() {
            let within = if self.ruled_out == 0 && ends_on_odd { 1 } else { self.ruled_out + 2 };
            match budget.capped(slice, |budget| solver.wins(&self.after, winner, Some(within), budget)) {
                Answer::Yes(_) => self.finding.plies = Some(within + 1),
                Answer::No => self.ruled_out = within,
                Answer::Unknown => return,
            }
        }
    }
}
