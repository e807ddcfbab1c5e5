//! Threat-space search: it proves wins by continuous threats (VCT), by iterative deepening on the number of
//! threats.
//!
//! The attacker tries only some moves, so it can miss a proof but never make a false one. The defender tries every
//! move except those that `Board::defences` shows to lose. A failure counts as No only for wins so short that every
//! move of them, or every move but the first, must be a threat.

use std::cmp::Reverse;

use super::board::{Board, Square};
use super::order::Ranked;
use super::pattern::THREE;
use super::pattern_code::{ANY, ANY_FOUR, BUILD, patterns};
use super::table::TranspositionTable;
use super::tactics::Tactic;
use super::weight_table::FITTED;
use crate::rules::{Cell, Mark, Position, Shape};
use crate::splitmix::splitmix;
use crate::{Answer, Budget, Prover, Side};

const ATTACKER: Side = 0;
/// In a win of up to so many moves the attacker has three, so the first makes a three or better.
const ALL_THREATS_WITHIN: u16 = 6;
/// The effort of an attack: a four takes 1, and any other threat 2.
const MOST_EFFORT: u8 = 24;

/// Finds forced wins by fours and threes.
pub struct ThreatProver {
    shape: Shape,
    tables: Tables,
}

impl ThreatProver {
    /// Not for misère.
    pub fn new(shape: Shape) -> Self {
        Self { shape, tables: Tables::new(super::MEMORY) }
    }
}

impl Prover for ThreatProver {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, budget: &mut Budget) -> Answer {
        let board = super::board_of(position, self.shape, winner);
        let mut proof = Proof::new(board, &mut self.tables, budget);
        match proof.answer(within.unwrap_or(u16::MAX)) {
            Answer::Unknown if within == Some(ALL_THREATS_WITHIN + 1) && position.turn() == winner => {
                proof.after_any_move()
            }
            answer => answer,
        }
    }
}

/// The first move of the quickest win found that is shorter than `length`. Side 0 is to move.
pub fn quicker_win(board: Board, length: u16, memory: usize, budget: &mut Budget) -> Option<Cell> {
    let mut tables = Tables::new(memory);
    let mut proof = Proof::new(board, &mut tables, budget);
    (5..length).step_by(2).find_map(|within| match proof.answer(within) {
        Answer::Yes(cell) => cell,
        Answer::No | Answer::Unknown => None,
    })
}

#[derive(Clone, Copy, Default)]
struct Win {
    /// The attacker's move, if it is the attacker's turn.
    by: Option<u16>,
    /// The game lasts at most so many more moves.
    length: u16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    OutOfThreats,
    #[default]
    OutOfEffort,
}

type Attempt = Result<Win, Failure>;

#[derive(Clone, Copy, Default)]
struct FailedSearch {
    why: Failure,
    plies: u16,
    effort: u8,
}

/// Wins have a table of their own, so that no failure can overwrite a proof.
struct Tables {
    wins: TranspositionTable<Win>,
    failures: TranspositionTable<FailedSearch>,
}

impl Tables {
    fn new(memory: usize) -> Self {
        Self { wins: TranspositionTable::new(memory / 2), failures: TranspositionTable::new(memory / 2) }
    }
}

#[derive(Clone, Copy)]
struct Limits {
    plies: u16,
    effort: u8,
    /// The attacker's last two threats. The next must be in line with one of them.
    recent: [Option<Square>; 2],
}

impl Limits {
    fn admit(self, by: Option<Square>, length: u16) -> Attempt {
        let win = Win { by: by.map(|square| square as u16), length };
        if length <= self.plies { Ok(win) } else { Err(Failure::OutOfThreats) }
    }
}

struct Proof<'a, 'b> {
    board: Board,
    tables: &'a mut Tables,
    budget: &'a mut Budget<'b>,
    /// Whether the attacker tries every threat, so that a failure proves something.
    complete: bool,
    squares: Vec<Square>,
}

impl<'a, 'b> Proof<'a, 'b> {
    fn new(board: Board, tables: &'a mut Tables, budget: &'a mut Budget<'b>) -> Self {
        Self { board, tables, budget, complete: false, squares: Vec::new() }
    }

    fn answer(&mut self, within: u16) -> Answer {
        if !self.board.has_room(ATTACKER) {
            return Answer::No;
        }
        let plies = within.min(self.board.empty_count() as u16);
        self.complete = plies <= ALL_THREATS_WITHIN;
        for effort in (if self.complete { MOST_EFFORT } else { 2 }..=MOST_EFFORT).step_by(2) {
            match self.start(Limits { plies, effort, recent: [None; 2] }) {
                Ok(win) => return Answer::Yes(win.by.map(|square| self.board.cell(usize::from(square)))),
                Err(_) if self.budget.is_spent() => break,
                Err(Failure::OutOfThreats) if self.complete => return Answer::No,
                Err(Failure::OutOfThreats) => break,
                Err(Failure::OutOfEffort) => {}
            }
        }
        Answer::Unknown
    }

    /// Settles a win that is one move longer than those made of threats alone, by trying every first move.
    fn after_any_move(&mut self) -> Answer {
        for square in self.board.empty_squares().collect::<Vec<_>>() {
            if self.budget.tick() {
                return Answer::Unknown;
            }
            self.board.play(square);
            let answer = self.answer(ALL_THREATS_WITHIN);
            self.board.undo();
            match answer {
                Answer::Yes(_) => return Answer::Yes(Some(self.board.cell(square))),
                Answer::Unknown => return Answer::Unknown,
                Answer::No => {}
            }
        }
        Answer::No
    }

    /// At the start alone, a defender who faces no short threat is given every move.
    fn start(&mut self, limits: Limits) -> Attempt {
        let quiet = self.board.tactic() == Tactic::Open && self.board.defences(&mut Vec::new()).is_none();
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
        self.squares.extend(self.board.empty_squares());
        self.defend(0, 0, limits)
    }

    fn prove(&mut self, limits: Limits) -> Attempt {
        let attacking = self.board.turn() == ATTACKER;
        match self.board.tactic() {
            Tactic::Wins { by, length } if attacking => limits.admit(Some(by), length),
            Tactic::Loses if !attacking => limits.admit(None, 2),
            Tactic::MustBlock(square) if limits.plies >= 3 => self.after(square, limits),
            Tactic::Open if attacking && limits.plies >= 5 => self.attack(limits),
            Tactic::Open if !attacking && limits.plies >= 4 => {
                let start = self.squares.len();
                let length = self.board.defences(&mut self.squares).ok_or(Failure::OutOfThreats)?;
                self.defend(start, length, limits)
            }
            _ => Err(Failure::OutOfThreats),
        }
    }

    fn after(&mut self, square: Square, limits: Limits) -> Attempt {
        if self.budget.tick() {
            return Err(Failure::OutOfEffort);
        }
        let by = (self.board.turn() == ATTACKER).then_some(square as u16);
        self.board.play(square);
        let attempt = self.prove(Limits { plies: limits.plies - 1, ..limits });
        self.board.undo();
        attempt.map(|win| Win { by, length: win.length + 1 })
    }

    /// Tries the defences stacked from `start` on. Any other move loses in `length`.
    fn defend(&mut self, start: usize, length: u16, limits: Limits) -> Attempt {
        self.sort(start);
        let attempt = limits.admit(None, length).and_then(|others| {
            self.with_table(limits, |proof| {
                (start..proof.squares.len()).try_fold(others, |longest, index| {
                    let win = proof.after(proof.squares[index], limits)?;
                    Ok(if win.length > longest.length { win } else { longest })
                })
            })
        });
        self.squares.truncate(start);
        attempt
    }

    fn attack(&mut self, limits: Limits) -> Attempt {
        self.with_table(limits, |proof| {
            let start = proof.stack_threats(limits);
            let mut attempt: Attempt = Err(Failure::OutOfThreats);
            for index in start..proof.squares.len() {
                let Err(failure) = attempt else { break };
                let square = proof.squares[index];
                let cost = if proof.board.makes(ATTACKER, square, ANY_FOUR) { 1 } else { 2 };
                attempt = match limits.effort.checked_sub(cost) {
                    Some(effort) => {
                        let limits = Limits { effort, recent: [Some(square), limits.recent[0]], ..limits };
                        proof.after(square, limits).map_err(|why| why.max(failure))
                    }
                    None => Err(Failure::OutOfEffort),
                };
            }
            proof.squares.truncate(start);
            attempt
        })
    }

    /// Stacks the attacker's moves, and says where they start.
    fn stack_threats(&mut self, limits: Limits) -> usize {
        let (board, start) = (&self.board, self.squares.len());
        if self.complete || limits.recent[0].is_none() {
            let is_three =
                |&square: &Square| patterns(board.pattern_code(ATTACKER, square)).iter().any(|&line| line >= THREE);
            self.squares.extend(board.squares(ATTACKER, ANY).filter(is_three));
        } else {
            let follows =
                |&square: &Square| limits.recent.iter().flatten().any(|&threat| board.in_line(threat, square));
            self.squares.extend(board.squares(ATTACKER, ANY & !BUILD).filter(follows));
        }
        self.sort(start);
        start
    }

    fn sort(&mut self, start: usize) {
        let rank: &dyn Fn(Square) -> Ranked = &FITTED.ranker(&self.board);
        self.squares[start..].sort_by_cached_key(|&square| Reverse(rank(square)));
    }

    fn with_table(&mut self, limits: Limits, search: impl FnOnce(&mut Self) -> Attempt) -> Attempt {
        // A narrower search's failure must not stand in for a wider one's.
        let breadth = if self.complete { 2 } else { usize::from(limits.recent[0].is_none()) };
        let hash = self.board.hash() ^ splitmix(u64::from(u16::MAX) + breadth as u64);
        if let Some(win) = self.tables.wins.get(hash).filter(|win| win.length <= limits.plies) {
            return Ok(win);
        }
        if let Some(FailedSearch { why, plies, effort }) = self.tables.failures.get(hash)
            && plies >= limits.plies
            && (why == Failure::OutOfThreats || effort >= limits.effort)
        {
            return Err(why);
        }
        let attempt = search(self);
        match attempt {
            Ok(win) => self.tables.wins.put(hash, win),
            Err(_) if self.budget.is_spent() => {}
            Err(why) => {
                self.tables.failures.put(hash, FailedSearch { why, plies: limits.plies, effort: limits.effort })
            }
        }
        attempt
    }
}
