//! How Medium, Hard and Master pick a move.

use rand::Rng;
use rand::seq::SliceRandom;

use super::board::{Board, Move};
use super::network::TRAINED;
use super::prover::{Attack, Query, UltimateProver};
use super::search::{Choice, choose};
use crate::rules::{Cell, Position, Symmetry};
use crate::{Budget, Level, Random};

const HARD_DEPTH: u8 = 3;
/// The network learnt from games with mistakes in them. So it underrates a lead against good play, and its scores are
/// scaled up.
const LEAD_PER_SCORE: i32 = 2;
/// The nodes that Master spends on the length of a game whose result it has proven.
const FINISHING_NODES: u64 = 500_000;

/// One of `candidates`, which are legal and at least one. Lower levels play as Medium does.
pub fn ultimate_move(
    position: &Position,
    level: Level,
    candidates: &[Cell],
    random: &mut Random,
    budget: &mut Budget,
) -> Cell {
    if let [only] = candidates {
        return *only;
    }
    // The network is not quite symmetric. Showing it the board any way up makes mirrored moves equally likely.
    let symmetry = Symmetry::random(position.game(), random);
    let turned = |cell: Cell| Move::of(cell).turned(symmetry);
    let board = position.moves().iter().fold(Board::START, |board, &cell| board.after(turned(cell)));
    let mut moves: Vec<Move> = candidates.iter().copied().map(turned).collect();
    moves.shuffle(random);
    let step = match level {
        Level::Auto | Level::Easy | Level::Medium => medium(&board, &moves, random),
        Level::Hard => choose(&TRAINED, &board, &moves, HARD_DEPTH, budget).step,
        Level::Master => master(&board, moves, budget),
    };
    candidates.iter().copied().find(|&cell| turned(cell) == step).unwrap_or(candidates[0])
}

/// The best of `candidates`, with its score for the mover.
pub fn scored_move(position: &Position, candidates: &[Cell], budget: &mut Budget) -> (Cell, Option<i32>) {
    let moves: Vec<Move> = candidates.iter().copied().map(Move::of).collect();
    let choice = choose(&TRAINED, &Board::of(position), &moves, u8::MAX, budget);
    (choice.step.cell(), Some(LEAD_PER_SCORE * choice.score))
}

/// Rules of thumb, loosely followed: win small boards, work towards a line of them, and give none away.
fn medium(board: &Board, moves: &[Move], random: &mut Random) -> Move {
    let mover = board.mover();
    let mut rating = |step: Move| {
        let next = board.after(step);
        let marks_saved = board.marks_needed(mover).saturating_sub(next.marks_needed(mover));
        let blocks = board.threats(step.board(), mover ^ 1) >> step.place() & 1 != 0;
        let makes_threat = next.threats(step.board(), mover) & !board.threats(step.board(), mover) != 0;
        6 * i32::from(board.captures(step)) + 2 * i32::from(marks_saved) + i32::from(blocks) + i32::from(makes_threat)
            - 3 * i32::from(next.can_capture())
            - 2 * i32::from(next.confined_to().is_none())
            + random.random_range(0..9)
    };
    moves.iter().copied().max_by_key(|&step| rating(step)).unwrap_or_default()
}

fn master(board: &Board, mut moves: Vec<Move>, budget: &mut Budget) -> Move {
    let choice = choose(&TRAINED, board, &moves, u8::MAX, budget);
    moves.sort_by_key(|&step| step != choice.step);
    budget.capped(FINISHING_NODES, |part| finish(board, choice, &mut moves, part));
    moves[0]
}

/// In a decided game, brings the quickest win or the longest defence to the front, as far as the budget goes.
fn finish(board: &Board, choice: Choice, moves: &mut Vec<Move>, budget: &mut Budget) -> Option<()> {
    let is_winning = choice.score > 0;
    let winner = board.mover() ^ usize::from(!is_winning);
    let mut prover = UltimateProver::default();
    for within in (u8::from(!is_winning)..choice.decided_within()? - 1).step_by(2) {
        let mut ends_in_time = |step: Move| {
            let (attack, _) = prover.answer(&Query::new(board.after(step), winner, within), budget)?;
            Some(attack != Attack::Fails)
        };
        if is_winning {
            for index in 0..moves.len() {
                if ends_in_time(moves[index])? {
                    moves.swap(0, index);
                    return Some(());
                }
            }
        } else {
            while moves.len() > 1 && ends_in_time(moves[0])? {
                moves.remove(0);
            }
        }
    }
    Some(())
}
