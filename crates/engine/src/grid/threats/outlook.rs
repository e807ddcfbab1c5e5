//! The network's view of a board, kept up move by move. A move changes only the cells that see it.

use wide::i16x8;

use super::board::{Board, SPOTS, Spot};
use super::network::{NO_TRAITS, Network, Traits, clipped, each};
use super::order::Ranked;
use super::sight::{NUMBERING, Numbering, Sight, sees_a_mark};
use super::weights::offset;
use crate::rules::Cell;

pub struct Outlook<'n> {
    network: &'n Network,
    numbering: &'static Numbering,
    sights: [[Sight; 4]; SPOTS],
    /// The sum of the traits of the empty cells.
    state: Traits,
    /// For each move followed, the state before it and where its changes start.
    followed: Vec<(Traits, usize)>,
    /// Cells as they were before a move changed them.
    changes: Vec<(Spot, [Sight; 4])>,
}

pub fn sights_from(board: &Board, spot: Spot) -> [Sight; 4] {
    [0, 1, 2, 3].map(|direction| NUMBERING.of(board.stretch(spot, direction)))
}

impl<'n> Outlook<'n> {
    pub fn new(network: &'n Network, board: &Board) -> Self {
        let (mut sights, mut state) = ([[0; 4]; SPOTS], NO_TRAITS);
        for spot in board.empty_spots() {
            sights[spot] = sights_from(board, spot);
            if sees_a_mark(sights[spot]) {
                let traits = network.traits(sights[spot]);
                state = each(|side, part| state[side][part] + traits[side][part]);
            }
        }
        Self { network, numbering: &NUMBERING, sights, state, followed: Vec::new(), changes: Vec::new() }
    }

    /// Catches up with a board that is one move ahead.
    pub fn follow(&mut self, board: &Board, spot: Spot) {
        let (network, mut state) = (self.network, self.state);
        self.followed.push((state, self.changes.len()));
        if sees_a_mark(self.sights[spot % SPOTS]) {
            let lost = network.traits(self.sights[spot % SPOTS]);
            state = each(|side, part| state[side][part] - lost[side][part]);
        }
        for direction in 0..4 {
            for (other, stretch) in board.stretches_around(spot, direction) {
                let (before, sight) = (self.sights[other], self.numbering.of(stretch));
                if sight == before[direction] {
                    continue;
                }
                self.changes.push((other, before));
                self.sights[other][direction] = sight;
                let row = |turns: usize| network.row(before[(direction + turns) % 4]);
                let (old, new, b, c, d) = (row(0), network.row(sight), row(1), row(2), row(3));
                let counted = i16x8::splat(-i16::from(sees_a_mark(before)));
                state = each(|side, part| {
                    let rest = b[side][part] + c[side][part] + d[side][part];
                    state[side][part] + clipped(rest + new[side][part]) - (clipped(rest + old[side][part]) & counted)
                });
            }
        }
        self.state = state;
    }

    /// Forgets the last move that was followed.
    pub fn go_back(&mut self) {
        let Some((state, start)) = self.followed.pop() else { return };
        self.state = state;
        for (spot, sights) in self.changes.drain(start..) {
            self.sights[spot % SPOTS] = sights;
        }
    }

    pub fn score(&self, board: &Board) -> i32 {
        self.network.score(&self.network.hidden(&self.state, board.turn()))
    }

    pub fn ranker(&self, board: &Board) -> impl Fn(Spot) -> Ranked {
        let hidden = self.network.hidden(&self.state, board.turn());
        let (taste, recent) = (self.network.taste(&hidden, board.turn()), recent(board));
        move |spot| {
            let offsets = recent.map(|last| offset(last, board.cell(spot)));
            Ranked::new(spot, self.network.urge(&taste, self.sights[spot % SPOTS], offsets))
        }
    }
}

/// The last two moves. One that was never made is far from every cell.
pub fn recent(board: &Board) -> [Cell; 2] {
    let mut history = board.history().map(|spot| board.cell(spot));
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

    fn opinion(outlook: &Outlook, board: &Board) -> (i32, Vec<i32>) {
        (outlook.score(board), board.empty_spots().map(outlook.ranker(board)).map(Ranked::urge).collect())
    }

    #[test]
    fn following_moves_and_going_back_sees_what_a_fresh_look_does() {
        let random = &mut Random::seed_from_u64(1);
        for game in ["gomoku", "gomoku-exact", "20x20k5", "5x5k5", "20x3k5-exact"] {
            let mut board = Board::new(game.parse::<Game>().unwrap().grid().unwrap(), [].into_iter(), 0);
            let mut outlook = Outlook::new(&TRAINED, &board);
            for _ in 0..150 {
                if let Some(spot) = board.empty_spots().choose(random).filter(|_| random.random_bool(0.8)) {
                    board.play(spot);
                    outlook.follow(&board, spot);
                } else {
                    board.undo();
                    outlook.go_back();
                }
                assert_eq!(opinion(&outlook, &board), opinion(&Outlook::new(&TRAINED, &board), &board), "{game}");
            }
        }
    }

    #[test]
    fn the_score_is_the_same_for_either_side_in_any_mirror_and_on_any_board_with_room() {
        let score = |shape: Shape, first: usize, place: fn(u8, u8) -> Cell| {
            let marks = [(0, 0), (1, 0), (1, 1), (2, 2), (0, 2)].into_iter().zip(first..);
            let board = Board::new(shape, marks.map(|((a, b), side)| (place(a, b), side % 2)), 1 - first);
            Outlook::new(&TRAINED, &board).score(&board)
        };
        let [large, larger] = ["19x19k5", "20x20k5"].map(|game| game.parse::<Game>().unwrap().grid().unwrap());
        let plain = score(large, 0, |a, b| Cell::new(8 + a, 8 + b));
        assert_ne!(plain, 0);
        assert_eq!(score(large, 1, |a, b| Cell::new(10 - b, 8 + a)), plain);
        assert_eq!(score(larger, 0, |a, b| Cell::new(9 + a, 8 + b)), plain);
    }
}
