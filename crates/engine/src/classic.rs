//! The 3×3 game, solved by minimax with a table. Each level is a probability for every move.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;

use crate::dial::{Lapse, Lapses};
use crate::games::Engine;
use crate::rules::{Cell, Game, Mark, Position};
use crate::{Answer, Budget, Level, Prover, Random, Value};

/// A set of cells: bit 0 is a1 and bit 8 is c3.
type Cells = u16;

const ALL: Cells = 0o777;
const CENTRE: Cells = 0o020;
const EDGES: Cells = 0o252;
const OPPOSITE_CORNERS: [Cells; 2] = [0o401, 0o104];
const LINES: [Cells; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The marks of the player to move and of the other. Which of them is X makes no difference.
#[derive(Clone, Copy)]
struct Board {
    mine: Cells,
    theirs: Cells,
}

fn each(cells: Cells) -> impl Iterator<Item = Cells> + Clone {
    (0..9).map(|index| 1 << index).filter(move |cell| cells & cell != 0)
}

fn has_line(cells: Cells) -> bool {
    LINES.iter().any(|line| line & !cells == 0)
}

/// Those of `cells` with the highest rating.
fn top<T: Ord>(cells: Cells, rate: impl Fn(Cells) -> T) -> Cells {
    let best = each(cells).map(&rate).max();
    each(cells).filter(|&cell| Some(rate(cell)) == best).sum()
}

impl Board {
    fn of(position: &Position) -> Self {
        let held = |mark| {
            let cells = Game::CLASSIC.cells().zip(each(ALL));
            cells.filter(|&(cell, _)| position.mark_at(cell) == Some(mark)).map(|(_, bit)| bit).sum()
        };
        Self { mine: held(position.turn()), theirs: held(position.turn().other()) }
    }

    fn empty(self) -> Cells {
        ALL & !(self.mine | self.theirs)
    }

    fn after(self, cell: Cells) -> Self {
        Self { mine: self.theirs, theirs: self.mine | cell }
    }

    /// The empty cells that would give `marks` a line.
    fn completing(self, marks: Cells) -> Cells {
        each(self.empty()).filter(|cell| has_line(marks | cell)).sum()
    }

    /// The board as a number in base three.
    fn index(self) -> usize {
        each(ALL).fold(0, |index, cell| {
            index * 3 + usize::from(self.mine & cell != 0) + 2 * usize::from(self.theirs & cell != 0)
        })
    }
}

/// What the search knows of a board, for the player to move.
#[derive(Clone, Copy)]
struct Solved {
    value: Value,
    /// Moves to the end, when the winner hurries and the loser holds out.
    plies: u8,
    /// The moves that Master picks from.
    best: Cells,
    /// The chance that Master beats random play, when it is to move and when it has just moved.
    /// In units of 1/[`CERTAIN`], so that equal chances compare equal.
    wins_moving: u32,
    wins_waiting: u32,
}

/// 9!, which every product of move counts divides.
const CERTAIN: u32 = 362_880;

/// The whole game, searched on first use. That takes about a millisecond.
static SOLVED: LazyLock<Vec<Option<Solved>>> = LazyLock::new(|| {
    let mut table = vec![None; 3_usize.pow(9)];
    // Given a constant root, Rust 1.95's optimiser takes `mine` for 0 at every depth and never returns.
    search(std::hint::black_box(Board { mine: 0, theirs: 0 }), &mut table);
    table
});

fn search(board: Board, table: &mut [Option<Solved>]) -> Solved {
    let index = board.index();
    if let Some(solved) = table[index] {
        return solved;
    }
    let ended = Solved { value: Value::Tie, plies: 0, best: 0, wins_moving: 0, wins_waiting: 0 };
    let solved = if has_line(board.theirs) {
        Solved { value: Value::Loss, wins_waiting: CERTAIN, ..ended }
    } else if board.empty() == 0 {
        ended
    } else {
        let mut children = [ended; 9];
        for cell in each(board.empty()) {
            children[cell.trailing_zeros() as usize] = search(board.after(cell), table);
        }
        combine(board, |cell| children[cell.trailing_zeros() as usize])
    };
    table[index] = Some(solved);
    solved
}

/// How Master ranks a move that leads to `next`: by value, then by speed or by the chance of a trap.
fn rating(board: Board, cell: Cells, next: Solved) -> (Value, i64, bool) {
    let (value, plies) = (next.value.flipped(), i64::from(next.plies));
    match value {
        Value::Win => (value, -plies, false),
        Value::Tie => (value, i64::from(next.wins_waiting), false),
        Value::Loss => (value, plies, has_line(board.theirs | cell)),
    }
}

fn combine(board: Board, child: impl Fn(Cells) -> Solved) -> Solved {
    let best = top(board.empty(), |cell| rating(board, cell, child(cell)));
    let mean =
        |cells: Cells, of: fn(Solved) -> u32| each(cells).map(|cell| of(child(cell))).sum::<u32>() / cells.count_ones();
    let next = child(1 << best.trailing_zeros());
    Solved {
        value: next.value.flipped(),
        plies: next.plies + 1,
        best,
        wins_moving: mean(best, |next| next.wins_waiting),
        wins_waiting: mean(board.empty(), |next| next.wins_moving),
    }
}

/// A win, or else a block, if there is either.
fn urgent(board: Board) -> Option<Cells> {
    [board.mine, board.theirs].into_iter().map(|marks| board.completing(marks)).find(|&cells| cells != 0)
}

fn hard(board: Board) -> Cells {
    let cornered = OPPOSITE_CORNERS.iter().any(|pair| pair & !board.theirs == 0) && board.mine & CENTRE != 0;
    let free_lines = |cell| LINES.iter().filter(|&line| line & cell != 0 && line & board.theirs == 0).count();
    match (urgent(board), board.empty() & EDGES) {
        (Some(cells), _) => cells,
        (None, edges) if cornered && edges != 0 => edges,
        _ => top(board.empty(), free_lines),
    }
}

/// Each move that one of the four levels may make in an unfinished classic position, with its chance.
pub fn chances(position: &Position, level: Level) -> Vec<(Cell, f64)> {
    let board = Board::of(position);
    // Every level picks evenly from one of two sets, on the toss of a coin.
    let sets = match level {
        Level::Auto | Level::Easy => [board.empty(); 2],
        Level::Medium => [hard(board), urgent(board).unwrap_or(board.empty())],
        Level::Hard => [hard(board); 2],
        Level::Master => [SOLVED[board.index()].map_or(0, |solved| solved.best); 2],
    };
    let chance =
        |bit: Cells| sets.iter().filter(|&set| set & bit != 0).map(|set| 0.5 / f64::from(set.count_ones())).sum();
    let cells = Game::CLASSIC.cells().zip(each(ALL));
    cells.map(|(cell, bit)| (cell, chance(bit))).filter(|&(_, chance)| chance > 0.0).collect()
}

pub struct Classic;

impl Engine for Classic {
    /// It ignores the level: `choose` below never calls it, so only `strongest` does, for Master.
    fn pick(&self, position: &Position, _: Level, moves: &[Cell], _: &mut Random, _: &mut Budget) -> Option<Cell> {
        let board = Board::of(position);
        moves.iter().copied().rev().max_by_key(|&cell| {
            let bit = 1 << Game::CLASSIC.index(cell);
            SOLVED[board.after(bit).index()].map(|next| rating(board, bit, next))
        })
    }

    fn prover(&self) -> Box<dyn Prover> {
        Box::new(Classic)
    }

    fn lapses(&self) -> Lapses {
        Lapses { easy: Lapse::new(0, 24), distracted: None, medium: Lapse::new(30, 22), hard: Lapse::new(60, 16) }
    }

    fn choose(&self, position: &Position, level: Level, random: &mut Random, _: &mut Budget) -> Option<Cell> {
        chances(position, level).choose_weighted(random, |&(_, chance)| chance).ok().map(|&(cell, _)| cell)
    }

    fn choose_at(&self, position: &Position, _: f64, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        self.choose(position, Level::Master, random, budget)
    }

    fn safe_moves(&self, position: &Position, _: &[Cell]) -> Vec<Cell> {
        position.completing_cells(position.turn().other())
    }
}

impl Prover for Classic {
    fn forces_win(&mut self, position: &Position, winner: Mark, within: Option<u16>, _: &mut Budget) -> Answer {
        let Some(solved) = SOLVED[Board::of(position).index()] else {
            return Answer::Unknown;
        };
        let to_move = winner == position.turn();
        let value = if to_move { solved.value } else { solved.value.flipped() };
        if value != Value::Win || within.is_some_and(|plies| plies < solved.plies.into()) {
            return Answer::No;
        }
        Answer::Yes(Game::CLASSIC.cells().nth(solved.best.trailing_zeros() as usize).filter(|_| to_move))
    }
}
