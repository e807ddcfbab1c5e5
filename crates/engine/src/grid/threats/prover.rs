//! Proves wins in which every move threatens to end the game shortly.
//!
//! The attacker tries only some moves, which can lose a proof but never make a false one. The
//! defender tries every move but those that `Board::defences` shows to lose, and counter-fours are
//! played out. A failure is a No only for wins so short that each move of them must be a threat.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use super::crossing::{ANY, ANY_FOUR, BUILD, patterns};
use super::order::Ranked;
use super::pattern::THREE;
use super::table::Table;
use super::tactics::Standing;
use super::worths::FITTED;
use crate::rules::{Cell, Game, Mark, Position, Shape};
use crate::scramble::scramble;
use crate::{Answer, Budget, Prover, Side};

const ATTACKER: Side = 0;
/// In a win of up to so many moves the attacker has three, so the first makes a three or better.
const ALL_THREATS_WITHIN: u16 = 6;
/// The effort of an attack: a four takes 1, and any other threat 2.
const MOST_EFFORT: u8 = 24;

/// Finds forced wins by fours and threes.
pub struct ThreatProver {
    shape: Shape,
    table: Table<Entry>,
}

impl Prover for ThreatProver {
    /// It needs marks to stay, and a line to win.
    fn for_game(game: Game) -> Option<Self> {
        Some(Self { shape: game.plain_grid()?, table: Table::new(super::MEMORY) })
    }

    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        let board = super::board_of(position, self.shape, winner);
        Proof::new(board, &mut self.table, budget).answer(within.unwrap_or(u16::MAX))
    }
}

/// The first move of the quickest win found that is shorter than `length`. Side 0 is to move.
pub fn quicker_win(board: Board, length: u16, memory: usize, budget: &mut Budget) -> Option<Cell> {
    let mut table = Table::new(memory);
    let mut proof = Proof::new(board, &mut table, budget);
    (5..length).step_by(2).find_map(|within| match proof.answer(within) {
        Answer::Yes(cell) => cell,
        Answer::No | Answer::Unknown => None,
    })
}

#[derive(Clone, Copy)]
struct Win {
    /// The attacker's move, if it is the attacker's turn.
    by: Option<u16>,
    /// The game lasts at most so many more moves.
    length: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    OutOfThreats,
    OutOfEffort,
}

type Attempt = Result<Win, Failure>;

#[derive(Clone, Copy)]
enum Entry {
    Won(Win),
    Failed { why: Failure, plies: u16, effort: u8 },
}

impl Default for Entry {
    fn default() -> Self {
        Self::Failed { why: Failure::OutOfEffort, plies: 0, effort: 0 }
    }
}

#[derive(Clone, Copy)]
struct Limits {
    plies: u16,
    effort: u8,
    /// The attacker's last two threats. The next must be in line with one of them.
    recent: [Option<Spot>; 2],
}

impl Limits {
    fn admit(self, by: Option<Spot>, length: u16) -> Attempt {
        let win = Win { by: by.map(|spot| spot as u16), length };
        if length <= self.plies { Ok(win) } else { Err(Failure::OutOfThreats) }
    }
}

struct Proof<'a, 'b> {
    board: Board,
    table: &'a mut Table<Entry>,
    budget: &'a mut Budget<'b>,
    /// Whether the attacker tries every threat, so that a failure proves something.
    complete: bool,
    spots: Vec<Spot>,
}

impl<'a, 'b> Proof<'a, 'b> {
    fn new(board: Board, table: &'a mut Table<Entry>, budget: &'a mut Budget<'b>) -> Self {
        Self { board, table, budget, complete: false, spots: Vec::new() }
    }

    fn answer(&mut self, within: u16) -> Answer {
        if !self.board.has_room(ATTACKER) {
            return Answer::No;
        }
        let plies = within.min(self.board.empty_count() as u16);
        self.complete = plies <= ALL_THREATS_WITHIN;
        for effort in (if self.complete { MOST_EFFORT } else { 2 }..=MOST_EFFORT).step_by(2) {
            match self.start(Limits { plies, effort, recent: [None; 2] }) {
                Ok(win) => return Answer::Yes(win.by.map(|spot| self.board.cell(usize::from(spot)))),
                Err(_) if self.budget.is_spent() => break,
                Err(Failure::OutOfThreats) if self.complete => return Answer::No,
                Err(Failure::OutOfThreats) => break,
                Err(Failure::OutOfEffort) => {}
            }
        }
        Answer::Unknown
    }

    /// At the start alone, a defender who faces no short threat is given every move.
    fn start(&mut self, limits: Limits) -> Attempt {
        let quiet = self.board.standing() == Standing::Open && self.board.defences(&mut Vec::new()).is_none();
        if self.board.turn() == ATTACKER || !quiet || limits.plies == 0 {
            return self.prove(limits);
        }
        // Where a mark never harms its owner, an attack that fails against a pass fails against any move. Under
        // the exact rule that is only a guess, which may end a search for a proof but cannot be one.
        if !(self.complete && self.board.is_exact()) {
            self.board.pass();
            let against_pass = self.prove(Limits { plies: limits.plies - 1, ..limits });
            self.board.pass();
            against_pass?;
        }
        self.spots.extend(self.board.empty_spots());
        self.defend(0, 0, limits)
    }

    fn prove(&mut self, limits: Limits) -> Attempt {
        let attacking = self.board.turn() == ATTACKER;
        match self.board.standing() {
            Standing::Wins { by, length } if attacking => limits.admit(Some(by), length),
            Standing::Loses if !attacking => limits.admit(None, 2),
            Standing::MustBlock(spot) if limits.plies >= 3 => self.after(spot, limits),
            Standing::Open if attacking && limits.plies >= 5 => self.attack(limits),
            Standing::Open if !attacking && limits.plies >= 4 => {
                let start = self.spots.len();
                let length = self.board.defences(&mut self.spots).ok_or(Failure::OutOfThreats)?;
                self.defend(start, length, limits)
            }
            _ => Err(Failure::OutOfThreats),
        }
    }

    fn after(&mut self, spot: Spot, limits: Limits) -> Attempt {
        if self.budget.tick() {
            return Err(Failure::OutOfEffort);
        }
        let by = (self.board.turn() == ATTACKER).then_some(spot as u16);
        self.board.play(spot);
        let attempt = self.prove(Limits { plies: limits.plies - 1, ..limits });
        self.board.undo();
        attempt.map(|win| Win { by, length: win.length + 1 })
    }

    /// Tries the defences stacked from `start` on. Any other move loses in `length`.
    fn defend(&mut self, start: usize, length: u16, limits: Limits) -> Attempt {
        self.sort(start);
        let attempt = limits.admit(None, length).and_then(|others| {
            self.remembering(limits, |proof| {
                (start..proof.spots.len()).try_fold(others, |longest, index| {
                    let win = proof.after(proof.spots[index], limits)?;
                    Ok(if win.length > longest.length { win } else { longest })
                })
            })
        });
        self.spots.truncate(start);
        attempt
    }

    fn attack(&mut self, limits: Limits) -> Attempt {
        self.remembering(limits, |proof| {
            let start = proof.stack_threats(limits);
            let mut attempt: Attempt = Err(Failure::OutOfThreats);
            for index in start..proof.spots.len() {
                let Err(failure) = attempt else { break };
                let spot = proof.spots[index];
                let cost = if proof.board.makes(ATTACKER, spot, ANY_FOUR) { 1 } else { 2 };
                attempt = match limits.effort.checked_sub(cost) {
                    Some(effort) => {
                        let limits = Limits { effort, recent: [Some(spot), limits.recent[0]], ..limits };
                        proof.after(spot, limits).map_err(|why| why.max(failure))
                    }
                    None => Err(Failure::OutOfEffort),
                };
            }
            proof.spots.truncate(start);
            attempt
        })
    }

    /// Stacks the attacker's moves, and says where they start.
    fn stack_threats(&mut self, limits: Limits) -> usize {
        let (board, start) = (&self.board, self.spots.len());
        if self.complete || limits.recent[0].is_none() {
            let is_three = |&spot: &Spot| patterns(board.crossing(ATTACKER, spot)).iter().any(|&line| line >= THREE);
            self.spots.extend(board.spots(ATTACKER, ANY).filter(is_three));
        } else {
            let follows = |&spot: &Spot| limits.recent.iter().flatten().any(|&threat| board.in_line(threat, spot));
            self.spots.extend(board.spots(ATTACKER, ANY & !BUILD).filter(follows));
        }
        self.sort(start);
        start
    }

    fn sort(&mut self, start: usize) {
        let rank: &dyn Fn(Spot) -> Ranked = &FITTED.ranker(&self.board);
        self.spots[start..].sort_by_cached_key(|&spot| Reverse(rank(spot)));
    }

    fn remembering(&mut self, limits: Limits, search: impl FnOnce(&mut Self) -> Attempt) -> Attempt {
        // A narrower search's failure must not stand in for a wider one's.
        let breadth = if self.complete { 2 } else { usize::from(limits.recent[0].is_none()) };
        let hash = self.board.hash() ^ scramble(u64::from(u16::MAX) + breadth as u64);
        let known = self.table.get(hash);
        match known {
            Some(Entry::Won(win)) if win.length <= limits.plies => return Ok(win),
            Some(Entry::Failed { why, plies, effort })
                if plies >= limits.plies && (why == Failure::OutOfThreats || effort >= limits.effort) =>
            {
                return Err(why);
            }
            _ => {}
        }
        let attempt = search(self);
        let failed = |why| Entry::Failed { why, plies: limits.plies, effort: limits.effort };
        // Failing to find a shorter win must not erase the longer one.
        let is_won = matches!(known, Some(Entry::Won(_)));
        if attempt.is_ok() || !is_won && !self.budget.is_spent() {
            self.table.put(hash, attempt.map_or_else(failed, Entry::Won));
        }
        attempt
    }
}
