//! The network's accumulator, updated incrementally. A move changes only the cells within four steps of it in a
//! line.

use wide::i16x8;

use super::board::{Board, SQUARES, Square};
use super::line_id::{LineId, NUMBERING, Numbering, sees_a_mark};
use super::network::{Features, NO_FEATURES, Network, clipped, each};
use super::order::Ranked;
use super::weights::offset;
use crate::rules::Cell;

pub struct Accumulator<'n> {
    network: &'n Network,
    numbering: &'static Numbering,
    line_ids: [[LineId; 4]; SQUARES],
    /// The sum of the features of the empty cells.
    state: Features,
    /// For each move followed, the state before it and where its changes start.
    stack: Vec<(Features, usize)>,
    /// Cells as they were before a move changed them.
    changes: Vec<(Square, [LineId; 4])>,
}

pub fn line_ids_from(board: &Board, square: Square) -> [LineId; 4] {
    [0, 1, 2, 3].map(|direction| NUMBERING.of(board.neighbours(square, direction)))
}

impl<'n> Accumulator<'n> {
    pub fn new(network: &'n Network, board: &Board) -> Self {
        let (mut line_ids, mut state) = ([[0; 4]; SQUARES], NO_FEATURES);
        for square in board.empty_squares() {
            line_ids[square] = line_ids_from(board, square);
            if sees_a_mark(line_ids[square]) {
                let features = network.features(line_ids[square]);
                state = each(|side, part| state[side][part] + features[side][part]);
            }
        }
        Self { network, numbering: &NUMBERING, line_ids, state, stack: Vec::new(), changes: Vec::new() }
    }

    /// Call it after each move is made on the board.
    pub fn push_move(&mut self, board: &Board, square: Square) {
        let (network, mut state) = (self.network, self.state);
        self.stack.push((state, self.changes.len()));
        if sees_a_mark(self.line_ids[square % SQUARES]) {
            let lost = network.features(self.line_ids[square % SQUARES]);
            state = each(|side, part| state[side][part] - lost[side][part]);
        }
        for direction in 0..4 {
            for (other, neighbours) in board.neighbours_around(square, direction) {
                let (before, line_id) = (self.line_ids[other], self.numbering.of(neighbours));
                if line_id == before[direction] {
                    continue;
                }
                self.changes.push((other, before));
                self.line_ids[other][direction] = line_id;
                let row = |turns: usize| network.row(before[(direction + turns) % 4]);
                let (old, new, b, c, d) = (row(0), network.row(line_id), row(1), row(2), row(3));
                let counted = i16x8::splat(-i16::from(sees_a_mark(before)));
                state = each(|side, part| {
                    let rest = b[side][part] + c[side][part] + d[side][part];
                    state[side][part] + clipped(rest + new[side][part]) - (clipped(rest + old[side][part]) & counted)
                });
            }
        }
        self.state = state;
    }

    /// Call it when that move is taken back.
    pub fn pop_move(&mut self) {
        let Some((state, start)) = self.stack.pop() else { return };
        self.state = state;
        for (square, line_ids) in self.changes.drain(start..) {
            self.line_ids[square % SQUARES] = line_ids;
        }
    }

    pub fn score(&self, board: &Board) -> i32 {
        self.network.score(&self.network.hidden(&self.state, board.turn()))
    }

    pub fn ranker(&self, board: &Board) -> impl Fn(Square) -> Ranked {
        let hidden = self.network.hidden(&self.state, board.turn());
        let (policy, recent) = (self.network.policy(&hidden, board.turn()), recent(board));
        move |square| {
            let offsets = recent.map(|last| offset(last, board.cell(square)));
            Ranked::new(square, self.network.order_score(&policy, self.line_ids[square % SQUARES], offsets))
        }
    }
}

/// The last two moves. One that was never made is far from every cell.
pub fn recent(board: &Board) -> [Cell; 2] {
    let mut history = board.history().map(|square| board.cell(square));
    [(); 2].map(|()| history.next().unwrap_or(Cell::new(40, 40)))
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::Random;
    use crate::grid::threats::network::TRAINED;
    use crate::rules::{Game, Shape};

    fn evaluate(accumulator: &Accumulator, board: &Board) -> (i32, Vec<i32>) {
        (
            accumulator.score(board),
            board.empty_squares().map(accumulator.ranker(board)).map(Ranked::order_score).collect(),
        )
    }

    #[test]
    fn following_moves_and_going_back_sees_what_a_fresh_look_does() {
        let random = &mut Random::seed_from_u64(1);
        for game in ["gomoku", "gomoku-exact", "20x20k5", "5x5k5", "20x3k5-exact"] {
            let mut board = Board::new(game.parse::<Game>().unwrap().grid().unwrap(), [].into_iter(), 0);
            let mut accumulator = Accumulator::new(&TRAINED, &board);
            for _ in 0..150 {
                if let Some(square) = board.empty_squares().choose(random).filter(|_| random.random_bool(0.8)) {
                    board.play(square);
                    accumulator.push_move(&board, square);
                } else {
                    board.undo();
                    accumulator.pop_move();
                }
                assert_eq!(
                    evaluate(&accumulator, &board),
                    evaluate(&Accumulator::new(&TRAINED, &board), &board),
                    "{game}"
                );
            }
        }
    }

    #[test]
    fn the_score_is_the_same_for_either_side_in_any_mirror_and_on_any_board_with_room() {
        let score = |shape: Shape, first: usize, place: fn(u8, u8) -> Cell| {
            let marks = [(0, 0), (1, 0), (1, 1), (2, 2), (0, 2)].into_iter().zip(first..);
            let board = Board::new(shape, marks.map(|((a, b), side)| (place(a, b), side % 2)), 1 - first);
            Accumulator::new(&TRAINED, &board).score(&board)
        };
        let [large, larger] = ["19x19k5", "20x20k5"].map(|game| game.parse::<Game>().unwrap().grid().unwrap());
        let plain = score(large, 0, |a, b| Cell::new(8 + a, 8 + b));
        assert_ne!(plain, 0);
        assert_eq!(score(large, 1, |a, b| Cell::new(10 - b, 8 + a)), plain);
        assert_eq!(score(larger, 0, |a, b| Cell::new(9 + a, 8 + b)), plain);
    }
}
