//! Pattern-based searches for k in a row on a grid of any size, but not misère.
//!
//! `search` and `root` choose moves, `prover` and `exhaustive` prove wins, and all four use the incremental
//! `board`. Positions are evaluated by `network` in five in a row, and otherwise by `weight_table`. The public
//! modules are for the lab's trainers.

pub mod accumulator;
pub mod board;
mod entry;
pub mod evaluator;
mod exhaustive;
mod fitted;
mod fours;
mod history;
pub mod line_id;
mod medium;
pub mod network;
mod order;
mod parameters;
pub mod pattern;
pub mod pattern_code;
mod prover;
pub mod root;
pub mod search;
mod table;
pub mod tactics;
pub mod weight_table;
pub mod weights;

pub use exhaustive::ExhaustiveProver;
pub use prover::ThreatProver;

use rand::{Rng, SeedableRng};

use board::{Board, Square};
use evaluator::Evaluator;
use prover::quicker_win;
use search::{DECISIVE, Search, WIN};

use crate::rules::{Cell, Mark, Position, Shape};
use crate::{Budget, Level, Random};

/// The most bytes that a table takes.
const MEMORY: usize = 6 << 20;
const HARD_DEPTH: i32 = 2;
const HARD_NODES: u64 = 5000;
const QUICKER_WIN_NODES: u64 = 20_000;

/// Chooses one of `candidates`, which are legal and not empty. Lower levels play as Medium does.
pub fn grid_move(
    position: &Position,
    shape: Shape,
    level: Level,
    candidates: &[Cell],
    random: &mut Random,
    budget: &mut Budget,
) -> Cell {
    let board = board_of(position, shape, position.turn());
    let allowed = candidates.iter().map(|&cell| board.square(cell)).collect();
    choose(board, shape, level, allowed, MEMORY, random, budget)
}

/// Master's move among marks that need not have come from a game, with a table of at most `memory`
/// bytes. Each cell is on the board and given once, with whether it is the mover's; the latest comes
/// last. Gives none on a full board.
pub fn grid_move_among(
    shape: Shape,
    marks: &[(Cell, bool)],
    memory: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Cell> {
    let board = Board::new(shape, marks.iter().map(|&(cell, own)| (cell, usize::from(!own))), 0);
    let allowed: Vec<Square> = board.empty_squares().collect();
    (!allowed.is_empty()).then(|| choose(board, shape, Level::Master, allowed, memory.min(MEMORY), random, budget))
}

/// The best of `candidates`, with its score for the mover unless it needed no search.
pub(super) fn scored_move(position: &Position, candidates: &[Cell], budget: &mut Budget) -> (Cell, Option<i32>) {
    let random = &mut Random::seed_from_u64(0);
    let Some(shape) = position.game().grid() else { return (candidates[0], None) };
    if position.moves().is_empty() {
        return (grid_move(position, shape, Level::Hard, candidates, random, budget), Some(0));
    }
    let board = board_of(position, shape, position.turn());
    let allowed: Vec<Square> = candidates.iter().map(|&cell| board.square(cell)).collect();
    let mut search = masters_search(board, shape, MEMORY, budget);
    let choice = search.choose(&allowed, root::DEEPEST, random);
    (search.board.cell(choice.square), choice.score)
}

/// The board of a position, with `first_side` as side 0.
fn board_of(position: &Position, shape: Shape, first_side: Mark) -> Board {
    let side = |mark| usize::from(mark != first_side);
    let marks = position.moves().iter().enumerate().map(|(index, &cell)| (cell, side(position.mover(index))));
    Board::new(shape, marks, side(position.turn()))
}

fn choose(
    board: Board,
    shape: Shape,
    level: Level,
    mut allowed: Vec<Square>,
    memory: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Cell {
    if board.history().next().is_none() {
        // On an empty board, play near the middle.
        let off_centre = |&square: &Square| {
            let Cell { col, row } = board.cell(square);
            (2 * col + 1).abs_diff(shape.width()) + (2 * row + 1).abs_diff(shape.height())
        };
        let least = allowed.iter().map(off_centre).min();
        allowed.retain(|square| Some(off_centre(square)) == least);
    }
    match level {
        Level::Auto | Level::Easy | Level::Medium => {
            board.cell(medium::choose(&board, &allowed, random).unwrap_or(allowed[0]))
        }
        Level::Hard => budget.capped(HARD_NODES, |budget| {
            let evaluator = Evaluator::by_weights(&weight_table::FITTED, &board);
            let mut search = Search::new(board, evaluator, memory, budget);
            search.noise_seed = random.random();
            let choice = search.choose(&allowed, HARD_DEPTH, random);
            search.board.cell(choice.square)
        }),
        Level::Master => master(board, shape, &allowed, memory, random, budget),
    }
}

fn masters_search<'a, 'b>(
    board: Board,
    shape: Shape,
    memory: usize,
    budget: &'a mut Budget<'b>,
) -> Search<'a, 'b, 'static> {
    let evaluator = if shape.k() == 5 {
        Evaluator::by_network(&network::TRAINED, &board)
    } else {
        Evaluator::by_weights(&weight_table::FITTED, &board)
    };
    Search::new(board, evaluator, memory, budget)
}

fn master(
    board: Board,
    shape: Shape,
    allowed: &[Square],
    memory: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Cell {
    let (choice, board) = {
        let mut search = masters_search(board, shape, memory, budget);
        (search.choose(allowed, root::DEEPEST, random), search.board)
    };
    let chosen = board.cell(choice.square);
    let Some(win @ DECISIVE..) = choice.score else { return chosen };
    // The search leaves out unlikely moves, so the win that it found need not be the quickest.
    let allowed: Vec<Cell> = allowed.iter().map(|&square| board.cell(square)).collect();
    let quicker = budget.capped(QUICKER_WIN_NODES, |budget| quicker_win(board, (WIN - win) as u16, memory, budget));
    quicker.filter(|cell| allowed.contains(cell)).unwrap_or(chosen)
}
