//! Whether there is a win within a few moves, found by trying them all. It shares no code with the provers.

use std::cmp::Reverse;

use tictactoe_core::rules::{Cell, Mark, Outcome, Position};

use crate::board::Board;

pub fn wins_at(start: &Position, cell: Cell) -> bool {
    start.after(cell).is_some_and(|end| end.outcome() == Some(Outcome::Won(start.turn())))
}

/// Whether `winner` wins within so many moves of both sides, whatever the other plays.
pub fn wins_within(position: &Position, winner: Mark, plies: u16) -> bool {
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Won(winner),
        None if position.game().plain_grid().is_some() => {
            wins_on_grid(&mut Board::of(position), winner, position.turn() == winner, plies)
        }
        None if plies == 0 => false,
        None if position.turn() == winner => position.children().any(|(_, next)| wins_within(&next, winner, plies - 1)),
        None => position.children().all(|(_, next)| wins_within(&next, winner, plies - 1)),
    }
}

/// The two shortcuts are that a threat must be blocked, and that the winner's last two moves lie in one stretch.
fn wins_on_grid(board: &mut Board, winner: Mark, is_to_move: bool, plies: u16) -> bool {
    let mover = if is_to_move { winner } else { winner.other() };
    if plies == 0 || !board.threats(mover).is_empty() {
        return plies > 0 && is_to_move;
    }
    let moves: Vec<_> = match (is_to_move, plies) {
        (true, 1 | 2) => return false,
        (true, 3 | 4) => board.nearly_threats(winner).into_iter().collect(),
        (false, _) if let Some(&threat) = board.threats(winner).first() => vec![threat],
        // The order only saves time.
        _ => {
            let mut moves: Vec<_> = board.empty().collect();
            let (urgent, crowd) = (board.nearly_threats(winner), board.crowding(winner));
            moves.sort_by_key(|cell| Reverse((urgent.contains(cell), crowd[board.game.index(*cell)])));
            moves
        }
    };
    let mut wins_after = |&cell| board.trying(cell, mover, |board| wins_on_grid(board, winner, !is_to_move, plies - 1));
    if is_to_move { moves.iter().any(wins_after) } else { !moves.is_empty() && moves.iter().all(&mut wins_after) }
}

#[test]
fn it_agrees_with_minimax() {
    use tictactoe_core::engine::Value;

    let mut found = 0;
    for game in ["classic", "4x3k3", "5x5k4", "ultimate"] {
        let mut minimax = crate::common::Minimax::default();
        for position in crate::common::endgames(game, 8, 25) {
            let (value, length) = minimax.of(&position);
            for (plies, (winner, wanted)) in (1..=5).flat_map(|plies| {
                [(position.turn(), Value::Win), (position.turn().other(), Value::Loss)].map(|it| (plies, it))
            }) {
                let wins = value == wanted && length <= Some(plies);
                assert_eq!(wins_within(&position, winner, plies), wins, "{position} in {plies}");
                found += usize::from(wins);
            }
        }
    }
    assert!(found > 20, "{found}");
}
