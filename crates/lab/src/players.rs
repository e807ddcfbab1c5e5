//! Scripted players, which know the rules and nothing of the engines.

use std::iter::successors;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use tictactoe_core::engine::Random;
use tictactoe_core::rules::{Cell, DIRECTIONS, Game, Mark, Outcome, Position};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Beginner,
    Casual,
    Keen,
}

impl Player {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Casual, Self::Keen];

    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Cell> {
        let mut moves = position.legal_moves();
        moves.shuffle(random);
        // The chance of not looking at the other side's lines, the random games for each move, and the moves seen ahead.
        let (inattention, playouts, depth) = match self {
            Self::Beginner => (0.5, 2, random.random_range(1..=2)),
            Self::Casual => (0.1, 10, random.random_range(2..=4)),
            Self::Keen => (0.0, 60, random.random_range(4..=8)),
        };
        let (me, is_attentive) = (position.turn(), !random.random_bool(inattention));
        moves.into_iter().max_by_key(|&cell| match (position.game(), position.after(cell)) {
            (Game::Grid(shape), _) => {
                let appeal = |mark| appeal_of_lines(position, shape.k().into(), cell, mark);
                5 * appeal(me) + if is_attentive { 4 * appeal(me.other()) } else { 0 }
            }
            (Game::Ultimate, Some(next)) => (0..playouts).map(|_| worth(random_end(&next, random), me)).sum(),
            (Game::Four, Some(next)) => {
                let appeal = |mark| appeal_of_lines(position, 4, cell, mark);
                let danger = if is_attentive { look_ahead(&next, depth.min(5) - 1) } else { 0 };
                5 * appeal(me) + if is_attentive { 4 * appeal(me.other()) } else { 0 } - 10_000 * danger
            }
            (Game::Vanishing, Some(next)) => -look_ahead(&next, depth - 1),
            (_, None) => i32::MIN,
        })
    }
}

/// Each segment through the cell that a mark could still fill counts for more, the more of it the mark has.
fn appeal_of_lines(position: &Position, length: usize, cell: Cell, mark: Mark) -> i32 {
    let walk = |from, step| successors(Some(from), move |&at| position.game().step(at, step)).take(length);
    let segments = DIRECTIONS.into_iter().flat_map(|step @ (across, up)| {
        walk(cell, (-across, -up))
            .map(move |start| walk(start, step).map(|at| position.mark_at(at)).collect::<Vec<_>>())
    });
    let open = segments.filter(|marks| marks.len() == length && !marks.contains(&Some(mark.other())));
    open.map(|marks| [1, 5, 30, 200, 20_000, 200_000][marks.iter().flatten().count()]).sum()
}

fn worth(outcome: Option<Outcome>, me: Mark) -> i32 {
    outcome.and_then(Outcome::winner).map_or(0, |winner| if winner == me { 1 } else { -1 })
}

fn random_end(start: &Position, random: &mut Random) -> Option<Outcome> {
    let mut position = start.clone();
    while let Some(&cell) = position.legal_moves().choose(random) {
        position.play(cell).ok()?;
    }
    position.outcome()
}

/// For the player to move. A nearer end counts for more.
fn look_ahead(position: &Position, depth: i32) -> i32 {
    if depth == 0 || position.is_over() {
        return (depth + 1) * worth(position.outcome(), position.turn());
    }
    position.children().map(|(_, next)| -look_ahead(&next, depth - 1)).max().unwrap_or(0)
}
