//! What each position of a game teaches.

use tictactoe_core::engine::threats::accumulator::{line_ids_from, recent};
use tictactoe_core::engine::threats::board::{Board, Square};
use tictactoe_core::engine::threats::line_id::{LineId, sees_a_mark};
use tictactoe_core::engine::threats::network::SCORE_ONE;
use tictactoe_core::engine::threats::search::DECISIVE;
use tictactoe_core::engine::threats::weights::offset;
use tictactoe_lab::odds::logistic;

use crate::games::{Turn, board_after};

/// How much of a position's value comes from its own search, and not from those that followed.
const FORESIGHT: f32 = 0.3;

pub struct Sample {
    pub mover: usize,
    /// The line ids of each cell that sees a mark. The cells of `moves` come first.
    pub cells: Vec<[LineId; 4]>,
    /// Where each sensible move lies from the last two, the best first. Empty if all lose.
    pub moves: Vec<[u8; 2]>,
    /// The mover's chance of winning.
    pub chance: f32,
}

/// Each chance is mixed with the later ones, as far as the next careless move.
pub fn of_game(turns: &[Turn]) -> Vec<Sample> {
    let (mut board, mut samples) = (board_after(turns), Vec::new());
    let mut later: Option<f32> = None;
    for &Turn(played, searched) in turns.iter().rev() {
        board.undo();
        later = later.map(|chance| 1.0 - chance);
        let Some((best, score)) = searched else { continue };
        let own = logistic(score as f32 / SCORE_ONE);
        let hindsight = later.filter(|_| played == best && score.abs() < DECISIVE);
        let chance = hindsight.map_or(own, |later| later + FORESIGHT * (own - later));
        later = Some(chance);
        samples.push(sample(&board, Some(best).filter(|_| score > -DECISIVE), chance));
    }
    samples
}

fn sample(board: &Board, best: Option<Square>, chance: f32) -> Sample {
    let counts = |&square: &Square| sees_a_mark(line_ids_from(board, square));
    let mut moves = Vec::new();
    board.sensible_moves(&mut moves);
    moves.retain(counts);
    match moves.iter().position(|&square| Some(square) == best) {
        Some(place) => moves.swap(0, place),
        None => moves.clear(),
    }
    let others = board.empty_squares().filter(|square| counts(square) && !moves.contains(square));
    let mut cells: Vec<_> = moves.iter().copied().chain(others).map(|square| line_ids_from(board, square)).collect();
    cells.shrink_to_fit();
    let offsets = |&square: &Square| recent(board).map(|last| offset(last, board.cell(square)) as u8);
    Sample { mover: board.turn(), cells, moves: moves.iter().map(offsets).collect(), chance }
}
